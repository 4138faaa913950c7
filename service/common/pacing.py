"""Long work shares its process with short requests. Outside a web server, none of this does anything."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")


class Pace:
    def give_way(self) -> None:
        """Lets other requests run, if this one has had its few milliseconds."""

    def go_long(self) -> None:
        """Says that long work follows. The request may then be started again, so nothing may be committed yet."""

    def aside(self, work: Callable[[], object]) -> None:
        """For a library's long call, which can't give way."""
        work()


current = ContextVar("pace", default=Pace())  # noqa: B039 (it has no state)


def paced(items: Iterable[T]) -> Iterator[T]:
    give_way = current.get().give_way
    for item in items:
        yield item
        give_way()


def give_way() -> None:
    current.get().give_way()


def go_long() -> None:
    current.get().go_long()


def aside(work: Callable[[], object]) -> None:
    current.get().aside(work)

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any


class Refusal(Exception):
    """A request that will not be carried out: a stable code for programs, a sentence for people."""

    def __init__(self, code: str, detail: str, **extra: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.extra = extra

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Refusal, **self.extra), (self.code, self.detail)


def invalid(field: str, message: str) -> Refusal:
    return Refusal("invalid", f"{field}: {message}", errors={field: [message]})


def not_found(what: str) -> Refusal:
    return Refusal("not_found", f"This club has no such {what}.")


def client_left() -> Refusal:
    return Refusal("unavailable", "The request was given up, because its connection was closed.")


@contextmanager
def at_field(path: str, **extra: Any) -> Iterator[None]:
    """Prefixes this path to the fields of any refusal raised inside, and adds `extra` to it."""
    try:
        yield
    except Refusal as refusal:
        refusal.extra |= extra
        if errors := refusal.extra.get("errors"):
            refusal.extra["errors"] = {f"{path}.{field}": messages for field, messages in errors.items()}
            refusal.detail = f"{path}.{refusal.detail}"
        raise

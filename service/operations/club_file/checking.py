"""Turns whatever a stranger's records cause into a refusal that says where they are."""

from collections.abc import Iterator
from contextlib import contextmanager

from psycopg import DataError, IntegrityError

from service.common.refusal import Refusal
from service.common.values import Id, Value
from service.operations.club_file.container import bad_file

# What our own code raises on records of a shape that it never wrote.
_MISREAD = (ArithmeticError, AssertionError, AttributeError, LookupError, RuntimeError, StopIteration, TypeError)


class Known(Value, frozen=True):
    """The ids that the file's logs may refer to."""

    keys: set[Id]
    players: set[Id]
    games: set[Id]


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)


@contextmanager
def checking(what: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code == "bad_file":
            raise
        why = "its entries break the rules" if refusal.code == "log_damaged" else refusal.detail
        raise _invalid(what, why) from refusal
    except ValueError as error:
        raise _invalid(what, str(error)) from error
    except IntegrityError as error:
        raise _invalid(what, "something is there twice") from error
    except (DataError, *_MISREAD) as error:
        raise _invalid(what, "Scorekeeper never writes such a thing") from error


def _invalid(what: str, why: str) -> Refusal:
    return bad_file("invalid", f"{what} in this file can't be right: {why[:300].rstrip('.')}.")

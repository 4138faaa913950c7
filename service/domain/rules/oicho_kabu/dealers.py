"""Whom to propose as the next dealer. It binds nobody."""

from collections.abc import Sequence
from typing import Self

from service.common.values import Id, Value


class NextDealers(Value, frozen=True):
    """Whom each value of `deal_passes` proposes. Both are kept, because the option may change between rounds."""

    stays: Id
    in_turn: Id

    @classmethod
    def only(cls, player: Id) -> Self:
        return cls(player, player)

    @classmethod
    def after_round(cls, dealer: Id, seated: Sequence[Id]) -> Self:
        return cls(dealer, _next_seat(dealer, seated))

    def without(self, leaver: Id, seated: Sequence[Id]) -> Self:
        """Passes a deal that was to be the leaver's to the next seat."""
        stays, in_turn = (_next_seat(each, seated) if each == leaver else each for each in (self.stays, self.in_turn))
        return type(self)(stays, in_turn)


def _next_seat(player: Id, seated: Sequence[Id]) -> Id:
    return seated[(seated.index(player) + 1) % len(seated)] if player in seated else player

"""A player's accounts, summed over many sittings."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from service.common.values import About, Id, Value
from service.domain.rules.oicho_kabu.state import Account, State


class Stats(Value, frozen=True):
    rounds: Annotated[int, About("Settled rounds in which the player dealt or bet.")]
    chips_staked: int
    net_as_dealer: int
    net_as_backer: int
    special_hands: Annotated[dict[str, int], About("Held as dealer or on a backed field, by name.")]


def figures(state: State, player: Id) -> Account:
    return state.accounts[player]


def stats(sittings: Sequence[Account]) -> Stats:
    special_hands = sum((Counter(account.special_hands) for account in sittings), Counter[str]())
    return Stats(
        rounds=sum(account.rounds for account in sittings),
        chips_staked=sum(account.staked for account in sittings),
        net_as_dealer=sum(account.as_dealer for account in sittings),
        net_as_backer=sum(account.as_backer for account in sittings),
        special_hands=dict(special_hands.most_common()),
    )

"""Who pays whom."""

from collections.abc import Mapping

from msgspec import field
from msgspec.structs import replace

from service.common.values import Id, Value


class Payment(Value, frozen=True):
    payer: Id = field(name="from")
    to: Id
    chips: int


def settle_up(balances: Mapping[Id, int]) -> tuple[Payment, ...]:
    """Returns payments that clear all balances.

    The biggest loser pays the biggest winner, and so on: each payment clears at least one of them.
    """
    owed, payments = dict(balances), []
    while any(owed.values()):
        payer, payee = min(owed, key=owed.__getitem__), max(owed, key=owed.__getitem__)
        chips = min(-owed[payer], owed[payee])
        payments.append(Payment(payer, payee, chips))
        owed[payer] += chips
        owed[payee] -= chips
    return tuple(payments)


def reduced(debts: tuple[Payment, ...], made: Payment) -> tuple[Payment, ...] | None:
    """Returns the debts after a payment of all or part of one of them, or None if it is any other payment."""
    for line, debt in enumerate(debts):
        if (debt.payer, debt.to) == (made.payer, made.to) and made.chips <= debt.chips:
            rest = (replace(debt, chips=debt.chips - made.chips),) if made.chips < debt.chips else ()
            return debts[:line] + rest + debts[line + 1 :]
    return None

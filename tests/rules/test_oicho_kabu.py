from random import Random

import pytest

from service.domain.rules.oicho_kabu.debts import settle_up
from tests.support.table import Kabu


def test_the_limit_is_shared_by_all_bets():
    table = Kabu("ABCDE").lay_out("1 2 3 4 ?").play("bet B 1 25, bet C 2 15, bet D 2 11 ! over_limit, bet D 2 10")
    table.play("bet E 3 1 ! over_limit, bet A 3 1 ! dealer_cannot_bet")
    assert "bet" not in [offer["type"] for offer in table.offers]


def test_a_round_settles_once_every_card_that_counts_is_known():
    table = Kabu().lay_out("5 2 3 4 ?").play("bet B 1 4, bet B 1 6").pass_fields("1234").play("deal d 2, stand d")
    assert table.play("reveal d 6").view["last_settlement"] is None
    assert table.play("reveal 1 4").balances == {"A": -10, "B": 10, "C": 0}


def test_draw_limits_wait_for_the_reveal():
    table = Kabu().lay_out("1 2 3 4 5").play("bet B 1 5, deal 1 ?, stand 1, reveal 1 2 ! must_draw, reveal 1 5")
    table.play("deal 2 1, stand 2")  # nobody backs it, so it is free


def test_a_special_pair_may_stand_on_a_low_total():
    Kabu(special_hands=[{"name": "toichi"}]).lay_out("10 2 3 4 5").play("bet B 1 5, deal 1 1, stand 1")


def test_only_unseen_cards_may_lie_face_down():
    table = Kabu().play("open_round, deal 1 ? ! card_required, redeal misdeal").lay_out("1 2 3 4 ?")
    table.play("bet B 1 5, deal 1 ?, deal 1 ? ! card_required")


def test_the_deck_has_four_of_each_and_one_bright():
    table = Kabu(deck="hanafuda").lay_out("3* 3 3 8 ?")
    table.play("reveal d 3* ! card_exhausted, reveal d 2* ! no_such_card, reveal d 11 ! no_such_card, reveal d 3")
    table.play("bet B 1 1, deal 1 3 ! card_exhausted")


def test_an_escape_is_checked_when_the_card_is_known():
    table = Kabu(preset="osaka").lay_out("4 4 3 2 5").play("bet B 1 5, deal 1 ?, escape 1, reveal 1 5 ! cannot_escape")
    table.play("reveal 1 6, deal 2 6, escape 2 ! cannot_escape")


def test_minso_ends_when_a_backed_field_is_shown():
    table = Kabu(minso=True).lay_out("5 2 3 4 ?").play("bet B 1 5").pass_fields("12").play("reveal 2 1")
    assert table.refusal({"type": "redeal", "reason": "minso"}) is None
    table.play("reveal 1 1, redeal minso ! cannot_redeal")


def test_alike_cards_may_be_redealt_until_the_first_second_card():
    table = Kabu(redeal_alike=3).lay_out("5 5 2 5 ?").play("bet B 1 5, redeal alike").lay_out("5 5 2 5 ?")
    table.play("bet B 1 5, deal 1 ?, redeal alike ! cannot_redeal")


def test_the_deal_stays_with_the_last_dealer_or_goes_to_the_longest_seated():
    table = Kabu().play("lot A 5, lot B 9, lot C 2, open_round")
    assert table.view["round"]["dealer"] == "C"
    table.play("redeal misdeal, leave C, leave A, open_round ! too_few_players, join A, open_round")
    assert table.view["round"]["dealer"] == "B"


def test_settling_up_clears_every_balance_in_fewer_payments_than_players():
    chance = Random(1)
    for _ in range(200):
        chips = [chance.randint(-50, 50) for _ in range(chance.randint(1, 9))]
        balances = dict(zip("ABCDEFGHIJ", [*chips, -sum(chips)], strict=False))
        payments = settle_up(balances)
        for payment in payments:
            assert balances[payment.payer] <= -payment.chips < 0
            balances[payment.payer] += payment.chips
            balances[payment.to] -= payment.chips
        assert not any(balances.values())
        assert len(payments) < len(balances)


def written(table, dealer, **nets):
    bets = [{"player": player, "chips": abs(net), "net": net} for player, net in nets.items()]
    table.make({"type": "mark_round", "dealer": dealer, "bets": bets})
    return table


def proposed(table):
    [dealer] = {offer["proposed_dealer"] for offer in table.offers if "dealers" in offer}
    return dealer


@pytest.mark.parametrize(("deal_passes", "dealer"), [("stays", "D"), ("in_turn", "A")])
def test_only_a_round_moves_the_proposed_dealer(deal_passes, dealer):
    table = written(Kabu("ABCD", deal_passes=deal_passes), "D", A=5)
    for move in (
        {"type": "join", "player": "E"},
        {"type": "leave", "player": "B"},
        {"type": "pay", "from": "D", "to": "A", "chips": 5},
        {"type": "change_rules", "rules": {"limit": 9}},
        {"type": "open_round", "dealer": dealer},
        {"type": "redeal", "reason": "misdeal"},
    ):
        table.make(move)
        assert proposed(table) == dealer, move


def test_a_leavers_deal_goes_to_the_next_seat_and_stays_there():
    assert proposed(written(Kabu("ABCD", deal_passes="in_turn"), "B", A=5).play("leave B")) == "C"
    assert proposed(written(Kabu("ABCD", deal_passes="in_turn"), "B", A=5).play("leave C, join C")) == "D"
    assert proposed(written(Kabu("ABCD"), "B", A=5).play("leave B, join B")) == "C"
    assert proposed(Kabu("AB").play("leave A, leave B, join C, join B")) == "C"


def test_how_the_deal_passes_binds_nothing():
    table = Kabu(deal_passes="in_turn").play("lot A 5, lot B 2, lot C 9")
    assert proposed(table) == "B"
    assert written(table, "B", A=5).play("open_round").view["round"]["dealer"] == "B"

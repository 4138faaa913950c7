"""`/next` for tournaments that are drawn by hand."""

from itertools import combinations

import pytest

from tests.support.client import event
from tests.support.organiser import Organiser


class Cup(Organiser):
    def __init__(self, club, names, **plan):
        super().__init__(dict(zip(names, club.players(*names), strict=True)))
        terms = {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": self.of(names)}
        self.club, self.path = club, f"/competitions/{club.post('/competitions', terms | {'plan': plan or None})['id']}"
        self.games = {}

    def read(self, part="", **query):
        return self.club.get(f"{self.path}{part}", **query)

    def change(self, **changes):
        self.club.patch(self.path, changes)

    def record(self, game, kind, **fields):
        self.club.post(f"/games/{game}/events", {"events": [event(kind, **fields)]})

    def draw(self, expect=201, **asked):
        """Draws that round, or else the one that `/next` offers. Returns its tables as words."""
        drawn = self.club.post(f"{self.path}/rounds", asked or self.read("/next")["round"], expect)
        games = {"".join(sorted(self.named(each["players"]))): each["game"] for each in drawn.get("tables", ())}
        self.games |= games
        return sorted(games) if expect == 201 else drawn

    def play_round(self, **asked):
        """The earlier letter wins."""
        for table in (tables := self.draw(**asked)):
            assert self.step == "play"
            self.result(self.games[table], **{name: 200 - ord(name) for name in table})
        return tables

    def play_on(self):
        rounds = []
        while self.step == "draw":
            assert len(rounds) < 20
            rounds.append((self.read("/next")["is_final"], self.play_round()))
        return rounds


@pytest.mark.parametrize(
    ("plan", "tables", "final"),
    [
        ({"kind": "qualifying", "rounds": 2, "table_size": 3, "finalists": 6}, [2, 2, 1], ["ABCDEF"]),
        ({"kind": "round_robin"}, [3] * 5, None),
        ({"kind": "swiss", "table_size": 2}, [3] * 3, None),
        ({"kind": "knockout"}, [2, 2, 1], ["AB"]),
    ],
    ids=["qualifying", "round robin", "swiss", "knockout"],
)
def test_following_next_plays_each_kind_of_plan_to_its_end(club, plan, tables, final):
    cup = Cup(club, "ABCDEF", **plan)
    rounds = cup.play_on()
    assert [len(each) for _, each in rounds] == tables
    assert [each for is_final, each in rounds if is_final] == ([final] if final else [])
    assert (cup.step, cup.champion) == ("close", "A")
    club.post(f"{cup.path}/close", None, 200)
    assert (cup.step, cup.champion) == ("done", "A")


def test_without_a_plan_there_is_always_another_round_and_a_league_can_only_be_closed(club):
    cup = Cup(club, "AB")
    cup.play_round()
    assert (cup.step, cup.read("/next")["round"], cup.champion) == ("draw", {}, None)
    league = club.post("/competitions", {"name": "Liga", "game_type": "cacho", "format": "league"})
    assert club.get(f"/competitions/{league['id']}/next")["step"] == "close"


def test_a_final_that_was_tied_is_played_again(club):
    cup = Cup(club, "AB", kind="knockout")
    cup.draw()
    cup.result(cup.games["AB"], A=5, B=5)
    assert (cup.play_on(), cup.champion) == ([(True, ["AB"])], "A")


def test_a_round_robin_stays_complete_after_a_withdrawal_and_a_void_game(club):
    cup = Cup(club, "ABCDEF", kind="round_robin")
    # Who meets whom first follows from their ids. A win over the one who leaves is kept, so let that win be A's.
    (_, leaver), *met = cup.play_round()
    cup.withdraw(leaver)
    cup.record(cup.games[met.pop()], "void", reason="mistake")
    met += [pair for _, pairs in cup.play_on() for pair in pairs]
    assert (sorted(met), cup.champion) == ([*map("".join, combinations("ABCDEF".replace(leaver, ""), 2))], "A")


def test_in_a_knockout_the_player_whom_a_withdrawn_winner_beat_stays_out(club):
    cup = Cup(club, "ABCDEFGH", kind="knockout")
    cup.play_round()
    cup.withdraw("A")
    assert (cup.play_on(), cup.champion) == ([(False, ["CD"]), (True, ["BC"])], "B")


def test_the_beaten_player_stays_out_even_if_a_tie_at_another_table_has_to_be_settled(club):
    cup = Cup(club, "ABCDEFGH", kind="knockout")
    cup.play_round()
    cup.withdraw("A")
    cup.correct(cup.games["DE"], D=5, E=5)
    assert cup.draw(422)["code"] == "tie_at_cut"
    offered = cup.read("/next")["round"]
    assert cup.draw(**offered | {"advance": offered["advance"] | {"prefer": cup.of("E")}}) == ["CE"]
    assert not cup.read("/standings")["differs"]


def test_a_beaten_player_is_not_champion_because_the_other_game_was_void(club):
    cup = Cup(club, "ABCD", kind="knockout")
    cup.play_round()
    cup.withdraw("A")
    cup.record(cup.games["BC"], "void", reason="mistake")
    assert (cup.play_on(), cup.champion) == ([(True, ["BC"])], "B")


def test_when_both_finalists_withdraw_nobody_from_an_earlier_stage_is_champion(club):
    cup = Cup(club, "ABCD", kind="knockout")
    cup.play_on()
    cup.withdraw("A", "B")
    assert (cup.step, cup.champion) == ("close", None)


def test_whoever_lost_to_an_outsider_is_not_sent_on(club):
    cup, [outsider] = Cup(club, "ABCD", kind="knockout"), club.players("X")
    cup.play_round()
    cup.record(cup.games["AD"], "reassign", player=cup.ids["A"], to=outsider)
    problem = cup.draw(422)
    assert (problem["code"], problem["game"], problem["players"]) == ("not_entered", cup.games["AD"], [outsider])


def test_the_top_of_the_table_brings_back_nobody_who_is_already_out(club):
    cup = Cup(club, "ABCDEF")
    cup.play_round(table_size=6)
    cup.play_round(advance={"players": cup.of("ABC")})
    cup.withdraw("A")
    assert list(cup.draw(422, advance={"top": 3})["errors"]) == ["advance.top"]
    assert cup.draw(advance={"top": 2}) == ["BC"]


def test_an_erased_entrant_is_not_drawn(club):
    cup = Cup(club, "ABCD")
    club.delete(f"/players/{cup.ids['D']}")
    assert cup.play_round() == ["ABC"]
    club.delete(f"/players/{cup.ids['C']}")
    assert (cup.draw(), cup.read()["withdrawn"]) == (["AB"], cup.of("C"))

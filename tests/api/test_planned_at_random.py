from random import Random

import pytest

from tests.support.planned import Tournament
from tests.support.planned_paper import PaperTournament, id_of
from tests.support.random_tournament import Night, random_plan

PARTS = ("", "/next", "/matches", "/standings", "/draws")


@pytest.mark.parametrize("seed", [59, 625, 821])  # between them, they have every kind of mishap and ruling
def test_a_random_tournament_ends_as_it_does_on_paper_and_rebuilding_changes_nothing(own_service, seed):
    club, (names, stages) = own_service.club, random_plan(Random(seed))
    ids = {name: club.post("/players", {"id": id_of(name), "name": name})["id"] for name in names}
    cup = Tournament(club, ids, *stages)
    served, on_paper = Night(cup, seed), Night(PaperTournament(names, *stages), seed)
    for night in (served, on_paper):
        night.go_wrong(45)
    before = [*map(cup.read, PARTS)]
    own_service.db.execute("TRUNCATE match_games, results")
    own_service.run("rebuild")
    assert [*map(cup.read, PARTS)] == before
    assert served.finish(Random(1)) == on_paper.finish(Random(2))


def test_a_backup_restores_a_tournament_and_verify_finds_a_game_under_the_wrong_match(own_service, tmp_path):
    cup = Tournament(own_service.club, "ABCD", {"kind": "knockout"})
    cup.draw()
    cup.rule("BC", "walkover", winner="C", note="Late")
    game = cup.play(A=1, D=2)
    before = [*map(cup.read, PARTS)]
    own_service.run("backup", tmp_path / "backup")
    own_service.db.execute("UPDATE match_games SET match_id = %s", [cup.match(*"DC")["id"]])
    assert game.id in own_service.run("verify", expect=1).stdout
    own_service.run("restore", tmp_path / "backup", "--force")
    own_service.run("verify")
    assert [*map(cup.read, PARTS)] == before

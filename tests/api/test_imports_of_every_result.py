"""`GET /results?complete=true` comes back whole."""

import pytest

from tests.support.client import event
from tests.support.exports import csv_rows
from tests.support.importing import bring, counts, record, take_back

GAMES = 8
FILES = [{"format": "csv"}, {"format": "csv", "separator": "semicolon"}, {"format": "xlsx"}]


@pytest.fixture
def full(club):
    """Teams with and without names, members who only play in them, guests, namesakes, the erased, and a crowd."""
    ana, beto, twin, killa, inti, gone, also_gone, old = club.players(
        "Ana", "Beto", "Beto", 'Killa "K", Jr', "=Inti", "Zacarias", "Yolanda", "Anita"
    )

    def add(**player):
        return club.post("/players", player)["id"]

    visitor, numbered, member = add(name="Visita", guest=True), add(guest=True), add(name="Guest 7")
    record(club, {ana: 150, beto: 120, twin: 110, visitor: 100, numbered: 90, member: 80})
    record(club, {gone: 70, also_gone: 60, old: 50})
    pair, named = add(members=[ana, killa]), add(members=[twin, inti, visitor], name="Los Tres")
    for totals in ({pair: 140, named: 130}, {add(members=[gone, beto]): 20, add(members=[old, inti]): 30}):
        record(club, totals)
    record(club, {add(members=[ana, killa], name="Otra vez"): 10, named: 15})
    record(club, {ana: 11, beto: 12})
    record(club, {ana: 11, beto: 12})
    sitting = club.sitting(ana, beto, 7, started_at="2025-03-14T23:30:00Z")
    for each in club.players(*(f"Socio {letter}" for letter in "ABCDEFGHIJ")):
        bet = {"player": each, "chips": 2, "net": 2}
        sitting.play(event("join", each), event("mark_round", bets=[bet]), event("leave", each))
    assert len(sitting.play(event("finish"))["results"]) == 12
    club.post(f"/players/{old}/merge", {"into": ana}, 200)
    for each in (gone, also_gone):
        club.delete(f"/players/{each}")
    return club


def whole(club):
    paths = ("/standings", "/nights/2025-03-14/standings")
    tables = [club.get(path, teams=teams)["items"] for path in paths for teams in (False, True)]
    return tables, [row | {"game": None} for row in club.every("/results", complete=True, limit=7)]


@pytest.mark.parametrize("asked", FILES, ids=lambda asked: " ".join(asked.values()))
def test_it_comes_back_whole_into_an_empty_club_and_adds_nothing_to_its_own(full, new_club, asked):
    file, empty, before = (
        full.send("get", "/results", params=asked | {"complete": True}).content,
        new_club(),
        whole(full),
    )
    imported = bring(empty, file)
    assert (counts(imported), imported["warnings"]) == ((GAMES, 0, 0), [])
    assert whole(empty) == before
    for club in (full, empty):
        again = bring(club, file)
        assert (counts(again), again["new_players"]) == ((0, GAMES, 0), [])
        assert whole(club) == before
    take_back(empty, imported)
    assert [each["name"] for each in empty.every("/players", all=True) if not each["hidden"]] == []
    assert bring(empty, file)["new_players"] == []
    assert whole(empty) == before


def test_the_erased_dont_come_back_as_members_to_choose_from(full, new_club):
    bring(empty := new_club(), full.send("get", "/results", params={"format": "csv", "complete": True}).content)
    assert [each["id"] for each in empty.every("/players")] == [each["id"] for each in full.every("/players")]


def test_without_complete_it_has_its_old_columns_and_people_or_teams(full):
    columns = ["night", "game", "game_type", "table", "player_id", "name", "score", "rank"]
    for teams, count in ((False, 25), (True, 6)):
        rows = full.every("/results", teams=teams)
        in_file = csv_rows(full.send("get", "/results", params={"format": "csv", "teams": teams}).content)
        assert (len(rows), len(in_file), list(rows[0]), list(in_file[0])) == (count, count, columns, columns)

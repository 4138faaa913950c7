"""Taking an import back leaves the club as it was."""

import pytest

from tests.support.client import event
from tests.support.importing import bring, counts, ids, listed, newest_game, record, take_back

SHEET = "Date,Ana,Wara,Yuki\n2025-03-14,100,150,120\n2025-03-21,90,100,80\n"
TEAMS = "Date,Player,Score,Members\n2025-03-28,Los Dos,100,Ana & Killa\n2025-03-28,Las Otras,90,Beto & Inti"


def test_every_read_that_the_pages_make_looks_as_it_did_before(club, trio):
    ana, beto, carla = trio
    record(club, {ana: 150, beto: 120})
    record(club, {ana: 80, carla: 120}, "2025-03-07")
    bring(club, "Date,Ana,Beto\n2025-03-01,70,60")
    league = club.post("/competitions", {"name": "Liga", "game_type": "cacho", "format": "league"})["id"]
    nights = ("latest", "2025-03-01", "2025-03-14", "2025-03-21")
    paths = [
        *("/players", "/players?teams=true", "/standings", "/standings?teams=true", "/ratings?game_type=cacho"),
        *("/results?complete=true", f"/competitions/{league}", f"/competitions/{league}/standings"),
        *(f"/nights/{night}/standings" for night in nights),
        *(f"/players/{ana}/{part}" for part in ("stats", "opponents", "ratings", f"versus/{beto}")),
        f"/players/{ana}/games?without_taken_back=true",
    ]

    def pages():
        games = [game | {"version": 0} for game in club.every("/games", without_taken_back=True, limit=2)]
        return {"games": games} | {path: club.get(path) for path in paths}

    before = pages()
    made = [bring(club, SHEET), bring(club, TEAMS), bring(club, "Date,Ana,Beto\n2025-03-01,71,60", edited="replace")]
    assert pages() != before
    for each in made:
        take_back(club, each)
    assert pages() == before
    void = club.every("/games", status="void")
    assert (len(void), {game["import"] for game in void}) == (4, {each["id"] for each in made})
    assert len(club.every(f"/players/{ana}/games")) == 7


def test_a_game_that_someone_voided_is_still_listed(club):
    bring(club, SHEET)
    newest_game(club).play(event("void", reason="mistake"))
    assert [game["status"] for game in club.every("/games", without_taken_back=True)] == ["void", "finished"]


@pytest.fixture
def hidden(club, trio):
    take_back(club, bring(club, SHEET))
    return ids(club)


def test_its_unused_players_are_hidden_and_importing_again_shows_the_same_ones(club, hidden):
    assert listed(club) == ["Ana", "Beto", "Carla"]
    assert [each["name"] for each in club.every("/players", all=True) if each["hidden"]] == ["Wara", "Yuki"]
    again = bring(club, SHEET)
    assert (counts(again), again["new_players"], ids(club), listed(club)) == ((2, 0, 0), [], hidden, list(hidden))
    take_back(club, again)
    assert listed(club) == ["Ana", "Beto", "Carla"]


CUP = {"name": "Copa", "game_type": "cacho", "format": "tournament"}
USES = {
    "a game": lambda club, wara, ana: club.start("cacho", [wara, ana]),
    "joining": lambda club, wara, ana: club.start("cacho", [ana, *club.players("Zoe")]).play(event("join", wara)),
    "a team": lambda club, wara, ana: club.post("/players", {"members": [wara, ana]}),
    "a cup": lambda club, wara, ana: club.post("/competitions", CUP | {"entrants": [wara, ana]}),
    "a merge": lambda club, wara, _: club.post(f"/players/{club.players('Warita')[0]}/merge", {"into": wara}, 200),
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_whoever_is_used_elsewhere_stays(club, trio, use):
    imported = bring(club, SHEET)
    use(club, ids(club)["Wara"], trio[0])
    take_back(club, imported)
    assert {"Wara", "Yuki"}.intersection(listed(club)) == {"Wara"}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_using_a_hidden_player_shows_them(club, hidden, use):
    use(club, hidden["Wara"], hidden["Ana"])
    assert {"Wara", "Yuki"}.intersection(listed(club)) == {"Wara"}


def test_a_dry_run_shows_nobody(club, hidden):
    club.post("/games", {"game_type": "cacho", "players": [hidden["Wara"], hidden["Ana"]]}, 200, dry_run=True)
    bring(club, SHEET, 200, dry_run=True)
    assert listed(club) == ["Ana", "Beto", "Carla"]


def test_bringing_one_of_its_games_back_shows_its_players(club, hidden):
    newest_game(club).play(event("undo"))
    assert (listed(club), len(club.every("/games", without_taken_back=True))) == (list(hidden), 1)
    assert counts(bring(club, SHEET)) == (1, 1, 0)


def test_whom_the_manager_shows_again_stays_when_another_import_is_taken_back(club, hidden):
    assert not club.patch(f"/players/{hidden['Wara']}", {"retired": False})["hidden"]
    take_back(club, bring(club, "Date,Ana,Beto\n2025-01-01,1,2"))
    assert listed(club) == ["Ana", "Beto", "Carla", "Wara"]


def test_an_import_shows_a_hidden_player_who_was_renamed_but_not_one_who_was_retired(club, hidden):
    club.patch(f"/players/{hidden['Wara']}", {"name": "WARA"})
    club.patch(f"/players/{hidden['Yuki']}", {"retired": True})
    bring(club, SHEET)
    assert listed(club) == ["Ana", "Beto", "Carla", "WARA"]


def test_a_player_of_two_imports_is_hidden_with_the_last(club):
    first, second = bring(club, SHEET), bring(club, "Date,Wara,Zoe\n2025-01-01,1,2")
    take_back(club, first)
    assert listed(club) == ["Wara", "Zoe"]
    take_back(club, second)
    assert listed(club) == []


def test_a_new_member_is_no_namesake_of_a_hidden_one(club, hidden):
    [wara] = club.players("Wara")
    assert {each["name"]: each["player"] for each in bring(club, SHEET)["names"]}["Wara"] == wara
    assert club.get("/standings")["namesakes"] == []

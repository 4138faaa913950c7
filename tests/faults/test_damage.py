"""A log that was changed behind the trigger's back."""

import subprocess
import sys
from contextlib import contextmanager

import psycopg
import pytest
import requests

from service.projections.games import PROJECTOR
from tests.released.samples import HERE, sample_of
from tests.support.client import Client, event
from tests.support.processes import ROOT, environment

DAMAGE = {
    "DELETE FROM events WHERE game_id = %s AND version = 5": "entry 5 is missing",
    "DELETE FROM events WHERE game_id = %s AND version > 6": "5 entries are missing, from 7",
    "DELETE FROM events WHERE game_id = %s AND version = 1": "entry 1 is missing",
    "DELETE FROM events WHERE game_id = %s": "every entry is missing",
    "DELETE FROM seals WHERE log_id = %s": "its seal is missing",
    """UPDATE events SET sent = replace(sent::text, '"net":1', '"net":0')::json WHERE game_id = %s AND version = 3""": (
        "an entry has been changed"
    ),
    "UPDATE events SET at = at + '1 second' WHERE game_id = %s AND version = 2": "an entry has been changed",
    """INSERT INTO events SELECT club_id, game_id, 12, format, gen_random_uuid(), type, sent, resolved, inner_ids, at,
        recorded_at, recorded_by FROM events WHERE game_id = %s AND version = 11""": "it has entries after its last",
}


@contextmanager
def unguarded(db, log="events"):
    db.execute(f"ALTER TABLE {log} DISABLE TRIGGER {log}_are_immutable")
    yield
    db.execute(f"ALTER TABLE {log} ENABLE ALWAYS TRIGGER {log}_are_immutable")


def line_about(game, output):
    [line] = [line for line in output.splitlines() if game.id in line]
    return line


def test_any_gap_loss_or_change_is_named_and_the_last_good_scores_stay(own_service):
    club, db = own_service.club, own_service.db
    ana, beto = club.players("Ana", "Beto")
    sound, *games = (club.start("oicho_kabu", [ana, beto]) for _ in range(1 + len(DAMAGE)))
    for game in (sound, *games):
        game.play(*(event("mark_round", bets=[{"player": beto, "chips": 1, "net": 1}]) for _ in range(10)))

    def everything():
        return club.every("/games"), club.table(), club.get(f"/players/{ana}/stats"), games[0].every("settlements")

    before = everything()
    with unguarded(db):
        for game, statement in zip(games, DAMAGE, strict=True):
            db.execute(statement, [game.id])
    assert games[0].send(event("undo"), expect=409)["code"] == "log_damaged"

    for command in ("verify", "rebuild", "verify"):
        done = own_service.run(command, expect=1)
        for game, damage in zip(games, DAMAGE.values(), strict=True):
            assert f"log is damaged: {damage}" in line_about(game, done.stdout)
            assert "Restore a backup" in line_about(game, done.stdout)
        assert sound.id not in done.stdout
        assert "scorekeeper rebuild" not in done.stderr
    assert everything() == before
    for game in games:
        assert game.refuse(event("finish"), expect=409)["code"] == "log_damaged"
        assert club.http.get(f"{club.url}/v1{game.path}/moves").json()["code"] == "log_damaged"
    sound.play(event("finish"))


def test_verify_checks_reviews_and_names_and_rebuild_lists_the_results_that_it_changes(own_service):
    club, db = own_service.club, own_service.db
    ana, beto = club.players("Ana", "Beto")
    reviewed, rescored, holed = (club.start("cacho", [ana, beto]) for _ in range(3))
    for game in (reviewed, rescored, holed):
        game.play(event("roll", ana, dice=[6, 6, 1, 2, 4]), event("hold", ana, dice=[6, 6]))
        game.play(event("roll", ana, dice=[6, 2, 3]), event("score", ana, box="sixes"), event("finish"))
    club.get(f"{reviewed.path}/review")
    own_service.run("verify")
    db.execute("UPDATE reviews SET luck = 9900 WHERE seat = 0")
    db.execute("UPDATE results SET score = 99 WHERE game_id = %s", [rescored.id])
    db.execute("UPDATE players SET spellings = 'zeta' WHERE id = %s", [ana])
    with unguarded(db):
        db.execute("CREATE TEMP TABLE lost AS SELECT * FROM events WHERE game_id = %s AND type = 'hold'", [holed.id])
        db.execute("DELETE FROM events WHERE id IN (SELECT id FROM lost)")

    named = own_service.run("verify", expect=1).stdout
    assert all("differs" in line_about(game, named) for game in (reviewed, rescored))
    assert ana in named
    rebuilt = own_service.run("rebuild", expect=1).stdout
    assert "result has changed" in line_about(rescored, rebuilt)
    assert reviewed.id not in rebuilt
    assert club.get(f"/players/{ana}/stats")["items"][0]["skill"]["turns_reviewed"] == 2

    db.execute("INSERT INTO events SELECT * FROM lost")
    own_service.run("verify")
    holed.play(event("undo"))


def test_the_clubs_log_is_guarded_sealed_and_backed_up_like_a_games(own_service, tmp_path):
    club, db = own_service.club, own_service.db
    ana, beto = club.players("Ana", "Beto")
    club.cacho({ana: 6, beto: 0})
    path = (
        f"/competitions/{club.post('/competitions', {'name': 'Liga', 'game_type': 'cacho', 'format': 'league'})['id']}"
    )
    club.post(f"{path}/adjustments", {"player": beto, "points": 2, "reason": "Why"})
    before = club.get(f"{path}/standings"), club.every("/club/events"), club.get("/ratings")
    own_service.run("backup", tmp_path / "backup")

    with pytest.raises(psycopg.Error, match="append-only"):
        db.execute("DELETE FROM club_events")
    with unguarded(db, "club_events"):
        db.execute("DELETE FROM club_events WHERE version = 2")
    db.execute("UPDATE checkpoints SET state = replace(state::text, ',1', ',2')::json")
    said = own_service.run("verify", expect=1).stdout
    assert all(each in said for each in ("club's log is damaged: entry 2 is missing", "ratings", "table of league"))
    assert "club's log is damaged" in own_service.run("rebuild", expect=1).stdout
    assert club.patch(path, {"best": 3}, 409)["code"] == "log_damaged"
    own_service.run("restore", tmp_path / "backup", "--force")
    assert (club.get(f"{path}/standings"), club.every("/club/events"), club.get("/ratings")) == before


def test_an_upgrade_names_what_was_damaged_before_there_were_seals_and_goes_on(own_service):
    db, sample = own_service.db, sample_of("271e4bf")
    own_service.run("restore", HERE / "271e4bf/sample.backup")
    club = Client(own_service.url, sample["key"])
    before, ratings, debts = club.every("/games", limit=500), club.get("/ratings"), club.every("/debts", limit=500)
    short, garbled = debts[0]["game"], next(game["id"] for game in before if game["game_type"] == "cacho")
    with unguarded(db):
        db.execute("DELETE FROM events WHERE game_id = %s AND version = 2", [short])
        db.execute("UPDATE events SET type = 'nonsense' WHERE game_id = %s AND version = 2", [garbled])
    db.execute("DROP TABLE seals, club_events, reasons, links, upkeep CASCADE; DROP FUNCTION fingerprint")
    db.execute("DROP TABLE pairings, wrong_codes, thrown_dice, debts")
    db.execute("ALTER TABLE keys DROP last_used_at, DROP for_members, DROP spare")
    db.execute("DROP TABLE outcomes, checkpoints, match_games, imported_games; ALTER TABLE results DROP forfeit")
    db.execute("ALTER TABLE clubs DROP log_length, DROP log_digest, DROP language, DROP game_types, DROP needs_setup")
    db.execute("ALTER TABLE players DROP member_by_merge, DROP hidden")
    db.execute("UPDATE games SET projector = 2, snapshot = snapshot::jsonb - 'entered_at' - 'changed_at'")
    db.execute("UPDATE alembic_version SET version_num = '0003'")

    said = own_service.run("migrate").stdout.splitlines()
    assert [line.split()[1] for line in said if "entry 2 is missing" in line] == [short]
    assert [line.split()[1] for line in said if "can't be replayed" in line] == [garbled]
    behind = {game for (game,) in db.execute("SELECT id FROM games WHERE projector < %s", [PROJECTOR])}
    assert behind == {short, garbled}
    assert [game["results"] for game in club.every("/games", limit=500)] == [game["results"] for game in before]
    assert (club.get("/ratings"), club.every("/debts", limit=500)) == (ratings, debts)
    assert debts[0] in club.every("/debts", player=debts[0]["to"])


def test_a_link_to_a_damaged_game_opens_a_page_that_says_only_that_it_does_not_work(own_service):
    club = own_service.club
    game = club.sitting(*club.players("Ana", "Beto"), 5)
    link = club.post("/links", {"shows": "game", "subject": game.id})
    with unguarded(own_service.db):
        own_service.db.execute("DELETE FROM events WHERE game_id = %s AND version = 2", [game.id])
    page = requests.get(link["url"], timeout=30)
    assert (page.status_code, page.headers["Content-Type"]) == (404, "text/html; charset=utf-8")
    assert "This link no longer works" in page.text
    assert club.get(f"{game.path}/replay", 409)["code"] == "log_damaged"


def test_a_log_that_was_sealed_with_impossible_entries_is_named_as_damaged(own_service):
    club, db = own_service.club, own_service.db
    ana, beto = club.players("Ana", "Beto")
    changes = {
        "type = 'undo', sent = '{}'": "entry 2 is out of place",
        """type = 'stand', sent = '{"hand": "dealer"}'""": "entry 2 breaks the rules",
        "sent = '[]'": "entry 2 is no event of this game",
    }
    games = [club.sitting(ana, beto, 1) for _ in changes]
    with unguarded(db):
        for game, change in zip(games, changes, strict=True):
            db.execute(f"UPDATE events SET {change} WHERE game_id = %s AND version = 2", [game.id])
    db.execute("UPDATE seals SET digest = (SELECT sum(fingerprint(events)) FROM events WHERE game_id = log_id)")
    said = own_service.run("verify", expect=1).stdout
    assert all(why in line_about(game, said) for game, why in zip(games, changes.values(), strict=True))


@pytest.mark.parametrize("command", ["verify", "rebuild"])
@pytest.mark.parametrize(
    "bug",
    [
        "service.domain.rules.oicho_kabu.ledger._credit = lambda *_: {}['bug']",
        "service.domain.timeline.effective._moves = lambda *_: {}['bug']",
        "service.projections.settlements.clear = lambda db, *_: db.execute('SELECT bug')",
    ],
)
def test_a_bug_of_ours_is_a_traceback_and_never_damage(own_service, command, bug):
    own_service.club.sitting(*own_service.club.players("Ana", "Beto"), 1)
    script = f"import service.cli.main, service.projections.rebuild; {bug}; service.cli.main.main()"
    env = environment(DATABASE_URL=own_service.database_url)
    done = subprocess.run([sys.executable, "-c", script, command], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert "Traceback" in done.stderr
    assert "damage" not in done.stderr.replace(str(ROOT), "")
    assert "bug" in done.stderr

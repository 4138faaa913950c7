"""A table never waits for the network, and only a person discards an entry."""

import ssl
import subprocess
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.client import event, new_id
from tests.support.device import PHONE
from tests.support.processes import eventually


def test_without_a_connection_a_table_adds_a_player_plays_undoes_and_has_a_rematch(club, trio, on_wifi):
    tablet = on_wifi(club.with_role("recorder"), size=PHONE).tap_link("New game").shows("Carla")
    tablet.network.set("cut")
    tablet.fill("Find or add a player", "Zoe").tap("Add Zoe", "Ana", "Oicho-Kabu", "Start")
    tablet.cards("4 2 3 7").tap("Field 1").chips("10").tap("Bets are in", "Stand").cards("3 3").tap("Stand").cards("1")
    tablet.shows("Ana pays Zoe").tap("Undo").cards("5").shows("Zoe pays Ana")
    tablet.tap("Timeline").shows("corrections need a connection").tap("Close")
    tablet.tap("More", "Finish the game now", "Finish the game now").shows("Winner: Ana").tap("Rematch").cards("9")
    tablet.shows("Offline · 27 waiting").tap_link("Tables").shows("Winner: Ana", "In play")
    assert club.every("/games") == []

    reconnected = datetime.now(UTC)
    tablet.network.set(None)
    tablet.saved()
    rematch, first = club.every("/games")
    assert (first["status"], first["results"][0]["score"], rematch["version"]) == ("finished", 10, 3)
    times = [datetime.fromisoformat(entry["at"]) for entry in club.every(f"/games/{first['id']}/events")]
    assert times == sorted(times)
    assert times[-1] < datetime.fromisoformat(rematch["started_at"]) < reconnected
    assert len(club.every("/players")) == 4


def test_a_tablet_whose_clock_is_years_out_still_records_true_times(club, trio, device):
    tablet = device(club)
    tablet.page.clock.set_system_time(datetime(2001, 1, 1, tzinfo=UTC))
    tablet.reload().shows("No game is being played").go("/new").tap(
        "Ana", "Beto", "Start", "Away: skip", "Yes, skip"
    ).saved()
    for entry in club.every(f"{tablet.game_path}/events"):
        assert abs(datetime.fromisoformat(entry["at"]) - datetime.now(UTC)) < timedelta(minutes=1)


def test_on_a_slow_network_every_tap_lands_where_it_was_meant(club, trio, on_wifi):
    sitting, game = club.start("oicho_kabu", trio), club.start("cacho", trio)
    tablet = on_wifi(club, sitting.path).shows("Who deals?")
    tablet.network.round_trip = 0.4
    tablet.cards("3 5 8").saved().go(game.path).shows("Ana's turn")
    tablet.network.round_trip = 0.9
    tablet.throw("11123").tap("Ones 3").throw("66421").saved()
    assert [hand["cards"] for hand in sitting.read()["state"]["round"]["hands"]] == [[3], [5], [8], [], []]
    assert game.every("moves")[-1]["dice"] == [6, 6, 4, 2, 1]


def test_a_network_that_hangs_counts_as_offline_and_catching_up_needs_no_help(club, trio, on_wifi):
    game = club.start("cacho", trio)
    tablet, board = on_wifi(club, game.path).shows("Ana's turn"), on_wifi(club.with_role("viewer")).shows("Carla")
    for each in (tablet, board):
        each.network.set("hang")
    tablet.tap("Sixes", "18").shows("Beto's turn", "Offline · 1 waiting")
    board.shows("No connection. These scores are from")
    for each in (tablet, board):
        each.network.set(None)
    tablet.saved()
    board.lacks("No connection").shows("18")


def test_waiting_entries_and_a_half_entered_throw_survive_a_reload_and_are_stored_once(club, trio, on_wifi):
    game = club.start("cacho", trio)
    tablet = on_wifi(club, game.path).shows("Ana's turn")
    tablet.network.set("lose replies")
    tablet.throw("12355").pick("5").throw("556")
    tablet.tap("Poker 40").throw("441").reload().shows("Beto's turn", "waiting")
    tablet.network.set(None)
    tablet.throw("44").tap("Poker 45").saved()
    assert (game.totals(), game.read()["version"]) == ([40, 45, 0], 7)


def test_what_the_released_page_left_in_its_outbox_is_stored_or_kept(club, trio, device):
    game, overtaken, player, started = club.start("cacho", trio), club.start("cacho", trio), new_id(), new_id()
    overtaken.play(event("skip", trio[0]))
    written = {
        "expected_version": 1,
        "events": [event("mark", trio[0], box="ones", points=3, at="2026-01-01T00:00:00Z")],
    }
    left = [
        {"path": "/players", "body": {"id": player, "name": "Zoe"}},
        {"path": "/games", "body": {"id": started, "game_type": "cacho", "players": [player, trio[0]], "table": None}},
        {"path": f"{overtaken.path}/events", "body": written},
        {"path": f"{game.path}/events", "body": written},
    ]
    tablet = device(club)
    as_released = """([key, left]) => {
      localStorage.clear();
      localStorage.setItem("key", key);
      left.forEach((item, n) => localStorage.setItem(`outbox ${Date.now() + n} ${n}`, JSON.stringify(item)));
    }"""
    tablet.shows("In play").page.evaluate(as_released, [club.key, left])
    tablet.reload().tap("Look").shows("Ana wrote 3 in Ones", "1 not saved").lacks("waiting")
    assert (game.totals(), club.get(f"/games/{started}")["players"][0]["name"]) == ([3, 0, 0], "Zoe")


def test_an_overtaken_round_and_all_that_followed_it_are_kept_to_send_again(club, trio, on_wifi):
    game = club.start("oicho_kabu", trio)
    tablet = on_wifi(club, game.path).shows("Who deals?")
    tablet.network.set("cut")
    tablet.tap("Write a round without cards").fill("Chips", "5", "Beto").choose("Won or lost", "Won", "Beto").tap(
        "Save"
    )
    tablet.cards("1 2 3 4").tap("Field 1", "Another amount").fill("Chips", "7").tap("Bet")
    game.play(event("mark_round", bets=[{"player": trio[2], "chips": 9, "net": 9}]))
    tablet.network.set(None)
    tablet.shows("Not saved, but kept", "8 not saved", "Carla +9").reload().tap("Look")
    tablet.shows("Another device got there first", "Ana dealt a round: Beto +5", "Beto bet 7 on Field 1")
    tablet.tap("Add mine after", "Close").saved()
    state = game.read()["state"]
    assert ([each["chips"] for each in state["balances"]], state["round"]["chips_left"]) == ([-14, 5, 9], 43)


def test_an_entry_whose_reply_was_lost_is_not_listed_among_the_refused(club, trio, on_wifi):
    game = club.start("cacho", trio)
    tablet = on_wifi(club, game.path, locale="es-BO").shows("Turno de Ana")
    tablet.network.set("lose replies")
    tablet.tap("Senas", "18")
    eventually(lambda: game.totals() == [18, 0, 0])
    tablet.network.set("cut")
    tablet.tap("Senas", "12")
    game.play(event("mark", trio[1], box="ones", points=2))
    tablet.network.set(None)
    said = tablet.translations
    tablet.tap(said["outbox.look"]).shows(said["refused.version_conflict"], "12 en Senas para Beto").lacks("para Ana")
    tablet.shows(said["refused.out_of_turn"]).tap_disabled(said["conflict.send.after"])
    tablet.tap(said["conflict.keep_theirs"], "Descartar para siempre (1)", "Cerrar").saved().shows("Turno de Carla")
    assert game.totals() == [18, 2, 0]


def test_entries_outlast_a_revoked_key(club, trio, on_wifi):
    game, recorder = club.start("cacho", trio), club.with_role("recorder")
    tablet = on_wifi(recorder, game.path).shows("Ana's turn")
    tablet.network.set("cut")
    tablet.tap("Sixes", "18", "Away: skip", "Yes, skip")
    club.delete(f"/keys/{recorder.get('/me')['id']}")
    tablet.network.set(None)
    tablet.shows("The manager has disconnected this device", "Ana wrote 18 in Sixes", "Beto was skipped")
    tablet.fill("Key", club.with_role("recorder").key).tap("Sign in", "Look", "Send again", "Close").saved()
    assert (game.totals(), game.read()["version"]) == ([18, 0, 0], 3)


def test_an_entry_in_a_game_that_is_a_day_old_is_kept_until_the_manager_reopens_it(club, trio, device, db):
    game = club.start("cacho", trio)
    aged = f'"{(datetime.now(UTC) - timedelta(hours=25)).isoformat()}"'
    query = "UPDATE games SET snapshot = jsonb_set(snapshot::jsonb, '{recorded_at}', %s) WHERE id = %s"
    db.execute(query, (aged, game.id))
    tablet = device(club.with_role("recorder"), game.path).tap("Sixes", "18", "Look").shows("quiet for a day")
    game.play(event("amend_start", table="2"))
    tablet.shows("Table 2").tap("Add mine after", "Close").saved()
    assert game.totals() == [18, 0, 0]


def test_a_correction_that_is_cancelled_offline_is_not_stored_and_one_that_is_saved_is_never_lost(club, trio, on_wifi):
    game = club.start("cacho", trio)
    game.play(event("mark", trio[0], box="sixes", points=6))
    tablet = on_wifi(club, game.path).tap("Sixes 6").choose("Points", "30")
    tablet.network.set("cut")
    tablet.tap("See what changes").shows("needs a connection").tap_disabled("Save the correction").tap("Back", "Cancel")
    tablet.network.set(None)
    tablet.saved().tap("Sixes 6").choose("Points", "24").tap("See what changes").shows("6 → 24")
    assert game.read()["version"] == 2

    tablet.network.set("cut")
    tablet.tap("Save the correction").shows("Ana 24", "1 waiting")
    game.play(event("skip", trio[1]))
    tablet.network.set(None)
    tablet.tap("Look").shows("A correction: Ana wrote 24 in Sixes").tap("Add mine after", "Close").saved()
    assert game.totals() == [24, 0, 0]


def test_undo_needs_no_connection_even_for_what_another_tablet_recorded(club, trio, on_wifi):
    game = club.start("cacho", trio)
    game.play(event("skip", trio[0]), event("undo"), *(event("mark", each, box="sixes", points=6) for each in trio))
    tablet = on_wifi(club)
    with tablet.page.expect_response("**/events?*") as heard:
        tablet.go(game.path)
    heard.value.finished()
    tablet.network.set("cut")
    tablet.tap("Undo", "Take it back", "Undo", "Take it back").shows(
        "Took back: Beto wrote 6 in Sixes", "Beto's turn"
    ).tap("Redo")
    tablet.network.set(None)
    tablet.saved()
    assert game.totals() == [6, 6, 0]


def test_a_refused_hold_has_no_say_in_which_dice_stay_held(club, trio, on_wifi):
    game = club.start("cacho", trio)
    tablet = on_wifi(club, game.path).throw("66553").saved()
    tablet.network.set("cut")
    tablet.pick("6").throw("112")
    game.play(event("hold", trio[0], dice=[5, 5]), event("roll", trio[0], dice=[6, 6, 1]))
    tablet.network.set(None)
    tablet.tap("Look", "Close").throw("554").tap("Poker 40").shows("Beto's turn")


def test_a_game_that_the_service_has_lost_is_not_shown_as_saved(club, trio, device, db):
    game = club.start("cacho", trio)
    tablet = device(club, game.path).tap("Sixes", "18").saved()
    db.execute("DELETE FROM games WHERE id = %s", [game.id])
    tablet.reload().shows("only this device's copy", "Ana 18")


def test_a_full_device_says_that_the_tap_was_not_recorded(club, trio, device):
    tablet = device(club, club.start("cacho", trio).path).shows("Ana's turn")
    tablet.page.evaluate("""() => {
      for (let [size, n] = [2 ** 22, 0]; size > 8; n++) {
        try { localStorage.setItem(`filler ${n}`, "x".repeat(size)); } catch { size /= 2; }
      }
    }""")
    tablet.tap("Away: skip", "Yes, skip").shows("That tap wasn't recorded", "Ana's turn")


@pytest.fixture
def tls(tmp_path):
    files = [tmp_path / "certificate.pem", tmp_path / "key.pem"]
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=scorekeeper.test"]
    subprocess.run([*command, "-out", files[0], "-keyout", files[1]], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*files)
    return context


def test_over_https_the_page_loads_offline_can_be_installed_and_keeps_the_screen_on(club, trio, on_wifi, tls):
    game = club.start("cacho", trio)
    tablet = on_wifi(club, tls=tls)
    tablet.page.evaluate("""async () => {
      await navigator.serviceWorker.ready;
      const request = navigator.wakeLock.request.bind(navigator.wakeLock);
      navigator.wakeLock.request = (kind) => ((document.body.dataset.awake = kind), request(kind));
    }""")
    expect(tablet.go(game.path).page.locator("body")).to_have_attribute("data-awake", "screen")
    devtools = tablet.page.context.new_cdp_session(tablet.page)
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in obstacles} <= {"in-incognito", "not-from-secure-origin"}  # the certificate
    assert devtools.send("Page.getAppManifest")["errors"] == []

    tablet.throw("12").network.set("hang")
    tablet.reload().throw("345").tap("Escalera 30").shows("Beto's turn")
    tablet.network.set(None)
    tablet.saved()
    assert game.totals() == [30, 0, 0]

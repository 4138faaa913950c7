"""What is still owed over all sittings."""

from collections import Counter

from tests.support.client import event, new_id
from tests.support.regulars import play_a_season, read_games


def owed(club, **query):
    return [(each["from_name"], each["to_name"], each["chips"]) for each in club.every("/debts", **query)]


def payment(debt, **changes):
    move = event("pay", **{"from": debt["recorded_from"], "to": debt["recorded_to"], "chips": debt["chips"]} | changes)
    return f"/games/{debt['game']}/events", {"expected_version": debt["version"], "events": [move]}


def still_due(game):
    """Returns what each player has won and not been paid, or lost and not paid."""
    due = Counter()
    for settled in game.rounds:
        for bet in settled["bets"]:
            due.update({bet["player"]: bet["net"], settled["dealer"]: -bet["net"]})
    for move in game.moves:
        if move["type"] == "result":
            due.update({each["player"]: each["score"] for each in move["scores"]})
        if move["type"] == "pay":
            due.update({move["from"]: move["chips"], move["to"]: -move["chips"]})
    return {player: chips for player, chips in due.items() if chips}


def totals_of(club, **query):
    totals = club.get("/debts", limit=1, **query)["totals"]
    return {(each["from"], each["to"]): (each["chips"], each["games"]) for each in totals}


def added_up(debts):
    pairs = {(each["from"], each["to"]): [] for each in debts}
    for each in debts:
        pairs[each["from"], each["to"]].append(each["chips"])
    return {pair: (sum(chips), len(chips)) for pair, chips in pairs.items()}


def test_debts_equal_a_recount(club):
    ids = play_a_season(club, seed=3)
    sittings = [game for game in reversed(read_games(club)) if game.game_type == "oicho_kabu"]
    debts = club.every("/debts", limit=2)
    assert len(debts) > 15
    assert debts == club.get("/debts", limit=500)["items"]
    assert list(dict.fromkeys(each["game"] for each in debts)) == [game.id for game in sittings if still_due(game)]
    for game in sittings:
        lines, cleared = [each for each in debts if each["game"] == game.id], Counter()
        for line in lines:
            cleared.update({line["from"]: -line["chips"], line["to"]: line["chips"]})
            assert {name: line[name] for name in ("from", "to", "chips")} in game.shown["state"]["settle_up"]
        assert dict(cleared) == still_due(game)
    assert club.every("/debts", from_="2025-01-01") == [each for each in debts if each["night"] >= "2025"]
    assert club.every("/debts", game_type="cacho") == []

    seats = {ids[name] for name in ("Ana", "Ana Beto", "Duplicate Eva")}
    own = [each for each in debts if seats & {each["from"], each["to"]}]
    assert club.every("/debts", player=ids["Duplicate"], limit=1) == own
    assert totals_of(club, player=ids["Ana"]) == added_up(own)
    largest = sorted(added_up(debts).items(), key=lambda total: (-total[1][0], total[0]))[:30]
    assert totals_of(club) == dict(largest)
    for (payer, payee), total in largest:
        between = [each for each in debts if (each["from"], each["to"]) == (payer, payee)]
        assert club.every("/debts", payer=payer, payee=payee, limit=1) == between
        assert totals_of(club, payer=payer, payee=payee) == {(payer, payee): total}
    assert club.every("/debts", payee=ids["Duplicate"], limit=1) == [each for each in debts if each["to"] == ids["Ana"]]


def test_a_debt_is_paid_once_under_the_ids_of_its_game_however_old_that_is(club, trio, db):
    (ana, beto, _), [anita] = trio, club.players("Anita")
    game = club.sitting(anita, beto, 30)
    club.post(f"/players/{anita}/merge", {"into": ana}, 200)
    query = "UPDATE games SET snapshot = jsonb_set(snapshot::jsonb, '{recorded_at}', %s)::json WHERE id = %s"
    db.execute(query, ('"2020-01-01T00:00:00Z"', game.id))
    tablet, phone = club.with_role("recorder"), club.with_role("viewer")
    tablet.post(f"{game.path}/events", {"events": [event("finish")]}, 403)
    [debt] = phone.every("/debts", player=ana)
    assert (debt["from"], debt["recorded_from"], debt["to"]) == (ana, anita, beto)
    phone.post(*payment(debt), 403)
    part = payment(debt, chips=10)
    tablet.post(*part)
    tablet.post(*part, 200)
    assert tablet.post(*payment(debt), 409)["code"] == "version_conflict"
    assert owed(club) == [("Ana", "Beto", 20)]
    tablet.post(*payment(*club.every("/debts")))
    assert club.get("/debts", player=ana) == {"items": [], "next_cursor": None, "totals": []}
    game.play(event("undo"))
    assert owed(club) == [("Ana", "Beto", 20)]


def test_void_and_imported_sittings_owe_nothing_and_an_erased_player_has_no_name(club, trio, new_club):
    sheet = b"Date,Game type,Ana,Beto\n2025-01-01,Oicho-Kabu,5,-5"
    assert club.send("post", "/imports", data=sheet).ok
    assert club.get("/games")["items"][0]["state"]["settle_up"]
    game = club.sitting(*trio[:2], 7)
    game.play(event("void", reason="mistake"))
    assert owed(club) == club.get("/debts", player=trio[0])["totals"] == []
    game.play(event("undo"))
    club.delete(f"/players/{trio[0]}")
    assert owed(club) == [("(erased)", "Beto", 7)]
    other = new_club()
    assert owed(club, player=trio[2]) == owed(other) == []
    other.get("/debts", 404, player=trio[1])
    club.get("/debts", 404, player=new_id())
    club.get("/debts", 422, cursor="nonsense")

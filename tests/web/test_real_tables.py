"""An ordinary night, by touch on a phone."""

from tests.support.client import event
from tests.support.device import PHONE


def test_pairs_are_seated_from_people_once_and_by_a_tap_afterwards(club, on_wifi):
    club.players("Ana", "Beto", "Carla", "Dora")
    phone = on_wifi(club, "/new", size=PHONE).tap("Pairs and teams")
    for pair in (("Ana", "Beto"), ("Carla", "Dora")):
        phone.tap("A new pair or team", *pair, "Seat them as one")
    phone.tap("Start").throw("55512").tap("Fives 15").saved()
    phone.go("/new").tap("Carla & Dora", "A new pair or team", "Beto", "Ana", "Seat them as one", "Start")
    again = phone.game_path
    phone.saved()
    assert [each["name"] for each in club.get(again)["players"]] == ["Carla & Dora", "Ana & Beto"]
    assert len(club.every("/players", teams=True)) == 2


def test_a_sheet_is_copied_in_any_order_with_its_date(club, trio, device):
    phone = device(club, "/new", size=PHONE).tap("Ana", "Beto", "Copy a sheet").fill("Night", "2025-06-01")
    path = phone.tap("Start").game_path
    phone.tap("Beto", within="Whose turn").tap("Sixes", "18", "Ones", "2").tap("Ana", within="Whose turn")
    phone.throw("12246").tap("Another attempt", "Yes, start again").throw("55512").tap("Fives 15").saved()
    game = club.get(path)
    assert (game["night"], [sheet["total"] for sheet in game["state"]["sheets"]]) == ("2025-06-01", [15, 20])


def test_totals_are_written_with_a_guest(club, trio, device):
    phone = device(club, "/new", size=PHONE).tap("Ana", "A guest", "Only totals", "Start")
    phone.fill("Score", "150", "Ana").fill("Score", "180", "Guest 1").tap("Save").saved()
    assert club.table() == [("Guest 1", 180), ("Ana", 150)]


def test_a_latecomer_joins_and_throws_a_dormida(club, trio, device):
    game = club.start("cacho", trio[:2])
    game.play(event("mark", trio[0], box="sixes", points=18), event("mark", trio[1], box="ones", points=1))
    phone = device(club, game.path, size=PHONE)
    phone.tap("More", phone.translations["menu.join"], "Carla").saved()
    game.play(event("skip", trio[0]), event("skip", trio[1]))
    phone.shows("Carla's turn").tap("Dormida", "Yes, a dormida").saved()
    assert club.table("tonight", "name", "wins")[0] == ("Carla", 1)


def test_a_debt_is_paid_by_tapping_it_and_the_limit_changes(club, trio, device):
    game = club.sitting(trio[0], trio[1], 10)
    tablet = device(club, game.path).touch("*Ana pays Beto").saved().shows("has paid 10")
    tablet.tap("More", "New limit or rules").fill(tablet.translations["term.limit"], "200").tap("Save").saved()
    assert (game.read()["state"]["settle_up"], game.read()["rules"]["limit"]) == ([], 200)


def test_a_correction_carries_its_note_as_text(club, trio, device):
    game = club.cacho({trio[0]: 18, trio[1]: 6})
    tablet = device(club, game.path).tap("Timeline").open_row("Sixes 18").choose("Points", "24")
    tablet.tap("See what changes").fill("Note", "<b>Beto</b> agrees").tap("Save the correction").saved()
    tablet.page.locator(".entry-row", has_text="Sixes 24").wait_for()
    tablet.tap("With corrections").shows("<b>Beto</b> agrees")


def test_a_guest_becomes_a_member(club, device):
    club.post("/players", {"name": "Eva", "guest": True})
    tablet = device(club, "/manage/roster")
    tablet.fill(tablet.translations["players.find"], "eva").touch("*Eva").tap("Make them a member").lacks(
        "Make them a member"
    )
    assert [player["name"] for player in club.every("/players")] == ["Eva"]

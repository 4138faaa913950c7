from tests.support.client import event
from tests.support.device import PHONE, TELEVISION


def test_a_member_finds_the_records_and_each_leads_to_its_game(club, trio, on_wifi):
    ana, beto, carla = trio
    best = club.result({ana: 230, beto: 100}, started_at="2025-03-14T23:00:00Z")
    club.result({carla: 260, beto: 90}, rules={"preset": "alalay"})
    phone = on_wifi(club.with_role("viewer"), "/", size=PHONE)
    phone.network.round_trip = 0.2
    phone.tap_link("House records").shows(
        "Highest game", "Games counted, under these rules: 1", "Games counted: 2"
    ).lacks("260")
    phone.page.get_by_role("region", name="Highest game").get_by_role("link", name="Ana").tap()
    assert phone.game_path == best.path
    phone.page.go_back()
    phone.choose("Scores under these rules", "Alalay").shows("260").choose("Period", "2025")
    phone.shows("No score has been made under these rules", "Most wins in a night")
    phone.page.get_by_role("region", name="Most wins in a night").get_by_role("link", name="Ana").tap()
    phone.shows("14 March 2025").tap_link("Players").shows("Carla").tap_link("House records").shows("Highest game")


def test_the_table_and_the_board_say_when_a_record_falls_and_take_it_back_with_an_undo(club, trio, device):
    ana, beto, carla = trio
    for number in range(10):
        club.result({carla: 30, ana: 0}, started_at=f"2025-03-{number + 1:02}T23:00:00Z")
    game = club.start("cacho", [beto, ana])
    game.play(event("mark", beto, box="grande", points=50), event("mark", ana, box="escalera", points=25))
    board = device(club.with_role("viewer"), "/board", size=TELEVISION, locale="es-BO").shows("Beto").lacks("Récord")
    tablet = device(club, game.path, size=PHONE).tap("More", "Finish the game now", "Finish the game now")
    tablet.shows("House record in Cacho! Highest game: Beto, 50", "House record in Cacho! Most grandes: Beto, 1")
    assert "Highest game" in tablet.page.locator(".tip").inner_text()
    board.shows("¡Récord de la casa en Cacho! Puntaje más alto: Beto, 50")
    game.play(event("undo"))
    tablet.shows("Beto's turn").page.locator(".record-news").wait_for(state="detached")
    board.lacks("Récord")

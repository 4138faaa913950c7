from playwright.sync_api import expect

from tests.support.client import event
from tests.support.device import PHONE


def test_the_review_comes_only_when_the_game_ends(club, trio, device):
    game = club.start("cacho", trio[:2])
    tablet = device(club, game.path).throw("65432").tap("Twos 2").shows("Beto's turn").lacks("Luck or skill?")
    tablet.tap("More", "Finish the game now", "Finish the game now").shows(
        "Perfect play averages 152.1", "Ana chose “Take Twos”. Better: “Take Escalera”."
    )
    expect(tablet.page.get_by_role("img", name="Ana: 152, ")).to_be_visible()
    for figures in tablet.shows("Unplayed or by hand").page.locator(".sums dl").all():
        *parts, score = (
            round(10 * float(text.strip("= ").replace("−", "-"))) for text in figures.locator("dd").all_inner_texts()
        )
        assert sum(parts) == score


def test_a_players_luck_over_time_and_the_managers_checks(club, trio, device):
    for day in (1, 2):
        game = club.start("cacho", trio, started_at=f"2025-06-0{day}T22:00:00-04:00")
        game.play(event("roll", trio[0], dice=[6, 6, 6, 6, day]), event("score", trio[0], box="sixes"), event("finish"))
    manager = device(club, f"/player/{trio[0]}").tap("Statistics")
    expect(manager.page.get_by_role("img", name="Luck: ")).to_be_visible()
    manager.go("/manage/luck").shows("It takes 300 dice, and there are 10").fill(
        "Fewest turns to be ranked", "2"
    ).shows("Ana")


def test_a_member_reaches_the_skill_table_and_the_dice_beside_the_ratings(club, trio, device):
    game = club.start("cacho", trio)
    game.play(event("roll", trio[0], dice=[6, 6, 6, 6, 1]), event("score", trio[0], box="sixes"), event("finish"))
    phone = device(club.with_role("viewer"), "/competitions", size=PHONE).shows("Ratings").tap_link("Luck and skill")
    phone.shows("It takes 300 dice, and there are 5").fill("Fewest turns to be ranked", "1").shows("Ana")

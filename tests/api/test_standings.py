import io
from datetime import UTC, date, datetime, timedelta
from urllib.parse import unquote

import openpyxl
import pytest

from tests.support.client import event
from tests.support.exports import assert_exports_agree, csv_rows

AWKWARD = ["José", "田中", 'O\'Neil, "Jr"', "=1+1", "<b>x</b>", "{=A1}", "007", "<r>A&B</r>"]


def test_cacho_ranks_by_wins_then_score_and_equals_share(club, trio):
    ana, beto, carla = trio
    club.cacho({ana: 6, beto: 0})
    club.cacho({beto: 24, carla: 30})
    club.cacho({ana: 24, beto: 12, carla: 0})
    club.cacho({ana: 0, carla: 0}).play(event("undo"))
    assert club.table("tonight", "rank", "name", "games", "wins", "last_places", "score") == [
        (1, "Ana", 2, 2, 0, 30),
        (2, "Carla", 2, 1, 1, 30),
        (3, "Beto", 3, 0, 2, 36),
    ]
    assert club.get("/nights/tonight/standings")["open_games"] == 1


def test_a_tie_for_everything_has_no_last_place(club):
    club.cacho(dict.fromkeys(club.players("Zoe", "álvaro"), 6))
    assert club.table("tonight", "rank", "name", "wins", "last_places") == [(1, "álvaro", 1, 0), (1, "Zoe", 1, 0)]


def test_chips_count_from_the_first_round_and_wins_from_the_finish(club, trio):
    club.start("oicho_kabu", trio).play(event("finish"))
    game = club.sitting(trio[0], trio[1], 10)
    assert club.table("tonight", "name", "games", "wins", "score") == [("Beto", 1, 0, 10), ("Ana", 1, 0, -10)]
    game.play(event("finish"))
    assert club.table("tonight", "wins", "last_places") == [(1, 0), (0, 1)]
    assert club.table(game_type="cacho") == []


def test_the_revision_changes_exactly_when_the_rows_do(club, trio):
    def revision():
        return club.get("/nights/tonight/standings")["revision"]

    game, before = club.sitting(trio[0], trio[1], 10), revision()
    game.play(event("open_round"))
    assert revision() == before
    club.patch(f"/players/{trio[0]}", {"name": "Anita"})
    assert revision() != before


@pytest.mark.parametrize(
    ("zone", "cut_off", "started_at", "night"),
    [
        ("America/La_Paz", "06:00", "2025-12-25T05:59:59-04:00", "2025-12-24"),
        ("America/La_Paz", "06:00", "2025-12-25T10:00:00Z", "2025-12-25"),
        (" asia/tokyo", "0:00", "2025-12-24T15:00:00Z", "2025-12-25"),
        ("Europe/Madrid", "06:00", "2025-03-30T05:59:00+02:00", "2025-03-29"),
        ("Europe/Madrid", "06:00", "2025-03-30T06:00:00+02:00", "2025-03-30"),
        ("Europe/Madrid", "06:00", "2025-10-26T05:59:00+01:00", "2025-10-25"),
        ("Europe/Madrid", "02:30", "2025-03-30T03:00:00+02:00", "2025-03-30"),
    ],
)
def test_a_night_follows_the_clubs_clock_and_then_stays(club, trio, zone, cut_off, started_at, night):
    club.patch("/club", {"timezone": zone, "night_ends_at": cut_off})
    game = club.start("cacho", trio, started_at=started_at)
    club.patch("/club", {"timezone": "Pacific/Auckland", "night_ends_at": "23:00"})
    assert game.play(event("finish"), event("undo"))["night"] == night


def test_nights_by_name(club, trio):
    played = club.cacho(dict.fromkeys(trio, 6), started_at=(datetime.now(UTC) - timedelta(days=5)).isoformat())
    voided = club.cacho(dict.fromkeys(trio, 6)).play(event("void", reason="practice"))
    club.start("cacho", trio, started_at=(datetime.now(UTC) + timedelta(hours=23, minutes=59, seconds=59)).isoformat())
    nights = [club.get(f"/nights/{name}/standings")["night"] for name in ("tonight", "last", "latest")]
    assert nights == [voided["night"], str(date.fromisoformat(voided["night"]) - timedelta(1)), played["night"]]


def test_seven_nights_add_up_to_their_week(club, trio):
    for day in range(1, 10):
        club.sitting(trio[day % 3], trio[(day + 1) % 3], day, started_at=f"2025-06-0{day}T22:00:00-04:00")
    nightly = [row for day in range(2, 9) for row in club.get(f"/nights/2025-06-0{day}/standings")["items"]]
    week = club.get("/standings", from_="2025-06-02", to="2025-06-08")
    assert (week["from"], week["to"], week["open_games"], len(week["items"])) == ("2025-06-02", "2025-06-08", 7, 3)
    for row in week["items"]:
        for column in ("games", "score"):
            assert row[column] == sum(night[column] for night in nightly if night["player"] == row["player"])
    assert club.get("/standings")["from"] == "2025-06-01"


@pytest.mark.parametrize("path", ["/nights/tonight/standings", "/standings"])
def test_every_format_carries_the_same_rows(club, path):
    assert_exports_agree(club, path)
    players = club.players(*AWKWARD)
    club.cacho({player: 6 * (seat % 6) for seat, player in enumerate(players)})
    club.sitting(players[3], players[0], 40)
    assert {row["name"] for row in club.get(path)["items"]} == set(AWKWARD)
    assert_exports_agree(club, path)


def test_a_spreadsheet_reads_names_as_text_and_chips_as_numbers(club):
    club.sitting(*club.players("=1+1", "x;@SUM(1)"), 40)
    written = club.send("get", "/nights/tonight/standings", params={"format": "csv"}).content
    assert written.startswith(b"\xef\xbb\xbfnight,game_type,rank,player,name,games,wins,last_places,score\r\n")
    assert [(row["name"], row["score"]) for row in csv_rows(written)] == [("x;'@SUM(1)", "40"), ("'=1+1", "-40")]
    book = club.send("get", "/nights/tonight/standings", params={"format": "xlsx"}).content
    row = openpyxl.load_workbook(io.BytesIO(book))["Oicho-Kabu"][3]
    assert [(cell.value, cell.data_type) for cell in (row[4], row[8])] == [("=1+1", "s"), (-40, "n")]


def test_a_clubs_name_is_safe_in_a_file_name(new_club):
    club = new_club('居酒屋 "八"/2')
    header = club.send("get", "/nights/2025-06-01/standings", params={"format": "csv"}).headers["Content-Disposition"]
    assert unquote(header).endswith(f"UTF-8''居酒屋-八-2-{club.id[:4]}-2025-06-01.csv")
    assert club.get("/club")["name"] == '居酒屋 "八"/2'


def test_namesakes_are_told_apart_in_every_file_and_keep_their_exact_name(club):
    ana, beto, _absent = club.players("Ana", "Beto", "beto")
    club.sitting(ana, beto, 5)
    assert club.get("/standings")["namesakes"] == [beto]
    assert_exports_agree(club, "/standings")
    page, book = (club.send("get", "/standings", params={"format": name}) for name in ("html", "xlsx"))
    assert f"Beto</bdi> #{beto[:4]}</td>" in page.text
    assert "Ana</bdi></td>" in page.text
    cell = openpyxl.load_workbook(io.BytesIO(book.content)).active["F2"]
    assert (cell.value, cell.number_format) == ("Beto", f'@" #{beto[:4]}"')

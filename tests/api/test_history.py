from tests.support.client import event


def on(day):
    return {"started_at": f"2025-06-{day:02}T22:00:00-04:00"}


def stats(club, player, **query):
    [found] = club.get(f"/players/{player}/stats", **query)["items"]
    return found


def test_history_is_newest_first_and_can_be_narrowed(club, trio):
    ana, beto, carla = trio
    club.cacho({ana: 6, beto: 12}, **on(1))
    club.start("cacho", trio, **on(3))
    club.sitting(ana, carla, -5, **on(2))
    path = f"/players/{ana}/games"
    seen = [
        (g["night"], g["status"], g["score"], g["rank"], [o["name"] for o in g["opponents"]]) for g in club.every(path)
    ]
    assert seen == [
        ("2025-06-03", "playing", None, None, ["Beto", "Carla"]),
        ("2025-06-02", "playing", 5, 1, ["Carla"]),
        ("2025-06-01", "finished", 6, 2, ["Beto"]),
    ]
    assert [game["night"] for game in club.every(path, game_type="cacho", to="2025-06-02")] == ["2025-06-01"]
    assert len(club.every(path, from_="2025-06-02", to="2025-06-03")) == 2


def test_paging_neither_skips_nor_repeats_while_games_arrive(club, trio):
    for path in (f"/players/{trio[0]}/games", "/games"):
        for day in (5, 5, 5, 5, 4, 4, 3):
            club.start("cacho", trio, **on(day))
        before = [game["id"] for game in club.every(path)]
        seen, query = [], {}
        while True:
            page = club.get(path, limit=2, **query)
            seen += [game["id"] for game in page["items"]]
            club.start("cacho", trio, **on(5))
            club.start("cacho", trio)
            if not (cursor := page["next_cursor"]):
                break
            query = {"cursor": cursor}
        assert len(seen) == len(set(seen))
        assert [game for game in seen if game in before] == before


def test_a_nights_unfinished_games_can_be_listed(club, trio):
    club.cacho(dict.fromkeys(trio, 6), **on(1))
    club.start("cacho", trio, **on(2))
    unfinished = club.start("oicho_kabu", trio, **on(1))
    assert club.every("/games", night="2025-06-01", status="playing") == [unfinished.latest]


def test_streaks_count_wins_in_a_row(club, trio):
    ana, beto, _ = trio
    for day, points in enumerate((12, 12, 12, 0, 12), 1):
        club.cacho({ana: points, beto: 6}, **on(day))
    found = stats(club, ana, game_type="cacho")
    assert [found[name] for name in ("games", "wins", "last_places", "longest_streak", "current_streak")] == [
        5,
        4,
        1,
        3,
        1,
    ]
    assert stats(club, ana, game_type="cacho", from_="2025-06-02", to="2025-06-04")["longest_streak"] == 2


def test_cacho_averages_only_full_sheets(club, trio):
    ana, beto, _ = trio
    full = club.start("cacho", [ana, beto])
    points = {"sixes": 24, "full": 35}
    boxes = full["state"]["sheets"][0]["boxes"]
    full.play(*(event("mark", each, box=box, points=points.get(box, 0)) for box in boxes for each in (ana, beto)))
    club.cacho({ana: 6, beto: 12})
    club.start("cacho", [ana, beto]).play(event("roll", ana, dice=[3] * 5))
    details = stats(club, ana, game_type="cacho")["details"]
    assert details.pop("box_averages") == dict.fromkeys(boxes, 0) | {"sixes": 15, "full": 35}
    assert details == {"full_sheets": 1, "average": 59, "best": 59, "de_manos": 1, "dormidas": 1}


def test_oicho_kabu_keeps_dealing_and_backing_apart(club, trio):
    ana, beto, _ = trio
    hands = [f"field_{n}" for n in (1, 2, 3, 4)]
    club.sitting(beto, ana, -7).play(
        event("open_round", dealer=ana),
        *(event("deal", hand=hand, card=5) for hand in hands),
        event("deal", hand="dealer", card=9),
        event("bet", beto, hand="field_1", chips=10),
        *(move for hand in hands for move in (event("deal", hand=hand, card=4), event("stand", hand=hand))),
        event("deal", hand="dealer", card=1),
        event("stand", hand="dealer"),
    )
    assert stats(club, ana, game_type="oicho_kabu")["details"] == {
        "rounds": 2,
        "chips_staked": 7,
        "net_as_dealer": 10,
        "net_as_backer": -7,
        "special_hands": {"kuppin": 1},
    }


def test_head_to_head_keeps_ahead_tied_and_won_apart(club, trio):
    ana, beto, carla = trio
    sheets = (12, 6, 30), (12, 6, 0), (6, 6, 30), (0, 6, 0)
    games = [club.cacho(dict(zip(trio, points, strict=True))) for points in sheets]
    ahead, behind = ({"game": game.id, "night": game["night"]} for game in games[1::2])
    club.cacho({ana: 6, carla: 0})
    assert club.get(f"/players/{ana}/versus/{beto}", game_type="cacho")["items"] == [
        {"game_type": "cacho", "games": 4, "ahead": 2, "tied": 1, "behind": 1, "won": 1, "opponent_won": 1}
        | {"last_ahead": ahead, "last_behind": behind}
    ]


def test_opponents_are_everyone_met_in_a_finished_game_under_their_survivors_name(club, trio):
    ana, beto, carla = trio
    twin, unfinished = club.players("carla", "Dora")
    for opponent in (beto, carla, twin):
        club.cacho({ana: 6, opponent: 12})
    club.start("cacho", [ana, unfinished])
    club.post(f"/players/{twin}/merge", {"into": carla}, 200)
    met = club.get(f"/players/{ana}/opponents")["items"]
    assert [(each["name"], each["games"]) for each in met] == [("Carla", 2), ("Beto", 1)]
    assert club.get(f"/players/{ana}/opponents", game_type="oicho_kabu")["items"] == []

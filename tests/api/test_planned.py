from tests.support.planned import Tournament


def test_groups_and_a_knockout_take_one_plan_and_two_draws(club):
    cup = Tournament(
        club,
        "ABCDEFGH",
        {"kind": "groups", "groups": 2, "advance": 2},
        {"kind": "knockout", "best_of": 3, "third_place": True},
    )
    assert [(each["rounds"], each["fewest_games"], each["most_games"]) for each in cup.read()["outline"]] == [
        (3, 12, 12),
        (2, 8, 12),
    ]
    draws = 0
    while (step := cup.read("/next")["step"]) != "close":
        if step == "draw":
            cup.draw()
            draws += 1
        else:
            cup.play(**{name: 300 - ord(name) for name in cup.sides(cup.matches(status="ready")[0])})
    assert (draws, cup.read()["champion"]) == (2, cup.ids["A"])
    assert cup.table("rank") == [*zip("ABCDEFGH", range(1, 9), strict=True)]
    assert cup.table("group", "rank", stage=1)[:5] == [("A", 1, 1), ("D", 1, 2), ("E", 1, 3), ("H", 1, 4), ("B", 2, 1)]
    assert club.post(f"{cup.path}/close", None, 200)["champion"] == cup.ids["A"]
    assert cup.read("/standings")["differs"] is False
    message = club.send("get", f"{cup.path}/matches", params={"format": "text"}).text
    assert "Stage 2 · Final\nTable 1: ✓ A (2) – B (0)" in message
    assert "Third place" in club.send("get", f"{cup.path}/matches", params={"format": "html"}).text

"""What a client may conclude from `next` and `also`, knowing no rules."""

from collections import Counter

_SETTLED = ("player", "hand", "reason")


def offers_of(game):
    return game["next"] + game["also"]


def is_offered(offers, move):
    return any(
        offer["type"] == move["type"]
        and all(offer[name] == move[name] for name in _SETTLED if name in offer)
        and _fits_hints(offer, move)
        for offer in offers
    )


def _fits_hints(offer, move):
    match offer:
        case {"type": "pay", "players": players}:
            return move["from"] != move["to"] and {move["from"], move["to"]} <= set(players)
        case {"type": "result", "players": players}:
            scores = [each["score"] for each in move["scores"]]
            fit = all(0 <= score <= offer["highest"] for score in scores) if "highest" in offer else sum(scores) == 0
            return fit and sorted(each["player"] for each in move["scores"]) == sorted(players)
        case {"count": count}:
            return len(move["dice"]) == count
        case {"among": among, "counts": counts}:
            return len(move["dice"]) in counts and not Counter(move["dice"]) - Counter(among)
        case {"choices": choices}:
            return any(each["box"] == move["box"] and move.get("points") in (None, each["points"]) for each in choices)
        case {"cards": _} if move["card"] is None:
            return offer["face_down"] and not move.get("bright")
        case {"cards": _}:
            return move["card"] in offer["brights" if move.get("bright") else "cards"]
        case {"players": players, "chips_left": chips_left}:
            return move["player"] in players and move["chips"] <= chips_left
        case {"dealers": seated}:
            dealer, bets = move.get("dealer", offer["usual_dealer"]), move.get("bets", [])
            may_bet = all(bet["player"] in seated and bet["player"] != dealer for bet in bets)
            return dealer in seated and may_bet and sum(bet["chips"] for bet in bets) <= offer.get("chips_left", 0)
        case {"seated": seated}:
            return move["player"] not in seated
    return True


_RARE = {"finish": 0.01, "leave": 0.02, "join": 0.2, "skip": 0.1, "mark": 0.1, "mark_round": 0.02, "redeal": 0.02}
_RARE |= {"pay": 0.05, "change_rules": 0.2, "result": 0.1, "dormida": 0.005}
_NEW_RULES = ({"limit": 7}, {"tie": "dealer"}, {"preset": "osaka"}, {"special_hands": [{"name": "zoro"}], "limit": 90})
_NEW_RULES += ({"deal_passes": "in_turn"}, {"deal_passes": "stays"})


def random_move(offers, chance, members):
    """One of the offered moves, or None if there is none."""
    moves = [move for offer in offers if offer["type"] != "undo" and (move := _fill_in(offer, chance, members))]
    return chance.choices(moves, [_RARE.get(move["type"], 1) for move in moves])[0] if moves else None


def _fill_in(offer, chance, members):
    move = {name: offer[name] for name in ("type", *_SETTLED) if name in offer}
    match offer:
        case {"type": "pay", "players": players}:
            move |= dict(zip(("from", "to"), chance.sample(players, 2), strict=True), chips=chance.randint(1, 30))
        case {"type": "result", "players": players}:
            scores = [chance.randint(0, min(3, offer.get("highest", 3))) for _ in players]
            scores[0] -= 0 if "highest" in offer else sum(scores)
            move["scores"] = [{"player": each, "score": score} for each, score in zip(players, scores, strict=True)]
        case {"type": "change_rules"}:
            move["rules"] = chance.choice(_NEW_RULES)
        case {"count": count}:
            move["dice"] = chance.choices(range(1, 7), k=count)
        case {"among": among, "counts": counts}:
            move["dice"] = chance.sample(among, chance.choice(counts))
        case {"choices": choices}:
            choice = chance.choice(choices)
            move |= choice if offer["type"] == "mark" else {"box": choice["box"]}
        case {"cards": cards}:
            options = [{"card": card} for card in cards + [None] * 5 * offer.get("face_down", False)]
            move |= chance.choice(options + [{"card": card, "bright": True} for card in offer.get("brights", [])])
        case {"players": players, "hands": hands, "chips_left": left}:
            move |= {"player": chance.choice(players), "hand": chance.choice(hands), "chips": chance.randint(1, left)}
        case {"dealers": seated, "chips_left": left}:
            (dealer, backer), chips = chance.sample(seated, 2), chance.randint(1, left)
            move |= {
                "dealer": dealer,
                "bets": [{"player": backer, "chips": chips, "net": chips * chance.randint(-3, 3)}],
            }
        case {"dealers": seated} if chance.random() < 0.5:
            move["dealer"] = chance.choice(seated)
        case {"seated": seated}:
            absent = [member for member in members if member not in seated]
            return absent and move | {"player": chance.choice(absent)}
        case {"type": "lot"}:
            move["die"] = chance.randint(1, 6)
    return move

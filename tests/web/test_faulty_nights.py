"""Whole games by touch, under seeded random faults. What each tap means is worked out here, from the rules alone."""

from collections import Counter
from copy import copy
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.device import PHONE
from tests.support.processes import eventually
from tests.support.table import Cacho, Kabu

FAULTS = [None, None, "cut", "hang", "lose replies"]
FIELDS = ["field_1", "field_2", "field_3", "field_4"]


def cacho_turn(table, chance):
    """Each tap, as its button's name and group, with the moves that it records."""
    player, held = table.view["turn"]["player"], []
    for throw in range(chance.randint(1, 3)):
        lying = table.view["turn"]["dice"]
        if throw and len(set(lying)) == 1:
            break
        if throw:
            face = held[0] if held else Counter(lying).most_common(1)[0][0]
            yield from [] if held else [(str(face), "Dice on the table", [])]
            held = [face] * lying.count(face)
        dice = chance.choices(range(1, 7), k=5 - len(held))
        moves = [{"type": "hold", "player": player, "dice": held}] * bool(held)
        moves.append({"type": "roll", "player": player, "dice": dice})
        for count, face in enumerate(dice, 1):
            yield str(face), "Tap in the dice thrown", moves * (count == len(dice))
    box, points = chance.choice(next(each["choices"] for each in table.offers if each["type"] == "score")).values()
    yield f"{box.title()} {points}", None, [{"type": "score", "player": player, "box": box}]


def oicho_kabu_round(table, chance):
    deck = chance.sample([*range(1, 11)] * 4, 40)
    cards = {hand: [deck.pop(), deck.pop(), deck.pop()] for hand in [*FIELDS, "dealer"]}
    dealer, *backers = table.view["seated"]
    bets = {player: chance.choice(FIELDS) for player in backers}
    backed = [hand for hand in FIELDS if hand in bets.values()]

    def deal(hand, card, kind="deal"):
        return {"type": kind, "hand": hand, "card": card}

    def unasked(hands):
        for hand in hands:
            yield deal(hand, None)
            if hand in backed:
                return
            yield {"type": "stand", "hand": hand}

    def decide(hand, then):
        if sum(cards[hand][:2]) % 10 <= 5:
            return str(cards[hand][2]), "Tap the card", [deal(hand, cards[hand][2]), *then]
        return "Stand", None, [{"type": "stand", "hand": hand}, *then]

    for hand in FIELDS:
        opening, closing = [{"type": "open_round", "dealer": dealer}], [deal("dealer", None)]
        moves = [*opening * (hand == "field_1"), deal(hand, cards[hand][0]), *closing * (hand == "field_4")]
        yield str(cards[hand][0]), "Tap the card", moves
    for player, hand in bets.items():
        yield f"Field {hand[-1]}", None, []
        for chips in chance.choices([1, 5, 10], k=2):
            yield str(chips), "Chips", [{"type": "bet", "player": player, "hand": hand, "chips": chips}]
    yield "Bets are in", None, list(unasked(FIELDS))
    for hand in backed:
        yield decide(hand, unasked(FIELDS[FIELDS.index(hand) + 1 :]))
    yield str(cards["dealer"][0]), "Tap the card", [deal("dealer", cards["dealer"][0], "reveal")]
    yield str(cards["dealer"][1]), "Tap the card", [deal("dealer", cards["dealer"][1])]
    yield decide("dealer", [])
    for hand in backed:
        yield str(cards[hand][1]), "Tap the card", [deal(hand, cards[hand][1], "reveal")]


def play(tablet, table, taps, chance, meant):
    for name, group, moves in taps:
        if chance.random() < 0.08:
            tablet.network.set(chance.choice(FAULTS))
            tablet.network.round_trip = chance.choice([0, 0, 0.4, 0.9])
        tablet.tap(name, within=group)
        if chance.random() < 0.05:
            tablet.tap("Undo", "Redo")
        for move in moves:
            table.make(move)
            meant.append(move)


def stored_moves(game):
    moves = game.every("moves", limit=500)
    return [{name: move[name] for name in move.keys() - {"id", "at", "version"}} for move in moves]


def restore_network(tablet):
    tablet.network.round_trip = 0
    tablet.network.set(None)
    return tablet


def overtake(away, table, play_turn, chance):
    """One tablet records a turn or a round without wifi, and the other then records it differently."""
    away.network.set("cut")
    scratch, lost = copy(table), []
    for name, group, moves in play_turn(scratch, chance):
        away.tap(name, within=group)
        for move in moves:
            scratch.make(move)
        lost += [moves] * bool(moves)
    return lost


@pytest.mark.parametrize("tablets", [1, 2])
@pytest.mark.parametrize("game_type", ["cacho", "oicho_kabu"])
def test_every_tap_is_stored_exactly_once_or_visibly_kept(club, trio, on_wifi, game_type, tablets):
    chance, meant, is_cacho = Random(f"{game_type} {tablets}"), [], game_type == "cacho"
    table, play_turn = (Cacho(trio[:2], dormida=False), cacho_turn) if is_cacho else (Kabu(trio), oicho_kabu_round)
    turns = 20 if is_cacho else 6
    game = club.start(game_type, list(table.state.players), rules=table.rules)
    tablet, *others = (on_wifi(club.with_role("recorder"), game.path, size=PHONE).shows("Ana") for _ in range(tablets))

    for number in range(turns):
        if others and number == turns // 2:
            away, tablet = restore_network(tablet).saved(), restore_network(others[0])
            expect(tablet.page.locator(".totals")).to_have_text(away.page.locator(".totals").text_content())
            tablet.saved().reload()
            lost = overtake(away, table, play_turn, chance)
        play(tablet, table, play_turn(table, chance), chance, meant)
    if not is_cacho:
        tablet.tap("More", "Finish the game now", "Finish the game now")
        table.make(finish := {"type": "finish"})
        meant.append(finish)
    restore_network(tablet.shows("Winner")).saved()

    assert stored_moves(game) == meant
    assert game.read()["state"] == table.view
    if others:
        restore_network(away).shows(f"{sum(map(len, lost))} not saved", "Winner").tap("Look")
        expect(away.page.locator(".refused-writes .mine li")).to_have_count(len(lost))
        assert game.read()["state"] == table.view


@pytest.mark.parametrize("game_type", ["cacho", "oicho_kabu"])
def test_play_that_two_tablets_both_enter_is_stored_once(club, trio, on_wifi, game_type):
    """One tablet records a turn without wifi, or part of it. The other records that very turn, or part of it."""
    chance, meant, is_cacho = Random(f"both {game_type}"), [], game_type == "cacho"
    table, play_turn = (Cacho(trio[:2], dormida=False), cacho_turn) if is_cacho else (Kabu(trio), oicho_kabu_round)
    game = club.start(game_type, list(table.state.players), rules=table.rules)
    tablets = [on_wifi(club.with_role("recorder"), game.path, size=PHONE).shows("Ana") for _ in range(2)]
    choices = set()

    for number in range(6 if is_cacho else 3):
        taps = []
        for name, group, moves in play_turn(table, chance):
            taps.append((name, group, moves))
            for move in moves:
                table.make(move)
                meant.append(move)
        part = taps[: chance.choice([count for count, tap in enumerate(taps[:-1], 1) if tap[2]])]
        away, online = chance.sample(tablets, 2)
        without_wifi, with_wifi = [(taps, part), (part, taps), (taps, taps)][number % 3]
        away.network.set("cut")
        for tablet, own_taps in ((away, without_wifi), (online, with_wifi)):
            for name, group, _ in own_taps:
                tablet.tap(name, within=group)
        online.saved()
        choices.add(choice := "Add mine after" if with_wifi is part else "Keep theirs")
        restore_network(away).tap("Look", choice, "Close").saved()
        for tablet in tablets:
            cached = f"JSON.parse(localStorage['game {game.id}']).game.version"
            eventually(lambda tablet=tablet, cached=cached: tablet.page.evaluate(cached) == 1 + len(meant))

    assert (stored_moves(game), game.read()["state"]) == (meant, table.view)
    assert len(choices) == 2

"""A game played straight against its rule module, in a compact notation."""

import json

import msgspec
import pytest

from service.common.refusal import Refusal
from service.domain.rules import house
from service.domain.rules.registry import GAMES


def plain(value):
    return json.loads(msgspec.json.encode(value))


class Table:
    def __init__(self, game_type, players="AB", **rules):
        self.game = GAMES[game_type]
        self.rules = house.resolve(self.game, rules)
        self.state = self.game.initial(msgspec.convert(self.rules, self.game.rules_type), list(players))

    @property
    def view(self):
        return plain(self.game.view(self.state))

    @property
    def offers(self):
        return plain(list(self.game.offers(self.state)))

    @property
    def also(self):
        return plain(list(self.game.also(self.state)))

    @property
    def results(self):
        return {result.player: (result.score, result.rank) for result in self.game.results(self.state)}

    def refusal(self, move):
        try:
            self.game.judge(self.state, msgspec.convert(move, self.game.moves[move["type"]]))
        except Refusal as refusal:
            return refusal.code
        return None

    def make(self, move):
        decoded = msgspec.convert(move, self.game.moves[move["type"]])
        self.game.judge(self.state, decoded)
        self.state = self.game.apply(self.state, decoded)

    def play(self, script):
        """Moves are separated by commas. `move ! code` must be refused with that code."""
        for line in script.split(","):
            words, _, code = line.partition("!")
            move = self.parse(*words.split())
            if not code:
                self.make(move)
                continue
            with pytest.raises(Refusal) as refused:
                self.make(move)
            assert refused.value.code == code.strip(), line
        return self


class Cacho(Table):
    """`roll A 23555`, `score A fives`, `mark B full 35`, `lot A 6`, `finish`."""

    def __init__(self, players="AB", **rules):
        super().__init__("cacho", players, **rules)

    def parse(self, kind, player=None, what="", points=0):
        dice = [int(face) for face in what if face.isdigit()]
        return {"type": kind, "player": player, "dice": dice, "die": sum(dice), "box": what, "points": int(points)}

    def box(self, player, box):
        [filled] = [sheet["boxes"][box] for sheet in self.view["sheets"] if sheet["player"] == player]
        return filled["points"], filled["de_mano"]


class Kabu(Table):
    """`deal 1 7` (to field 1), `deal d ?` (face down), `reveal d 3*` (a bright), `bet B 1 10`, `join F`."""

    def __init__(self, players="ABC", **rules):
        super().__init__("oicho_kabu", players, **rules)

    def parse(self, kind, *words):
        move = {"type": kind}
        for word in words:
            if word.isupper():
                move["dealer" if kind == "open_round" else "player"] = word
            elif kind == "redeal":
                move["reason"] = word
            elif "hand" not in move and kind != "lot":
                move["hand"] = "dealer" if word == "d" else f"field_{word}"
            else:
                number = None if word == "?" else int(word.rstrip("*"))
                move |= {"card": number, "chips": number, "bright": "*" in word}
        return move

    def lay_out(self, cards):
        """Opens a round with these five first cards."""
        return self.play(",".join(["open_round", *map("deal {} {}".format, "1234d", cards.split())]))

    def pass_fields(self, fields):
        return self.play(",".join(f"deal {field} ?, stand {field}" for field in fields))

    @property
    def balances(self):
        return {balance["player"]: balance["chips"] for balance in self.view["balances"]}

"""Plays games through the API in a compact notation, noting each write and what to read afterwards."""

from collections import Counter
from itertools import count
from uuid import UUID

_ARGUMENTS = {
    "cacho": {
        "lot": "player die",
        **dict.fromkeys(("roll", "hold", "flip"), "player dice"),
        **dict.fromkeys(("score", "mark"), "player box points"),
    },
    "oicho_kabu": {
        "lot": "player card",
        "open_round": "dealer",
        **dict.fromkeys(("deal", "reveal", "stand", "escape"), "hand card"),
        "bet": "player hand chips",
        "redeal": "reason",
    },
}


class Recorder:
    def __init__(self, club):
        self.club, self.players, self.writes, self.paths = club, {}, [], []
        self.night = "2026-02-01"
        self._ids = count(1)

    def new_id(self):
        return str(UUID(int=next(self._ids), version=4))  # counted, because random ones don't compress

    def post(self, path, body):
        self.writes.append((path, body))
        return self.club.post(path, body)

    def add_players(self, **names):
        for letter, name in names.items():
            self.players[letter] = self.post("/players", {"id": self.new_id(), "name": name})["id"]

    def cacho(self, players="XY", **rules):
        return Game(self, "cacho", players, rules)

    def kabu(self, players="ABC", **rules):
        return Game(self, "oicho_kabu", players, rules)


class Game:
    def __init__(self, recorder, game_type, players, rules):
        self.recorder, self.game_type, self.players = recorder, game_type, recorder.players
        start = {"game_type": game_type, "players": [self.players[letter] for letter in players], "rules": rules}
        self.latest = recorder.post(
            "/games", {"id": recorder.new_id(), "started_at": f"{recorder.night}T23:00:00Z", **start}
        )
        self.path = f"/games/{self.latest['id']}"
        self.read("")
        if game_type == "oicho_kabu":
            self.read("/settlements?limit=500")

    def read(self, *parts):
        self.recorder.paths += [self.path + part for part in parts]
        return self

    def with_log(self):
        return self.read("/events?limit=500", "/moves?limit=500")

    def look(self):
        """Pins the game as it is now. An option that only allows or forbids a move shows in `next`."""
        return self.read(f"?version={self.latest['version']}")

    def send(self, *events):
        for start in range(0, len(events), 1000):
            batch = [{"id": self.recorder.new_id(), **event} for event in events[start : start + 1000]]
            self.latest = self.recorder.post(f"{self.path}/events", {"events": batch})
        return self

    def play(self, *lines):
        """`roll A 23555, score A fives`; `deal 1 7`, `deal d ?` (face down), `reveal d 3*` (a bright)."""
        return self.send(*self._moves(",".join(lines)))

    def showdowns(self, dealer, *fields):
        """As many rounds as it takes for each field, such as `9 1` or `4 6 escape`, to meet the dealer's hand."""
        return self.play(*rounds(dealer, fields))

    def mark_round(self, dealer, **nets):
        bets = [{"player": self.players[letter], "chips": 5, "net": net} for letter, net in nets.items()]
        return self.send({"type": "mark_round", "dealer": self.players[dealer], "bets": bets})

    def correct(self, kind, **fields):
        return self.send({"type": kind, **fields}).look()

    def undo(self):
        return self.correct("undo")

    def reassign(self, player, to):
        return self.correct("reassign", player=self.players[player], to=self.players[to])

    def amend(self, start, stop, script="", **fields):
        """Replaces that slice of the standing moves. `fields` go to the first new one."""
        old = [move["id"] for move in self.recorder.club.every(f"{self.path}/moves", limit=500)[start:stop]]
        new = self._moves(script)
        return self.correct("amend", replace=old, **{"with": [move | fields for move in new[:1]] + new[1:]})

    def _moves(self, script):
        return [self._move(*line.split()) for line in script.split(",") if line]

    def _move(self, kind, *words):
        names = _ARGUMENTS[self.game_type].get(kind, "player").split()
        move = {"type": kind} | {name: self._value(name, word) for name, word in zip(names, words, strict=False)}
        return move | {"bright": True} if "*" in "".join(words) else move

    def _value(self, name, word):
        match name:
            case "player" | "dealer":
                return self.players[word]
            case "dice":
                return [int(face) for face in word]
            case "hand":
                return "dealer" if word == "d" else f"field_{word}"
            case "box" | "reason":
                return word
        return None if word == "?" else int(word.rstrip("*"))


def rounds(dealer, fields):
    """Leaves out a field that the deck can't supply beside the dealer's hand."""
    waiting = [field for field in fields if _fit(dealer, field)]
    while waiting:
        dealt = []
        for field in waiting[:]:
            if len(dealt) < 4 and _fit(dealer, *dealt, field):
                dealt.append(field)
                waiting.remove(field)
        yield from _round(dealer, dealt)


def _fit(*hands):
    words = [word for hand in hands for word in hand.split() if word[0].isdigit()]
    brights_fit = all(words.count(word) == 1 for word in words if "*" in word)
    return brights_fit and max(Counter(word.rstrip("*") for word in words).values()) <= 4


def _round(dealer, backed):
    fields = list(backed)
    while len(fields) < 4:
        fields.append(next(f"{card} ?" for card in range(1, 11) if _fit(dealer, *fields, str(card))))
    hands = dict(zip("1234d", map(str.split, [*fields, dealer]), strict=True))
    yield "open_round A"
    yield from (f"deal {name} {cards[0]}" for name, cards in hands.items())
    yield from (f"bet {'BC'[field % 2]} {field + 1} {field + 2}" for field in range(len(backed)))
    for name, (_, second, *third) in hands.items():
        yield f"deal {name} {second}"
        yield f"stand {name}" if not third else f"escape {name}" if third == ["escape"] else f"deal {name} {third[0]}"

"""What an organiser does to a planned tournament, in the same words on paper and through the API."""


class Organiser:
    """Knows its players by name. A write returns its reply, or with `expect=422` its problem; None takes either."""

    def __init__(self, ids):
        self.ids, self.names = dict(ids), {player: name for name, player in ids.items()}

    def of(self, names):
        return [self.ids[name] for name in names]

    def named(self, players):
        return "".join(self.names.get(player, "?") for player in players)

    def sides(self, match):
        return [self.names.get(side["player"]) for side in match["sides"]]

    def match(self, *names):
        """Returns the latest match between these."""
        return [match for match in self.matches() if set(self.sides(match)) == set(names)][-1]

    def sheet(self, **where):
        """Returns each match as its sides and its status, with a winner after `>`: `AB>A`, `A? waiting`."""
        chosen = [match for match in self.matches() if where.items() <= match.items()]
        ends = {"finished": ">{}", "walkover": ">{} walkover", "ready": ""}
        return [
            self.named(side["player"] for side in match["sides"])
            + ends.get(match["status"], f" {match['status']}").format(self.names.get(match["winner"], ""))
            + " conflict" * bool(match["conflict"])
            for match in chosen
        ]

    def play(self, **scores):
        """Plays the next game of the match between these."""
        game = self.start(self.match(*scores))
        self.result(game.id, **scores)
        return game

    def result(self, game, **scores):
        self.record(game, "result", scores=[{"player": self.ids[name], "score": scores[name]} for name in scores])

    def correct(self, game, **scores):
        self.record(game, "undo")
        self.result(game, **scores)

    def play_all(self, strength=lambda name: 300 - ord(name[0])):
        """Plays every match that is drawn. By default the earlier letter wins."""
        while ready := [match for match in self.matches() if match["status"] == "ready"]:
            self.result(self.start(ready[0]).id, **{name: strength(name) for name in self.sides(ready[0])})

    def rule(self, names, kind, expect=201, **fields):
        if fields.get("winner"):
            fields["winner"] = self.ids[fields["winner"]]
        return self.rule_on(self.match(*names), kind, expect, **fields)

    def withdraw(self, *names):
        self.change(entrants=[each for each in self.read()["entrants"] if each not in self.of(names)])

    def enter(self, *names, expect=200):
        return self.change(expect, entrants=[*self.read()["entrants"], *self.of(names)])

    @property
    def step(self):
        return self.read("/next")["step"]

    @property
    def champion(self):
        return self.names.get(self.read()["champion"])

    def table(self, *columns, **query):
        rows = self.read("/standings", **query)["items"]
        return [(self.names[row["player"]], *(row[column] for column in columns)) for row in rows]

"""A planned tournament, run through the API, with its entrants known by name."""

from tests.support.client import Game, event


class Tournament:
    def __init__(self, club, names, *stages, **terms):
        self.club = club
        self.ids = dict(zip(names, club.players(*names), strict=True))
        self.names = {player: name for name, player in self.ids.items()}
        body = {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": [*self.ids.values()]}
        self.id = club.post("/competitions", body | {"stages": stages} | terms)["id"]
        self.path = f"/competitions/{self.id}"

    @classmethod
    def existing(cls, club):
        """Returns the club's latest tournament."""
        cup = cls.__new__(cls)
        cup.club, cup.id = club, club.get("/competitions")["items"][0]["id"]
        cup.path = f"/competitions/{cup.id}"
        cup.names = {player["id"]: player["name"] for player in club.every("/players")}
        cup.ids = {name: player for player, name in cup.names.items()}
        return cup

    def read(self, part="", **query):
        return self.club.get(f"{self.path}{part}", **query)

    def draw(self, expect=201, **asked):
        return self.club.post(f"{self.path}/draws", asked, expect)

    def matches(self, **query):
        return self.club.every(f"{self.path}/matches", limit=500, **query)

    def sides(self, match):
        return [self.names.get(side["player"]) for side in match["sides"]]

    def match(self, *names):
        """Returns the latest match between these."""
        return [match for match in self.matches() if set(self.sides(match)) == set(names)][-1]

    def start(self, match, expect=201, **fields):
        players = [side["player"] for side in match["sides"]]
        game = {"id": match["next_game"], "game_type": "cacho", "players": players, "match": match["id"]}
        reply = self.club.post("/games", game | fields, expect)
        return Game(self.club, reply) if expect < 300 else reply

    def play(self, **scores):
        """Plays the next game of the match between these."""
        game = self.start(self.match(*scores))
        game.play(event("result", scores=[{"player": self.ids[name], "score": scores[name]} for name in scores]))
        return game

    def table(self, *columns, **query):
        return [
            (row["name"], *(row[column] for column in columns)) for row in self.read("/standings", **query)["items"]
        ]

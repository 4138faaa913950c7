"""A planned tournament, run through the API, with its entrants known by name."""

from tests.support.client import Game, event
from tests.support.organiser import Organiser


class Tournament(Organiser):
    def __init__(self, club, names, *stages, **terms):
        """`names` are added to the club, unless they come with their ids."""
        super().__init__(names if isinstance(names, dict) else dict(zip(names, club.players(*names), strict=True)))
        body = {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": [*self.ids.values()]}
        made = club.post("/competitions", body | {"stages": stages} | terms)
        self.club, self.id, self.game_type = club, made["id"], made["game_type"]
        self.path = f"/competitions/{self.id}"

    @classmethod
    def existing(cls, club):
        """Returns the club's latest tournament."""
        cup = cls.__new__(cls)
        cup.club, cup.id = club, club.get("/competitions")["items"][0]["id"]
        cup.path, cup.game_type = f"/competitions/{cup.id}", "cacho"
        cup.names = {player["id"]: player["name"] for player in club.every("/players")}
        cup.ids = {name: player for player, name in cup.names.items()}
        return cup

    def add(self, name, **fields):
        """Adds a player to the club, but not to the tournament."""
        player = self.club.post("/players", {"name": name, **fields})["id"]
        self.ids[name], self.names[player] = player, name
        return player

    def read(self, part="", **query):
        return self.club.get(f"{self.path}{part}", **query)

    def matches(self, **query):
        return self.club.every(f"{self.path}/matches", limit=500, **query)

    def games(self):
        """Returns each of the club's games' status, and its players' ranks."""
        return {
            game["id"]: (
                game["status"],
                {each["id"]: None for each in game["players"]}
                | {each["player"]: each["rank"] for each in game["results"] if game["status"] == "finished"},
            )
            for game in self.club.every("/games", limit=500)
        }

    def change(self, expect=200, **changes):
        return self._send("patch", self.path, changes, expect)

    def draw(self, expect=201, **asked):
        return self._send("post", f"{self.path}/draws", asked, expect)

    def take_back_draw(self, draw, expect=200):
        return self._send("delete", f"{self.path}/draws/{draw['id']}", None, expect)

    def new_game(self, match):
        players = [side["player"] for side in match["sides"]]
        game = {"id": match["next_game"], "game_type": self.game_type, "players": players, "match": match["id"]}
        return {name: value for name, value in game.items() if value}

    def start(self, match, /, expect=201, **fields):
        reply = self._send("post", "/games", self.new_game(match) | fields, expect)
        return reply if "code" in reply else Game(self.club, reply)

    def record(self, game, kind, **fields):
        self.club.post(f"/games/{game}/events", {"events": [event(kind, **fields)]})

    def rule_on(self, match, kind, expect=201, **fields):
        return self._send("post", f"{self.path}/matches/{match['id']}/rulings", {"kind": kind, **fields}, expect)

    def take_back_ruling(self, ruling, expect=200):
        return self._send("delete", f"{self.path}/matches/{ruling['match']}/rulings/{ruling['id']}", None, expect)

    def substitute(self, out, into, expect=201, **fields):
        body = {"out": self.ids[out], "in": self.ids[into], **fields}
        return self._send("post", f"{self.path}/substitutions", body, expect)

    def close(self, expect=200, **asked):
        return self._send("post", f"{self.path}/close", asked or None, expect)

    def merge(self, name, into):
        self.club.post(f"/players/{self.ids[name]}/merge", {"into": self.ids[into]}, 200)

    def erase(self, name):
        self.club.delete(f"/players/{self.ids[name]}")

    def _send(self, method, path, body, expect):
        response = self.club.send(method, path, body)
        assert response.status_code in ([expect] if expect else [200, 201, 422]), response.text
        return response.json()

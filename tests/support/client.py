"""A client of the running service. Every reply that it gets is checked against the OpenAPI file."""

from uuid import uuid4

import requests

from tests.support.contract import check_reply


def new_id():
    return str(uuid4())


def event(kind, player=None, **fields):
    return {"id": new_id(), "type": kind, **({"player": player} if player else {}), **fields}


class Client:
    def __init__(self, url, key):
        self.url, self.key = url, key
        self.http = requests.Session()
        self.http.trust_env = False
        self.http.headers["Authorization"] = f"Bearer {key}"

    def send(self, method, path, body=None, **options):
        response = self.http.request(method, f"{self.url}/v1{path}", json=body, timeout=60, **options)
        check_reply(method, f"/v1{path}", response)
        return response

    def call(self, method, path, body=None, expect=200, **query):
        response = self.send(method, path, body, params={name.rstrip("_"): value for name, value in query.items()})
        assert response.status_code == expect, response.text
        return response.json()

    def get(self, path, expect=200, **query):
        return self.call("get", path, None, expect, **query)

    def post(self, path, body, expect=201, **query):
        return self.call("post", path, body, expect, **query)

    def patch(self, path, body, expect=200):
        return self.call("patch", path, body, expect)

    def delete(self, path, expect=200):
        return self.call("delete", path, None, expect)

    def every(self, path, **query):
        page = self.get(path, **query)
        items = page["items"]
        while page["next_cursor"]:
            page = self.get(path, cursor=page["next_cursor"], **query)
            items += page["items"]
        return items

    def with_role(self, role, name="Tablet"):
        return Client(self.url, self.post("/keys", {"name": name, "role": role})["key"])

    def players(self, *names):
        return [self.post("/players", {"name": name})["id"] for name in names]

    def start(self, game_type, players, **fields):
        return Game(self, self.post("/games", {"game_type": game_type, "players": players, **fields}))

    def cacho(self, sixes, **fields):
        """A finished game in which each player wrote only their sixes."""
        game = self.start("cacho", list(sixes), **fields)
        game.play(*(event("mark", player, box="sixes", points=points) for player, points in sixes.items()))
        game.play(event("finish"))
        return game

    def result(self, scores, **fields):
        """A game of Cacho that is known only by its totals."""
        game = self.start("cacho", list(scores), **fields)
        game.play(event("result", scores=[{"player": player, "score": score} for player, score in scores.items()]))
        return game

    def sitting(self, dealer, backer, net, **fields):
        """An open sitting of one round, in which the backer won `net`."""
        game = self.start("oicho_kabu", [dealer, backer], **fields)
        game.play(event("mark_round", bets=[{"player": backer, "chips": abs(net) or 1, "net": net}]))
        return game

    def table(self, night="tonight", *columns, **query):
        items = self.get(f"/nights/{night}/standings", **query)["items"]
        return [tuple(row[column] for column in columns or ("name", "score")) for row in items]


class Game:
    def __init__(self, client, latest):
        self.client, self.latest = client, latest
        self.id = latest["id"]
        self.path = f"/games/{self.id}"

    def __getitem__(self, name):
        return self.latest[name]

    def send(self, *events, expect=201, dry_run=False, **envelope):
        return self.client.post(f"{self.path}/events", {"events": events, **envelope}, expect, dry_run=dry_run)

    def play(self, *events, **options):
        self.latest = self.send(*events, **options)
        return self.latest

    def refuse(self, *events, expect=422, **envelope):
        before = self.read()
        problem = self.send(*events, expect=expect, **envelope)
        assert self.read() == before
        return problem

    def read(self, **query):
        return self.client.get(self.path, **query)

    def every(self, what, **query):
        return self.client.every(f"{self.path}/{what}", **query)

    def totals(self):
        return [sheet["total"] for sheet in self.read()["state"]["sheets"]]

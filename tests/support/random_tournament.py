"""Plays a random plan with everything that can go wrong on the night, and checks the rules after each thing done.

It judges who lost a match from the games and its own notes, and never from what the tournament says.
"""

from collections import Counter
from random import Random

from tests.support.planned_paper import id_of

DECIDED = ("finished", "walkover")


def random_plan(chance):
    """Returns the entrants' names, and stages that so many can play."""
    players = chance.randint(2, 10)
    names, stages = "ABCDEFGHIJ"[:players], []
    for left in range(chance.choice([0, 0, 1, 1, 2]), -1, -1):
        kind = chance.choice(["tables", "swiss", "groups", *["knockout"] * (0 if left else 7)])
        stage = {"kind": kind}
        if kind in ("tables", "swiss"):
            stage |= {"table_size": chance.randint(2, 4), "rounds": chance.randint(1, 2)}
        if kind == "groups" and left:
            stage["groups"] = chance.randint((players + 4) // 5, players // 2)
        if kind == "knockout":
            stage["third_place"] = chance.random() < 0.6
        if stage.get("table_size", 2) == 2:
            stage["best_of"] = chance.choice([1, 1, 1, 3])
        if left:
            groups = stage.get("groups", 1)
            stage["advance"] = chance.randint(1 if groups > 1 else 2, players // groups)
            players = stage["advance"] * groups
        stages.append(stage)
    return names, stages


class Night:
    def __init__(self, cup, seed):
        self.cup, self.seed, self.chance = cup, seed, Random(seed)
        self.draws, self.rulings, self.withdrawn = [], [], []
        self.games = {}  # each game's match, in the order of their starts
        self.struck, self.replaced_by = set(), {}
        self.draws_made, self.done = 0, Counter()

    def go_wrong(self, times):
        weights = {
            self.go_on: 24,
            self.start_any: 4,
            self.correct: 6,
            self.void_or_undo: 3,
            self.rule: 3,
            self.take_back_ruling: 1,
            self.withdraw: 0.8,
            self.enter_again: 0.8,
            self.substitute: 0.8,
            self.take_back_draw: 0.2,
        }
        for action in self.chance.choices(list(weights), list(weights.values()), k=times):
            action()
            self.check()

    def finish(self, order):
        """Follows `/next` to the end. Only the order of play is left to `order`."""
        for _ in range(500):
            if (step := self.cup.read("/next"))["step"] == "done":
                break
            if step["step"] == "close" or (step["step"] == "decide" and not step["matches"]):
                self.cup.close(prefer=sorted(step["players"])[:1])
            else:
                self._take(step, order, self._fated)
            self.check()
        assert step["step"] == "done"
        matches = self.cup.matches()
        assert all(match["status"] in DECIDED and not match["conflict"] for match in matches)
        for final in (match for match in matches if match["decides"] == [1, 2]):
            assert step["players"] in ([], [final["winner"]])
            assert self.cup.table("rank")[0] == (self.cup.champion, 1) or not step["players"]
        outcome = [(each["id"], each["sides"], each["status"], each["winner"]) for each in matches]
        return outcome, self.cup.table("rank", "stage", "games", "wins", "score", "points"), self.cup.champion

    def check(self):
        """Holds that nobody who lost a knockout match is in the next, unless that is held up or a ruling kept them."""
        matches, games, settled = {each["id"]: each for each in self.cup.matches()}, self.cup.games(), set()
        for match in matches.values():
            feeds = [side["from"] for side in match["sides"] if side["from"]]
            if match["conflict"] or not settled.issuperset(feed["match"] for feed in feeds):
                assert match["status"] != "ready"
                self.done["held"] += 1
                continue
            if match["status"] in DECIDED:
                settled.add(match["id"])
            if feeds and not any(each["kind"] == "keep" for each in self._rulings_on(match)):
                for side in (side for side in match["sides"] if side["player"]):
                    earlier = matches[side["from"]["match"]]
                    assert side["player"] in [each["player"] for each in earlier["sides"]]
                    if side["from"]["takes"] == "winner":
                        assert self._has_won(side["player"], earlier, games)
            if match["decides"] and match["winner"]:
                assert self._has_won(match["winner"], match, games)

    def go_on(self):
        if (step := self.cup.read("/next"))["step"] in ("draw", "play") or step["matches"]:
            self._take(step, self.chance, lambda *_: self.chance)

    def start_any(self):
        if matches := [each for each in self.cup.matches() if all(side["player"] for side in each["sides"])]:
            self._start(self.chance.choice(matches), None)

    def correct(self):
        games = self.cup.games()
        if finished := [game for game in self.games if games[game][0] == "finished"]:
            self.cup.record(game := self.chance.choice(finished), "undo")
            if self.chance.random() < 0.8:
                self._result(game, self.chance)

    def void_or_undo(self):
        games = self.cup.games()
        void = [game for game in self.games if games[game][0] == "void"]
        if void and self.chance.random() < 0.5:
            self.cup.record(self.chance.choice(void), "undo")
            self.done["void undone"] += 1
        elif others := [game for game in self.games if game not in void]:
            self.cup.record(self.chance.choice(others), "void", reason="mistake")

    def rule(self):
        if matches := [each for each in self.cup.matches() if each["may_rule"]]:
            match = max(self.chance.sample(matches, len(matches)), key=lambda each: len(each["may_rule"]))
            kind, sides = self.chance.choice(match["may_rule"]), [side["player"] for side in match["sides"]]
            winner = self.chance.choice({"walkover": [*sides, None], "roll_off": sides}.get(kind, [None]))
            self._rule(match, kind, winner)

    def take_back_ruling(self):
        if self.rulings:
            self.cup.take_back_ruling(self.rulings.pop(self.chance.randrange(len(self.rulings))))

    def withdraw(self):
        if self.draws and (entrants := self.cup.read()["entrants"]):
            leaving = self.chance.sample(entrants, min(len(entrants), self.chance.choice([1, 1, 2])))
            decided = self._decided()
            self.cup.withdraw(*map(self.cup.names.get, leaving))
            assert decided.items() <= self._decided().items()
            self.withdrawn += leaving
            self.done["withdrawal"] += 1

    def enter_again(self):
        if self.withdrawn:
            self.cup.enter(self.cup.names[self.withdrawn.pop()])
            self.done["re-entry"] += 1

    def substitute(self):
        if entrants := self.cup.read()["entrants"]:
            out, name = self.chance.choice(entrants), f"Substitute {len(self.cup.ids)}"
            into = self.cup.add(name, id=id_of(name))
            if code := self.cup.substitute(self.cup.names[out], name, None).get("code"):
                assert code == "match_in_play"
            else:
                self.replaced_by[out] = into
                self.done["substitution"] += 1

    def take_back_draw(self):
        if self.draws and not (len(self.draws) == 1 and self.withdrawn):  # who could then be too few for the plan
            self.cup.take_back_draw(self.draws.pop())
            drawn = {match["id"] for match in self.cup.matches()}
            self.struck |= {game for game, match in self.games.items() if match not in drawn}

    def _take(self, step, order, fate):
        if step["step"] == "draw":
            return self._draw()
        matches = [each for each in self.cup.matches() if each["id"] in step["matches"]]
        if step["step"] == "decide":
            return self._rule(matches[0], fate(matches[0]["id"]).choice(["keep", "replay"]), None)
        match = order.choice(matches)
        game = match["game_in_play"] or self._start(match, 201)
        return self._result(game, fate(game)) if match["game_in_play"] or order.random() < 0.7 else None

    def _fated(self, what):
        """Returns chance that is the same for this game or match, whenever it comes up."""
        return Random(f"{self.seed} {what}")

    def _draw(self):
        self.draws_made += 1
        asked = {"id": id_of(f"draw {self.seed} {self.draws_made}"), "prefer": []}
        while "code" in (reply := self.cup.draw(None, **asked)):
            assert reply["code"] == "tie_at_cut"
            asked["prefer"] += sorted(reply["players"])[: reply["places"]]
            self.done["tie at a cut"] += 1
        self.draws.append(reply)

    def _start(self, match, expect):
        games = self.cup.games()
        playing = [games[game][1] for game in self.games if games[game][0] == "playing" and game not in self.struck]
        if isinstance(started := self.cup.start(match, expect), dict):
            assert started["code"] in ("match_not_ready", "match_in_play")
            self.done[started["code"]] += 1
            return None
        busy = {self._now(player) for players in playing for player in players}
        assert busy.isdisjoint(side["player"] for side in match["sides"])
        self.games[started.id] = match["id"]
        return started.id

    def _result(self, game, chance):
        scores = [{"player": player, "score": chance.randint(1, 4)} for player in sorted(self.cup.games()[game][1])]
        self.cup.record(game, "result", scores=scores)

    def _rule(self, match, kind, winner):
        games = self.cup.games()
        own = [game for game in self.games if self.games[game] == match["id"]]
        self.struck |= {game for game in own if kind == "replay" or (kind, games[game][0]) == ("walkover", "playing")}
        made = self.cup.rule_on(match, kind, winner=winner)
        tied = match["games"][-1] if kind == "roll_off" else None
        self.rulings.append({"id": made["id"], "match": match["id"], "kind": kind, "winner": winner, "game": tied})
        self.done[kind] += 1

    def _rulings_on(self, match):
        standing = []
        for ruling in (each for each in self.rulings if each["match"] == match["id"]):
            standing = [] if ruling["kind"] == "replay" else [*standing, ruling]
        return standing

    def _has_won(self, player, match, games):
        rulings, sides = self._rulings_on(match), {side["player"] for side in match["sides"]}
        if walkovers := [each for each in rulings if each["kind"] == "walkover"]:
            return self._now(walkovers[-1]["winner"]) == player
        wins, roll_offs = Counter(), {each["game"]: each["winner"] for each in rulings}
        for game in (game for game in self.games if self.games[game] == match["id"] and game not in self.struck):
            status, ranks = games[game]
            if status == "finished" and sides == set(map(self._now, ranks)):
                first, *level = [self._now(each) for each in ranks if ranks[each] == 1]
                wins[first] += not level
                if level and game in roll_offs:
                    return self._now(roll_offs[game]) == player
                if wins[first] > match["best_of"] // 2:
                    return first == player
        [opponent] = sides - {player}
        return opponent is None or opponent in self.withdrawn

    def _decided(self):
        return {each["id"]: each["winner"] for each in self.cup.matches() if each["status"] in DECIDED}

    def _now(self, player):
        """Returns whoever has this player's place, after all substitutions."""
        return self._now(self.replaced_by[player]) if player in self.replaced_by else player

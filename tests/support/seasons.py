from datetime import date, timedelta
from random import Random


def season_csv(games, a_night=10, players=20):
    """A simulated season of four-player games, as a file to import."""
    chance, rows = Random(6), ["Date,Game,Player,Score"]
    for number in range(games):
        night = date(2016, 1, 1) + timedelta(number // a_night)
        seated = chance.sample(range(players), 4)
        rows += [f"{night},{number},Player {each},{chance.randint(80, 220)}" for each in seated]
    return "\n".join(rows).encode()

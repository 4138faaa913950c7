"""The frozen replies that were wrong, and what is answered in their place."""


def without_erased(ratings):
    """The ratings once ranked erased people."""
    [erased] = (row for row in ratings["items"] if row["name"] == "(erased)")
    rest = [row for row in ratings["items"] if row is not erased]
    return ratings | {"items": [row | {"rank": row["rank"] - (row["rank"] > erased["rank"])} for row in rest]}


def with_fair_ties(reply, *ratings):
    """A tie once cost its players too much, which moved every rating after it."""
    return reply | {"items": [row | {"rating": rating} for row, rating in zip(reply["items"], ratings, strict=True)]}


CORRECTIONS = {
    ("832b141", "/ratings?game_type=cacho"): lambda reply: with_fair_ties(
        without_erased(reply), 1794.7, 1624.4, 1552.1, 1505.7, 1449.4, 1442.6, 1333.6, 1207.8
    ),
    ("832b141", "/players/00000000-0000-4000-8000-000000000001/ratings"): lambda reply: with_fair_ties(
        reply, 1614.8, 1591.3, 1755.2, 1507.2, 1851.5, 1602.5, 1552.1, 1694.7, 1507.4
    ),
}


def corrected(release, path, reply):
    return CORRECTIONS.get((release, path), lambda same: same)(reply)

"""The frozen replies that were wrong, and what is answered in their place."""


def without_erased(ratings):
    """The ratings once ranked erased people."""
    [erased] = (row for row in ratings["items"] if row["name"] == "(erased)")
    rest = [row for row in ratings["items"] if row is not erased]
    return ratings | {"items": [row | {"rank": row["rank"] - (row["rank"] > erased["rank"])} for row in rest]}


CORRECTIONS = {("832b141", "/ratings?game_type=cacho"): without_erased}


def corrected(release, path, reply):
    return CORRECTIONS.get((release, path), lambda same: same)(reply)

import json

import pytest

from tests.released.compatibility import narrowed
from tests.released.corrected import corrected
from tests.released.samples import HERE, checksum, projections, sample_of
from tests.support.client import Client
from tests.support.contract import RELEASES, SPEC, event_types


@pytest.mark.parametrize("release", RELEASES)
def test_every_pinned_outcome_stands(release, own_service):
    """Also: its writes are known as retries, and its projections change only with the projector."""
    sample = sample_of(release)
    club = Client(own_service.url, sample["key"])
    for command in (("restore", HERE / release / "sample.backup"), ("rebuild",)):
        own_service.run(*command)
        for path, then in sample["reads"].items():
            assert narrowed(club.get(path), then) == corrected(release, path, then), (command[0], path)

    projector, digest = projections(own_service.database_url)
    recorded = json.loads((HERE / "projections.json").read_text()).get(release, {}) | sample["projections"]
    entry = json.dumps({release: {projector: digest}})
    assert projector in recorded, f"PROJECTOR is new: add {entry} to tests/released/projections.json"
    assert digest == recorded[projector], "a projection has changed: raise PROJECTOR, then record the new digest"
    for path, body in sample["writes"]:
        club.post(path, body, 200)


def test_frozen_files_never_change():
    frozen = [*HERE.glob("format-*"), *(file for release in RELEASES for file in (HERE / release).iterdir())]
    assert set(map(checksum, frozen)) == set((HERE / "SHA256SUMS").read_text().splitlines())


def pinned(ending=""):
    """The frozen replies of every release, to paths with this ending."""
    reads = [read for release in RELEASES for read in sample_of(release)["reads"].items()]
    return [reply for path, reply in reads if path.partition("?")[0].endswith(ending)]


def gaps(name, schema, used, default=None):
    """What an option's schema allows and none of the `used` values shows."""
    if "enum" in schema or schema["type"] == "boolean":
        yield from (f"{name}: {value}" for value in schema.get("enum", (False, True)) if value not in used)
    elif all(value == default for value in used):
        yield f"{name}: anything but {default}"
    elif schema["type"] == "object":
        for key, member in schema["properties"].items():
            yield from gaps(f"{name}.{key}", member, [value[key] for value in used if key in value])
    elif schema["type"] == "array" and name != "special_hands.beats":  # some hands can't be beaten
        yield from gaps(name, schema["items"], [item for value in used for item in value])


def winning_hands():
    for settlement in (each for page in pinned("/settlements") for each in page["items"] if each["hands"]):
        specials = {hand["hand"]: hand["special"] for hand in settlement["hands"]}
        yield from (specials[bet["hand"] if bet["net"] > 0 else "dealer"] for bet in settlement["bets"] if bet["net"])


def test_every_option_and_special_hand_is_pinned(club):
    missing, schemas = [], {}
    for game in club.every("/rules"):
        counted = [each for each in pinned() if each.get("game_type") == game["game_type"] and each.get("results")]
        for option in game["options"]:
            name = option["name"]
            schemas[name] = option["schema"]
            used = [each["rules"][name] for each in counted if name in each["rules"]]
            missing += gaps(name, option["schema"], used, option["default"])
    missing += gaps("a win by", schemas["special_hands"]["items"]["properties"]["name"], set(winning_hands()))
    assert missing == [], "play these in tests/released/games.py, and pin a further sample"


def test_every_type_of_event_is_pinned():
    types = event_types(SPEC)
    assert types
    assert types - {entry["type"] for page in pinned("/events") for entry in page["items"]} == set()

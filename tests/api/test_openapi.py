import requests

from service.api.meta import specification
from service.domain.rules.registry import GAMES
from service.validation.games import event
from tests.support.contract import SPEC, validator
from tests.support.processes import ROOT


def test_the_committed_file_is_what_the_schemas_generate(server):
    committed = (ROOT / "openapi.yaml").read_text()
    assert committed == specification(), "run: scripts/scorekeeper openapi > openapi.yaml"
    assert requests.get(f"{server.url}/openapi.yaml").content.decode() == committed


def test_every_event_is_a_typed_member_of_a_union_with_an_example_that_passes():
    schemas = SPEC["components"]["schemas"]
    for field in map(event, GAMES.values()):
        union = schemas[field.title]
        assert set(union["discriminator"]["mapping"]) == set(field.schemas)
        for member in union["oneOf"]:
            [example] = schemas[member["$ref"].rpartition("/")[2]]["examples"]
            validator(union).validate(example)
            assert not validator(union).is_valid(example | {"unknown": 1})
            assert field.deserialize(example) == example


def test_the_requests_examples_fit_their_schemas():
    operations = [operation for path in SPEC["paths"].values() for operation in path.values()]
    bodies = [body for each in operations for body in each.get("requestBody", {}).get("content", {}).values()]
    examples = [(body["schema"], example["value"]) for body in bodies for example in body.get("examples", {}).values()]
    assert examples
    for schema, example in examples:
        validator(schema).validate(example)

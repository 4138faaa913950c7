import re
import subprocess

from tests.support.contract import SPEC
from tests.support.planned import Tournament
from tests.support.processes import COMMAND, ROOT
from tests.support.seasons import season_csv

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def _with_competition(operations, competition):
    return f'[[operations]]\n{operations}\nparameters = {{ "path.competition_id" = "{competition}" }}\n'


def test_generated_requests_get_no_500_and_no_reply_off_the_spec(club, trio, tmp_path):
    cup = club.post("/competitions", {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": trio})
    planned = Tournament(club, "ABCD", {"kind": "knockout"})
    penalty = {"player": trio[0], "points": -1, "reason": "Late"}
    real = {
        "game_id": club.sitting(trio[0], trio[1], 5).id,
        "player_id": trio[0],
        "opponent_id": trio[1],
        "competition_id": cup["id"],
        "round_id": club.post(f"/competitions/{cup['id']}/rounds", {})["id"],
        "adjustment_id": club.post(f"/competitions/{cup['id']}/adjustments", penalty)["id"],
        "draw_id": planned.draw()["id"],
        "match_id": planned.match(*"AD")["id"],
        "ruling_id": planned.rule("AD", "walkover", winner="A")["id"],
        "import_id": club.send("post", "/imports", data=season_csv(3)).json()["id"],
        "link_id": club.post("/links", {"shows": "night"})["id"],
        "key_id": club.post("/keys", {"name": "Spare", "role": "viewer"})["id"],
    }
    assert set(real) == set(re.findall(r"\{(\w+_id)\}", " ".join(SPEC["paths"]))), "give each kind of id a real one"
    (tmp_path / "schemathesis.toml").write_text(
        "[parameters]\n"
        + "".join(f'"path.{name}" = "{value}"\n' for name, value in real.items())
        + _with_competition('include-path-regex = "/(draws|matches|substitutions)"', planned.id)
        + _with_competition(
            'include-operation-id = "delete_competition"', Tournament(club, "EF", {"kind": "groups"}).id
        )
    )
    arguments = [
        *("run", ROOT / "openapi.yaml", "--url", club.url, "--header", f"Authorization: Bearer {club.key}"),
        *("--checks", CHECKS, "--phases", "examples,fuzzing", "--max-examples", "15", "--seed", "1"),
        *("--exclude-path", "/v1/live"),  # whose reply never ends
        *("--suppress-health-check", "all", "--generation-database", "none", "--request-timeout", "60"),
    ]
    done = subprocess.run([COMMAND.with_name("schemathesis"), *arguments], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout

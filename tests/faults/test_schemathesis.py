import subprocess

from tests.support.processes import COMMAND, ROOT

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def test_generated_requests_get_no_500_and_no_reply_off_the_spec(club, trio, tmp_path):
    game = club.sitting(trio[0], trio[1], 5)
    real = {"game_id": game.id, "player_id": trio[0], "opponent_id": trio[1]}
    (tmp_path / "schemathesis.toml").write_text(
        "[parameters]\n" + "".join(f'"path.{name}" = "{value}"\n' for name, value in real.items())
    )
    arguments = [
        *("run", ROOT / "openapi.yaml", "--url", club.url, "--header", f"Authorization: Bearer {club.key}"),
        *("--checks", CHECKS, "--phases", "examples,fuzzing", "--max-examples", "8", "--seed", "1"),
        *(
            "--exclude-path-regex",
            "/live$|/file$|/imports$",
            "--suppress-health-check",
            "all",
            "--generation-database",
            "none",
        ),
    ]
    done = subprocess.run([COMMAND.with_name("schemathesis"), *arguments], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout

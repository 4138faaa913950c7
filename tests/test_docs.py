import re
import subprocess
from typing import get_args

import pytest

from service.domain.rules import house
from service.domain.rules.oicho_kabu.special_hands import PATTERNS
from service.domain.rules.registry import GAMES
from service.operations.club_file.container import Cause
from service.operations.club_file.records import KINDS
from tests.support.device import translations
from tests.support.exports import csv_rows
from tests.support.processes import ROOT, environment

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_the_readmes_example_records_a_turn_and_fetches_the_csv(server, club):
    [example] = re.findall(r"```bash\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    script = example.replace("http://127.0.0.1:8000", server.url)
    done = subprocess.run(["bash", "-euc", script], env=environment(KEY=club.key), capture_output=True, check=True)
    _results, table = done.stdout.split(b"\n", 1)
    assert [(row["name"], row["score"]) for row in csv_rows(table)] == [("Ana", "15"), ("José", "0")]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_games_page_names_every_option_event_hand_and_refusal(game):
    page = (ROOT / f"docs/{game.name.replace('_', '-')}.md").read_text()
    codes = re.findall(r'Refusal\(\s*"(\w+)"', (ROOT / f"service/domain/rules/{game.name}/judge.py").read_text())
    hands = PATTERNS if game.name == "oicho_kabu" else ()
    terms = [*house.resolve(game, {}), *game.presets, *game.moves, *codes, *hands]
    assert [term for term in terms if f"`{term}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_guarantee_names_a_test_that_exists():
    named = set(re.findall(r"`(test_\w+)`", (ROOT / "docs/guarantees.md").read_text()))
    written = set(re.findall(r"def (test_\w+)", "".join(file.read_text() for file in ROOT.glob("tests/**/*.py"))))
    assert named
    assert named <= written


def test_the_club_files_page_names_every_member_field_and_cause():
    page = (ROOT / "docs/club-file.md").read_text()
    terms = [*get_args(Cause), *(term for kind in KINDS for term in (kind.member, *kind.__struct_fields__))]
    assert [term for term in terms if f"`{term}`" not in page] == []


@pytest.mark.parametrize(("language", "suffix"), [("en", ""), ("es", ".es"), ("ja", ".ja")])
def test_the_owners_guide_quotes_the_pages_own_words_and_the_same_commands_in_every_language(language, suffix):
    guide, english = ((ROOT / f"docs/owners-guide{each}.md").read_text() for each in (suffix, ""))
    labels = {label for bold in re.findall(r"\*\*(.+?)\*\*", guide) for label in bold.split(" › ")}
    assert len(labels) == 12
    assert labels - set(translations(language).values()) == set()
    assert set(re.findall("`.+?`", guide)) == set(re.findall("`.+?`", english))

import json

from tests.support.processes import ROOT


def cases(pattern):
    files = sorted((ROOT / "tests/cases").glob(f"{pattern}.jsonl"))
    return {f"{file.stem}-{n}": line for file in files for n, line in enumerate(file.read_text().splitlines(), 1)}


def load(line, ids):
    """The case, with real ids in place of its letters."""
    for letter, player in ids.items():
        line = line.replace(f'"{letter}"', f'"{player}"').replace(f'"{letter}/', f'"{player}/')
    return json.loads(line)

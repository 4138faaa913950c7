"""A club's own file, and changing one as someone who knows its format could."""

import hashlib
import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

MANIFEST = "scorekeeper-club.json"


def download(club):
    response = club.send("get", "/club/file")
    assert response.status_code == 200, response.text
    return response.content


def upload(club, data, expect=201, **query):
    response = club.send("post", "/club/file", data=data, params=query)
    assert response.status_code == expect, response.text
    return response.json()


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as file:
        return {name: file.read(name) for name in file.namelist()}


def zipped(members, compression=ZIP_DEFLATED):
    with ZipFile(data := io.BytesIO(), "w", compression) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return data.getvalue()


def records(data):
    """Each member's lines, by its name without `.jsonl`."""
    members = {name: content for name, content in unzipped(data).items() if name != MANIFEST}
    return {name.removesuffix(".jsonl"): [*map(json.loads, content.splitlines())] for name, content in members.items()}


def forged(by_name):
    """A file with these records, whose checksums are right."""
    members = {
        f"{name}.jsonl": "".join(f"{json.dumps(line)}\n" for line in lines).encode() for name, lines in by_name.items()
    }
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in members.items()}
    return zipped(members | {MANIFEST: json.dumps({"format": 1, "sha256": checksums})})

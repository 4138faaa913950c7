"""The zip around a club's records: a member of JSON Lines for each kind, and a manifest with their checksums."""

import hashlib
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Literal, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from service.common import limits
from service.common.refusal import Refusal
from service.common.values import Value
from service.operations.club_file.records import FORMAT, KINDS, Record

R = TypeVar("R", bound=Record)
Cause = Literal["not_a_club_file", "damaged", "newer_release", "too_large", "invalid"]

_MANIFEST = "scorekeeper-club.json"
_ZIP_SIGNATURE = b"PK\x03\x04"
_ZIP_ERRORS = (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error)


class _Manifest(Value, frozen=True):
    format: int
    sha256: dict[str, str] = {}  # noqa: RUF012 (a later format may do without, and must still be told apart)


def bad_file(cause: Cause, why: str) -> Refusal:
    return Refusal("bad_file", f"{why} Nothing was loaded.", cause=cause)


def too_large() -> Refusal:
    return bad_file("too_large", "This file is too large to upload. Load it with: scorekeeper club import FILE.")


def write(file: IO[bytes], members: Iterable[tuple[str, Iterable[bytes]]]) -> None:
    """Writes these members, each given by its name and its lines."""
    checksums = {}
    with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as zip_file:
        for name, lines in members:
            checksum = hashlib.sha256()
            with zip_file.open(name, "w", force_zip64=True) as member:
                for line in lines:
                    member.write(line)
                    checksum.update(line)
            checksums[name] = checksum.hexdigest()
        with zip_file.open(_MANIFEST, "w") as member:
            member.write(msgspec.json.encode(_Manifest(FORMAT, checksums)))


class ClubFile:
    """A file that has been read through once, and is whole."""

    def __init__(self, file: IO[bytes], max_unpacked_bytes: int | None = None) -> None:
        if file.read(len(_ZIP_SIGNATURE)) != _ZIP_SIGNATURE:
            raise _not_a_club_file()
        with _as_damage():
            self._zip = ZipFile(file)
            self._folder = self._find_folder()
            manifest = self._read_manifest()
            members = {kind.member: self._member(kind.member) for kind in KINDS}
            if max_unpacked_bytes and sum(each.file_size for each in members.values()) > max_unpacked_bytes:
                raise too_large()
            if {name: self._checksum(member) for name, member in members.items()} != manifest.sha256:
                raise BadZipFile

    def read(self, kind: type[R]) -> Iterator[R]:
        decoder = msgspec.json.Decoder(kind)
        with self._zip.open(self._member(kind.member)) as member:
            for number, line in enumerate(member, 1):
                try:
                    yield decoder.decode(line)
                except (ValueError, RecursionError) as error:
                    raise bad_file("invalid", f"Line {number:,} of {kind.member} is wrong: {error!s:.200}.") from None

    def _find_folder(self) -> str:
        """Finds the members, which are in a folder if Safari unpacked the file and someone packed it again."""
        for name in self._zip.namelist():
            if name.rpartition("/")[2] == _MANIFEST:
                return name.removesuffix(_MANIFEST)
        raise _not_a_club_file()

    def _read_manifest(self) -> _Manifest:
        with self._zip.open(self._member(_MANIFEST)) as member:
            manifest = msgspec.json.decode(member.read(limits.BODY_BYTES), type=_Manifest)
        if manifest.format > FORMAT:
            raise bad_file("newer_release", "A newer release of Scorekeeper wrote this file. Upgrade this one first.")
        if manifest.format < 1:
            raise BadZipFile
        return manifest

    def _member(self, name: str) -> ZipInfo:
        member = self._zip.getinfo(self._folder + name)
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Python unpacks the others without any bound
            raise BadZipFile
        return member

    def _checksum(self, member: ZipInfo) -> str:
        checksum = hashlib.sha256()
        with self._zip.open(member) as content:
            while block := content.read(2**20):
                checksum.update(block)
        return checksum.hexdigest()


def _not_a_club_file() -> Refusal:
    return bad_file("not_a_club_file", "This is not a club's own file. The name of one ends in .club.zip.")


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except _ZIP_ERRORS:
        raise bad_file("damaged", "This file has been cut short or changed. Try another copy.") from None

from typing import Annotated, get_args

import msgspec
from flask import Response
from marshmallow import fields, validate

from service.api import incoming, paging
from service.api.route import STORED, Call, FileBody, Route, dry_run, json_reply
from service.commands.imports import importer, taking_back, upload
from service.commands.imports.importer import Import
from service.commands.imports.upload import Upload
from service.common import limits
from service.common.text import clean_text
from service.common.values import About, Id, Json, Value, new_id
from service.domain.rules.registry import PRESETS
from service.spreadsheets.choices import (
    SCALES,
    YEARS,
    Choices,
    DateOrder,
    Edited,
    Role,
    Zero,
    parse_columns,
    parse_rows,
)
from service.store import clubs, imports
from service.store.imports import Progress, StoredImport
from service.validation import strict_fields
from service.validation.schemas import reply
from service.validation.strict_fields import Text

_IMPORT_PATH = "/imports/<id:import_id>"
_READING = ("warnings", "sheets", "names", "encoding", "asks")
_SPREADSHEET = FileBody(
    limits.IMPORT_BYTES,
    limits.IMPORT_SECONDS,
    lambda: upload.bad_file(upload.too_large("memory").problems),
    {"names": "A JSON object, from a name in the file to a player's id or another name."},
)


class DeletedImport(Value, frozen=True):
    id: Id
    games: Annotated[int, About("How many it had stored, which are now void.")]


def _about(text: str, **more: object) -> Json:
    return {"description": text, **more}


def _file_name(typed: str) -> str:
    return clean_text(typed, limits.FILE_NAME_LENGTH)


@Route(
    "POST",
    "/imports",
    "manager",
    query={
        "id": strict_fields.uuid(metadata=_about("Choose one, and the request is safe to send again.")),
        "game_type": strict_fields.game_type(),
        "preset": strict_fields.choice(PRESETS, "The rules that the games were played by. Default: the club's."),
        "date_order": strict_fields.choice(get_args(DateOrder), "Needed only if the dates themselves don't settle it."),
        "encoding": strict_fields.name(metadata=_about("Of a CSV file. Default: guessed.", example="cp932")),
        "columns": Text(
            parse_columns,
            _about(
                f"A role for each column: {', '.join(get_args(Role))}. Default: guessed.", example="date,person,person"
            ),
        ),
        "sheet": strict_fields.name(metadata=_about("One sheet of a workbook. Default: all that have games.")),
        "header_row": fields.Integer(
            validate=validate.Range(0, limits.IMPORT_ROWS), metadata=_about("0 for none. Default: guessed.")
        ),
        "night": strict_fields.night(metadata=_about("For a file with no dates.")),
        "year": fields.Integer(validate=validate.Range(*YEARS), metadata=_about("Of the first date that has none.")),
        "scale": fields.Integer(validate=validate.OneOf(SCALES), metadata=_about("Multiplies chips with decimals.")),
        "zero": strict_fields.choice(get_args(Zero), "What 0 means in a `person` column. Default: `score`."),
        "edited": strict_fields.choice(get_args(Edited), "For an imported game with one part changed. Default: `add`."),
        "skip_rows": Text(parse_rows, _about("Rows to pass over, in each sheet that is read.", example="14,27")),
        "file_name": Text(_file_name, _about("For the list of imports.", maxLength=limits.FILE_NAME_LENGTH)),
        **dry_run(),
    },
    file=_SPREADSHEET,
    reply=reply(Import),
    statuses=STORED,
)
def import_games(call: Call) -> Response:
    """Import a CSV, XLSX, XLS or ODS file of past games, all or none.

    The body is the file, of up to 20 MiB; or a form with `file` and `names`. A file with problems answers 422
    `bad_file`, which lists them and shows how it was read. Games that are already there are passed over, so a file
    with rows added stores only those. Allow a minute for an answer.
    """
    choices = msgspec.convert(
        {name: call.query[name] for name in Choices.__struct_fields__ if name in call.query}, Choices
    )
    data, own_name, parts = incoming.file_and_parts(_SPREADSHEET, call.body)
    file_name = call.query.get("file_name") or "".join(filter(str.isprintable, own_name))[: limits.FILE_NAME_LENGTH]
    names = upload.parse_names(parts.get("names") or b"{}")
    sent = Upload(call.query.get("id") or new_id(), data, choices, names, file_name)
    contents = upload.read(sent, clubs.get(call.db, call.club))
    outcome, is_stored = importer.import_games(call.db, call.actor, sent, contents, dry_run=call.query["dry_run"])
    if outcome.problems:
        raise upload.bad_file(outcome.problems, **{name: getattr(outcome, name) for name in _READING})
    return json_reply(outcome, 201 if is_stored else 200)


@Route(
    "GET",
    "/imports",
    "manager",
    query=paging.parameters(strict_fields.uuid()),
    reply=paging.page_of("Import", reply(StoredImport)),
)
def list_imports(call: Call) -> Json:
    """List the imports, newest first."""
    (before,), limit = paging.window(call.query, [None])
    return paging.page(call.query, imports.newest(call.db, call.club, before, limit), lambda each: [each.id])


@Route("GET", f"{_IMPORT_PATH}/progress", "manager", reply=reply(Progress))
def get_import_progress(call: Call, import_id: Id) -> Progress:
    """How far an import has come, while it is being stored or taken back."""
    return imports.progress(call.db, call.club, import_id)


@Route("DELETE", _IMPORT_PATH, "manager", reply=reply(DeletedImport))
def delete_import(call: Call, import_id: Id) -> DeletedImport:
    """Take an import back.

    Its games are voided and can be imported again. Those that it replaced come back, and its unused players are hidden.
    """
    return DeletedImport(import_id, taking_back.take_back(call.db, call.actor, import_id))

from typing import Annotated, get_args

from flask import Response

from service.api.route import STORED, Call, Route, dry_run, json_reply
from service.commands.imports import importer
from service.commands.imports.importer import Import, Upload
from service.common.values import About, Id, Value, new_id
from service.domain.rules.registry import PRESETS
from service.spreadsheets.contents import Choices, DateOrder
from service.validation import strict_fields
from service.validation.schemas import reply


class DeletedImport(Value, frozen=True):
    id: Id
    games: Annotated[int, About("How many it had stored, which are now void.")]


@Route(
    "POST",
    "/imports",
    "manager",
    query={
        "id": strict_fields.uuid(metadata={"description": "Choose one, and the request is safe to send again."}),
        "game_type": strict_fields.game_type(),
        "preset": strict_fields.choice(PRESETS, "The rules that the games were played by. Default: the club's."),
        "date_order": strict_fields.choice(get_args(DateOrder), "Needed only if the dates themselves don't settle it."),
        "encoding": strict_fields.name(
            metadata={"description": "Of a CSV file. Default: guessed.", "example": "cp932"}
        ),
        **dry_run(),
    },
    takes_file=True,
    reply=reply(Import),
    statuses=STORED,
)
def import_games(call: Call) -> Response:
    """Import a CSV or XLSX file of past games, all or none.

    The body is the file, of up to 20 MiB. A file with problems answers 422 `bad_file`, and lists them. Games that
    are already there are passed over, so a file with rows added stores only those. Allow a minute for an answer.
    """
    choices = Choices(**{name: call.query[name] for name in Choices.__struct_fields__ if name in call.query})
    upload = Upload.of(call.query.get("id") or new_id(), call.body, choices, importer.read(call.body, choices))
    outcome, is_stored = importer.import_games(call.db, call.actor, upload, dry_run=call.query["dry_run"])
    if outcome.problems:
        raise importer.bad_file(outcome.problems)
    return json_reply(outcome, 201 if is_stored else 200)


@Route("DELETE", "/imports/<id:import_id>", "manager", reply=reply(DeletedImport))
def delete_import(call: Call, import_id: Id) -> DeletedImport:
    """Void what an import stored.

    The players that it added stay, and its games can be imported again.
    """
    return DeletedImport(import_id, importer.take_back(call.db, call.actor, import_id))

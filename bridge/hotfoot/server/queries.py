"""Answers the questions that change no encounter."""

import base64
import hashlib
from collections.abc import Mapping
from typing import Any

from hotfoot.errors import ForbiddenError, InputError, LimitError
from hotfoot.play import files, log
from hotfoot.play.catalog import catalog
from hotfoot.play.controls import Sender
from hotfoot.play.game import TABLE, Game
from hotfoot.play.orders import present
from hotfoot.rules.keys import dump
from hotfoot.rules.names import find
from hotfoot.rules.systems import SYSTEMS
from hotfoot.server import wire
from hotfoot.server.access import CODE_MINUTES
from hotfoot.server.house import House

MAX_IMAGE_BYTES = 12_000_000
SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpg", b"RIFF": "webp"}


def answer(house: House, game: Game, question: wire.Question, sender: Sender) -> Mapping[str, Any]:
    match question:
        case wire.AskLog():
            return {"entries": log.page(game.encounter(question.encounter), sender.gm, question.before)}
        case _ if not sender.gm:
            raise ForbiddenError("Only the GM can ask that.")
        case wire.AskCatalog():
            return catalog(game.shelf())
        case wire.AskScenario():
            return {"scenario": _scenario(game, question)}
        case wire.AskCreature():
            encounter = game.encounter(question.encounter)
            name = present(encounter, question.name)
            body = encounter.state.bodies[name]
            return {"creature": {"name": name, "player": body.party} | dump(body.sheet, exclude_none=True)}
        case _ if game.host != TABLE:
            raise ForbiddenError("That belongs to the built-in table. Open the link that the server prints.")
        case wire.AskInvitation():
            return {"links": house.links("player"), "lan": house.address.reachable}
        case wire.AskPairingCode():
            return {"code": house.access.new_code(), "minutes": CODE_MINUTES}
        case wire.Upload():
            return {"path": f"/images/{_keep_image(game, question.data)}"}
    raise AssertionError(question)


def _scenario(game: Game, question: wire.AskScenario) -> dict[str, Any]:
    shelf, file = game.shelf(), question.file
    try:
        if question.text is None:
            documents = {document.id: document for kind in SYSTEMS for document in shelf.all(kind)}
            document = documents[find(question.id or "", documents, "scenario")]
            file, keys = document.file, dict(document.keys)
        else:
            keys = files.read_toml(question.text)
        return dump(files.read_scenario(keys, shelf), exclude={"script"}, exclude_none=True)
    except InputError as error:
        raise type(error)(f"{file}: {error}") from None


def _keep_image(game: Game, encoded: str) -> str:
    if len(encoded) * 3 // 4 > MAX_IMAGE_BYTES:
        raise LimitError(f"The image is over the limit of {MAX_IMAGE_BYTES // 10**6} MB. Save a smaller copy as JPEG.")
    try:
        data = base64.b64decode(encoded, validate=True)
    except ValueError:
        raise InputError("The image is not base64. Encode its bytes, without a data: prefix.") from None
    suffix = next((suffix for signature, suffix in SIGNATURES.items() if data.startswith(signature)), None)
    if suffix is None:
        raise InputError("That is not a PNG, JPEG or WebP image. Save the map as one of those.")
    name = f"{hashlib.sha256(data).hexdigest()[:32]}.{suffix}"
    game.store.add_image(name, data)
    return name

"""One connection, from its hello to its end."""

import asyncio
import logging
import time
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from hotfoot.errors import (
    ForbiddenError,
    HotfootError,
    InputError,
    LimitError,
    StaleError,
    UnauthorisedError,
    VersionError,
)
from hotfoot.play.controls import Sender
from hotfoot.rules.keys import explain, parse_name
from hotfoot.server import queries, wire
from hotfoot.server.access import player_id
from hotfoot.server.house import House
from hotfoot.server.room import Client, Room, send
from hotfoot.server.worker import Job, work

HELLO_SECONDS = 10
PING_SECONDS = 15
SILENCE_SECONDS = 50
MAX_MESSAGE_BYTES = 600_000
MAX_FRAME_BYTES = 1_000_000
MAX_GM_FRAME_BYTES = 60_000_000
"""Room for an image or an export. Past these two the socket closes with code 1009, and holds nothing in memory."""

MESSAGE: TypeAdapter[wire.ClientMessage] = TypeAdapter(wire.ClientMessage)
logger = logging.getLogger("hotfoot")


class Session:
    def __init__(self, house: House, socket: ServerConnection) -> None:
        self.house, self.socket = house, socket
        self.seat: tuple[Room, Client] | None = None
        self.heard = time.monotonic()
        self.reckoning: tuple[str, asyncio.Task[None]] | None = None
        self.reckoned: dict[str, Any] | None = None

    async def run(self) -> None:
        self.task = asyncio.create_task(self._run())
        await asyncio.wait([self.task])

    async def _run(self) -> None:
        heartbeat = asyncio.create_task(self._beat())
        try:
            async for text in self.socket:
                self.heard = time.monotonic()
                if not self._receive(text):
                    break
                # Messages that are already here would otherwise be read without letting anyone else in.
                await asyncio.sleep(0)
        except ConnectionClosed:
            pass
        finally:
            heartbeat.cancel()
            self._stop_reckoning()
            self._leave()

    def _leave(self) -> None:
        if self.seat:
            self.seat[0].leave(self.seat[1])
            del self.house.guests[self._expel]
        self.seat = None

    def _expel(self) -> None:
        self._leave()
        self._refuse(None, UnauthorisedError("The GM has revoked this key. Ask for the new link, or pair again."))
        self.task.cancel()

    async def _beat(self) -> None:
        await asyncio.sleep(HELLO_SECONDS)
        while self.seat and time.monotonic() - self.heard < SILENCE_SECONDS:
            send(self.socket, wire.Ping(type="ping"))
            await asyncio.sleep(PING_SECONDS)
        self.socket.transport.abort()

    def _receive(self, text: str | bytes) -> bool:
        """False if the connection is to close."""
        id = None
        try:
            keys = _decode(text)
            if isinstance(given := keys.get("id"), str):
                id = given[:200]
            self._handle(self._read(keys, len(text)))
        except HotfootError as error:
            self._refuse(id, error)
        except Exception:
            logger.exception("A message could not be handled.")
            self._refuse(
                id, HotfootError("Hotfoot hit a fault of its own, and changed nothing. Its window has the details.")
            )
        else:
            return True
        return self.seat is not None

    def _refuse(self, id: str | None, error: HotfootError) -> None:
        refusal = {"type": "error", "id": id, "code": error.code, "message": str(error), "fatal": self.seat is None}
        send(self.socket, wire.Refusal.model_validate(refusal))

    def _read(self, keys: dict[str, Any], size: int) -> wire.ClientMessage:
        greeting = keys.get("type") in ("hello", "pair")
        if not (self.seat or greeting):
            raise UnauthorisedError("Say hello with a key first, or pair.")
        if greeting and keys.get("protocol") != wire.PROTOCOL:
            raise VersionError(
                f"This server speaks protocol {wire.PROTOCOL}, and the client does not. "
                "Update Hotfoot, then run “hotfoot install” again so that both match."
            )
        if size > MAX_MESSAGE_BYTES and not _holds_a_file(keys):
            raise LimitError(f"The message is over the limit of {MAX_MESSAGE_BYTES // 1000} kB. Send less at once.")
        try:
            return MESSAGE.validate_python(keys)
        except ValidationError as error:
            raise explain(error, keys) from None

    def _handle(self, message: wire.ClientMessage) -> None:
        if isinstance(message, wire.Hello | wire.Pair):
            self._greet(message)
        elif self.seat and not isinstance(message, wire.Pong):
            room, client = self.seat
            if message.user is not None and not client.sender.gm:
                raise ForbiddenError("Only the GM’s connection can speak for a player.")
            sender = client.sender if message.user is None else Sender(message.user)
            if isinstance(message, wire.Order):
                news = room.game.command(message.id, message.encounter, message.command, sender)
                room.tell(news, client)
                result: Mapping[str, Any] | Job = {"encounter": news.encounter}
            else:
                result = queries.answer(self.house, room.game, message.query, sender)
            if callable(result):
                self._stop_reckoning()
                self.reckoning = message.id, asyncio.create_task(self._reckon(message.id, result))
            else:
                send(self.socket, wire.Done(type="done", id=message.id, result=dict(result)))

    async def _reckon(self, id: str, job: Job) -> None:
        def hear(result: dict[str, Any]) -> None:
            self.reckoned = result
            send(self.socket, wire.Progress(type="progress", id=id, result=result))

        try:
            async with self.house.workers:
                await work(job, hear)
        except HotfootError as error:
            self.reckoning, self.reckoned = None, None
            self._refuse(id, error)
        self._stop_reckoning()

    def _stop_reckoning(self) -> None:
        """Ends it with what it has."""
        if self.reckoning:
            id, task = self.reckoning
            task.cancel()
            if self.reckoned:
                send(self.socket, wire.Done(type="done", id=id, result=self.reckoned))
            else:
                self._refuse(id, StaleError("A newer question took this one’s place."))
        self.reckoning, self.reckoned = None, None

    def _greet(self, message: wire.Hello | wire.Pair) -> None:
        if self.seat:
            raise InputError("This connection has said hello already. Open another to say it again.")
        if isinstance(message, wire.Pair):
            secret = self.house.access.pair(message.code, message.game, message.host, message.name)
            send(self.socket, wire.Paired(type="paired", secret=secret))
            return
        key = self.house.access.admit(message.secret)
        if key.role == "gm":
            client = Client(self.socket, "relay" if message.relay else "gm", Sender())
            self.socket.protocol.max_message_size = MAX_GM_FRAME_BYTES
        elif message.player is None:
            raise InputError("A player’s link needs a name. Give “player” in the hello.")
        else:
            client = Client(
                self.socket, "player", Sender(player_id(message.player.token), parse_name(message.player.name))
            )
        room = self.house.room(key.game)
        room.enter(client)
        self.seat = room, client
        self.house.guests[self._expel] = key


def _holds_a_file(keys: dict[str, Any]) -> bool:
    match keys:
        case {"query": {"get": "upload"}} | {"command": {"do": "import"}}:
            return True
    return False


def _decode(text: str | bytes) -> dict[str, Any]:
    try:
        keys = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise InputError(f"The message is not valid JSON ({error}). Send one JSON object.") from None
    if not isinstance(keys, dict):
        raise InputError("The message is not a JSON object. Send one with a “type”.")
    return keys

"""The clients of one game: who is told what, and who holds the lease."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic_core import to_json
from websockets.asyncio.server import ServerConnection, broadcast

from hotfoot import __version__
from hotfoot.play.controls import Sender
from hotfoot.play.game import Game, News
from hotfoot.play.view import view
from hotfoot.server import wire

MAX_BACKLOG_BYTES = 8_000_000

Role = Literal["gm", "player", "relay"]


def send(socket: ServerConnection, message: object) -> None:
    """Never waits. A client that has stopped reading is dropped, and gets a full view when it comes back."""
    if socket.transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
        socket.transport.abort()
    else:
        broadcast([socket], message if isinstance(message, bytes) else to_json(message), text=True)


@dataclass(eq=False, slots=True)
class Client:
    socket: ServerConnection
    role: Role
    sender: Sender


class Room:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.clients: list[Client] = []

    @property
    def _leaseholder(self) -> Client | None:
        return next((client for client in self.clients if client.role == "relay"), None)

    def enter(self, client: Client) -> None:
        game = self.game
        welcome = wire.Welcome.model_construct(
            type="welcome",
            protocol=wire.PROTOCOL,
            version=__version__,
            game=wire.Game(id=game.id, name=game.name, host=game.host),
            user=client.sender.user,
            encounters=[self._views(id, {client.role})[client.role] for id in game.encounters],
        )
        self.clients.append(client)
        send(client.socket, welcome)
        if client.role == "relay":
            send(client.socket, wire.Lease(type="lease", held=client is self._leaseholder))

    def leave(self, client: Client) -> None:
        held = client is self._leaseholder
        self.clients.remove(client)
        if held and (heir := self._leaseholder):
            send(heir.socket, wire.Lease(type="lease", held=True))

    def _views(self, id: str, roles: set[Role]) -> dict[Role, Any]:
        encounter = self.game.encounters[id]
        plan = self.game.plan(encounter)
        gm = view(encounter, plan, True) if roles - {"player"} else None
        players = view(encounter, plan, False) if roles - {"gm"} else None
        return {
            role: wire.Views.model_construct(
                type="view",
                encounter=id,
                gm=None if role == "player" else gm,
                players=None if role == "gm" else players,
            )
            for role in roles
        }

    def tell(self, news: News) -> None:
        for id in news.closed:
            for client in self.clients:
                send(client.socket, wire.Closed(type="closed", encounter=id))
        for id in news.changed:
            views = self._views(id, {client.role for client in self.clients})
            texts = {role: to_json(message) for role, message in views.items()}
            for client in self.clients:
                send(client.socket, texts[client.role])

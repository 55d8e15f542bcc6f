"""Plays Foundry's server: serves files, applies requests to the world and tells every client."""

import asyncio
import json
import mimetypes
import threading
from collections import defaultdict
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from websockets.asyncio.server import broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Response

from .schema import EMBEDDED, SCHEMAS, Refused, defaults, schema_of

PAGE = Path(__file__).parent / "page"


class Hub:
    def __init__(self, world, modules_folder, setup):
        self.world, self.modules_folder, self.setup = world, modules_folder, setup
        self.connections = {}
        self.frames = defaultdict(list)
        self.activity = defaultdict(dict)
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.server = self.wait(self.listen())
        self.port = self.server.sockets[0].getsockname()[1]

    async def listen(self):
        return await serve(
            self.talk, "127.0.0.1", 0, process_request=self.file, max_size=None, ping_interval=None, close_timeout=1
        )

    def wait(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(30)

    def call(self, function, *args):
        """Run on the hub's thread, which alone touches the world."""

        async def run():
            return function(*args)

        return self.wait(run())

    def close(self):
        self.call(self.server.close)
        self.wait(self.server.wait_closed())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()

    def file(self, connection, request):
        path = unquote(urlsplit(request.path).path)
        if path == "/socket":
            return None
        root, name = PAGE, "index.html" if path == "/game" else path.removeprefix("/stand-in/")
        if path.startswith("/modules/"):
            root, name = self.modules_folder, path.removeprefix("/modules/")
        target = root / name
        if name.startswith("/") or ".." in Path(name).parts or not target.is_file():
            return connection.respond(404, "Not found\n")
        body = target.read_bytes()
        media = "text/javascript" if target.suffix == ".mjs" else mimetypes.guess_type(name)[0] or "text/plain"
        headers = Headers({"Content-Type": media, "Content-Length": str(len(body)), "Connection": "close"})
        return Response(200, "OK", headers, body)

    def send(self, message, to=None):
        frame = json.dumps(message, ensure_ascii=False)
        for connection in list(self.connections) if to is None else to:
            self.frames[self.connections[connection]["tab"]].append(frame)
            broadcast([connection], frame)

    def online(self):
        return [login["user"] for login in self.connections.values()]

    async def talk(self, connection):
        login = dict(parse_qsl(urlsplit(connection.request.path).query))
        if login["user"] not in self.online():
            self.send({"event": "presence", "userId": login["user"], "active": True})
        self.connections[connection] = login
        self.send(self.greeting(login["user"]), [connection])
        try:
            async for frame in connection:
                self.answer(connection, json.loads(frame))
        except ConnectionClosed:
            pass
        finally:
            del self.connections[connection]
            if login["user"] not in self.online():
                self.activity.pop(login["user"], None)
                self.send({"event": "presence", "userId": login["user"], "active": False})

    def greeting(self, user_id):
        world = self.world
        return self.setup | {
            "event": "world",
            "userId": user_id,
            "online": self.online(),
            "activity": self.activity,
            "documents": world.documents,
            "settings": world.settings,
            "time": world.time,
            "embedded": EMBEDDED,
            "defaults": {kind: defaults(schema_of(kind, world.generation)) for kind in SCHEMAS},
        }

    def answer(self, connection, request):
        user = self.world.find(f"User.{self.connections[connection]['user']}")
        reply = {"event": "reply", "id": request["id"]}
        try:
            reply["result"] = getattr(self, f"on_{request['name']}")(connection, user, request["body"])
        except Refused as refusal:
            reply["error"] = str(refusal)
        except Exception as error:  # Without a reply the page, and so the test, would wait for ever.
            reply["error"] = f"The stand-in could not handle this request: {error!r}"
        self.send(reply, [connection])

    def on_ping(self, _connection, _user, _body):
        return None

    def on_modify(self, _connection, user, body):
        entries, roots = self.world.modify(user, body["action"], body["kind"], body["entries"], body["parent"])
        self.send(body | {"event": "modify", "entries": entries, "roots": roots, "userId": user["_id"]})
        return [entry["_id"] for entry in entries]

    def on_setting(self, _connection, user, body):
        if body["user"] != user["_id"] and user["role"] < 3:
            raise Refused(f"User {user['name']} lacks permission to update Setting [{body['key']}]")
        self.world.settings[body["key"] + (f"@{body['user']}" if body["user"] else "")] = body["value"]
        self.send(body | {"event": "setting", "userId": user["_id"]})

    def on_time(self, _connection, user, body):
        if user["role"] < 3:
            raise Refused(f"User {user['name']} lacks permission to update Setting [core.time]")
        self.world.time += body["delta"]
        self.send(body | {"event": "time", "time": self.world.time, "userId": user["_id"]})

    def on_activity(self, _connection, user, body):
        self.activity[user["_id"]] |= body
        self.send({"event": "activity", "userId": user["_id"], "activity": body})

    def on_relay(self, connection, user, body):
        channels = ["query", "answer", *(f"module.{m['id']}" for m in self.setup["modules"] if m.get("socket"))]
        if body["channel"] not in channels:
            return
        wanted = body.get("recipients") or self.online()
        others = [c for c, login in self.connections.items() if c is not connection and login["user"] in wanted]
        self.send(body | {"event": "relay", "userId": user["_id"]}, others)

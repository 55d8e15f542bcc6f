"""Serves the built-in table's page, its scripts and the GM's map images."""

import ipaddress
import re
from http import HTTPStatus
from importlib.resources import files
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from hotfoot.server.house import House

TYPES = {
    "html": "text/html; charset=utf-8",
    "mjs": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "json": "application/json",
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpg": "image/jpeg",
    "webp": "image/webp",
}
POLICY = "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'"

_STATIC = re.compile(r"/((?:core|table|lang)(?:/[a-z0-9][a-z0-9.-]*)+\.(\w+))")
_IMAGE = re.compile(r"/images/([0-9a-f]+\.(\w+))")


def respond(house: House, request: Request) -> Response | None:
    """None lets the WebSocket handshake go on."""
    if not _own_host(house, request.headers.get_all("Host")):
        return _response(HTTPStatus.FORBIDDEN, b"Hotfoot does not answer to that name. Use the link that it prints.\n")
    path = request.path.partition("?")[0]
    if path == "/ws":
        return None
    body = None
    if found := _STATIC.fullmatch("/table/index.html" if path in ("/", "/play") else path):
        file = files("hotfoot.web").joinpath(found[1])
        body = file.read_bytes() if len(path) < 200 and file.is_file() else None
    elif found := _IMAGE.fullmatch(path):
        body = house.store.image(found[1])
    if body is None or not found or found[2] not in TYPES:
        return _response(HTTPStatus.NOT_FOUND, b"There is no such page.\n")
    return _response(HTTPStatus.OK, body, TYPES[found[2]])


def _own_host(house: House, hosts: list[str]) -> bool:
    """A site can point a name of its own at this machine, but not an address."""
    try:
        [host] = [urlsplit(f"//{each}").hostname or "" for each in hosts]
        return host in ("localhost", house.address.host) or ipaddress.ip_address(host).is_loopback or house.address.lan
    except ValueError:
        return False


def _response(status: HTTPStatus, body: bytes, kind: str = "text/plain; charset=utf-8") -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-cache",
        "Content-Security-Policy": POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    return Response(status.value, status.phrase, Headers(headers), body)

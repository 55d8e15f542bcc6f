"""Listens on one port for pages and sockets."""

import asyncio
import errno
import logging
from collections.abc import Callable

from websockets.asyncio.server import serve

from hotfoot.errors import InputError
from hotfoot.server import pages
from hotfoot.server.house import House
from hotfoot.server.session import MAX_FRAME_BYTES, Session


async def listen(house: House, ready: Callable[[], None]) -> None:
    address = house.address
    # Browsers open and drop spare connections, and each would print a traceback in the GM's window.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    try:
        server = await serve(
            lambda socket: Session(house, socket).run(),
            "0.0.0.0" if address.reachable else "127.0.0.1",
            address.port,
            process_request=lambda _, request: pages.respond(house, request),
            ssl=address.tls,
            max_size=MAX_FRAME_BYTES,
            max_queue=4,
            compression=None,
            ping_interval=None,
            close_timeout=1,
            server_header=None,
        )
    except OSError as error:
        cause = (
            "is in use, perhaps by another Hotfoot" if error.errno == errno.EADDRINUSE else f"cannot be used ({error})"
        )
        raise InputError(f"Port {address.port} {cause}. Pick another with --port.") from None
    async with server:
        address.port = next(iter(server.sockets)).getsockname()[1]
        ready()
        await asyncio.Future()

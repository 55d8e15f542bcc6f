"""The baseline for a roll: a bare `websockets` echo with one durable SQLite commit. It prints its port."""

import asyncio
import sqlite3
import sys

from websockets.asyncio.server import serve


async def main(file):
    db = sqlite3.connect(file, isolation_level=None)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE said (text)")

    async def echo(socket):
        async for text in socket:
            db.execute("INSERT INTO said VALUES (?)", (text,))
            await socket.send(text)

    async with serve(echo, "127.0.0.1", 0, compression=None) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))

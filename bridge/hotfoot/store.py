"""The saved games: one SQLite file, with one durable commit for each command."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from hotfoot.errors import StoreError

FORMAT = 1
FILE = "hotfoot.sqlite"
WAL = f"{FILE}-wal"
"""Holds the newest commands while Hotfoot runs, and after it is killed."""
SMALLEST_PAGE = 512

SCHEMA = f"""
BEGIN;
CREATE TABLE games (id TEXT PRIMARY KEY, host TEXT NOT NULL, name TEXT NOT NULL);
CREATE TABLE keys (secret TEXT PRIMARY KEY, game TEXT NOT NULL, role TEXT NOT NULL);
CREATE TABLE encounters (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, account TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
    started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    open INTEGER NOT NULL DEFAULT 1, standing TEXT NOT NULL DEFAULT '',
    undone INTEGER NOT NULL DEFAULT 0, setting TEXT NOT NULL
);
CREATE TABLE origins (encounter TEXT PRIMARY KEY, state TEXT NOT NULL);
CREATE TABLE steps (encounter TEXT, number INTEGER, step TEXT NOT NULL, PRIMARY KEY (encounter, number));
CREATE TABLE commands (game TEXT, id TEXT, encounter TEXT NOT NULL, PRIMARY KEY (game, id)) WITHOUT ROWID;
CREATE TABLE images (name TEXT PRIMARY KEY, data BLOB NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
COLUMNS = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"


class Key(NamedTuple):
    secret: str
    game: str
    role: str


class Record(NamedTuple):
    """What a list of encounters shows."""

    id: str
    game: str
    kind: str
    name: str
    started: str
    open: int
    standing: str
    """How it stood when it was last put away."""


class Saved(NamedTuple):
    """An encounter, with each part as JSON."""

    account: str
    origin: str
    setting: str
    steps: list[str]
    undone: int


def _text(data: bytes) -> str:
    """Damaged text is left to its reader, who can say which encounter it is in."""
    return data.decode(errors="replace")


def _pages_in(wal: Path, page_size: int) -> set[int]:
    """After the WAL's 32-byte header, each page has a 24-byte one that starts with its number."""
    data = wal.read_bytes()
    return {int.from_bytes(data[at : at + 4]) for at in range(32, len(data), 24 + page_size)}


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
                # It belongs to a file that has been moved away.
                (folder / WAL).unlink(missing_ok=True)
            self._open(self._inspect())
        except OSError as error:
            raise StoreError(
                f"{folder} cannot be used for saved games ({error.strerror}). Pick another with --data-dir."
            ) from None
        except sqlite3.Error as error:
            raise self._advice(error) from None
        except UnicodeDecodeError:
            # SQLite's complaint quotes the damaged bytes.
            raise self._damaged("its tables cannot be read") from None

    def _inspect(self) -> int:
        """Its format, or 0 if it is new. Writes nothing to it, so that a refused file can still be rescued."""
        wal, size = self.path.with_name(WAL), self.path.stat().st_size
        hot = wal.exists() and wal.stat().st_size > 0
        if not all(os.access(each, os.W_OK) for each in (self.path.parent, self.path, wal) if each.exists()):
            raise self._read_only()
        # SQLite would take it for a new file, and discard its WAL.
        if size < SMALLEST_PAGE and (size or hot):
            raise self._damaged("it is cut short")
        # On closing, a writer would fold a hot WAL into the file, and a reader would leave an empty one behind.
        uri = f"file:{quote(bytes(self.path), safe='')}?mode={'ro' if hot else 'rw'}"
        with closing(sqlite3.connect(uri, uri=True, timeout=0)) as db, closing(sqlite3.connect(":memory:")) as model:
            db.text_factory = _text
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise StoreError(f"{self.path} was saved by a newer Hotfoot. Update Hotfoot. The file is untouched.")
            columns = set(db.execute(COLUMNS))
            model.executescript(SCHEMA)
            if (version or columns) and not (version == FORMAT and columns >= set(model.execute(COLUMNS))):
                raise self._damaged("its tables are not Hotfoot’s")
            # SQLite reads what is missing as zeros, which its own check can pass.
            [(page, count)] = db.execute("SELECT * FROM pragma_page_size, pragma_page_count")
            if set(range(size // page + 1, count + 1)) - (_pages_in(wal, page) if hot else set()):
                raise self._damaged("it is cut short")
            if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise self._damaged("part of it cannot be read")
        return version

    def _open(self, version: int) -> None:
        for file in (self.path, self.path.with_name(WAL)):
            # A restored copy may be open to all. Some disks, such as memory sticks, keep no modes.
            with suppress(FileNotFoundError, PermissionError):
                file.chmod(file.stat().st_mode & 0o700)
        self._db = sqlite3.connect(self.path, isolation_level=None, timeout=0, check_same_thread=False)
        self._db.text_factory = _text
        try:
            # The lock is held until the process ends, which keeps a second server out.
            self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
            if not self.path.stat().st_size:
                # A kill during the switch then leaves no rollback journal for the next inspection to play.
                self._db.execute("PRAGMA journal_mode = MEMORY")
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.executescript("BEGIN EXCLUSIVE; COMMIT;" if version else SCHEMA)
            # Only the inspection needed it.
            self.path.with_name(f"{FILE}-shm").unlink(missing_ok=True)
        except BaseException:
            self._db.close()
            raise

    def _damaged(self, how: str) -> StoreError:
        # A backup put beside the old WAL would have that WAL's pages laid over it.
        return StoreError(
            f"{self.path} is damaged ({how}). With Hotfoot stopped, move it to another folder, "
            f"along with {WAL} if that is there. Then put a backup in its place, or start afresh without one."
        )

    def _read_only(self) -> StoreError:
        return StoreError(
            f"Nothing was saved or changed. {self.path.parent} or a file in it is read-only. "
            "Make them writable, then start Hotfoot again."
        )

    def _advice(self, error: sqlite3.Error) -> StoreError:
        folder = self.path.parent
        # The low byte is the family of an extended code. Python's own errors have none.
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY:
                return StoreError(f"Hotfoot is already running on {folder}. Use that one, or stop it first.")
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB | sqlite3.SQLITE_ERROR:
                return self._damaged(str(error))
            case sqlite3.SQLITE_FULL:
                advice = f"The disk that holds {folder} is full. Free some space, then try again."
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                return self._read_only()
            case sqlite3.SQLITE_IOERR:
                # SQLite does not tell a quota from a disk that has been unplugged or turned read-only.
                advice = (
                    f"The disk that holds {folder} refused. "
                    "Check that it is plugged in, has free space and is not read-only, then try again."
                )
            case _:
                advice = f"The saved games cannot be used ({error}). Stop Hotfoot, then start it again."
        return StoreError(f"Nothing was saved or changed. {advice}")

    def close(self) -> None:
        self._db.close()

    def _run(self, sql: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self._advice(error) from None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._run("BEGIN IMMEDIATE")
        try:
            yield
            self._run("COMMIT")
        except BaseException:
            try:
                self._db.rollback()
            except sqlite3.Error:
                # Left open, it would read the failed command back as done.
                self._db.close()
            raise

    def keys(self) -> list[Key]:
        return [Key(*row) for row in self._run("SELECT secret, game, role FROM keys")]

    def add_key(self, key: Key) -> None:
        self._run("INSERT INTO keys VALUES (?, ?, ?)", *key)

    def remove_keys(self, keys: Iterable[Key]) -> None:
        for key in keys:
            self._run("DELETE FROM keys WHERE secret = ?", key.secret)

    def game(self, id: str) -> tuple[str, str]:
        """Its host and name."""
        [(host, name)] = self._run("SELECT host, name FROM games WHERE id = ?", id)
        return host, name

    def put_game(self, id: str, host: str, name: str) -> None:
        self._run("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", id, host, name)

    def games(self) -> dict[str, str]:
        """Their names, by id."""
        return dict(self._run("SELECT id, name FROM games"))

    def records(self, game: str) -> list[Record]:
        """Oldest first."""
        query = f"SELECT {', '.join(Record._fields)} FROM encounters WHERE game = ? ORDER BY rowid"
        return [Record(*row) for row in self._run(query, game)]

    def encounter(self, id: str) -> Saved:
        [(account, setting, undone)] = self._run("SELECT account, setting, undone FROM encounters WHERE id = ?", id)
        [(origin,)] = self._run("SELECT state FROM origins WHERE encounter = ?", id)
        steps = [step for (step,) in self._run("SELECT step FROM steps WHERE encounter = ? ORDER BY number", id)]
        return Saved(account, origin, setting, steps, undone)

    def add_encounter(self, id: str, game: str, kind: str, name: str, saved: Saved) -> None:
        self._run(
            "INSERT INTO encounters (id, game, account, kind, name, undone, setting) VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(id, game, saved.account, kind, name, saved.undone, saved.setting),
        )
        self._run("INSERT INTO origins VALUES (?, ?)", id, saved.origin)
        for number, step in enumerate(saved.steps):
            self.add_step(id, number, step)

    def add_step(self, encounter: str, number: int, step: str) -> None:
        self._run("INSERT INTO steps VALUES (?, ?, ?)", encounter, number, step)

    def drop_steps(self, encounter: str, first: int) -> None:
        self._run("DELETE FROM steps WHERE encounter = ? AND number >= ?", encounter, first)

    def set_undone(self, encounter: str, undone: int) -> None:
        self._run("UPDATE encounters SET undone = ? WHERE id = ?", undone, encounter)

    def set_setting(self, encounter: str, setting: str) -> None:
        self._run("UPDATE encounters SET setting = ? WHERE id = ?", setting, encounter)

    def reopen(self, encounter: str) -> None:
        self._run("UPDATE encounters SET open = 1 WHERE id = ?", encounter)

    def put_away(self, encounter: str, standing: str) -> None:
        self._run("UPDATE encounters SET open = 0, standing = ? WHERE id = ?", standing, encounter)

    def delete(self, encounter: str) -> None:
        """With its map, unless another has the same. Its command ids stay, so that a late repeat changes nothing."""
        self._run(
            "DELETE FROM images WHERE (SELECT group_concat(id) FROM encounters WHERE instr(setting, images.name)) = ?",
            encounter,
        )
        self._run("DELETE FROM encounters WHERE id = ?", encounter)
        self._run("DELETE FROM origins WHERE encounter = ?", encounter)
        self.drop_steps(encounter, 0)

    def command(self, game: str, id: str) -> str | None:
        """The encounter that a command went to, if it has been carried out."""
        return next(
            (row[0] for row in self._run("SELECT encounter FROM commands WHERE game = ? AND id = ?", game, id)), None
        )

    def add_command(self, game: str, id: str, encounter: str) -> None:
        self._run("INSERT INTO commands VALUES (?, ?, ?)", game, id, encounter)

    def image(self, name: str) -> bytes | None:
        return next((row[0] for row in self._run("SELECT data FROM images WHERE name = ?", name)), None)

    def add_image(self, name: str, data: bytes) -> None:
        self._run("INSERT OR IGNORE INTO images VALUES (?, ?)", name, data)

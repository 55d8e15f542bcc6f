"""The saved games: one SQLite file, with one durable commit for each command."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from hotfoot.errors import StoreError

FORMAT = 1
FILE = "hotfoot.sqlite"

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


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            self._db = sqlite3.connect(self.path, isolation_level=None, timeout=0, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(
                f"{folder} cannot be used for saved games ({error}). Pick another with --data-dir."
            ) from None
        try:
            self._prepare()
        except BaseException:
            self._db.close()
            raise

    def _prepare(self) -> None:
        try:
            # The lock is held until the process ends, which keeps a second server out.
            self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
            [(version,)] = self._db.execute("PRAGMA user_version")
            [(tables,)] = self._db.execute("SELECT count(*) FROM sqlite_master")
            if version > FORMAT:
                raise StoreError(f"{self.path} was saved by a newer Hotfoot. Update Hotfoot. The file is untouched.")
            if tables and not version:
                raise sqlite3.DatabaseError("it is not Hotfoot’s")
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.executescript("BEGIN EXCLUSIVE; COMMIT;" if version else SCHEMA)
        except sqlite3.Error as error:
            raise self._advice(error) from None

    def _advice(self, error: sqlite3.Error) -> StoreError:
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            return StoreError(f"Hotfoot is already running on {self.path.parent}. Use that one, or stop it first.")
        if isinstance(error, sqlite3.OperationalError):
            return StoreError(
                f"Nothing was saved or changed ({error}). Free some disk space, or make {self.path} writable."
            )
        return StoreError(f"{self.path} is damaged ({error}). Restore a backup, or move it away to start afresh.")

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
        finally:
            self._db.rollback()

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

"""The GM's own scenarios and tables: a folder of TOML files, read again whenever it changes."""

import time
from pathlib import Path
from typing import Any

import tomli_w

from hotfoot.errors import InputError, StoreError
from hotfoot.play import files
from hotfoot.rules.names import match, slug
from hotfoot.rules.shelf import Document, Shelf
from hotfoot.rules.systems import SYSTEMS

DISCARDED = "discarded"
KINDS = [*files.TABLES, *SYSTEMS]
"""Each may name only those before it."""


class Library:
    def __init__(self, data_dir: Path, also: tuple[Path, ...] = ()) -> None:
        """`also` are files from elsewhere, whose tables count as well."""
        self.folder, self._also = data_dir / "library", also
        self.problems: list[str] = []
        self.own: dict[tuple[str, str], Path] = {}
        self._stamps: object = None
        self._shelf = Shelf([])

    def shelf(self) -> Shelf:
        paths = [
            path
            for path in sorted(self.folder.rglob("*"))
            if path.suffix.lower() == ".toml" and path.is_file() and not path.name.startswith(".")
            if DISCARDED not in path.relative_to(self.folder).parts
        ]
        stamps = [(path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths]
        if stamps != self._stamps:
            self._read([*paths, *self._also])
            self._stamps = stamps
        return self._shelf

    def _read(self, paths: list[Path]) -> None:
        self.problems, self.own, found = [], {}, []
        for path in paths:
            try:
                found.append((path, files.with_kind(files.read_toml(files.read_text(path)), KINDS)))
            except InputError as error:
                self.problems.append(f"{path.name}: {error}")
        documents, self._shelf = list(files.shipped()), files.shipped_shelf()
        for kind in KINDS:
            for path, keys in [each for each in found if each[1]["kind"] == kind]:
                id = slug(path.stem) or path.stem
                try:
                    if (twin := self.own.get((kind, id))) and path not in self._also:
                        raise InputError(f"It has the same name as {twin}. Rename one.")
                    documents.append(Document(id, kind, path.name, files.plain_keys(files.read_any(keys, self._shelf))))
                    self.own[kind, id] = path
                except InputError as error:
                    self.problems.append(f"{path.name}: {error}")
            if len(documents) > len(files.shipped()):
                self._shelf = Shelf(documents)

    def text(self, document: Document) -> str:
        path = self.own.get((document.kind, document.id))
        return files.read_text(path) if path else to_toml(dict(document.keys))

    def save(self, keys: dict[str, Any], text: str | None, replacing: str | None) -> Document:
        """A file's own text is kept as it is, comments and all."""
        shelf = self.shelf()
        read = files.read_any(keys, shelf)
        id = shelf.find(read.kind, replacing).id if replacing else slug(read.name)[:60] or "untitled"
        path = self.own.get((read.kind, id), self.folder / read.kind / f"{id}.toml")
        if not replacing and (path.exists() or match(id, [each.id for each in shelf.all(read.kind)])):
            raise InputError(f"The library already has “{read.name}”. Give this one another name.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(".draft")
            draft.write_bytes((to_toml(files.plain_keys(read)) if text is None else text).encode())
            draft.replace(path)
        except OSError as error:
            raise StoreError(
                f"{path} cannot be written ({error.strerror}). Free some space, or make it writable."
            ) from None
        self._stamps = None
        return self.shelf().find(read.kind, id)

    def discard(self, kind: str, id: str) -> None:
        document = self.shelf().find(kind, id)
        if (path := self.own.get((kind, document.id))) is None:
            raise InputError(f"“{document.name}” comes with Hotfoot. Only your own can be discarded.")
        try:
            (self.folder / DISCARDED).mkdir(exist_ok=True)
            path.replace(self.folder / DISCARDED / f"{path.stem:.50}-{time.time_ns()}.toml")
        except OSError as error:
            raise StoreError(f"{path} cannot be moved ({error.strerror}). Remove it by hand.") from None


def to_toml(keys: dict[str, Any]) -> str:
    return tomli_w.dumps({"format": files.FORMAT} | keys)

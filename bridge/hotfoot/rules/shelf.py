"""The tables and scenarios that the rules may draw on, already read from their files."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from hotfoot.errors import InputError
from hotfoot.rules.keys import parse
from hotfoot.rules.names import find, match

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    kind: str
    file: str
    keys: Mapping[str, Any]

    @property
    def name(self) -> str:
        return str(self.keys.get("name", self.id))


class Shelf:
    def __init__(self, documents: list[Document]) -> None:
        """Of two documents with one kind and id, the later stands."""
        self._documents: dict[str, dict[str, Document]] = {}
        self._parsed: dict[tuple[str, str], Any] = {}
        for document in documents:
            self._documents.setdefault(document.kind, {})[document.id] = document

    def all(self, kind: str) -> list[Document]:
        return list(self._documents.get(kind, {}).values())

    def find(self, kind: str, name: str) -> Document:
        """By its id, or else by its name."""
        documents = self._documents.get(kind, {})
        by_name = {document.name: document for document in documents.values()}
        if not match(name, documents) and (named := match(name, by_name)):
            return by_name[named]
        return documents[find(name, documents, kind)]

    def table(self, shape: type[T], kind: str, name: str) -> T:
        if (kind, name) not in self._parsed:
            document = self.find(kind, name)
            try:
                self._parsed[kind, name] = parse(shape, dict(document.keys), self)
            except InputError as error:
                raise InputError(f"{document.file}: {error}") from None
        table: T = self._parsed[kind, name]
        return table

    def figures(self, shape: type[T], name: str) -> T:
        return self.table(shape, "figures", name)

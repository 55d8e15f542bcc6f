"""Every error that Hotfoot reports. Each message names the cause and the fix, and is fit to show to a GM."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class HotfootError(Exception):
    """The root of the tree. `code` is what a client sees on the wire."""

    code = "refused"


class InputError(HotfootError, ValueError):
    """A file, message or value is malformed. As a ValueError, pydantic adds its place."""

    code = "malformed"


class LimitError(InputError):
    """Input is past a stated limit."""

    code = "limit"


class RuleError(HotfootError):
    """The rules forbid a choice."""

    code = "rule"


class StaleError(HotfootError):
    """The request, action or encounter is no longer there."""

    code = "stale"


class ForbiddenError(HotfootError):
    """The sender may not do this."""

    code = "forbidden"


class UnauthorisedError(HotfootError):
    """The secret or pairing code is wrong."""

    code = "unauthorised"


class VersionError(HotfootError):
    """The client speaks another version of the protocol."""

    code = "version"


class StoreError(HotfootError):
    """The saved games cannot be read or written."""

    code = "store"


class BusyError(StoreError):
    """Another Hotfoot has the saved games open."""


@contextmanager
def naming(place: Path | str) -> Iterator[None]:
    """Puts a file's name, or a place in it, before any error."""
    try:
        yield
    except HotfootError as error:
        raise type(error)(f"{place}: {error}") from None

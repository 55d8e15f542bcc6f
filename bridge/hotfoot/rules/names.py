"""Names as people type them: any letter case, spacing or punctuation."""

import difflib
import re
import unicodedata
from collections.abc import Collection

from hotfoot.errors import InputError

_WORD = re.compile(r"[^\W_]+")


def slug(name: str) -> str:
    """`Knowledge (nature)` is `knowledge-nature`."""
    return "-".join(_WORD.findall(unicodedata.normalize("NFKC", name).casefold()))


def squash(name: str) -> str:
    return slug(name).replace("-", "") or name.strip()


def title(key: str) -> str:
    return key.replace("-", " ").capitalize()


def nearest(name: str, known: Collection[str], cutoff: float = 0.6) -> str | None:
    squashed = {squash(each): each for each in known}
    close = difflib.get_close_matches(squash(name)[:80], squashed, n=1, cutoff=cutoff)
    return squashed[close[0]] if close else None


def match(name: str, known: Collection[str]) -> str | None:
    """The known spelling of `name`, if there is one."""
    if name in known:
        return name
    wanted = squash(name)
    return next((each for each in known if squash(each) == wanted), None)


def find(name: str, known: Collection[str], what: str) -> str:
    """The known spelling of `name`, or an error that suggests one."""
    if (found := match(name, known)) is not None:
        return found
    if close := nearest(name, known):
        fix = f"Did you mean “{close}”?"
    else:
        fix = f"Use one of: {', '.join(list(known)[:30])}." if known else "Leave it out."
    raise InputError(f"“{name[:80]}” is not a known {what}. {fix}")


def listed(names: Collection[str], last: str = "and") -> str:
    """`Ash, Bryn and Cato`."""
    *most, final = list(names) or ["nobody"]
    return f"{', '.join(most)} {last} {final}" if most else final

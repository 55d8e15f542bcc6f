"""The `hotfoot` command."""

import io
import sys
import unicodedata
from importlib import import_module
from typing import Any

import click

from hotfoot import __version__
from hotfoot.errors import HotfootError

COMMANDS = {
    "demo": "serve",
    "serve": "serve",
    "run": "run",
    "odds": "odds",
    "check": "check",
    "handouts": "handouts",
    "saved": "saved",
    "install": "install",
    "revoke": "revoke",
    "schema": "schema",
}
"""The module that has each. One is imported only when needed, so that the server starts quickly."""


class _Hotfoot(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"hotfoot.cli.{COMMANDS[cmd_name]}"), cmd_name) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HotfootError as error:
            raise click.ClickException(printable(str(error))) from None


def printable(text: str) -> str:
    """Keeps a file's control characters from steering the terminal."""
    return "".join(letter if letter == "\n" or unicodedata.category(letter) != "Cc" else "?" for letter in text)


@click.group(cls=_Hotfoot)
@click.version_option(__version__)
def main() -> None:
    """Pathfinder 1e chases and overland pursuits for virtual tabletops."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")

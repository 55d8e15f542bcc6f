"""`hotfoot check`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import click

from hotfoot.cli import printable
from hotfoot.errors import HotfootError
from hotfoot.play import automatic, files
from hotfoot.rules.systems import SYSTEMS


@contextmanager
def naming(file: Path) -> Iterator[None]:
    """Puts the file's name before any error."""
    try:
        yield
    except HotfootError as error:
        raise type(error)(f"{file}: {error}") from None


@click.command()
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
def check(paths: tuple[Path, ...]) -> None:
    """Check scenarios and tables."""
    failed = False
    for path in paths:
        try:
            with naming(path):
                click.echo(printable(f"{path}: {_check(path)} is fine."))
        except HotfootError as error:
            click.echo(printable(f"Error: {error}"), err=True)
            failed = True
    if failed:
        raise SystemExit(1)


def _check(path: Path) -> str:
    shelf = files.shipped_shelf()
    read = files.read_any(files.read_toml(files.read_text(path)), shelf)
    if system := SYSTEMS.get(read.kind):
        state = system.begin(read, shelf)
        if read.script:
            list(automatic.run(read, state, Random(0)))
    return f"the {read.kind} “{read.name}”"

"""What several commands take."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import platformdirs

from hotfoot.errors import HotfootError

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: platformdirs.user_data_path("hotfoot", appauthor=False),
    help="Where games and your library are kept. By default, your user data folder.",
)


@contextmanager
def naming(file: Path) -> Iterator[None]:
    """Puts the file's name before any error."""
    try:
        yield
    except HotfootError as error:
        raise type(error)(f"{file}: {error}") from None

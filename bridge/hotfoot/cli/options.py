"""What several commands take."""

from pathlib import Path

import click

from hotfoot.store.file import usual_folder

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=usual_folder,
    help="Where games and your library are kept. By default, your user data folder.",
)

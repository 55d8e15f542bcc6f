"""`hotfoot install`."""

import click

from hotfoot.cli.install_foundry import foundry
from hotfoot.cli.install_roll20 import roll20


@click.group(commands=[foundry, roll20])
def install() -> None:
    """Put Hotfoot into a virtual tabletop."""

"""`hotfoot install`."""

import click

from hotfoot.cli.install_foundry import foundry


@click.group(commands=[foundry])
def install() -> None:
    """Put Hotfoot into a virtual tabletop."""

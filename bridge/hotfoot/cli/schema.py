"""`hotfoot schema`."""

import json

import click

from hotfoot.server.schema import wire_schema


@click.command()
def schema() -> None:
    """Print the protocol's JSON Schema."""
    click.echo(json.dumps(wire_schema(), indent=1))

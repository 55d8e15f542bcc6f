"""The `hotfoot` command."""
import json
import click

@click.group()
def main() -> None: ...

@main.command()
def schema() -> None:
    from hotfoot.server.schema import wire_schema
    click.echo(json.dumps(wire_schema(), indent=1))

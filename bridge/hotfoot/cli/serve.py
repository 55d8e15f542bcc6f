"""`hotfoot serve` and `hotfoot demo`."""

import asyncio
import contextlib
import secrets
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import platformdirs

from hotfoot.play import commands
from hotfoot.play.controls import Sender
from hotfoot.play.game import TABLE
from hotfoot.server.app import listen
from hotfoot.server.house import Address, House
from hotfoot.store import Store

PORT = 7461
DEMOS = [("pursuit", "the-stolen-bell"), ("chase", "the-toll-thief")]

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: platformdirs.user_data_path("hotfoot", appauthor=False),
    help="Where games are saved. By default, your user data folder.",
)


def _options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option("--lan", is_flag=True, help="Let phones and other computers on your network connect."),
        click.option("--no-browser", is_flag=True, help="Do not open the table in a browser."),
        data_dir_option,
        click.option(
            "--port", type=click.IntRange(0, 65535), default=PORT, show_default=True, help="0 picks a free one."
        ),
    ):
        command = option(command)
    return command


@click.command()
@_options
def serve(**options: Any) -> None:
    """Run the server, and the built-in table."""
    _serve([], **options)


@click.command()
@_options
def demo(**options: Any) -> None:
    """Run the server, with samples ready to play on the built-in table."""
    _serve(DEMOS, **options)


def _serve(samples: list[tuple[str, str]], port: int, data_dir: Path, no_browser: bool, lan: bool) -> None:
    with contextlib.closing(Store(data_dir)) as store, contextlib.suppress(KeyboardInterrupt):
        house = House(store, Address(port, lan), click.echo)
        for kind, sample in samples:
            _lay_out(house, kind, sample)

        def ready() -> None:
            [link] = house.links("gm")
            click.echo(f"Hotfoot is running. Keep this window open, and press Ctrl+C to stop.\nThe GM’s link: {link}")
            house.access.new_code()
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

        asyncio.run(listen(house, ready))


def _lay_out(house: House, kind: str, sample: str) -> None:
    """A sample that is still being played is left as it stands."""
    game = house.room(TABLE).game
    document = game.shelf().find(kind, sample)
    same = [each for each in game.encounters.values() if each.state.name == document.name]
    if all(each.state.outcome for each in same):
        for each in same:
            game.command(secrets.token_hex(), each.id, commands.Act(do="act", action="close"), Sender())
        game.command(secrets.token_hex(), None, commands.Start(do="start", scenario=dict(document.keys)), Sender())

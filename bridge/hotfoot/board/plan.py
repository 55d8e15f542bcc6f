"""What every layout gives: places for tokens, drawings, and the way back from a point to the rules."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from hotfoot.board.layout import DrawingView, Point, Scene
from hotfoot.rules.stage import Piece, Stage

Sizes = dict[str, tuple[float, float]]
"""The tokens to place, by creature, in pixels."""

Spot = tuple[str, float]
"""A zone, and how far along it."""

INK = "#ffffff"
LETTER_WIDTH = 0.6
"""Of the font size, roughly."""


class Plan(NamedTuple):
    places: dict[str, Point]
    drawings: list[DrawingView]
    locate: Callable[[Point], Spot | None]
    jump: bool


def beside_rider(piece: Piece, stage: Stage, places: dict[str, Point]) -> Point | None:
    """Where a mount's rider stands, if they are together."""
    together = piece.rider in places and any(each[:2] == (piece.rider, piece.zone) for each in stage.pieces)
    return places[piece.rider or ""] if together else None


def shape(
    name: str,
    kind: Literal["box", "label", "dot", "line"],
    box: tuple[float, float, float, float],
    colour: str,
    *,
    text: str = "",
    font_size: float = 24,
    hidden: bool = False,
) -> DrawingView:
    x, y, width, height = (round(figure) for figure in box)
    return {
        "id": name,
        "shape": kind,
        "x": x,
        "y": y,
        "width": max(1, width),
        "height": max(1, height),
        "points": [],
        "text": text,
        "font_size": min(256, max(8, round(font_size))),
        "colour": colour,
        "hidden": hidden,
    }


def line(name: str, points: Sequence[Point], colour: str, hidden: bool = False) -> DrawingView:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    box = (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return {**shape(name, "line", box, colour, hidden=hidden), "points": [(round(x), round(y)) for x, y in points]}


def caption(name: str, text: str, centre: Point, scene: Scene, colour: str = INK, hidden: bool = False) -> DrawingView:
    """Text about a point, kept on the scene."""
    size = scene.cell * 0.3
    width, height = size * (LETTER_WIDTH * len(text) + 1), size * 1.5
    x = max(scene.x, min(centre[0] - width / 2, scene.x + scene.width - width))
    y = max(scene.y, min(centre[1] - height / 2, scene.y + scene.height - height))
    return shape(name, "label", (x, y, width, height), colour, text=text, font_size=size, hidden=hidden)

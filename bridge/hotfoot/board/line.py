"""Distances along a route."""

import math
from collections.abc import Sequence
from itertools import pairwise

from hotfoot.board.layout import Point


def length(points: Sequence[Point]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(points))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def point_at(points: Sequence[Point], distance: float) -> Point:
    for start, end in pairwise(points):
        stretch = math.dist(start, end)
        if distance < stretch:
            return between(start, end, max(0, distance) / stretch if stretch else 0)
        distance -= stretch
    return points[-1]


def share_nearest(start: Point, end: Point, point: Point) -> float:
    """How far from `start` to `end` the spot nearest to `point` lies, from 0 to 1."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    square = dx * dx + dy * dy
    return min(1, max(0, ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / square)) if square else 0

"""A chase on a map: in lanes, or trailing along a route."""

import math
from functools import lru_cache

from hotfoot.board import line as route
from hotfoot.board.floor import Cells, Floor
from hotfoot.board.layout import Board, DrawingView, Point, Scene
from hotfoot.board.plan import INK, LETTER_WIDTH, Plan, Sizes, Spot, beside_rider, caption, line, shape
from hotfoot.rules.stage import Stage, Zone

LANE_COLUMNS = 3
LANE_ROWS = 15
TRAIL_SHARE = 0.45
"""On a short route the bands are squeezed into this much of it, so that the leader has somewhere to go."""


def lanes(stage: Stage, board: Board, sizes: Sizes, strip: tuple[int, int]) -> Plan:
    """The leader's lane is on the right. Each token keeps a row, so that it moves only sideways."""
    floor = Floor(board.scene)
    pieces = [piece for piece in stage.pieces if piece.name in sizes]
    footprints = {name: floor.footprint(*size) for name, size in sizes.items()}
    index, strips = strip
    room = max(2, floor.whole.rows // strips)
    stacked = sum(footprints[piece.name][1] for piece in pieces if not piece.rider)
    rows = min(room, max(LANE_ROWS, stacked + 1)) - 1
    top = min(index * room + (room - rows - 1) // 2, max(0, floor.whole.rows - 2))

    zones = stage.zones[::-1]
    widest = max([columns for columns, _ in footprints.values()], default=1)
    needs = [_columns_needed([footprints[p.name] for p in pieces if p.zone == zone.id], rows) for zone in zones]
    widths = _share(needs, max(LANE_COLUMNS, widest), floor.whole.columns)
    areas, drawings = _draw_lanes(zones, tuple(widths), top, rows, board.scene)

    places: dict[str, Point] = {}
    gap = max(0, min(1, (rows - stacked) // max(1, len(pieces))))
    row = max(0, (rows - stacked - gap * (len(pieces) - 1)) // 2)
    for piece in pieces:
        area, size_in_cells = areas[piece.zone], footprints[piece.name]
        x, y = floor.corner(area.column + area.columns / 2, area.row + row % rows + size_in_cells[1] / 2)
        if piece.rider in places:
            y = places[piece.rider][1]
        else:
            row += size_in_cells[1] + gap
        places[piece.name] = floor.place((x, y), size_in_cells, area)

    def locate(point: Point) -> Spot | None:
        for zone, box in zip(zones, drawings[::2], strict=True):
            if box["x"] <= point[0] < box["x"] + box["width"] and box["y"] <= point[1] < box["y"] + box["height"]:
                return zone.id, 0
        return None

    return Plan(places, drawings, locate, jump=True)


@lru_cache(maxsize=64)
def _draw_lanes(
    zones: tuple[Zone, ...], widths: tuple[float, ...], top: int, rows: int, scene: Scene
) -> tuple[dict[str, Cells], list[DrawingView]]:
    """Each lane's room for tokens, and its box and label. They seldom change from round to round."""
    floor, cell = Floor(scene), scene.cell
    left = (floor.whole.columns - sum(widths)) // 2
    areas, drawings = {}, []
    for zone, width in zip(zones, widths, strict=True):
        areas[zone.id] = Cells(int(left), top + 1, max(1, int(width)), rows)
        x, y = floor.corner(left, top)
        size = min(cell * 0.38, width * cell / (LETTER_WIDTH * (len(zone.label) + 1)))
        drawings += [
            shape(f"lane-{zone.id}", "box", (x, y, width * cell, (rows + 1) * cell), zone.colour),
            shape(f"label-{zone.id}", "label", (x, y, width * cell, cell), INK, text=zone.label, font_size=size),
        ]
        left += width
    return areas, drawings


def _columns_needed(footprints: list[tuple[int, int]], rows: int) -> int:
    widest = max([columns for columns, _ in footprints], default=1)
    return max(widest, math.ceil(sum(columns * height for columns, height in footprints) / rows))


def _share(needs: list[int], usual: int, columns: int) -> list[float]:
    """Each lane gets the usual width, or what its crowd needs. A narrow scene takes it back from the emptiest."""
    if columns < len(needs):
        return [columns / len(needs)] * len(needs)
    widths = [max(usual, need) for need in needs]
    while sum(widths) > columns:
        spare = [(width > 1, width - need) for width, need in zip(widths, needs, strict=True)]
        widths[spare.index(max(spare))] -= 1
    return list(map(float, widths))


def trail(stage: Stage, board: Board, sizes: Sizes) -> Plan:
    """The leader advances along the route, and each band lies its distance behind."""
    scene, points, floor = board.scene, board.route, Floor(board.scene)
    whole = route.length(points)
    farthest = max(zone.feet or 0 for zone in stage.zones)
    scale = min(scene.cell / scene.feet, whole * TRAIL_SHARE / farthest)
    behind: dict[str, float] = {}
    last = -math.inf
    for zone in stage.zones:
        # Bands stay a space apart where the route allows, so that a drag can tell them apart.
        last = behind[zone.id] = max((zone.feet or 0) * scale, last + min(scene.cell * 1.5, whole / 14))
    head = last + (whole - last) * stage.progress
    anchors = {
        zone.id: points[0] if zone.feet is None else route.point_at(points, head - behind[zone.id])
        for zone in stage.zones
    }

    places: dict[str, Point] = {}
    for piece in stage.pieces:
        if piece.name in sizes:
            places[piece.name] = floor.place(
                beside_rider(piece, stage, places) or anchors[piece.zone], floor.footprint(*sizes[piece.name])
            )
    drawings = [] if board.drawing else [line("route", points, stage.zones[0].colour)]
    for number, zone in enumerate(stage.zones):
        (x, y), radius = anchors[zone.id], scene.cell * 0.2
        along = 0 if zone.feet is None else head - behind[zone.id]
        label = route.beside(points, along, scene.cell * (1.5 if number % 2 else -1.5))
        drawings += [
            shape(f"mark-{zone.id}", "dot", (x - radius, y - radius, 2 * radius, 2 * radius), zone.colour),
            caption(f"label-{zone.id}", zone.label, label, scene),
        ]

    def locate(point: Point) -> Spot | None:
        return min(anchors, key=lambda zone: math.dist(anchors[zone], point)), 0

    return Plan(places, drawings, locate, jump=False)

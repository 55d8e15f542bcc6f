"""A pursuit or race on a map: at points that the GM clicked, or on a strip of tiles."""

import math
from collections.abc import Callable

from hotfoot.board import line as route
from hotfoot.board.floor import Floor
from hotfoot.board.layout import Board, DrawingView, Point
from hotfoot.board.plan import INK, LETTER_WIDTH, Plan, Sizes, Spot, beside_rider, caption, line, shape
from hotfoot.rules.stage import Piece, Stage, Zone

SIGN_COLOUR = "#d9534f"
TILE_COLUMNS, TILE_ROWS = 4, 13
"""The size that a strip's tile has where there is room."""

Stretch = Callable[[str, str | None], tuple[Point, Point]]
"""Where a tile starts and ends, for someone bound for that next tile."""


def tiles(stage: Stage, board: Board, sizes: Sizes, strip: tuple[int, int]) -> Plan:
    floor, cell = Floor(board.scene), board.scene.cell
    clicked = len(board.route) == len(stage.zones)
    stretch, drawings, rows = (*_points(stage, board), 0) if clicked else _strip(stage, floor, strip)

    def at(zone: str, along: float, toward: str | None = None) -> Point:
        return route.between(*stretch(zone, toward), along)

    for number, sign in enumerate(stage.signs):
        start, end = at(sign.zone, sign.start), at(sign.zone, sign.end)
        drop = cell * (1.2 + 0.4 * (number % 3))
        if rows > 4:
            start, end = ((x, y + (rows - rows // 2 - 0.2) * cell - drop) for x, y in (start, end))
            drop = cell * 0.2
        x, y = route.between(start, end, 0.5)
        if start == end:
            drawings.append(_dot(f"sign-{number}", start, cell * 0.15, SIGN_COLOUR, sign.hidden))
        else:
            drawings.append(line(f"sign-{number}", [start, end], SIGN_COLOUR, sign.hidden))
        drawings.append(caption(f"sign-text-{number}", sign.text, (x, y + drop), board.scene, hidden=sign.hidden))

    places: dict[str, Point] = {}
    groups: dict[str, list[Piece]] = {}
    # Those in plain sight go first, or stepping aside for a hidden token would give it away.
    for piece in sorted(stage.pieces, key=lambda piece: bool(piece.hidden)):
        groups.setdefault(piece.group, []).append(piece)
    for number, (first, *rest) in enumerate(groups.values()):
        x, y = at(first.zone, first.along, first.toward)
        pieces = [piece for piece in (first, *rest) if piece.name in sizes]
        names = [piece.name for piece in pieces if piece.rider not in sizes]
        # On a strip a group stands in a column, so that all its tokens show the same progress.
        pitch = cell * min(2, max(0, rows - 3) // max(1, len(names)))
        for piece in pieces:
            near = beside_rider(piece, stage, places) or (x, y + pitch * (names.index(piece.name) - len(names) // 2))
            places[piece.name] = floor.place(near, floor.footprint(*sizes[piece.name]))
        top = min([places[name][1] - sizes[name][1] / 2 for name in names], default=y) - cell * 0.3
        drawings.append(caption(f"place-{number}", first.label, (x, top), board.scene, hidden=bool(first.hidden)))

    def locate(point: Point) -> Spot | None:
        spots = [(zone.id, route.share_nearest(*stretch(zone.id, None), point)) for zone in stage.zones]
        # Where one tile ends and the next starts, the later one has it.
        return min(reversed(spots), key=lambda spot: math.dist(at(*spot), point))

    return Plan(places, drawings, locate, jump=not clicked)


def _dot(name: str, centre: Point, radius: float, colour: str, hidden: bool) -> DrawingView:
    return shape(name, "dot", (centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius), colour, hidden=hidden)


def _points(stage: Stage, board: Board) -> tuple[Stretch, list[DrawingView]]:
    points = {zone.id: point for zone, point in zip(stage.zones, board.route, strict=True)}
    zones, cell = {zone.id: zone for zone in stage.zones}, board.scene.cell
    before = {following: zone.id for zone in stage.zones for following in zone.next}

    def stretch(zone: str, toward: str | None) -> tuple[Point, Point]:
        start, ends = points[zone], [points[each] for each in ([toward] if toward else zones[zone].next)]
        if ends:
            return start, (sum(x for x, _ in ends) / len(ends), sum(y for _, y in ends) / len(ends))
        # The last tile has no next point, so it carries straight on for half a step.
        return start, route.between(points[before[zone]], start, 1.5) if zone in before else (start[0] + cell, start[1])

    drawings = []
    for zone in stage.zones:
        x, y = points[zone.id]
        for each in zone.next:
            hidden = zone.hidden or zones[each].hidden
            drawings.append(line(f"way-{zone.id}-{each}", [(x, y), points[each]], zone.colour, hidden))
        if not zone.next:
            drawings.append(line(f"way-{zone.id}-end", stretch(zone.id, None), zone.colour, zone.hidden))
        drawings += [
            _dot(f"tile-{zone.id}", (x, y), cell * 0.25, zone.colour, zone.hidden),
            caption(f"label-{zone.id}", zone.label, (x, y + cell * 0.75), board.scene, hidden=zone.hidden),
        ]
    return stretch, drawings


def _strip(stage: Stage, floor: Floor, strip: tuple[int, int]) -> tuple[Stretch, list[DrawingView], int]:
    """Tiles run left to right, and wrap like lines of text. Also gives a tile's height in grid spaces."""
    cell, room = floor.scene.cell, floor.whole.rows / strip[1]
    columns, rows = (max(zone.cell[axis] for zone in stage.zones) + 1 for axis in (0, 1))

    def size(across: int) -> tuple[float, float]:
        lines = math.ceil(columns / across)
        return min(2 * TILE_COLUMNS, floor.whole.columns / across), min(TILE_ROWS, room / (rows * lines))

    across = max(range(columns, 0, -1), key=lambda n: min(1.0, size(n)[0] / 3, size(n)[1] / 3))
    width, height = (float(int(side)) if side >= 2 else side for side in size(across))
    left = (floor.whole.columns - width * across) // 2
    top = int(strip[0] * room + (room - height * rows * math.ceil(columns / across)) / 2)

    def corner(zone: Zone) -> Point:
        line_number, column = divmod(zone.cell[0], across)
        return floor.corner(left + column * width, top + (line_number * rows + zone.cell[1]) * height)

    corners, drawings = {zone.id: corner(zone) for zone in stage.zones}, []
    for zone in stage.zones:
        x, y = corners[zone.id]
        font = min(cell * 0.38, height * cell / 3, width * cell / (LETTER_WIDTH * (len(zone.label) + 1)))
        drawings += [
            shape(f"tile-{zone.id}", "box", (x, y, width * cell, height * cell), zone.colour, hidden=zone.hidden),
            shape(
                f"label-{zone.id}",
                "label",
                (x, y, width * cell, font * 2),
                INK,
                text=zone.label,
                font_size=font,
                hidden=zone.hidden,
            ),
        ]

    def stretch(zone: str, toward: str | None) -> tuple[Point, Point]:
        (x, y), inset = corners[zone], min(cell, width * cell / 2) / 2
        middle = y + (height // 2 + 0.5 if height >= 2 else height / 2) * cell
        return (x + inset, middle), (x + width * cell - inset, middle)

    return stretch, drawings, int(height)

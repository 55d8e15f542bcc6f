import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hotfoot.board import lay_out
from hotfoot.board.layout import Board, Scene
from hotfoot.errors import RuleError
from hotfoot.play import changes
from hotfoot.rules.stage import Piece, Stage, Zone
from tests.playing import chase, runner

ZONES = tuple(Zone(str(n), f"Band {n}", "#000000", feet) for n, feet in enumerate([0, 5, 30, 60, 120, 200, None]))


@settings(derandomize=True, max_examples=80, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 6), st.sampled_from([0.5, 1, 1, 2, 3])), min_size=1, max_size=12),
    st.integers(16, 60),
    st.integers(14, 40),
    st.sampled_from([50, 70, 140]),
    st.booleans(),
    st.floats(0, 1),
)
def test_tokens_never_land_on_each_other_or_off_the_scene(tokens, columns, rows, cell, routed, progress):
    scene = Scene(id="s", x=300, y=200, width=columns * cell, height=rows * cell, cell=cell)
    board = Board(scene=scene, route=[(0, 0), (900, 400), (99_000, 400)] if routed else [])
    sizes = {str(n): (size * cell, size * cell) for n, (_, size) in enumerate(tokens)}
    pieces = tuple(Piece(str(n), str(zone)) for n, (zone, _) in enumerate(tokens))
    places = lay_out(Stage("bands", ZONES, pieces, progress), board, sizes).places
    boxes = [(*places[name], sizes[name][0] / 2) for name in sizes]
    for x, y, half in boxes:
        assert 300 <= x - half <= x + half <= 300 + scene.width
        assert 200 <= y - half <= y + half <= 200 + scene.height
    for (x, y, half), (other_x, other_y, other_half) in itertools.combinations(boxes, 2):
        assert max(abs(x - other_x), abs(y - other_y)) >= half + other_half


def test_a_crowded_lane_widens_to_hold_everyone():
    sizes = {str(n): (100, 100) for n in range(60)}
    plan = lay_out(Stage("bands", ZONES, tuple(Piece(name, "3") for name in sizes)), Board(scene=Scene(id="s")), sizes)
    assert {plan.locate(place) for place in plan.places.values()} == {("3", 0)}


def place(table, name):
    return next((token["x"], token["y"]) for token in table.view["map"]["tokens"] if token["id"] == name)


def drag_to(table, name, band, user=None):
    box = next(each for each in table.view["map"]["drawings"] if each["id"] in (f"lane-{band}", f"mark-{band}"))
    table.send("drag", user, token=name, x=box["x"] + 20, y=box["y"] + 20)


def test_the_gms_drag_is_an_override_and_a_nudge_is_nothing(chase_table):
    table = chase_table.start(chase(runner("Fox"), runner("Ash")), seats={"Ash": {"owners": ["ann"]}})
    before = table.view
    drag_to(table, "Ash", "short")
    drag_to(table, "Fox", "leader")
    assert table.view == before
    with pytest.raises(RuleError, match="the rolls move the tokens"):
        drag_to(table, "Ash", "close-contact", "ann")
    drag_to(table, "Ash", "long")
    assert table.log[-1] == "The GM moves Ash to Long."
    table.act("undo")
    assert table.view["map"] == before["map"]


def test_on_a_route_the_leader_advances_and_the_rest_trail(chase_table):
    table = chase_table.begin(runner("Fox"), runner("Near", "point-blank"), runner("Far", "long"))
    table.send("lay", board={"scene": {"id": "s", "width": 20_000}, "route": [[0, 550], [20_000, 550]]})
    start = place(table, "Fox")[0]
    table.even_round()
    fox, near, far = (place(table, name)[0] for name in ("Fox", "Near", "Far"))
    assert (fox > start, fox - near, fox - far) == (True, 600, 4000)
    drag_to(table, "Far", "medium")
    assert table.bands["Far"] == "medium"


VALUES = st.recursive(
    st.integers(0, 3) | st.none(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(VALUES, VALUES)
def test_changes_play_forward_and_back(one, other):
    was, now = {"state": one}, {"state": other}
    found = list(changes.compare(was, now, []))
    assert (changes.forward(was, found), changes.back(now, found)) == (now, was)

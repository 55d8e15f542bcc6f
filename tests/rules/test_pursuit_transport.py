"""Mounts, vessels, swimming and flight."""

import pytest

from hotfoot.errors import HotfootError
from tests.playing import Table
from tests.trailing import FAST, WOODS, Run, do, hour, hunt, member, pursuit, race, tracker

HORSE = {"name": "Horse", "speed": 50, "size": "large", "hit_points": 15, "level": 2, "constitution": 30}
RIDER = member("Fox", mount=HORSE)
BIRD = member("Fox", fly_speed=60, movement="fly")
SEA = {"terrain": "water", "progress": 500}
HUSTLE = hour(Foxes=do(hustle=True))


def horse(run):
    body = run.state.bodies["Horse"]
    return body.hit_points, body.nonlethal, body.conditions


def test_a_mount_takes_a_hustle_as_lethal_damage_which_no_hour_heals():
    run = Run(race(HUSTLE, HUSTLE, hour(), hour(), foxes=[RIDER]))
    assert (run.distances(), horse(run), run.health()[1]) == ([10, 20, 24, 28], (14, 0, ["fatigued"]), (0, "fresh"))


def test_a_mount_fails_every_forced_march_and_a_night_heals_its_level():
    day = [*[hour()] * 8, hour(forced_march=True, Foxes=do(Fox={"march": 20, "march_damage": 5}))]
    assert horse(Run(race(*day, foxes=[RIDER]))) == (10, 0, ["fatigued"])
    run = Run(race(*day, hour(), foxes=[RIDER]))
    assert (horse(run), run.distances()[-2:]) == ((12, 0, []), [45, 50])


def test_mounts_count_toward_size_and_not_numbers():
    assert Run(pursuit(hunt(), foxes=[RIDER, member("Kit", mount=HORSE | {"name": "Mare"})])).dcs() == [14]


def test_a_led_mount_still_leaves_its_tracks(store):
    table = Table(store).start(pursuit(foxes=[RIDER]))
    table.act("mount", "Fox")
    assert "Tracking DC 14" in table.view["detail"]["groups"][1]["notes"][-1]


VESSELS = {"raft": 0.5, "keelboat": 1, "rowboat": 1.5, "sailing ship": 2, "warship": 2.5, "longship": 3, "galley": 4}


@pytest.mark.parametrize(("vessel", "miles"), VESSELS.items())
def test_a_vessel_keeps_fractions(vessel, miles):
    assert Run(race(hour(), hour(), route=[SEA], foxes={"vessel": vessel})).distances() == [miles, 2 * miles]


@pytest.mark.parametrize(("current", "distances"), [(0, [1.5, 4.5]), (2, [3.5, 8.5]), (-2, [0, 1])])
def test_rowers_hustle_and_the_current_does_not(current, distances):
    run = Run(race(hour(), HUSTLE, route=[SEA | {"current": current}], foxes={"vessel": "rowboat"}))
    assert run.distances() == distances


def test_a_vessel_is_used_only_on_water():
    assert Run(race(*[hour()] * 4, route=["plain", SEA], foxes={"vessel": "raft"})).distances() == [3, 6, 9, 9.5]


@pytest.mark.parametrize(("vessel", "miles", "phases"), [("keelboat", 1, 10), ("sailing ship", 2, 24)])
def test_walkers_rest_while_a_vessels_day_goes_on(vessel, miles, phases):
    run = Run(race(*[hour()] * (phases + 1), foxes={"vessel": vessel, "route": [SEA]}))
    assert run.distances() == [miles * n for n in range(1, phases + 2)]
    assert run.distances("Hounds")[7:] == [24] * (phases - 7) + [27]
    assert (run.state.day, run.state.phase, run.rolls("march")) == (2, 1, [])


def test_each_group_is_forced_past_its_own_day():
    forced = hour(forced_march=True, Foxes=do(Fox={"march": 20}), Hounds=do(Hound={"march": 20}))
    run = Run(race(*[hour()] * 8, *[forced] * 3, foxes={"vessel": "keelboat", "route": [SEA]}))
    checks = [(roll.who, roll.dc) for roll in run.rolls("march")]
    assert checks == [("Hound", 12), ("Hound", 14), ("Fox", 12), ("Hound", 16)]


def test_only_oars_can_hustle():
    assert Run(race(HUSTLE, route=[SEA], foxes={"vessel": "longship", "sail": False})).distances() == [6]
    with pytest.raises(HotfootError, match="cannot hustle under sail"):
        Run(race(HUSTLE, route=[SEA], foxes={"vessel": "longship"}))


def test_rowers_bear_the_strain_and_not_their_mounts():
    run = Run(race(HUSTLE, HUSTLE, route=[SEA], foxes={"vessel": "galley", "members": [RIDER]}))
    assert (horse(run), run.health()[-1]) == ((15, 0, []), (1, "fatigued"))


@pytest.mark.parametrize(
    ("keys", "die", "distance", "nonlethal"), [({}, 15, 2, 0), ({}, 14, 2, 4), ({"swim_speed": 60}, 1, 6, 0)]
)
def test_swimming(keys, die, distance, nonlethal):
    fox = member("Fox", speed=40, movement="swim", skills={"swim": 5}, **keys)
    run = Run(race(hour(Foxes=do(Fox={"swim": die, "swim_damage": 4})), route=[SEA], foxes=[fox]))
    assert (run.distances(), run.health()) == ([distance], [(nonlethal, "fresh")])


def test_swimmers_walk_on_dry_land():
    run = Run(race(hour(), foxes=[member("Fox", movement="swim")]))
    assert (run.distances(), run.rolls("swim")) == ([3], [])


@pytest.mark.parametrize(
    ("route", "others", "distances"),
    [
        (["jungle", "forest"], [], [24, 40]),
        (["underground"] * 2, [], [6, 12]),
        (["jungle"], [member("Kit", speed=40)], [4, 8]),
    ],
)
def test_a_group_that_all_flies_crosses_open_tiles_as_8(route, others, distances):
    assert Run(race(hour(), hour(), route=route, foxes=[BIRD, *others])).distances() == distances


@pytest.mark.parametrize(
    ("terrain", "weather", "dc"),
    [
        ("plain", "clear", 23),
        ("water", "rain", 27),
        ("forest", "snow", 32),
        ("urban", "clear", 28),
        ("jungle", "storm", 40),
        ("underground", "storm", 23),
    ],
)
def test_a_flier_is_followed_by_sight(terrain, weather, dc):
    """The lead is 6, or 5 in a storm."""
    run = Run(pursuit(hunt(weather=weather), route=[{"terrain": terrain, "progress": 8}], foxes=[BIRD]))
    assert [(roll.dc, roll.label) for roll in run.rolls("track")] == [(dc, "Tracking (Perception)")]


def test_from_the_air_size_counts_and_age_numbers_and_marks_do_not():
    foxes = [member(name, size="huge") for name in ("Fox", "Vixen", "Kit")]
    script = hunt(Foxes=do(Fox={"obscure": True})), *[hunt(Hounds=do(Hound=FAST))] * 8
    hounds = [tracker(fly_speed=30, movement="fly")]
    # The lead is 1 + 8 x 3.
    assert Run(pursuit(*script, head_start=8, route=[WOODS], foxes=foxes, hounds=hounds)).dcs() == [25 + 12 - 2]

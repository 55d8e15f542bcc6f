"""Advantages, crafting, recovery, gathering information, traps, and orders that contradict each other."""

import pytest

from hotfoot.errors import HotfootError
from tests.playing import Table
from tests.trailing import FAST, TRACK, WOODS, Run, do, hour, hunt, member, pursuit, race, seek, tracker

PAIR = [member("Fox"), member("Kit")]
ROAD = [{"terrain": "road", "progress": 99}]


def craft(check, **keys):
    return hour(Foxes=do(Fox=seek(check, "craft-tools", **keys)))


@pytest.mark.parametrize(("check", "distance"), [(15, 4), (14, 3), (11, 3), (10, 2)])
def test_a_near_miss_slows_the_member_and_a_bad_one_the_group(check, distance):
    run = Run(race(hour(Foxes=do(Fox=seek(check))), foxes=[member("Fox", speed=40), member("Kit")]))
    assert run.distances() == [distance]


@pytest.mark.parametrize(
    ("terrain", "field"),
    [("hill", "nature"), ("underground", "dungeoneering"), ("urban", "local"), ("planar", "planes")],
)
def test_knowing_the_terrain_takes_its_own_field(terrain, field):
    fox, tile = member("Fox", skills={f"knowledge ({field})": 5}), {"terrain": terrain, "max_advantages": 1}
    assert Run(race(hour(Foxes=do(Fox=seek(10, "know-the-terrain"))), foxes=[fox], route=[tile])).distances() == [4]


def test_crafting_takes_a_success_for_each_member_and_lasts_the_tile():
    run = Run(race(craft(15), craft(1), craft(15), *[hour()] * 5, foxes=PAIR, route=["forest"] * 2))
    assert run.distances() == [0, 0, 0, 4, 8, 12, 16, 19]


@pytest.mark.parametrize(("second", "distances"), [(15, [0, 4]), (14, [0, 3])])
def test_adapting_is_two_checks_a_phase(second, distances):
    assert Run(race(craft(15, adapt=True, second_check=second), hour(), foxes=PAIR)).distances() == distances


def test_crafted_gear_counts_toward_the_maximum():
    run = Run(race(craft(15), hour(Foxes=do(Fox=seek(20))), route=[WOODS | {"max_advantages": 1}]))
    assert (run.distances(), len(run.rolls("advantage"))) == ([0, 4], 1)


def test_nobody_crafts_where_no_advantage_is_allowed():
    run = Run(race(craft(15), route=["plain"]))
    assert (run.distances(), run.rolls("advantage")) == ([3], [])


def test_recovery_keeps_the_pace_and_heals_no_more_by_itself():
    run = Run(race(hour(Foxes=do(Fox={"role": "recover"})), foxes=[member("Fox", nonlethal=5, level=2)]))
    assert (run.distances(), run.health()) == ([3], [(3, "fresh")])


@pytest.mark.parametrize(("check", "distances", "dcs"), [(15, [0, 3, 4], [15]), (14, [0, 1, 2], [15, 15])])
def test_gathering_information(check, distances, dcs):
    run = Run(pursuit(hunt(Hounds=do(gather="Hound", Hound={"check": check})), hunt(), hunt(), route=ROAD))
    assert (run.distances("Hounds"), run.dcs()) == (distances, dcs)


def test_a_trap_costs_its_phases_and_stops_the_pursuers_once():
    chase = hunt(Hounds=do(Hound=FAST))
    script = chase, hunt(Foxes=do(trap=2)), *[chase] * 5
    run = Run(pursuit(*script, head_start=5, hounds=[tracker(speed=50)]))
    assert (run.distances(), run.distances("Hounds")[5:]) == ([3, 3, 3, 6, 9, 12, 15], [3, 8])
    assert len(run.told("trap")) == 1


def test_a_quarry_in_ambush_stays_until_it_is_reached():
    run = Run(pursuit(hunt(), hunt(Foxes=do(trap=1, ambush=True)), *[hunt()] * 4))
    assert (run.distances(), run.distances("Hounds"), run.outcome) == ([3, 3, 3], [1, 2, 3], "caught")
    assert len(run.told("trap")) == 1


def test_a_trap_stops_a_fast_forward(store):
    table = Table(store).start(pursuit(head_start=1))
    table.act("trap", "Fox", phases=1, note="Pit", ambush=False)
    table.act("play-day")
    assert table.view["detail"]["hour"] == 2
    assert "Pit" in table.view["detail"]["alerts"][0]


@pytest.mark.parametrize(
    ("foxes", "hounds", "error"),
    [
        (do(hustle=True, Fox={"obscure": True}), do(), "cannot obscure the trail while"),
        (do(hustle=True, Fox={"role": "recover"}), do(), "cannot recover while"),
        (do(hustle=True, Fox=seek(10, "tight-squeeze")), do(), "cannot try Tight squeeze while"),
        (do(hustle=True, Fox=seek(10, "craft-tools")), do(), "cannot try Craft tools while"),
        (do(hustle=True, trap=1), do(), "cannot hustle while setting a trap"),
        (do(hustle=True, rest=True), do(), "cannot both rest and hustle"),
        (do(trap=1, rest=True), do(), "cannot both rest and set a trap"),
        (do(Fox=TRACK), do(), "Only pursuers track"),
        (do(gather="Fox"), do(), "Only pursuers gather"),
        (do(Fox={"role": "advantage"}), do(), "needs an advantage"),
        (do(Fox={"movement": "fly"}), do(), "no fly speed"),
        (do(Pup={}), do(), "Pup is not in Foxes"),
        (do(split={"name": "Kits", "members": ["Fox"]}), do(), "Each part needs a member"),
        (do(), do(rest=True, gather="Hound"), "cannot both rest and gather"),
        (do(), do(hustle=True, gather="Hound"), "cannot gather information while"),
        (do(), do(Hound=TRACK, Pup=TRACK), "one tracker"),
        (do(), do(Hound={"obscure": True}), "Only a quarry obscures"),
        (do(), do(hardships=True), "Only a quarry takes hardships"),
        (do(), do(trap=1), "Only a quarry sets traps"),
        (do(), do(back=True), "knows of no split"),
        (do(), do(rejoin="Foxes"), "have not met"),
    ],
)
def test_contradictory_choices_are_errors(foxes, hounds, error):
    with pytest.raises(HotfootError, match=f"script 1: .*{error}"):
        Run(pursuit(hour(Foxes=foxes, Hounds=hounds), route=ROAD, hounds=[tracker(), member("Pup")]))


def test_there_is_nobody_to_ask_in_the_wild():
    with pytest.raises(HotfootError, match="nobody to ask"):
        Run(pursuit(hunt(Hounds=do(gather="Hound"))))


@pytest.mark.parametrize("lines", [do(hardships=True), do(trap=1), do(gather="Fox"), do(Fox={"obscure": True})])
def test_racers_have_no_tactics_of_either_side(lines):
    with pytest.raises(HotfootError, match="Only"):
        Run(race(hour(Foxes=lines), route=ROAD))

"""Terrains, the tracking DC, and the options that change them."""

import pytest

from tests.playing import Table
from tests.trailing import FAST, TRACK, WOODS, Run, do, hour, hunt, member, pursuit, race, seek, tracker

REST = do(rest=True)


@pytest.mark.parametrize(
    ("tile", "progress", "dc", "most"),
    [
        ("cold", 12, 10, 2),
        ("desert", 16, 10, 3),
        ("forest", 16, 15, 3),
        ("hill", 16, 15, 3),
        ("jungle", 32, 15, 8),
        ("mountain", 24, 15, 6),
        ("plain", 8, 15, 0),
        ("road", 8, 15, 0),
        ("swamp", 16, 10, 3),
        ("underground", 12, 20, 2),
        ("urban", 16, 15, 3),
        ("water", 16, 20, 3),
        ("underwater", 8, 15, 0),
        ({"terrain": "underwater", "like": "jungle"}, 32, 15, 8),
        ({"terrain": "planar", "like": "cold"}, 12, 10, 2),
        ({"terrain": "swamp", "ground": "very soft", "progress": 20, "max_advantages": 1}, 20, 5, 1),
        ({"terrain": "forest", "foul_weather": 6}, 22, 15, 4),
        ({"terrain": "plain", "foul_weather": 4}, 12, 15, 1),
        ("Salt flat", 10, 20, 5),
    ],
)
def test_terrain(tile, progress, dc, most):
    own = [{"name": "Salt flat", "progress": 10, "ground": "hard", "max_advantages": 5}]
    assert Run(pursuit(hunt(), route=[tile], terrains=own)).dcs() == [dc]
    assert Run(race(hour(), route=[tile], terrains=own, foxes=[member("Fox", speed=900)])).distances() == [progress]
    crowd = {f"Fox {n}": seek(15) for n in range(9)}
    run = Run(race(hour(Foxes=do(**crowd)), route=[tile], terrains=own, foxes=[member(name) for name in crowd]))
    assert (run.distances(), len(run.rolls("advantage"))) == ([3 + most], most)


@pytest.mark.parametrize(("count", "dc"), [(2, 15), (3, 14), (5, 14), (6, 13)])
def test_numbers(count, dc):
    assert Run(pursuit(hunt(), foxes=[member(f"Fox {n}") for n in range(count)])).dcs() == [dc]


SIZES = {"fine": 23, "diminutive": 19, "tiny": 17, "small": 16, "medium": 15, "large": 14, "huge": 13}


@pytest.mark.parametrize(("size", "dc"), (SIZES | {"gargantuan": 11, "colossal": 7}).items())
def test_the_largest_member_counts(size, dc):
    assert Run(pursuit(hunt(), foxes=[member("Flea", size="fine"), member("Fox", size=size)])).dcs() == [dc]


@pytest.mark.parametrize(("head_start", "dcs"), [(7, [15, 16, 16, 16]), (8, [16] * 4), (16, [17] * 4)])
def test_tracks_age_by_full_days(head_start, dcs):
    assert Run(pursuit(*[hunt()] * (head_start + 4), head_start=head_start)).dcs() == dcs


def test_fast_pursuers_come_to_fresher_tracks():
    # At hour 25 they stand on 6, which the quarry left at hour 2.
    run = Run(pursuit(*[hunt(Hounds=do(Hound=FAST))] * 10, head_start=8, hounds=[tracker(speed=60)]))
    assert run.dcs() == [16, 15]


def test_an_obscured_stretch_counts_once_and_leaves_out_its_end():
    both = do(Fox={"obscure": True}, Kit={"obscure": True})
    run = Run(pursuit(hunt(Foxes=both), hunt(), hunt(), foxes=[member("Fox", speed=40), member("Kit", speed=40)]))
    assert (run.distances(), run.dcs()) == ([2, 6, 10], [20, 20, 15])


def test_hardships_cost_both_sides_and_open_a_plain_to_advantages():
    pack = do(Hound=FAST, A=seek(15), B=seek(15), C=seek(15))
    script = hunt(Foxes=do(hardships=True)), hunt(Hounds=pack), hunt(Hounds=pack)
    hounds = [tracker(), *map(member, "ABC")]
    run = Run(pursuit(*script, head_start=1, route=["plain"] * 3, foxes=[member("Fox", speed=50)], hounds=hounds))
    assert (run.distances(), run.distances("Hounds"), len(run.rolls("advantage"))) == ([3, 8, 13], [0, 3, 6], 2)


@pytest.mark.parametrize(
    ("feats", "check", "aid", "distance"),
    [([], 20, 14, 3), ([], 19, 14, 0), ([], 18, 15, 3), (["swift tracker"], 15, 1, 3), (["master hunter"], 15, 1, 3)],
)
def test_fast_tracking_with_aid(feats, check, aid, distance):
    pack = do(Hound=FAST | {"check": check}, Pup={"role": "aid", "fast": True, "check": aid})
    run = Run(pursuit(hunt(Hounds=pack), hounds=[member("Hound", feats=feats), member("Pup")]))
    assert run.distances("Hounds") == [distance]


@pytest.mark.parametrize(("keep", "distances"), [(False, [3, 6]), (True, [3.5, 7])])
def test_keep_fractions(keep, distances):
    run = Run(race(hour(), hour(), foxes=[member("Fox", speed=35)], rules={"keep_fractions": keep}))
    assert run.distances() == distances


@pytest.mark.parametrize(("carry", "distances"), [(True, [3, 6, 9, 12]), (False, [3, 6, 8, 11])])
def test_carry_over(carry, distances):
    assert Run(race(*[hour()] * 4, route=["plain"] * 2, rules={"carry_over": carry})).distances() == distances


def test_dc_shift_moves_every_dc():
    pack = do(Hound=TRACK, A={"role": "aid"}, B=seek(15), C=seek(15, "notice-shortcut"))
    script = [hunt(Hounds=pack), hunt(Hounds=do(gather="A")), *[hunt()] * 6]
    run = Run(
        pursuit(
            *script,
            hunt(forced_march=True, Foxes=do(Fox={"movement": "swim"}), Hounds=REST),
            route=[{"terrain": "water", "progress": 99, "locals": True, "gather_dc": 12}],
            hounds=[tracker(), *map(member, "ABC")],
            advantage_dcs={"notice-shortcut": 18},
            rules={"dc_shift": 5},
        )
    )
    dcs = {kind: [roll.dc for roll in run.rolls(kind)] for kind in ("aid", "advantage", "gather", "march", "swim")}
    assert run.dcs()[0] == 25
    assert dcs == {"aid": [15], "advantage": [20, 23], "gather": [17], "march": [17], "swim": [25]}


def test_forgiving_racers_track_and_try_each_tile_a_few_times():
    # Soft ground is DC 10 for the advantage too. Lost, the group still gains it; the third try is one too many.
    lost, found = do(Fox=TRACK | {"check": 9}, Kit=seek(10)), do(Fox=TRACK, Kit=seek(1))
    script = hour(Foxes=lost), hour(Foxes=found), hour(Foxes=do(Fox=TRACK, Kit=seek(20)))
    run = Run(race(*script, route=["cold"], foxes=[member("Fox"), member("Kit")], rules={"preset": "forgiving"}))
    assert (run.distances(), run.dcs("Foxes")) == ([1, 2, 3], [10] * 3)


@pytest.mark.parametrize(("rules", "phases"), [({}, 14), ({"escape_lead": 9}, 3), ({"escape_lead": 10}, 4)])
def test_the_lead_must_grow_after_the_head_start(rules, phases):
    run = Run(pursuit(*[hunt(Hounds=REST)] * 20, head_start=4, rules=rules))
    assert (run.outcome, len(run.phases)) == ("escaped", 4 + phases)


@pytest.mark.parametrize(("survival", "asked"), [(-2, False), (-3, True)])
def test_the_gm_is_asked_about_a_hopeless_trail(store, survival, asked):
    hounds = [member(name, skills={"survival": survival}) for name in ("Hound", "Pup")]
    table = Table(store).start(pursuit(route=[WOODS | {"ground": "hard"}], hounds=hounds))
    table.act("play-hour")
    assert bool(table.view["requests"]) == asked
    if asked:
        table.choose(None, "give-up")
        assert table.outcome == "escaped"


@pytest.mark.parametrize(("speed", "outcome", "winner"), [(40, "tie", None), (70, "tie", None), (30, "won", "Foxes")])
def test_racers_who_finish_in_one_phase_tie(speed, outcome, winner):
    foxes, hounds = [member("Fox", speed=40)], [member("Hound", speed=speed)]
    run = Run(race(*[hour()] * 3, route=["plain"], foxes=foxes, hounds=hounds))
    assert (run.outcome, run.state.winner, run.distances()) == (outcome, winner, [4, 8])

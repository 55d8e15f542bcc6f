"""`run` and `check` on files as people write them."""

import json
from importlib.resources import files

import pytest
from click.testing import CliRunner

from hotfoot.cli import main
from tests.running import CASES

EXAMPLE = (CASES / "chase-published-example.toml").read_text("utf-8")
EXPECTED = json.loads((CASES / "chase-published-example.json").read_text("utf-8"))


@pytest.fixture
def hotfoot(tmp_path):
    def invoke(command, content, *flags):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(main, [command, str(path), *flags], catch_exceptions=False)

    return invoke


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("# The round", "\ufeff# The round"),
        ("\n", "\r\n"),
        ("hit_points", '"Hit Points"'),
        ("point-blank", " Point Blank "),
        ('"full-round"', '"FullRound"'),
        ('kind = "chase"', 'Kind = "Chase"\nformat = 1'),
        ("acrobatics", "ACROBATICS"),
        ("runners.Andy", "runners.andy"),
        ("fortitude = 7", 'fortitude = "+7"'),
        ("fatigue = [14]", "fatigue = 14"),
    ],
)
def test_a_file_as_people_type_it_gives_the_same_result(hotfoot, old, new):
    assert old in EXAMPLE
    assert json.loads(hotfoot("run", EXAMPLE.replace(old, new), "--json").output) == EXPECTED


@pytest.mark.parametrize("command", ["run", "check"])
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("speed = 40", "sped = 40", "runners 2 (Bobara): “sped” is not a known key. Did you mean “speed”?"),
        ("speed = 40", 'speed = "40 ft"', "runners 2 (Bobara), speed: “40 ft” is not a whole number"),
        ("speed = 40", "speed = true", "not true or false"),
        ("speed = 40", "speed = 40\nSpeed = 30", "“speed” is given twice"),
        ("speed = 40", 'feats = ["endurence"]', "Did you mean “endurance”?"),
        ("climb = 7", "clim = 7", "Did you mean “climb”?"),
        ('"hills"', '"hils"', "environment: “hils” is not a known environment. Did you mean “hills”?"),
        ('"hills"', "“hills”", "straight quotes"),
        ("leader = true", "", "Nobody is the leader"),
        ('name = "Andy"', 'name = "wally"', "Two creatures are called"),
        ('name = "Andy"', 'name = "\\u001b[2J"', "control character"),
        ("check = 12, move = 18", "check = 21, move = 18", "script 1, runners, Edgar, check: 21 is too high"),
        ("obstacle_row = 8", "obstacle_row = 13", "script 1: Hills table: 1d12 cannot show 13"),
        ('skill = "acrobatics", check = 13', 'skill = "swim"', "Steep slope takes Acrobatics, not Swim"),
        ('pace = "push", skill', 'pace = "push", detour = true, skill', "Edgar is too close for a detour"),
        ("new_speed = 60", "grab = 20", "Wally cannot reach Edgar"),
        ('pace = "action"', 'pace = "push"', "takes an action"),
        ('kind = "chase"', 'kind = "chase"\nformat = 2', "reads format 1 only"),
    ],
)
def test_bad_input_names_the_file_the_place_and_the_fix(hotfoot, command, old, new, message):
    assert old in EXAMPLE
    result = hotfoot(command, EXAMPLE.replace(old, new))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "mine.toml: " in result.stderr
    assert message in result.stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [(EXAMPLE.encode("utf-16"), "not UTF-8"), (b"", "kind: This is missing"), (b"#" * 600_000, "500 kB")],
    ids=["utf-16", "empty", "huge"],
)
def test_a_file_that_is_no_scenario_is_explained(hotfoot, content, message):
    assert message in hotfoot("check", content).stderr


def test_the_account_explains_each_roll_and_keeps_names_as_text(hotfoot):
    text = EXAMPLE.replace('"Wally"', '"[bold]Wally {x}"').replace("runners.Wally", 'runners."[bold]Wally {x}"')
    account = hotfoot("run", text).output
    assert "Movement: d20 18, Speed +12, Push +4 = 34" in account
    assert "[bold]Wally {x} falls back to Long." in account


def test_without_a_script_it_plays_to_the_end_and_a_seed_repeats_it(hotfoot):
    text = EXAMPLE.split("[[script]]")[0]
    first, again, other = (json.loads(hotfoot("run", text, "--json", "--seed", seed).output) for seed in "113")
    assert first == again != other
    assert first["outcome"] in ("caught", "escaped")


def test_every_shipped_table_and_scenario_passes_check():
    paths = [str(path) for path in files("hotfoot.tables").joinpath("environments").parent.glob("*/*.toml")]
    result = CliRunner().invoke(main, ["check", *paths])
    assert (result.exit_code, result.output.count("is fine")) == (0, len(paths))

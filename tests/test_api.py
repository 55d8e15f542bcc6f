"""The public Python API. Programs are written against it, so what is here can be added to, and never changed."""

import json

import pytest
from click.testing import CliRunner

from hotfoot import api
from hotfoot.cli import main
from tests.running import CASES

CHASE = CASES / "chase-01.toml"


def test_these_names_are_public():
    assert sorted(api.__all__) == ["HotfootError", "odds", "run"]


def test_run_follows_the_script(tmp_path):
    assert api.run(file=str(CHASE), seed=1, data_dir=tmp_path) == json.loads(CHASE.with_suffix(".json").read_bytes())


def test_odds_are_those_of_the_command(tmp_path):
    flags = ["--runs", "40", "--seed", "3", "--policy", "steady", "--data-dir", str(tmp_path)]
    printed = CliRunner().invoke(main, ["odds", str(CHASE), "--json", *flags]).stdout
    assert api.odds(file=CHASE, runs=40, seed=3, policy="Steady", data_dir=str(tmp_path)) == json.loads(printed)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"file": "nowhere.toml"}, "nowhere.toml: It cannot be read"),
        ({"runs": 0}, "from 1 to 1,000,000"),
        ({"policy": "stedy"}, "Did you mean “steady”"),
    ],
)
def test_bad_input_raises_the_public_error(tmp_path, arguments, message):
    with pytest.raises(api.HotfootError, match=message):
        api.odds(**{"file": CHASE, "data_dir": tmp_path} | arguments)

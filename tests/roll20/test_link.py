import os
import subprocess
from pathlib import Path

from click.testing import CliRunner

from hotfoot.cli import main
from tests.roll20.relay import signing_key


def test_the_link(installed):
    relay = (installed / "extension/roll20/relay").as_uri()
    result = subprocess.run(
        ["node", "--test", Path(__file__).with_name("link.test.mjs")],
        env={"FUZZ_INPUTS": "3000"} | os.environ | {"RELAY": relay},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout


def test_each_install_has_a_key_of_its_own_which_an_update_keeps(installed, tmp_path):
    keys = []
    for _ in range(2):
        output = CliRunner().invoke(main, ["install", "roll20", "--to", str(tmp_path)]).output
        keys.append(signing_key(tmp_path))
    assert keys[0] == keys[1] != signing_key(installed)
    assert keys[0] in (tmp_path / "hotfoot.js").read_text("utf-8")
    assert keys[0] not in output

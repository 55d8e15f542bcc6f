import json

import pytest
from click.testing import CliRunner

from hotfoot.cli import main
from tests.running import CASES


@pytest.mark.parametrize("case", sorted(CASES.glob("*.toml")), ids=lambda path: path.stem)
def test_case_gives_its_expected_output(case):
    result = CliRunner().invoke(main, ["run", str(case), "--json"])
    assert result.exit_code == 0, result.output
    assert json.loads(result.output) == json.loads(case.with_suffix(".json").read_text("utf-8"))

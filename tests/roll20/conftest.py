import pytest
from click.testing import CliRunner

from hotfoot.cli import main
from tests.roll20.browser import gm_browser  # noqa: F401


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """Tests load what `install` writes, never the source folder."""
    folder = tmp_path_factory.mktemp("roll20")
    result = CliRunner().invoke(main, ["install", "roll20", "--to", str(folder)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder

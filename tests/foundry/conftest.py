from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from hotfoot.cli.install_foundry import foundry as install
from tests.standins.foundry import Foundry


@pytest.fixture(scope="session")
def data_folder(tmp_path_factory):
    """Tests load the installed module, never the source folder."""
    folder = tmp_path_factory.mktemp("foundry")
    CliRunner().invoke(install, ["--to", str(folder)], catch_exceptions=False)
    return folder


@pytest.fixture
def launch(browser, data_folder, server):
    """Starts a Foundry world. An error in any of its pages fails the test."""
    with ExitStack() as worlds:
        yield lambda **options: worlds.enter_context(Foundry(browser, data_folder, **options))

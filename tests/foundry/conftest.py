from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from hotfoot.cli.install_foundry import foundry as install
from tests.standins.foundry import Foundry

# Chromium starts two renderers for the address bar of each new context, which triples the cost of joining.
ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI"
# The flag replaces Playwright's own, so what that turns off to keep the browser quiet is named again.
BACKGROUND = "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,HttpsUpgrades"
UNUSED = "SpareRendererForSitePerProcess,WebUIReloadButton,LensOverlay,PaintHolding"
LEAN = ["--disable-gpu", "--disable-software-rasterizer", f"--disable-features={ADDRESS_BAR},{BACKGROUND},{UNUSED}"]


@pytest.fixture(scope="session")
def browser(playwright, chromium):
    browser = playwright.chromium.launch(**chromium | {"args": chromium["args"] + LEAN})
    yield browser
    browser.close()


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

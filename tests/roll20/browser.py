"""The GM's browser: real Chromium with the installed extension, which is pointed at the stand-in editor."""

import json
import shutil

import pytest
from playwright.sync_api import expect

ROLL20 = "https://app.roll20.net"
PATIENCE_MS = 20_000


class Browser:
    """`context` is Playwright's, and `popup` the extension's popup, open in a tab."""

    def __init__(self, playwright, chromium, installed, folder):
        extension = shutil.copytree(installed / "extension", folder / "extension")
        manifest = json.loads((extension / "manifest.json").read_text("utf-8"))
        for script in manifest["content_scripts"]:
            script["matches"] = [each.replace(ROLL20, "http://127.0.0.1") for each in script["matches"]]
        (extension / "manifest.json").write_text(json.dumps(manifest), "utf-8")
        loading = [f"--disable-extensions-except={extension}", f"--load-extension={extension}"]
        self.context = playwright.chromium.launch_persistent_context(
            folder / "profile", **chromium | {"args": chromium["args"] + loading}
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.errors = []
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        worker = next(iter(self.context.service_workers), None) or self.context.wait_for_event("serviceworker")
        self.popup = self.context.pages[0]
        self.popup.goto(f"chrome-extension://{worker.url.split('/')[2]}/{manifest['action']['default_popup']}")

    def submit(self, label, text):
        self.popup.get_by_label(label).fill(text)
        self.popup.get_by_label(label).press("Enter")

    def pair(self, server):
        address = f"http://127.0.0.1:{server.port}"
        self.submit("Server address", address)
        expect(self.popup.get_by_label("Server address")).to_have_attribute("value", address)
        self.submit("Pairing code", server.code)
        self.shows("Server", "Connected")
        return self

    def shows(self, connection, text):
        """Waits for the popup to say this of the "Server" or of "Roll20"."""
        expect(self.popup.get_by_role("region", name=connection)).to_contain_text(text, timeout=PATIENCE_MS)

    @property
    def secret(self):
        """Opens the Roll20 game's encounters to `server.gm(secret=...)`."""
        return self.popup.evaluate("chrome.storage.local.get('secret')")["secret"]

    def open_panel(self):
        with self.context.expect_page() as opened:
            self.popup.get_by_role("button", name="Open the GM’s panel").click()
        return opened.value

    def stop_worker(self):
        """As the browser does to one that is idle."""
        self.popup.evaluate("""() => {
          const port = chrome.runtime.connect({name: "bystander"});
          window.stopped = new Promise((resolve) => port.onDisconnect.addListener(() => resolve()));
        }""")
        tools = self.context.new_cdp_session(self.popup)
        tools.send("ServiceWorker.enable")
        tools.send("ServiceWorker.stopAllWorkers")
        self.popup.evaluate("window.stopped")
        tools.detach()


@pytest.fixture
def gm_browser(playwright, chromium, installed, tmp_path):
    """Not yet paired. An error in any of its pages fails the test."""
    browser = Browser(playwright, chromium, installed, tmp_path / "browser")
    yield browser
    browser.context.close()
    assert browser.errors == []

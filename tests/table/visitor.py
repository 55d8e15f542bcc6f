"""Someone at the built-in table, who finds things by their words and roles as a person would."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}

expect.set_options(timeout=15_000)


class Visitor:
    def __init__(self, browser, link, *, name=None, **options):
        options = {"viewport": {"width": 1400, "height": 850}, "reduced_motion": "reduce"} | options
        self.page = browser.new_context(**options).new_page()
        self.page.set_default_timeout(15_000)
        self.errors, self.clicks = [], 0
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._hear)
        self.page.goto(link)
        self.panel = self.page.locator("hotfoot-panel")
        self.dialog = self.page.get_by_role("dialog")
        self.log = self.page.get_by_role("log")
        self.cards = self.page.locator("section.card")
        if name:
            self.page.get_by_label("Your name").fill(name)
            self.page.keyboard.press("Enter")

    def _hear(self, message):
        # The browser reports each failed reconnection.
        if message.type == "error" and "WebSocket" not in message.text:
            self.errors.append(message.text)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name).first

    def click(self, name, within=None):
        self.button(name, within).click()
        self.clicks += 1
        self.settle()

    def settle(self):
        """Waits until the server has answered all that was sent."""
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def runner(self, name):
        return self.panel.locator(".runner").filter(has=self.page.get_by_text(name, exact=True))

    def expect_band(self, name, band):
        expect(self.runner(name)).to_have_attribute("data-band", band)

    def token(self, name):
        return self.page.locator(".map").get_by_role("button", name=name, exact=True)

    def spot(self, name):
        """The middle of a token on the screen."""
        return middle(self.token(name).locator(".disc"))

    def lane(self, label):
        return middle(self.page.locator(".drawing text", has_text=label).first)

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def swipe(self, start, end):
        screen = self.page.context.new_cdp_session(self.page)
        halfway = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        for kind, (x, y) in ("touchStart", start), ("touchMove", halfway), ("touchMove", end):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def players_link(server):
    return server.gm().query("invitation")["links"][0]

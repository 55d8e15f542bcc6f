"""A Foundry world with the published example's runners, and what its people do there."""

import json
import re

from playwright.sync_api import expect

VIEW = 'foundry.applications.instances.get("hotfoot").panel.host.views().at(-1)'
# Whether each token's stored centre is within its cell of where the view wants it.
MATCHED = f"""() => {VIEW}?.map.tokens.every((place) => {{
  const token = fromUuidSync(place.id);
  const centre = token.getCenterPoint(token._source);
  return Math.hypot(centre.x - place.x, centre.y - place.y) <= (token.parent.grid.isHexagonal ? 70 : 1);
}})"""


def api(client, call):
    return client.run_macro(f'return game.modules.get("hotfoot").api.{call}')


def panel(client):
    return client.page.locator("hotfoot-panel")


def card(client, title):
    """One of this user's own requests."""
    return panel(client).locator("section.card").filter(has_text=title)


def notice(client, text):
    expect(client.page.locator("#notifications .notification").filter(has_text=text).last).to_be_visible()


def choose(client, title, option):
    card(client, title).get_by_role("button", name=re.compile(f"^{option}")).click()


def roll(client, title, face):
    asked = card(client, title)
    client.queue_dice(face)
    asked.get_by_role("button", name=re.compile("^Roll ")).click()
    expect(asked).to_have_count(0)


class Table:
    """Edgar is the GM's. Alice plays Bobara, and Bob plays Andy and Wally."""

    def __init__(self, foundry, server, scene=None):
        self.foundry, self.server = foundry, server
        self.scene = scene or foundry.scene
        self.actors, self.tokens = {}, {}
        self.add("Edgar", 3000, abilities={"str": 18, "con": 14}, saves={"fort": 7}, skills={"acr": 2})
        sheet = {"abilities": {"str": 16, "con": 18}, "saves": {"fort": 8}, "skills": {"clm": 7, "sur": 4}}
        self.add("Bobara", 2400, owner="Alice", speed=40, hp=40, **sheet)
        self.add("Andy", 1800, owner="Bob", abilities={"con": 12}, skills={"acr": 8})
        self.add("Wally", 1700, owner="Bob", abilities={"con": 12}, skills={"acr": 6})
        foundry.add_combat({token: 20 - place for place, token in enumerate(self.tokens.values())})

    def add(self, name, x, **sheet):
        self.actors[name] = self.foundry.add_actor(name, **sheet)
        self.tokens[name] = self.foundry.add_token(self.actors[name], x=x, y=1500, linked=True, scene=self.scene)
        return self.tokens[name]

    def join_gm(self, user="Gamemaster", **settings):
        return self.foundry.join(user, settings={"hotfoot.address": self.server.url} | settings)

    def seat_gm(self):
        """Joins and pairs."""
        self.gm = self.join_gm()
        self.gm.eval('void game.modules.get("hotfoot").api.open()')
        self.type_code(self.server.code)
        expect(panel(self.gm)).to_be_visible()
        return self.gm

    def type_code(self, code):
        self.gm.page.locator("dialog").last.get_by_label("Pairing code").fill(code)
        self.gm.page.locator("dialog").last.get_by_role("button", name="Pair").click()

    @property
    def secrets(self):
        return self.gm.eval('game.settings.get("hotfoot", "secrets")')

    def select_runners(self):
        self.gm.select(*self.tokens.values())
        self.gm.target(self.tokens["Edgar"])

    def confirm(self, place=None):
        if place:
            panel(self.gm).get_by_label("On the map").select_option(place)
        panel(self.gm).locator(".dialog footer .primary").click()

    def start(self, place="lanes", obstacle="none"):
        """Plays up to the declarations of round 1, with Edgar in the GM's hands."""
        self.select_runners()
        assert api(self.gm, "startChase()")
        self.confirm(place)
        self.take_charge(obstacle)

    def take_charge(self, obstacle):
        expect(panel(self.gm).locator(".dialog")).to_have_count(0)
        self.act("take-over", "Edgar", on=True)
        self.act("obstacle", obstacle=obstacle)
        self.await_map()

    def act(self, action, who=None, /, **values):
        done = api(self.gm, f"act({json.dumps(action)}, {json.dumps(values)}, {json.dumps(who)})")
        assert done, self.gm.notifications()

    @property
    def view(self):
        return self.gm.eval(VIEW)

    def await_view(self, condition):
        self.gm.wait_for(f"() => {{ const view = {VIEW}; return {condition}; }}")

    def await_band(self, name, band):
        self.await_view(f"view.detail.runners.some(({{name, band}}) => name === '{name}' && band === '{band}')")
        self.await_map()

    def await_map(self):
        self.gm.wait_for(MATCHED, timeout=10)
        drawn = f"game.scenes.get({VIEW}.map.scene.id).drawings.filter((drawing) => drawing.flags.hotfoot).length"
        self.gm.wait_for(f"{drawn} === {VIEW}.map.drawings.length")
        self.foundry.settle()

    def runner(self, name):
        return next(runner for runner in self.view["detail"]["runners"] if runner["name"] == name)

    def totals(self, label):
        rolls = filter(None, (entry["roll"] for entry in self.view["log"]))
        return [roll["total"] for roll in rolls if roll["label"] == label]

    def rolls(self):
        """The chat messages that hold dice."""
        return [message for message in self.foundry.documents("ChatMessage") if message["rolls"]]

    def numbers(self, name):
        query = {"get": "creature", "encounter": self.view["id"], "name": name}
        return self.gm.eval('query => document.querySelector("hotfoot-panel").host.query(query)', query)["creature"]

    def corner(self, name):
        token = next(seat["token"] for seat in self.view["seats"] if seat["name"] == name)
        stored = self.foundry.source(token)
        return stored["x"], stored["y"]

    def lanes(self):
        """Each lane's box, by the label that Foundry shows in it."""
        drawings = self.foundry.documents("Drawing", self.view["map"]["scene"]["id"])
        boxes = [drawing for drawing in drawings if drawing["fillType"]]
        return {
            label["text"]: box for label in drawings for box in boxes if label["text"] and holds(box, *middle(label))
        }

    def lane_of(self, name):
        x, y = self.corner(name)
        return next(label for label, box in self.lanes().items() if holds(box, x + 50, y + 50))


def middle(drawing):
    return drawing["x"] + drawing["shape"]["width"] // 2, drawing["y"] + drawing["shape"]["height"] // 2


def holds(box, x, y):
    return 0 <= x - box["x"] < box["shape"]["width"] and 0 <= y - box["y"] < box["shape"]["height"]

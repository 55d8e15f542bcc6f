"""A Foundry world with a hex map, two raiders and those who follow them."""

from tests.foundry.table import VIEW, Table

HOST = 'document.querySelector("hotfoot-panel").host'
HEXES = [(3160, 1370), (3530, 1860), (3980, 1630), (4310, 2150), (4690, 1980)]
ROUTE = ["forest", "plain", "hill", "swamp", "mountain"]


class Overland(Table):
    """Grik and Snag are the GM's. Alice plays Ash, and Bob plays Bree."""

    def __init__(self, foundry, server):
        self.foundry, self.server = foundry, server
        self.scene = foundry.add_scene("Borderlands", grid_type=2)
        self.actors, self.tokens = {}, {}
        # With one hit point he never hustles or marches on, so the raiders' progress is the same in every run.
        self.add("Grik", 1200, hp=1, skills={"sur": 4, "dis": 873})
        self.add("Snag", 1300)
        self.add("Ash", 1400, owner="Alice", skills={"sur": 40})
        self.add("Bree", 1500, owner="Bob", skills={"sur": 3})
        self.seat_gm()
        self.gm.eval("id => game.scenes.get(id).activate().then(() => {})", self.scene)
        self.gm.wait_for("id => canvas.ready && canvas.scene.id === id", self.scene)

    def begin(self, groups, points=HEXES, **keys):
        """Starts as a scenario file would. `groups` has each side's group name and members."""
        self.gm.select(*self.tokens.values())
        found = {each["creature"]["name"]: each for each in self.gm.eval(f"{HOST}.candidates()")}
        board = self.gm.eval(f"{HOST}.places('pursuit')[0].board()") | {"route": points}
        seats = {name: found[name]["seat"] for _, names in groups.values() for name in names}
        groups = [
            {"name": name, "side": side, "members": [found[each]["creature"] for each in names]}
            for side, (name, names) in groups.items()
        ]
        scenario = {"kind": "pursuit", "name": "The long ride", "route": ROUTE, "groups": groups} | keys
        self.command(do="start", scenario=scenario, seats=seats, board=board, begin=True)
        self.await_map()

    def command(self, **command):
        self.gm.eval(f"command => {HOST}.command(command)", command)

    def await_map(self):
        super().await_map()
        shown = "({id, hidden}) => hidden === null || fromUuidSync(id).hidden === hidden"
        self.gm.wait_for(f"{VIEW}.map.tokens.every({shown})")
        drawn = f"game.scenes.get({VIEW}.map.scene.id).drawings.map(({{text, hidden}}) => text + hidden).sort().join()"
        self.gm.wait_for(f"{drawn} === {VIEW}.map.drawings.map(({{text, hidden}}) => text + hidden).sort().join()")
        self.foundry.settle()

    def group(self, side):
        return next(group for group in self.view["detail"]["groups"] if group["side"] == side)


def seen_tokens(client):
    return sorted(client.eval("canvas.tokens.placeables.filter((each) => each.visible).map((each) => each.name)"))


def seen_labels(client):
    texts = client.eval("canvas.drawings.placeables.filter((each) => each.visible).map((each) => each.document.text)")
    return sorted(filter(None, texts))

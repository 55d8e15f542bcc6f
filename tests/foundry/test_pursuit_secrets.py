import json
import re

from playwright.sync_api import expect

from tests.foundry.overland import Overland, seen_labels, seen_tokens
from tests.foundry.table import VIEW, api, card, panel

GROUPS = {"quarry": ("Zanzibar Gang", ["Grik", "Snag"]), "pursuers": ("Heroes", ["Ash", "Bree"])}
# Notes each moment at which this browser could show a token or a drawing's text.
WATCH = """() => {
  globalThis.glimpses = new Set();
  Hooks.on("updateToken", (token) => token.hidden || glimpses.add(token.name));
  for (const hook of ["createDrawing", "updateDrawing"])
    Hooks.on(hook, (drawing) => drawing.hidden || glimpses.add(drawing.text));
}"""


def frames(client, *events):
    return [frame for frame in map(json.loads, client.received().split("\n")) if frame["event"] in events]


def figures(value):
    """Every whole number in a value and its texts, apart from sizes in pixels."""
    text = re.sub(r'"(width|height)": [\d.]+', "", json.dumps(value))
    return {int(each) for each in re.findall(r"(?<![\w.])\d+(?!\w|\.\d)", text)}


def test_no_secret_reaches_a_player(launch, server):
    foundry = launch()
    table = Overland(foundry, server)
    gm, alice = table.gm, foundry.join("Alice")
    gm.eval("id => fromUuidSync(id).actor.update({'system.skills.sur.rank': 761}).then(() => {})", table.tokens["Grik"])
    alice.eval(WATCH)
    table.begin(GROUPS, head_start=6, rules={"everyone_tracks": True})
    assert api(gm, 'fastForward("hour")')
    table.act("trap", "Grik", phases=1, note="Quicksilver pit", ambush=False)
    assert api(gm, 'fastForward("hour")')

    # Even a roll that the GM makes by hand for the quarry stays out of the chat.
    table.act("take-over", "Grik", on=True)
    table.act("role", "Grik", role="track")
    assert api(gm, "next()")
    card(gm, "Grik").get_by_role("button", name=re.compile("^Roll ")).click()
    expect(card(gm, "Grik")).to_have_count(0)
    assert table.rolls() == []
    totals = {total for total in table.totals("Tracking (Survival)") if total > 700}
    marked = totals | {table.numbers("Grik")["skills"][skill] for skill in ("survival", "disguise")}
    assert totals
    assert "Quicksilver" in json.dumps(table.view)

    assert api(gm, "undo()")
    assert api(gm, "redo()")
    table.await_map()
    glimpses = alice.eval("[...glimpses]")
    assert any("Forest" in each for each in glimpses)
    assert [each for each in glimpses if re.search("Grik|Snag|Plain|Hill|Swamp|Mountain|Trap", each)] == []
    gm.reload()
    alice.reload()
    assert api(alice, "open()")
    expect(panel(alice)).to_contain_text("Forest")
    assert seen_tokens(alice) == ["Ash", "Bree"]

    assert re.findall(".{20}(?:Zanzibar|Quicksilver)", alice.received()) == []
    relayed = frames(alice, "relay", "setting")
    assert re.findall("Grik|Snag|Swamp", json.dumps(relayed)) == []
    # Foundry itself sends every sheet to every browser, so the search is of what Hotfoot writes.
    flags = [each["flags"] for kind in ("Token", "Drawing") for each in foundry.documents(kind, table.scene)]
    assert marked & figures([relayed, flags, foundry.settings]) == set()

    table.act("reveal", groups=["Zanzibar Gang"], route=True, traps=False)
    table.await_map()
    assert seen_tokens(alice) == ["Ash", "Bree", "Grik", "Snag"]
    assert "Mountain" in " ".join(seen_labels(alice))


def test_a_blind_tracking_roll_shows_no_total_or_dc(launch, server):
    foundry = launch(generation=14)
    table = Overland(foundry, server)
    gm, alice = table.gm, foundry.join("Alice")
    gm.eval("id => fromUuidSync(id).actor.update({'system.skills.sur.rank': 640}).then(() => {})", table.tokens["Ash"])
    table.begin(GROUPS, head_start=4, rules={"tracking_rolls": "blind", "dc_shift": 500, "advantage_dc": 1})
    table.act("role", "Ash", role="track")
    table.act("role", "Bree", role="travel")
    assert api(gm, "next()")
    card(alice, "Tracking").locator("button.primary").click()
    table.await_view("view.log.some(({roll}) => roll?.total > 600)")

    (roll,) = (entry["roll"] for entry in table.view["log"] if entry["roll"] and entry["roll"]["total"] > 600)
    assert roll["dc"] > 500
    alice.wait_for(f"{VIEW}.log.some(({{text}}) => text.includes('Ash'))")
    assert table.rolls() == []
    assert {roll["total"], roll["dc"]} & figures(frames(alice, "relay", "setting")) == set()

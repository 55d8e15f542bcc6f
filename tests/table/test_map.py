"""The built-in table's map."""

import pytest
from playwright.sync_api import expect


def test_a_drag_into_another_band_is_an_override_and_any_other_snaps_back(gm, andy):
    home = gm.spot("Andy")
    gm.drag(home, (home[0] + 8, home[1] + 8))
    gm.settle()
    gm.expect_band("Andy", "short")
    assert gm.spot("Andy") == pytest.approx(home, abs=1)

    gm.drag(home, gm.lane("Long"))
    andy.expect_band("Andy", "long")
    gm.click("Undo")
    gm.expect_band("Andy", "short")
    assert gm.spot("Andy") == pytest.approx(home, abs=1)

    andy.page.locator(".scene").scroll_into_view_if_needed()
    home = andy.spot("Andy")
    andy.swipe(home, andy.lane("Close Contact"))
    expect(andy.page.locator(".map").get_by_role("alert")).to_be_visible()
    assert andy.spot("Andy") == pytest.approx(home, abs=1)
    gm.expect_band("Andy", "short")


def test_the_keyboard_carries_a_token(gm):
    home, goal = gm.spot("Bobara"), gm.lane("Long")
    gm.token("Bobara").press("ArrowDown")
    assert gm.spot("Bobara")[1] > home[1]
    gm.page.keyboard.press("Escape")
    assert gm.spot("Bobara") == pytest.approx(home, abs=1)

    while gm.spot("Bobara")[0] > goal[0]:
        gm.page.keyboard.press("ArrowLeft")
    gm.page.keyboard.press("Enter")
    gm.expect_band("Bobara", "long")
    expect(gm.token("Bobara")).to_be_focused()


def test_the_gm_lays_a_route_on_their_own_image(gm, andy, server):
    chooser = gm.page.get_by_label("Use my map")
    chooser.set_input_files({"name": "notes.png", "mimeType": "image/png", "buffer": b"not a picture"})
    expect(gm.page.get_by_role("alert")).to_contain_text("“notes.png” is not a picture")
    chooser.set_input_files({"name": "hills.png", "mimeType": "image/png", "buffer": gm.page.screenshot()})
    image = andy.page.locator(".scene image")
    expect(image).to_be_visible()
    assert image.evaluate("image => fetch(image.href.baseVal).then(reply => reply.ok)")

    gm.click("Draw a route")
    gm.click("Use this route")
    expect(gm.page.get_by_role("alert")).to_contain_text("two points")
    for x, y in (60, 60), (700, 120), (200, 450):
        gm.page.locator(".scene").click(position={"x": x, "y": y})
    gm.click("Use this route")
    assert len(server.gm().view["map"]["board"]["route"]) == 3
    expect(andy.page.locator(".drawing polyline")).to_be_visible()

    gm.click("Back to lanes")
    gm.click("Plain grid")
    expect(image).to_have_count(0)
    expect(andy.page.locator(".drawing", has_text="Point Blank")).to_be_visible()

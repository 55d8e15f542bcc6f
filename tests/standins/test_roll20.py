"""The Roll20 stand-in must be as unforgiving as Roll20, or the tests that use it prove nothing."""

import json

import pytest

from tests.standins.roll20 import Refused, Roll20, SandboxDied

SCRIPT = """
var heard = [];
var token = () => findObjs({ type: "graphic" })[0];
on("ready", () => {
  state.starts = (state.starts || 0) + 1;
  on("chat:message", (message) => heard.push(message));
  on("change:graphic", (graphic, before) => heard.push([before.left, graphic.get("left"), graphic.get("lastmove")]));
  on("destroy:graphic", (graphic) => heard.push(graphic.id));
});
"""


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "script.js"
    path.write_text(SCRIPT)
    return path


@pytest.fixture(scope="module")
def shared_game(script):
    with Roll20(script) as game:
        game.add_token(controllers=["Alice"], left=35, top=35)
        yield game


@pytest.fixture
def game(shared_game):
    shared_game.take_crash()
    shared_game.posts.clear()
    shared_game.restart()
    return shared_game


def send(game, text, rest=""):
    game.eval(f"sendChat('Mod', {json.dumps(text)}{rest})")


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("try { token().set('left', NaN) } catch {}", "cannot be NaN"),
        ("token().set({ name: undefined })", "cannot be undefined"),
        ("token().set('x', 1)", "no field"),
        ("token().set('pageid', 'other')", "read-only"),
        ("createObj('page', {})", "cannot create"),
        ("createObj('text', { pageid: 'gone', layer: 'map', left: 0, top: 0 })", "names no page"),
        ("state.seen = new Set()", "not plain JSON"),
        ("setTimeout(() => { throw new Error('late') })", "late"),
        ("void Promise.reject(new Error('unhandled'))", "unhandled"),
        ("sendChat('', '[[1d0]]')", "0 sides"),
        ("sendChat('', '[[1d20')", "unclosed"),
        ("sendChat('', '@{x|y}')", "nothing found"),
        ("sendChat('', '%{z}')", "raw chat syntax"),
        ("sendChat('', '?{Total}')", "raw chat syntax"),
        ("sendChat('', '/w \"Gamemaster (GM)\" hello')", "no player"),
    ],
)
def test_a_mistake_kills_the_sandbox(game, code, reason):
    game.eval(code)
    with pytest.raises(SandboxDied, match=reason):
        game.player("Alice").chat("hello")


def test_a_crash_fails_the_test_even_if_nothing_follows_it(script):
    with pytest.raises(SandboxDied, match="btoa"), Roll20(script, append="btoa('x')"):
        pass


def test_globals_that_roll20_lacks_are_missing(game):
    names = ["btoa", "Buffer", "TextEncoder", "console", "require", "structuredClone", "process", "fetch", "URL"]
    assert game.eval(f"{names}.filter((name) => name in globalThis)") == []


def test_only_a_users_change_is_an_event(game):
    token = game.eval("token().set('left', 105), token().id")
    game.player("Alice").drag(token, left=245, via=[(175, 105)])
    assert game.eval("heard") == [[105, 245, "105,35,175,105"]]
    with pytest.raises(Refused):
        game.player("Bob").drag(token, left=0)


def test_state_survives_a_restart_but_timers_do_not(game):
    starts = game.state["starts"]
    game.eval("setTimeout(() => state.lost = true, 60000)")
    game.restart()
    game.eval("var begun = Date.now(); setTimeout(() => state.waited = Date.now() - begun >= 90000, 90000)")
    game.advance(100)
    assert game.state == {"starts": starts + 1, "waited": True}


def test_each_engine_has_its_own_kind_of_path(script):
    fields = "{ pageid: Campaign().get('playerpageid'), layer: 'map', shape: 'rec', points: '[[0,0]]', x: 0, y: 0 }"
    with Roll20(script, append=f"createObj('pathv2', {fields})", jumpgate=False) as game:
        assert "no pathv2" in game.take_crash()


def test_a_whisper_echoes_is_cut_short_and_reaches_every_browser(game):
    send(game, "/w gm secret" + "!" * 9000 + "\nsecond line")
    whisper, _ = game.eval("heard")
    assert (whisper["playerid"], len(whisper["content"])) == ("API", game.max_message)
    assert game.player("Bob").chat_log() == ["second line"]
    assert "secret" in game.player("Bob").readable()


def test_a_roll_with_a_callback_is_not_posted(game):
    game.queue_dice(14)
    send(game, "[[1d20+3[Dex]]]", ", ([message]) => heard.push(message.inlinerolls[0].results.total)")
    assert (game.eval("heard"), game.messages) == ([17], [])


def test_a_button_is_decoded_and_then_interpreted(game):
    alice, token = game.player("Alice"), game.eval("token().id")
    send(game, '/w "Alice" <a href="!go &#63;{Total} &#64;{target|token_id} &#91;&#91;2+2]]">Go</a>')
    alice.click("Go", answers=[12], target=token, selected=[token])
    message = game.eval("heard.pop()")
    assert (message["content"], alice.asked) == (f"!go 12 {token} $[[0]]", ["Total"])
    assert message["selected"] == [{"_id": token, "_type": "graphic"}]
    assert game.player("Gamemaster").buttons() == []


def test_the_roll20_sheet_keeps_penalties_outside_its_totals(game):
    hero = game.add_character("Kyra", owner="Alice", skills={"climb": 5}, conditions=["sickened"])
    wolf = game.add_character("Wolf", npc=True, speed="50 ft., swim 20 ft.", abilities={"dex": 15})
    game.queue_dice(10)
    game.player("Alice").roll(hero, "climb")
    assert [roll["results"]["total"] for roll in game.messages[0]["inlinerolls"]] == [1, 13, 0]
    assert (game.attribute(hero, "climb"), game.attribute(hero, "skill_condition")) == ("5", "-2")
    assert (game.attribute(wolf, "speed"), game.attribute(wolf, "stealth")) == ("0", "0")
    assert game.objects("attribute", characterid=wolf, name="stealth") == []


def test_the_community_sheet_needs_its_worker_and_whispers_for_npcs(game):
    thug = game.add_character("Thug", sheet="community", npc=True, skills={"climb": 5})
    game.eval(f"var tired = createObj('attribute', {{ characterid: '{thug}', name: 'condition-Exhausted' }})")
    game.eval("tired.set('current', 3)")
    assert game.attribute(thug, "Climb") == "5"
    game.eval("tired.setWithWorker({ current: 3 })")
    game.player("Gamemaster").roll(thug, "climb", take=10)
    (message,) = game.messages
    assert (message["type"], message["inlinerolls"][1]["results"]["total"]) == ("whisper", 12)
    assert "{{Check=$[[1]]}}" in message["content"]


def test_the_editor_replays_repeats_and_replaces_its_chat(game, browser):
    send(game, "/w gm kept")
    send(game, "/w gm fleeting", ", null, { noarchive: true }")
    with browser.new_context() as context:
        editor = game.open(context, slash=False)
        assert (editor.chat_log(), editor.beeps) == (["(From Mod):kept"], 0)

        button = editor.page.query_selector("#chatSendBtn")
        editor.replace_chat()
        assert not button.evaluate("button => button.isConnected")

        editor.repeat_next()
        game.inject("again", who="Mod")
        game.wait_for(lambda: editor.chat_log()[1:] == ["again", "again"])
        assert editor.beeps == 1

        game.to_game = lambda text: [text, text]
        game.to_page = lambda message: [message | {"who": "Forger"}]
        game.queue_dice(7, 8)
        editor.chat("/roll 1d20+2")
        game.wait_for(lambda: editor.page.locator(".message.rollresult .rolled").all_inner_texts() == ["9", "10"])
        assert editor.page.locator(".rollresult .by").all_inner_texts() == ["Forger:"]
        game.to_game = game.to_page = None

"""Saves a chase and a pursuit in the present format: `python -m tests.saved.make`.

Run it once, when the format's number goes up. The folders that are there already stand for what GMs have stored.
"""

import base64
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from hotfoot.store.file import FILE, FORMAT
from tests.fuzz.samples import ASH, BRYN, PURSUIT
from tests.playing import chase, runner
from tests.running import Server
from tests.saved.facts import facts

PNG = b"\x89PNG\r\n\x1a\n a map"
CHASE = chase(runner("Fox", speed=50), runner("Kit", "short", ally=True, speed=50), ASH, BRYN, name="Hue and cry")
HUNT = PURSUIT | {"name": "Die Jagd 狩り", "head_start": 8, "route": [*PURSUIT["route"], *["forest"] * 8]}


def play(gm, id, turns):
    """Stops in the middle of a turn if anything is asked."""
    while (view := gm.views[id])["turn"] < turns and not view["outcome"]:
        if view["requests"]:
            gm.command("answer", encounter=id, request=view["requests"][0]["id"])
        else:
            gm.act("next", encounter=id)
    assert not view["outcome"], "The dice ended it early. Run this again."


def save(gm, scenario, turns, **keys):
    id = gm.command("start", scenario=scenario, seats={"Ash": {"owners": ["ann"]}}, **keys)["encounter"]
    play(gm, id, turns - 1)
    gm.command("edit", encounter=id, name="Ash", creature={"speed": 35})
    gm.act("announce", encounter=id, text="Überfall! 追跡 <b>")
    play(gm, id, turns)
    gm.act("announce", encounter=id, text="Taken back")
    gm.act("undo", encounter=id)
    return id


if __name__ == "__main__":
    folder = Path(__file__).parent / f"format-{FORMAT}"
    assert not folder.exists(), f"{folder} is there already, and must stay as it is."
    with tempfile.TemporaryDirectory() as data:
        with Server(data) as server:
            gm = server.gm()
            image = gm.query("upload", data=base64.b64encode(PNG).decode())["path"]
            ids = [
                save(gm, CHASE, 3),
                save(gm, HUNT, 11, board={"scene": {"id": "moor", "image": image}}),
            ]
            expected = {id: facts(gm, id) for id in ids}
            exports = {expected[id]["kind"]: gm.query("export", encounter=id)["text"] for id in ids}
            gm.act("close", encounter=ids[0])
        with closing(sqlite3.connect(Path(data, FILE))) as database, database:
            database.execute("UPDATE keys SET secret = 'saved-' || role")
        folder.mkdir()
        shutil.copyfile(Path(data, FILE), folder / FILE)
    for kind, text in exports.items():
        (folder / f"{kind}.hotfoot.json").write_text(text, "utf-8")
    (folder / "facts.json").write_text(json.dumps(expected, indent=1, ensure_ascii=False) + "\n", "utf-8")

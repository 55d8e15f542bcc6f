"""The published round as steps, so that each host can be taken through the same one."""

from typing import NamedTuple

from tests.roll20.table import eventually


class Step(NamedTuple):
    """`title` picks the request. A choice has the start of an option's label, and a roll has the die's face."""

    who: str | None
    title: str
    option: str | None = None
    face: int | None = None
    way: str | None = None
    """Past the obstacle, if not the usual one."""


WAY = "Past the obstacle"
PLAYERS = {"Bobara": "Alice", "Andy": "Bob", "Wally": "Bob"}
DECLARATIONS = [
    Step(None, "Obstacle on 55", face=50),
    Step(None, "Hills table", face=8),
    Step("Edgar", "pace", "Push"),
    Step("Bobara", "pace", "Push", way="detour:climb"),
    Step("Andy", "pace", "Full"),
    Step("Wally", "pace", "Action"),
    Step("Andy", "Take your action", "Done"),
]
# Wally's speed changes between the two.
ROLLS = [
    Step("Wally", "Take your action", "Done"),
    Step("Edgar", "Acrobatics", face=12),
    Step("Bobara", "Climb", face=7),
    Step("Bobara", "Mishap", face=6),
    Step("Andy", "Acrobatics", face=13),
    Step("Wally", "Acrobatics", face=12),
    Step("Edgar", "Movement", face=18),
    Step("Bobara", "Movement", face=11),
    Step("Andy", "Movement", face=16),
    Step("Wally", "Movement", face=6),
    Step("Edgar", "Fatigue", face=14),
    Step("Bobara", "Fatigue", face=15),
]


def play(panel, by_player=None):
    """The GM answers in the panel. `by_player(step, request)` answers for the players, or else the GM does."""

    def open_requests():
        return panel.catch_up().view["requests"]

    def take(step):
        (request,) = eventually(
            lambda: [each for each in open_requests() if each["who"] == step.who and step.title in each["title"]]
        )
        if by_player and step.who in PLAYERS:
            by_player(step, request)
            eventually(lambda: request["id"] not in [each["id"] for each in open_requests()])
        elif step.face:
            panel.command("answer", request=request["id"], die=step.face)
        else:
            option = next(each["id"] for each in request["options"] if each["label"].startswith(step.option))
            values = {each["name"]: step.way for each in request["fields"] if step.way and each["label"] == WAY}
            panel.command("answer", request=request["id"], option=option, values=values)

    panel.command("act", action="own-dice", values={"on": True})
    panel.command("act", action="take-over", on="Edgar", values={"on": True})
    panel.act("obstacle", obstacle="rolled")
    for step in DECLARATIONS:
        take(step)
    panel.act("speed", "Wally", feet=60)
    for step in ROLLS:
        take(step)


def story(panel):
    """The log from the GM's choice of obstacle on. Before that, the server rolled for one with its own dice."""
    log = panel.catch_up().view["log"]
    start = [entry["text"] for entry in log].index("The GM sets the obstacle: rolled.")
    figures = ["label", "die", "total", "dc", "against"]
    return [
        (each["tone"], each["text"], each["roll"] and [each["roll"][key] for key in figures]) for each in log[start:]
    ]

"""From a pursuit to a chase."""

from typing import Any

from hotfoot.rules.desk import Desk, Sequel
from hotfoot.rules.pursuit import fatigue, trail
from hotfoot.rules.pursuit.state import Group, Member, Pursuit
from hotfoot.rules.system import Move


def meeting_in_chase(pursuit: Pursuit) -> tuple[Group, list[Member]] | None:
    """The part that was caught, and the pursuers who are nearest to it."""
    caught = [group for group in pursuit.groups if group.fate == "caught"]
    if not (caught and pursuit.outcome and any(body.present for body in pursuit.bodies.values())):
        return None
    part = max(caught, key=lambda group: any(member.prize for member in group.members))
    groups, nearest = pursuit.on_side("pursuers"), trail.lead(pursuit, part)
    return part, [member for group in groups if trail.gap(pursuit, group, part) == nearest for member in group.members]


def _start_chase(pursuit: Pursuit, desk: Desk) -> None:
    meeting = meeting_in_chase(pursuit)
    assert meeting
    part, pursuers = meeting

    def runner(member: Member, **keys: Any) -> dict[str, Any]:
        return {"name": member.name, **keys} | ({"mount": {"name": member.mount}} if member.mounted else {})

    leader = max(part.members, key=lambda each: (each.prize, fatigue.condition(pursuit.legs(each)) == "fresh"))
    runners = [runner(leader, leader=True)]
    runners += [runner(member, ally=True, band="close-contact") for member in part.members if member is not leader]
    runners += [runner(member) for member in pursuers]
    tile = pursuit.tile(part)
    conditions = ["severe-weather"] * (pursuit.sky.storm and tile.open_air)
    keys = {"name": f"Chase: {pursuit.name}"[:100], "environment": tile.environment, "conditions": conditions}
    desk.sequel = Sequel(scenario={"kind": "chase", "runners": runners, **keys})
    for body in pursuit.bodies.values():
        body.present = False
    desk.tell("chase")


SEQUEL: dict[str, Move[Pursuit]] = {
    "start-chase": Move(
        label="Start the chase",
        do=_start_chase,
        when=lambda pursuit: meeting_in_chase(pursuit) is not None,
        place="rules",
    ),
}

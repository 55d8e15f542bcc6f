"""What the GM can record or overrule."""

from dataclasses import fields
from fractions import Fraction
from typing import Any

from hotfoot.errors import RuleError
from hotfoot.rules import forms
from hotfoot.rules.desk import Desk, Sequel
from hotfoot.rules.forms import Field
from hotfoot.rules.keys import parse
from hotfoot.rules.pursuit import ending, fatigue, parts, route, trail
from hotfoot.rules.pursuit.commands import EVERYONE, WITH_COMPANY, between, members_of, next_fork, take_way
from hotfoot.rules.pursuit.state import STEPS_OF_FATIGUE, Group, Mark, Member, Pass, Pursuit
from hotfoot.rules.pursuit.tables import CHOICES, GROUNDS, Options, Rules
from hotfoot.rules.pursuit.travel import arrive, place_label
from hotfoot.rules.system import Move, anyone


def _tile_field(pursuit: Pursuit) -> Field:
    tiles = {str(number + 1): f"{number + 1}. {tile.label}" for number, tile in enumerate(pursuit.tiles)}
    return forms.select("tile", "Tile", forms.options(tiles))


def put(pursuit: Pursuit, desk: Desk, group: Group, tile: int, made: int) -> None:
    if not between(pursuit):
        raise RuleError("An hour is being played, or play is over. Move the group between hours.")
    way, was_on = pursuit.trail(group).way, pursuit.place(group)[0]
    if tile not in way:
        detours = ((n, route.leads_to(pursuit.tiles, way[n], tile)) for n in reversed(range(len(way))))
        found = next(((n, detour) for n, detour in detours if detour), None)
        if found is None or group.side == "pursuers":
            raise RuleError(f"That tile is not on the way of {group.name}. Pursuers keep to the quarry’s trail.")
        way = group.way = way[: found[0]] + found[1] + route.onward(pursuit.tiles, tile)[1:]
        _cut_trail(pursuit, group, Fraction(route.length(pursuit.tiles, way[: found[0] + 1])))
    distance = Fraction(
        route.length(pursuit.tiles, way[: way.index(tile)]) + min(made, pursuit.tiles[tile].progress - 1)
    )
    if group.side == "quarry":
        _cut_trail(pursuit, group, distance)
        if distance > group.distance:
            size = trail.largest(pursuit, group)
            group.passes.append(Pass(group.distance, distance, max(0, pursuit.clock), len(group.members), size))
    elif group.side == "pursuers":
        distance, group.back_to = min(distance, pursuit.trail(group).distance), None
    group.distance = distance
    arrive(pursuit, group, was_on)
    desk.tell("moved", None, pursuit.hidden(group), group=group.name, place=place_label(pursuit, group))
    ending.judge(pursuit, desk, by_lead=False)


def _cut_trail(pursuit: Pursuit, group: Group, at: Fraction) -> None:
    """A group that is moved back never left the trail beyond there."""
    group.distance = min(group.distance, at)
    group.passes = [each for each in group.passes if each.start < at]
    group.marks = [mark for mark in group.marks if mark.start <= at]
    stretches: list[Pass | Mark] = [*group.passes[-1:], *group.marks]
    for stretch in stretches:
        stretch.end = min(stretch.end, at)
    for pursuers in pursuit.on_side("pursuers"):
        if pursuers.following == group.name:
            pursuers.distance = min(pursuers.distance, at)


def drag(pursuit: Pursuit, desk: Desk, name: str, zone: str, along: float, gm: bool) -> None:
    group = pursuit.group_of(name)
    if gm and not group.fate:
        put(pursuit, desk, group, int(zone), int(along * pursuit.tiles[int(zone)].progress))
        return
    fork = next_fork(pursuit, group) if between(pursuit) and zone and not group.fate else None
    starts = pursuit.tiles[fork].next if fork is not None else []
    branches = [start for start in starts if route.leads_to(pursuit.tiles, start, int(zone))]
    if len(branches) != 1:
        hint = (
            "Drop it on one branch of the fork to choose that way." if starts else "Give orders in the Hotfoot panel."
        )
        raise RuleError(f"The hours move the group’s token. {hint}")
    take_way(pursuit, desk, name, branches[0])


def _weather_fields(pursuit: Pursuit) -> list[Field]:
    weather = pursuit.tables.weather
    kinds = forms.options({id: sky.label for id, sky in weather.kinds.items()})
    return [
        forms.optional(forms.select("weather", "From the next hour", kinds)),
        forms.select("climate", "Roll it each morning", forms.titled(["no", *weather.climates]), pursuit.climate),
    ]


def _weather(pursuit: Pursuit, desk: Desk, weather: str | None, climate: str) -> None:
    pursuit.planned, pursuit.climate = weather or pursuit.planned, None if climate == "no" else climate
    desk.tell("settings", None, True, what="the weather")


def _offer_fields(pursuit: Pursuit) -> list[Field]:
    names = {id: table.name for id, table in pursuit.tables.advantages.items()}
    dcs = [
        {**forms.optional(forms.number(id, f"{name} DC", -99, 999)), "default": pursuit.advantage_dcs.get(id)}
        for id, name in names.items()
    ]
    label = "On offer (none ticked: those that suit the tile)"
    return [forms.several("offers", label, forms.options(names), pursuit.offers or ()), *dcs]  # type: ignore[list-item]


def _offer(pursuit: Pursuit, desk: Desk, /, offers: list[str], **dcs: int | None) -> None:
    pursuit.offers, pursuit.advantage_dcs = offers or None, {id: dc for id, dc in dcs.items() if dc is not None}
    desk.tell("settings", None, True, what="the advantages")


def rule_fields(rules: Rules | None) -> list[Field]:
    """With no rules in force, as at setup, each may be left to the preset."""
    made = [
        forms.toggle("everyone_tracks", "Quarries and racers track too"),
        forms.select("advantage_limit", "A tile’s maximum of advantages", forms.titled(CHOICES["advantage_limit"])),
        forms.select("failed_advantage", "A failed advantage", forms.titled(CHOICES["failed_advantage"])),
        forms.toggle("advantages_when_lost", "Advantages are rolled when the trail is lost"),
        forms.text("advantage_dc", "Advantage DC (a figure, or “tracking”)"),
        forms.select("rain", "Rain and snow", forms.titled(CHOICES["rain"])),
        forms.toggle("keep_fractions", "Keep fractions of progress"),
        forms.toggle("carry_over", "Spare progress carries into the next tile"),
        forms.number("escape_lead", "The quarry escapes when its lead grows by", 1, 9999),
        forms.number("dc_shift", "Shift every DC by", -999, 999),
        forms.select("tracking_rolls", "What players see of tracking rolls", forms.titled(CHOICES["tracking_rolls"])),
    ]
    for field in made:
        value = getattr(rules, field["name"], None)
        field["default"], field["optional"] = str(value) if rules and field["type"] == "text" else value, rules is None
    return made


def _set_rules(pursuit: Pursuit, desk: Desk, **values: Any) -> None:
    options = parse(Options, values)
    pursuit.rules = Rules(**{each.name: getattr(options, each.name) for each in fields(Rules)})
    desk.tell("settings", None, True, what="the rules")


def _tile_fields(pursuit: Pursuit) -> list[Field]:
    return [
        _tile_field(pursuit),
        forms.optional(forms.select("ground", "Ground", forms.titled(GROUNDS))),
        forms.optional(forms.number("progress", "Progress to cross it", 1, 9999)),
        forms.optional(forms.number("max_advantages", "Most advantages", 0, 99)),
        forms.optional(forms.toggle("locals", "There is someone to ask")),
        forms.optional(forms.number("gather_dc", "DC to gather information", -99, 999)),
    ]


def _change_tile(pursuit: Pursuit, desk: Desk, tile: str, **figures: Any) -> None:
    number, progress = int(tile) - 1, figures["progress"]
    for group in pursuit.groups if progress else ():
        on, made = pursuit.place(group)
        if number in group.seen and (on != number or made >= progress):
            raise RuleError(f"{group.name} is already past that much of the tile. Move them back first.")
    for name, value in figures.items():
        if value is not None:
            setattr(pursuit.tiles[number], name, value)
    desk.tell("settings", None, True, what=f"tile {tile}")


def _reveal_fields(pursuit: Pursuit) -> list[Field]:
    groups = [group for group in pursuit.groups if group.members and pursuit.secret(group)]
    shown = [group.name for group in groups if group.revealed]
    return [
        forms.several("groups", "Players see the place of", forms.options({g.name: g.name for g in groups}), shown),
        forms.toggle("route", "Players see the whole route", pursuit.route_revealed),
        forms.toggle("traps", "Players see the traps", pursuit.traps_revealed),
    ]


def _reveal(pursuit: Pursuit, desk: Desk, groups: list[str], route: bool, traps: bool) -> None:
    for group in pursuit.groups:
        group.revealed = group.name in groups
    pursuit.route_revealed, pursuit.traps_revealed = route, traps
    desk.tell("settings", None, True, what="what the players see")


def _health(pursuit: Pursuit, desk: Desk, name: str, nonlethal: int, condition: str | None) -> None:
    body = pursuit.bodies[name]
    if nonlethal < 0 < body.nonlethal <= -nonlethal:
        fatigue.set_steps(body, 0)
    body.hurt(nonlethal)
    if condition:
        fatigue.set_steps(body, STEPS_OF_FATIGUE.index(condition))
    facts = {"nonlethal": body.nonlethal, "condition": fatigue.condition(body)}
    desk.tell("health", None, not body.party, who=name, **facts)


def _member(pursuit: Pursuit, desk: Desk, name: str, **changes: Any) -> None:
    member = pursuit.member(name)
    for key, value in changes.items():
        setattr(member, key, value)
    desk.tell("settings", None, True, what=f"how {name} travels")


def _vessel(pursuit: Pursuit, desk: Desk, name: str, vessel: str) -> None:
    group, known = pursuit.group_of(name), pursuit.tables.figures.vessels.get(vessel)
    group.vessel, group.sail = vessel if known else None, bool(known and known.sail)
    desk.tell("settings", None, True, what=f"the vessel of {group.name}")


def _let_decide(pursuit: Pursuit, desk: Desk, name: str) -> None:
    pursuit.group_of(name).commanded = False


def _ending_fields(pursuit: Pursuit) -> list[Field]:
    if pursuit.kind == "race":
        return [forms.select("ending", "Winner", forms.options({group.name: group.name for group in pursuit.playing}))]
    return [
        forms.select(
            "ending", "Ending", forms.options({"escaped": "The pursuers give up", "caught": "The quarry is caught"})
        )
    ]


def _decide(pursuit: Pursuit, desk: Desk, **values: str) -> None:
    chosen = values["ending"]
    if pursuit.kind == "race":
        ending.finish(pursuit, desk, [chosen])
    else:
        ending.give_up(pursuit, desk, chosen, "the pursuers give up" if chosen == "escaped" else "the running is over")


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


def _on_member(label: str, do: Any, fields: list[Field], hint: str = "") -> Move[Pursuit]:
    return Move(label=label, do=do, fields=fields, when=between, on=EVERYONE, hint=hint)


OVERRIDES: dict[str, Move[Pursuit]] = {
    "start-chase": Move(
        label="Start the chase",
        do=_start_chase,
        when=lambda pursuit: meeting_in_chase(pursuit) is not None,
        place="rules",
    ),
    "weather": Move(label="Weather", do=_weather, fields=_weather_fields, place="rules"),
    "advantages": Move(label="Advantages and their DCs", do=_offer, fields=_offer_fields, when=between, place="rules"),
    "reveal": Move(label="Reveal to the players", do=_reveal, fields=_reveal_fields, when=lambda _: True),
    "tile": Move(label="Change a tile", do=_change_tile, fields=_tile_fields, when=between),
    "options": Move(
        label="Rules and options", do=_set_rules, fields=lambda pursuit: rule_fields(pursuit.rules), when=between
    ),
    "outcome": Move(label="Decide the outcome", do=_decide, fields=_ending_fields),
    "move": Move(
        label="Move the group",
        do=lambda pursuit, desk, name, tile, progress: put(
            pursuit, desk, pursuit.group_of(name), int(tile) - 1, progress
        ),
        fields=lambda pursuit: [_tile_field(pursuit), forms.number("progress", "Progress on it", 0, 9999, 0)],
        when=between,
        on=EVERYONE,
    ),
    "damage": Move(
        label="Damage, heal or set fatigue",
        do=_health,
        fields=[
            forms.number("nonlethal", "Nonlethal damage (below 0 heals)", -999, 999, 0),
            forms.optional(forms.select("condition", "Condition", forms.titled(STEPS_OF_FATIGUE))),
        ],
        when=lambda _: True,
        on=anyone,
    ),
    "carry": _on_member(
        "Is carried",
        _member,
        [forms.optional(forms.number("carried", "At a speed of (ft)", 0, 9999))],
        "Leave it empty to set them down.",
    ),
    "prize": _on_member("Carries the prize", _member, [forms.toggle("prize", "Has it", True)]),
    "mount": Move(
        label="Mount or dismount",
        do=lambda pursuit, desk, name: _member(pursuit, desk, name, mounted=not pursuit.member(name).mounted),
        when=between,
        on=lambda pursuit: [each.name for group in pursuit.playing for each in group.members if each.mount],
        players=True,
    ),
    "vessel": Move(
        label="The group’s vessel",
        do=_vessel,
        fields=lambda pursuit: [
            forms.select("vessel", "On water", forms.titled(["none", *pursuit.tables.figures.vessels]))
        ],
        when=between,
        on=EVERYONE,
    ),
    "let-decide": Move(
        label="Let the group give its own orders",
        do=_let_decide,
        when=between,
        on=members_of(lambda _, group: group.commanded),
    ),
    "leave": Move(
        label="Leave behind",
        do=parts.leave,
        when=between,
        on=WITH_COMPANY,
    ),
}

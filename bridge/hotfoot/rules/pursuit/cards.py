"""The orders that are open, as cards: each with its modifier, its chance where the DC is known, and its cost."""

from dataclasses import replace

from hotfoot.rules.dice import chance
from hotfoot.rules.forms import Value
from hotfoot.rules.pursuit import checks, fatigue, orders, route, trail
from hotfoot.rules.pursuit.commands import next_fork
from hotfoot.rules.pursuit.hurry import nightfall
from hotfoot.rules.pursuit.progress import group_progress, halted, hustle_damage
from hotfoot.rules.pursuit.prompts import branch
from hotfoot.rules.pursuit.shapes import Offer
from hotfoot.rules.pursuit.state import STEPS_OF_FATIGUE, Duty, Group, Hour, Member, Orders, Pursuit
from hotfoot.rules.pursuit.strain import march_dc
from hotfoot.rules.requests import Roll

ORDINALS = ("first", "second", "third", "fourth", "fifth")


def _offer(label: str, badge: str, hint: str, chosen: bool, action: str, who: str, **values: Value) -> Offer:
    return {
        "label": label,
        "badge": badge,
        "hint": hint,
        "chosen": chosen,
        "action": action,
        "on": who,
        "values": values,
    }


def _odds(roll: Roll, gm: bool) -> str:
    return f"DC {roll.dc}, {chance(roll.bonus, roll.dc or 0):.0%}" if gm or roll.dc_shown else "DC unknown"


def duty_label(pursuit: Pursuit, duty: Duty) -> str:
    label = pursuit.tables.advantages[duty.advantage].name if duty.role == "advantage" else duty.role.capitalize()
    extras = ["fast" * (duty.fast and duty.role in ("track", "aid")), "obscuring" * duty.obscure]
    return ", ".join(filter(None, [label, *extras, duty.movement * (duty.movement != "land")]))


def roles(pursuit: Pursuit, group: Group, member: Member, tracking: trail.Tracking, gm: bool) -> list[Offer]:
    name, hustling, cards = member.name, group.orders.pace == "hustle", list[Offer]()
    standing = group.orders.duty(name)
    wanted = [replace(standing, role=role, advantage="") for role in ("track", "aid")]
    if orders.max_advantages(pursuit, group):
        wanted += [replace(standing, role="advantage", advantage=id) for id in orders.on_offer(pursuit, group, name)]
    for duty in [*wanted, Duty("recover"), Duty("travel")]:
        if orders.role_fault(pursuit, group, member, duty, hustling):
            continue
        if duty.role == "advantage":
            roll = checks.advantage_roll(pursuit, group, name, duty.advantage, tracking.dc)
            halts = "; halts the group" * pursuit.tables.advantages[duty.advantage].crafts
            badge, hint = f"{roll.bonus:+}", f"{roll.modifiers[0][0]}: {_odds(roll, gm)}{halts}"
        elif duty.role in ("track", "aid"):
            aids = duty.role == "aid"
            roll = (
                checks.aid_roll(pursuit, name, duty, tracking.skill)
                if aids
                else checks.tracking_roll(pursuit, name, duty, tracking, 0)
            )
            badge, hint = (
                f"{roll.bonus:+}",
                f"{roll.modifiers[0][0]}: {_odds(roll, gm)}{'' if duty.fast else '; half speed'}",
            )
        else:
            badge, hint = "", "Heal, or cast spells" if duty.role == "recover" else "Just keep up"
        chosen = duty.role == standing.role and (duty.role != "advantage" or duty.advantage == standing.advantage)
        chosen |= duty.role == "travel" and not any(card["chosen"] for card in cards)
        label = duty_label(pursuit, Duty(duty.role, duty.advantage))
        cards.append(_offer(label, badge, hint, chosen, "role", name, role=duty.role, advantage=duty.advantage or None))
    return cards


def tactics(pursuit: Pursuit, group: Group, member: Member, gm: bool) -> list[Offer]:
    name, figures, tile = member.name, pursuit.tables.figures, pursuit.tile(group)
    duty, sheet, hustling = group.orders.duty(name), pursuit.legs(member).sheet, group.orders.pace == "hustle"
    crafts = duty.role == "advantage" and pursuit.tables.advantages[duty.advantage].crafts
    swims = (tile.water or not tile.open_air or duty.movement == "swim") and not pursuit.afloat(group)
    offers: list[Offer] = []

    def add(tactic: str, on: bool, label: str, hint: str) -> None:
        offers.append(_offer(label, "", hint, on, "tactic", name, tactic=tactic, on=not on))

    if duty.role in ("track", "aid"):
        add(
            "fast",
            duty.fast,
            "Fast track",
            "Full speed" + f", at {figures.fast_track}" * (not checks.swift(pursuit, name)),
        )
    if not orders.obscure_fault(group, name, hustling):
        add("obscure", duty.obscure, "Obscure the trail", f"Half speed; DC +{figures.obscured_dc} for pursuers")
    if crafts:
        add("adapt", duty.adapt, "Adapt gear", "Two checks an hour")
    if swims:
        hint = "" if sheet.swim_speed else f"Swim DC {figures.swim_dc + pursuit.rules.dc_shift} each hour"
        add("swim", duty.movement == "swim", "Swim", hint)
    if sheet.fly_speed:
        add("fly", duty.movement == "fly", "Fly", f"{sheet.fly_speed} ft")
    if not orders.gather_fault(pursuit, group, hustling):
        roll, on = checks.gather_roll(pursuit, group, name), group.orders.gather == name
        hint = f"{_odds(roll, gm)}; an hour lost, then one with no tracking"
        offers.append(_offer(roll.label, f"{roll.bonus:+}", hint, on, "order", name, order="gather", on=not on))
    return offers


def _yield(pursuit: Pursuit, group: Group, given: Orders) -> int | float:
    """If the trail is found, and before advantages."""
    return route.figure(group_progress(pursuit, group, Hour(orders.workable(pursuit, group, given))).amount)


def _hustle_cost(pursuit: Pursuit, group: Group) -> str:
    if not group.hustles or (nightfall(pursuit) and not group.orders.march):
        return "first today: free"
    count = ORDINALS[group.hustles] if group.hustles < len(ORDINALS) else f"number {group.hustles + 1}"
    step = min(3, 1 + max(fatigue.steps(pursuit.legs(member)) for member in group.members))
    return f"{count} today: {hustle_damage(group)} nonlethal, {STEPS_OF_FATIGUE[step]}"


def paces(pursuit: Pursuit, group: Group) -> list[Offer]:
    standing, who = group.orders, group.members[0].name
    walk, hustle = (_yield(pursuit, group, replace(standing, pace=pace)) for pace in ("walk", "hustle"))
    cards = {"walk": ("Walk", f"{walk}", "")}
    if not orders.hustle_fault(pursuit, group):
        cards["free-hustle"] = ("Hustle once a day", f"{walk if group.hustles else hustle}", "Only the free hour")
        cards["hustle"] = ("Hustle", f"{hustle}", f"{walk} becomes {hustle}; {_hustle_cost(pursuit, group)}")
    cards["rest"] = ("Rest", "0", "")
    chosen = standing.pace if standing.pace in cards else "walk"
    return [_offer(*card, pace == chosen, "pace", who, pace=pace) for pace, card in cards.items()]


def group_switches(pursuit: Pursuit, group: Group) -> list[Offer]:
    standing, figures, offers = group.orders, pursuit.tables.figures, list[Offer]()

    def add(order: str, on: bool, label: str, hint: str) -> None:
        offers.append(_offer(label, "", hint, on, "order", group.members[0].name, order=order, on=not on))

    if (over := pursuit.phase - pursuit.day_length(group)) >= 0 and pursuit.phase < 24:
        add(
            "march",
            standing.march,
            "Forced march",
            f"Constitution DC {march_dc(pursuit, over + 1)}, or {figures.strain_damage} damage and fatigue",
        )
    if not orders.hardships_fault(group):
        add("hardships", standing.hardships, "Take hardships", f"−{figures.hardships} now, and for pursuers there")
    if pursuit.afloat(group):
        add("sail", group.sail, "Under sail", "Day and night, but no hustling")
    hint = "Gives everyone the role that promises most on this tile"
    offers.append(_offer("Suggest orders", "", hint, False, "suggest", group.members[0].name))
    return offers


def forecast(pursuit: Pursuit, group: Group) -> str:
    if name := fatigue.fallen(pursuit, group):
        return f"{name} cannot go on. The group rests until they wake, are carried or are left behind."
    if group.side == "pursuers" and pursuit.turn < pursuit.head_start:
        return "Not yet on the trail."
    if group.ambush and not group.busy:
        return "Lying in ambush."
    doing = orders.workable(pursuit, group, group.orders)
    if cause := halted(pursuit, group, doing):
        return f"No progress: {cause}."
    tracks = trail.tracks(pursuit, group)
    if tracks and not doing.having("track"):
        return "Nobody is tracking, so there will be no progress."
    amount, why = group_progress(pursuit, group, Hour(doing))
    seeking = min(len(doing.having("advantage")), orders.max_advantages(pursuit, group))
    words = f"{route.figure(amount)} progress{' if the trail is found' * tracks} ({', '.join(why)})"
    words += f", and up to {seeking} more from advantages" * bool(seeking)
    return words + (f". Hustle, {_hustle_cost(pursuit, group)}." if doing.pace == "hustle" else ".")


def ways(pursuit: Pursuit, group: Group) -> list[Offer]:
    fork, who = next_fork(pursuit, group), group.members[0].name
    branches = {tile: branch(pursuit, tile) for tile in (pursuit.tiles[fork].next if fork is not None else ())}
    return [
        _offer(each["label"], "", each["hint"], tile in group.way, "way", who, tile=tile)
        for tile, each in branches.items()
    ]

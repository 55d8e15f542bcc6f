"""The actions that are open to a viewer."""

from hotfoot.play.controls import CONTROLS
from hotfoot.play.encounter import Encounter
from hotfoot.play.setting import Chair
from hotfoot.rules.forms import Action, Field, Place


def _action(name: str, label: str, place: Place, fields: list[Field], hint: str, confirm: str) -> Action:
    action: Action = {"name": name, "label": label, "place": place, "fields": fields}
    if hint:
        action["hint"] = hint
    if confirm:
        action["confirm"] = confirm
    return action


def open_actions(encounter: Encounter, chairs: dict[str, Chair], gm: bool) -> tuple[list[Action], dict[str, list[str]]]:
    """Those that are open, and which of them are open on each creature that the viewer can reach."""
    state, actions = encounter.state, list[Action]()
    by_creature: dict[str, list[str]] = {name: [] for name in chairs if gm or state.bodies[name].party}

    def list_on(names: list[str], action: str) -> bool:
        reached = False
        for name in names:
            if name in by_creature:
                by_creature[name].append(action)
                reached = True
        return reached

    for name, move in encounter.system.moves.items():
        if (gm or move.players) and move.when(state) and (not move.on or list_on(move.on(state), name)):
            place: Place = "creature" if move.on and move.place == "menu" else move.place
            actions.append(_action(name, move.label, place, move.form(state), move.hint, move.confirm))
    for name, control in CONTROLS.items():
        if ("gm" in control.who if gm else control.who != ("gm",)) and control.when(encounter):
            on = control.on
            if not on or list_on([each for each in by_creature if on(encounter, each, chairs[each])], name):
                label, hint = control.label(encounter), control.hint(encounter)
                actions.append(_action(name, label, control.place, control.fields(encounter), hint, control.confirm))
    return actions, by_creature

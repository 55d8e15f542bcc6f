"""Changes an earlier roll, and plays everything since then again, as one step."""

from dataclasses import replace

from hotfoot.errors import HotfootError, RuleError, StaleError
from hotfoot.play import changes, commands
from hotfoot.play.answering import Answering, request_id, stand_in
from hotfoot.play.encounter import Encounter, Update
from hotfoot.play.journal import Deed, Part, Step
from hotfoot.rules.desk import Desk, Event
from hotfoot.rules.requests import Answer, Roll

TURNS_BACK = 1


def amendable(encounter: Encounter, turn: int) -> bool:
    return turn >= encounter.state.turn - TURNS_BACK


def amend(encounter: Encounter, command: commands.Amend) -> Update:
    since, parts, told = _gather(encounter, command.request)
    old = told.roll
    assert old
    target = max(number for number, part in enumerate(parts) if command.request in part.answers)
    answer = _new_answer(encounter, old, command)
    answer.private = parts[target].answers[command.request].private
    parts[target] = replace(parts[target], answers=parts[target].answers | {command.request: answer})

    earlier = encounter.snapshot
    for step in reversed(encounter.journal.steps[since : encounter.journal.cursor]):
        earlier = changes.back(earlier, step.changes)
    encounter.state = encounter.revive(earlier)

    later = {key: each for part in reversed(parts) for key, each in part.answers.items()}
    step = Step(f"amending {old.label}", [], [], [], since)
    for part in parts:
        desk = _replay(encounter, part, later, step)
    step.parts[-1].answers |= encounter.state.bank
    facts = {"roll": f"{old.who}’s {old.label}" if old.who else old.label}
    step.events.append(Event("amended", encounter.state.turn, facts, secret=told.secret or old.shown == "none"))
    update = encounter.record(step, desk, encounter.setting)
    update.requests = None
    return update


def _gather(encounter: Encounter, wanted: str) -> tuple[int, list[Part], Event]:
    """The first step to replay, all the parts from there, and the event that has the roll."""
    journal, parts, old = encounter.journal, list[Part](), None
    for number in journal.standing():
        step = journal.steps[number]
        if step.sequel:
            raise RuleError("Another encounter has grown out of this one since that roll. Undo that first.")
        parts[:0] = step.parts
        for event in step.events:
            if event.roll and request_id(event.turn, event.roll) == wanted and amendable(encounter, event.turn):
                old = old or event
        if old and any(wanted in part.answers for part in step.parts):
            return number if step.since is None else step.since, parts, old
        if not old and not amendable(encounter, step.parts[0].turn + 1):
            break
    raise StaleError("That roll is not in this turn or the last. Undo back to it, or override its result.")


def _new_answer(encounter: Encounter, old: Roll, command: commands.Amend) -> Answer:
    die, total = command.die, command.total
    if total is None:
        die = stand_in(encounter.state, old, encounter.random).die if die is None else die
        # A new die keeps whatever the sheet had added to the old one.
        total = None if die is None or old.die is None else old.total - old.die + die
    return old.check(Answer(die, total, was=old.total))


def _replay(encounter: Encounter, part: Part, later: dict[str, Answer], step: Step) -> Desk:
    encounter.read(part.readings)
    deed, turn = part.deed, encounter.state.turn
    if deed and not _still_applies(encounter, part, deed):
        step.events.append(Event("not-replayed", turn, {"what": deed.label}, secret=True))
        deed = None
    encounter.state.bank |= part.answers
    answering = Answering(encounter.state, encounter.setting, encounter.random, later)
    desk = encounter.perform(deed, answering)
    for key in answering.given:
        later.pop(key, None)
    step.parts.append(Part(turn, deed, answering.given, part.readings))
    step.events += desk.events
    return desk


def _still_applies(encounter: Encounter, part: Part, deed: Deed) -> bool:
    """Tries the deed on a copy, as the amended roll may have taken play elsewhere."""
    state = encounter.state
    if deed.kind == "review":
        return True
    if part.turn != state.turn or not encounter.allows(deed):
        return False
    encounter.state = encounter.copy()
    try:
        encounter.do(deed, Desk(encounter.state, lambda _: None))
    except HotfootError:
        return False
    finally:
        encounter.state = state
    return True

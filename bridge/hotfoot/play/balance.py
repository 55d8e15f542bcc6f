"""Looks for the start, and the shift to the DCs, that come nearest to a wanted chance."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from hotfoot.play import odds
from hotfoot.play.automatic import opening
from hotfoot.play.files import plain_keys
from hotfoot.play.shapes import Balance, Odds
from hotfoot.rules.names import find
from hotfoot.rules.shelf import Shelf
from hotfoot.rules.systems import SYSTEMS

SHIFTS = (2, -2, 5, -5, 8, -8)
NEAR = 0.04
SHIFT_COST = 0.003
"""A point of shift must buy this much nearness, so that noise does not move the DCs."""

RUNS, TURNS = 500, 2500
"""A trial stops at either, so that long scenarios take no longer to balance than short ones."""


class _Trial(NamedTuple):
    scenario: Any
    changes: list[str]
    shift: int
    chance: float
    odds: Odds


def aim(scenario: Any, outcome: str) -> str:
    return find(outcome, SYSTEMS[scenario.kind].aims(scenario), "outcome")


def balance(scenario: Any, shelf: Shelf, outcome: str, percent: int) -> Iterator[Balance]:
    """The best so far after each trial, and at last the best, played more often."""
    system, wanted, trials = SYSTEMS[scenario.kind], percent / 100, list[_Trial]()

    def attempt(start: tuple[str, Any], shift: int = 0, effort: int = 1) -> _Trial:
        words, changed = start
        now = (changed.rules.dc_shift or 0) + shift
        changed = replace(changed, rules=replace(changed.rules, dc_shift=now)) if shift else changed
        state = opening(changed, shelf)
        runs = odds.playouts(state, effort, system.policies["default"])
        tally = next(each for each in runs if each.runs >= RUNS * effort or each.turns >= TURNS * effort)
        chance = (tally.winners if outcome in tally.winners else tally.outcomes)[outcome] / tally.runs
        changes = list(filter(None, [words, f"Shift every DC by {now:+}." * bool(shift)]))
        return _Trial(changed, changes, shift, chance, odds.report(state, tally, tally.runs))

    def best() -> _Trial:
        return min(
            trials, key=lambda each: abs(each.chance - wanted) + SHIFT_COST * (abs(each.shift) + bool(each.changes))
        )

    # The starts run from the easiest catch to the hardest, so they can be bisected.
    starts, tried = system.starts(scenario), dict[int, float]()
    low, high, at = 0, len(starts) - 1, [words for words, _ in starts].index("")
    while low <= high:
        trials.append(attempt(starts[at]))
        tried[at] = abs(trials[-1].chance - wanted)
        yield _result(best(), wanted, done=False)
        too_easy = (trials[-1].chance > wanted) == (outcome == "caught")
        low, high = (at + 1, high) if too_easy else (low, at - 1)
        at = (low + high) // 2
    for at in sorted(tried, key=tried.__getitem__)[:2]:
        for shift in SHIFTS:
            if abs(best().chance - wanted) > NEAR / 2:
                trials.append(attempt(starts[at], shift))
                yield _result(best(), wanted, done=False)
    chosen = best()
    yield _result(attempt(("", chosen.scenario), effort=4)._replace(changes=chosen.changes), wanted, done=True)


def _result(trial: _Trial, wanted: float, done: bool) -> Balance:
    verdict = (
        f"That gives about {trial.chance:.0%}." if trial.changes else f"As it stands, it is about {trial.chance:.0%}."
    )
    if done and abs(trial.chance - wanted) > 2 * NEAR:
        verdict += " No start or shift comes nearer. Change a speed, or how long it may last."
    return {"scenario": plain_keys(trial.scenario), "changes": trial.changes, "verdict": verdict, "odds": trial.odds}

"""Seeded changes to good input. FUZZ_INPUTS sets how many inputs each fuzzer tries, and FUZZ_SEED which."""

import os
import traceback
from collections import Counter
from random import Random

from hotfoot.errors import HotfootError

NUMBERS = [0, 1, -1, 2, 3, 5, 20, 21, 100, 999, -999, 9999, -9999, 10**6, 2**31, 2**63, -(2**64), 10**400]
FRACTIONS = [0.5, -0.0, 1e-320, 1e308, float("inf"), float("nan")]
TEXTS = [
    *["", " ", "-", ":", "0", "-1", "1:2", "²", "٣", "1d0", "100d1000", "1d6-9999", "9" * 5000, "x" * 100, "ﷺ" * 100],
    *["{", "{0}", "{x.y}", "%s", "<b>", "\0", "\x1b[2J", "\n", "\u202e", "\u0301", "🐎", "İ", "__proto__", "../x"],
]
ODDITIES = [None, True, False, [], {}, [[]], [{}], [None], {"": {}}, *NUMBERS, *FRACTIONS, *TEXTS]
SCRAPS = [
    *"\"'[]{},:=.#\\\n\r\t\0-e9\ufeff🐎",
    '"""',
    "\\ud800",
    "\\u0000",
    "null",
    "1979-05-27",
    "[" * 2000,
    "a." * 300,
]


def places(value):
    """Each (holder, key) in a tree."""
    found, holders = [], [value]
    for holder in holders:
        for key, inner in holder.items() if isinstance(holder, dict) else enumerate(holder):
            found.append((holder, key))
            if isinstance(inner, dict | list):
                holders.append(inner)
    return found


def clone(value):
    if isinstance(value, dict):
        return {key: clone(inner) for key, inner in value.items()}
    return [clone(inner) for inner in value] if isinstance(value, list) else value


class Mutator:
    """Most changes borrow from the samples, so that the result looks right and gets far."""

    def __init__(self, samples=()):
        self.random = Random(os.environ.get("FUZZ_SEED", "1"))
        self.values, self.neighbours = {}, {}
        self.learn(samples)

    def learn(self, samples):
        for holder, key in places(clone(list(samples))):
            if isinstance(holder, dict):
                self.values.setdefault(key, {})[repr(holder[key])] = holder[key]
                self.neighbours.setdefault(key, {}).update(dict.fromkeys(holder))

    def pick(self, among):
        return self.random.choice(list(among))

    def chance(self, share):
        return self.random.random() < share

    def keys(self, good):
        tree = clone(good)
        for _ in range(self.pick([1, 1, 1, 2, 3])):
            if spots := places(tree):
                self._change(*self.pick(spots))
        return tree

    def _borrow(self, key):
        return clone(self.pick(self.values[key].values()))

    def _change(self, holder, key):
        old, way = holder[key], self.random.random()
        if way < 0.12:
            del holder[key]
        elif way < 0.27:
            holder[key] = clone(self.pick(ODDITIES))
        elif way < 0.5 and isinstance(old, int | float | str):
            holder[key] = self._like(old)
        elif isinstance(holder, list):
            holder.insert(self.random.randrange(len(holder)), clone(old) if way < 0.7 else holder.pop(key))
        elif way < 0.54 or key not in self.values:
            holder[self.pick([key.upper(), self.text(key), self.pick(TEXTS)])] = holder.pop(key)
        else:
            key = key if way < 0.75 else self.pick(self.neighbours[key])
            holder[key] = self._borrow(key)

    def _like(self, old):
        if isinstance(old, bool):
            return not old
        if isinstance(old, str):
            return self.pick([old.upper(), self.text(old), self.pick(TEXTS)])
        return self.pick([old + 1, old - 1, -old, *NUMBERS[:14]])

    def text(self, good, scraps=SCRAPS):
        at, other = (self.random.randint(0, len(good)) for _ in range(2))
        put = self.pick(["", self.pick(scraps), self.pick(scraps), good[other : other + self.pick([1, 5, 40])]])
        return good[:at] + put + good[at + self.pick([0, 0, 0, 1, 1, 3, 20]) :]


def fuzz(usual, make, attempt):
    """Gives the share of inputs that were accepted. Fails with an input for each place that crashed."""
    count, tally, crashes = int(os.environ.get("FUZZ_INPUTS", usual)), Counter(), {}
    for number in range(count):
        given = make()
        try:
            attempt(given)
            tally["accepted"] += 1
        except HotfootError as error:
            tally[error.code] += 1
        except Exception as error:
            place = type(error), *traceback.extract_tb(error.__traceback__)[-1][:2]
            if place not in crashes:
                crashes[place] = f"Input {number}: {given!a:.3000}\n{traceback.format_exc(-6):.4000}"
                print(crashes[place], flush=True)
    print(count, "inputs:", dict(tally))
    assert not crashes, f"{len(crashes)} places crashed. The output has an input for each."
    return tally["accepted"] / count


def surely(step, *arguments):
    """For what follows once input is accepted: a refusal there is as bad as a crash."""
    try:
        return step(*arguments)
    except HotfootError as error:
        raise AssertionError(f"Accepted, and then: {error}") from error

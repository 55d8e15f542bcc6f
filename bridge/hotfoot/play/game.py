"""One group's encounters: a Foundry world, a Roll20 game, or the built-in table."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from hotfoot.board import lay_out
from hotfoot.board.plan import Plan
from hotfoot.errors import ForbiddenError, LimitError, StaleError
from hotfoot.play import commands, saving, seating
from hotfoot.play.controls import Sender
from hotfoot.play.encounter import Encounter, Update
from hotfoot.play.journal import Deed, Journal
from hotfoot.play.orders import carry_out
from hotfoot.play.setting import Setting
from hotfoot.rules.desk import State
from hotfoot.rules.keys import dump
from hotfoot.rules.shelf import Shelf
from hotfoot.store import Store

MAX_OPEN = 20
TABLE = "table"


@dataclass(slots=True)
class News:
    """What a command did, for everyone to be told."""

    encounter: str
    changed: list[str] = field(default_factory=list)
    closed: list[str] = field(default_factory=list)


class Game:
    def __init__(self, id: str, store: Store, shelf: Callable[[], Shelf], random: Random) -> None:
        self.id, self.store, self.shelf, self.random = id, store, shelf, random
        self.host, self.name = store.game(id)
        self.encounters = {each: self._load(each) for each in store.open_encounters(id)}
        self._plans: dict[str, tuple[object, Plan]] = {}

    def _load(self, id: str) -> Encounter:
        return saving.unpack(id, self.store.encounter(id), self.random)

    def encounter(self, id: str | None) -> Encounter:
        found = self.encounters.get(id or next(reversed(self.encounters), ""))
        if found is None:
            raise StaleError(
                "That encounter has been put away." if id else "Nothing is being played. Start a chase first."
            )
        return found

    def plan(self, encounter: Encounter) -> Plan | None:
        board = encounter.setting.board
        if board is None or not encounter.chairs:
            return None
        sharing = [each.id for each in self.encounters.values() if _drawn_on(each) == board.scene.id]
        strip = (sharing.index(encounter.id), len(sharing)) if encounter.id in sharing else (0, 1)
        # Where several creatures share a token, the first of them places it.
        tokens = {
            chair.token.id: (name, chair.token) for name, chair in reversed(encounter.chairs.items()) if chair.token
        }
        sizes = {name: (token.width, token.height) for name, token in tokens.values()}
        inputs = (encounter.stage, board, sizes, strip)
        if encounter.id not in self._plans or self._plans[encounter.id][0] != inputs:
            self._plans[encounter.id] = inputs, lay_out(*inputs)
        return self._plans[encounter.id][1]

    def command(self, id: str, target: str | None, command: commands.Command, sender: Sender) -> News:
        """Either it is stored and then shown, or it changes nothing."""
        id = f"{sender.user or ''}:{id}"
        if done := self.store.command(self.id, id):
            return News(done)
        if isinstance(command, commands.Start):
            return self._start(id, command, sender)
        encounter = self.encounter(target)
        try:
            plan = self.plan(encounter) if isinstance(command, commands.Drag) else None
            update = carry_out(encounter, command, sender, self.shelf, plan)
            with self.store.transaction():
                opened, closed = self._sequels(encounter, update)
                saving.save(self.store, encounter, update)
                self.store.add_command(self.id, id, encounter.id)
        except BaseException:
            encounter.reset()
            raise
        moved = update.setting.board is not encounter.setting.board
        encounter.accept(update)
        if opened or closed or moved:
            return self._reshuffle(encounter.id, opened, closed)
        return News(encounter.id, [encounter.id])

    def _start(self, id: str, command: commands.Start, sender: Sender) -> News:
        if not sender.gm:
            raise ForbiddenError("Only the GM can start an encounter.")
        new = secrets.token_hex(6)
        state, setting = seating.start(command, self.shelf(), new, built_in=self.host == TABLE)
        with self.store.transaction():
            encounter = self._create(new, new, state, setting, command.begin)
            self.store.add_command(self.id, id, new)
        return self._reshuffle(new, [encounter], [])

    def _create(self, id: str, account: str, state: State, setting: Setting, begin: bool = False) -> Encounter:
        if len(self.encounters) >= MAX_OPEN:
            raise LimitError(f"{MAX_OPEN} encounters are open, which is the limit. End one first.")
        encounter = Encounter(id, account, dump(state), setting, Journal([], 0), self.random)
        encounter.accept(encounter.advance("the setup", Deed("review", "Reading the sheets")))
        if begin and not encounter.state.outcome:
            encounter.accept(carry_out(encounter, commands.Act(do="act", action="next"), Sender(), self.shelf, None))
        self.store.add_encounter(id, self.id, state.kind, state.name, saving.pack(encounter))
        return encounter

    def _sequels(self, encounter: Encounter, update: Update) -> tuple[list[Encounter], list[str]]:
        """Those that open and close. An encounter that grew out of a step comes and goes with that step."""
        journal, opened, closed = encounter.journal, [], [encounter.id] if update.closes else []
        if update.step and update.sequel:
            update.step.sequel = secrets.token_hex(6)
            state, setting = seating.follow_on(update.sequel, encounter.state, update.setting, self.shelf())
            opened.append(self._create(update.step.sequel, encounter.account, state, setting))
        elif update.cursor < journal.cursor and journal.undo and journal.undo.sequel in self.encounters:
            closed.append(journal.undo.sequel)
        elif not update.step and update.cursor > journal.cursor and journal.redo and journal.redo.sequel:
            self.store.set_open(journal.redo.sequel, True)
            opened.append(self._load(journal.redo.sequel))
        for id in closed:
            self.store.set_open(id, False)
        return opened, closed

    def _reshuffle(self, subject: str, opened: list[Encounter], closed: list[str]) -> News:
        """Encounters share scenes, so all of them may have moved."""
        self.encounters |= {each.id: each for each in opened}
        for id in closed:
            del self.encounters[id]
            self._plans.pop(id, None)
        return News(subject, list(self.encounters), closed)


def _drawn_on(encounter: Encounter) -> str | None:
    """The scene on which it needs room of its own."""
    board = encounter.setting.board
    return board.scene.id if board and not board.route and encounter.chairs else None

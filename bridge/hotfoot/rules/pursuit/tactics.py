"""Picks the orders that promise a group the most progress, from what its side could know."""

from dataclasses import replace
from fractions import Fraction

from hotfoot.rules.dice import chance
from hotfoot.rules.pursuit import checks, orders, trail
from hotfoot.rules.pursuit.progress import group_progress, member_progress
from hotfoot.rules.pursuit.state import Group, Hour, Orders, Pursuit
from hotfoot.rules.requests import Roll


def _odds(roll: Roll, slack: int = 0) -> float:
    return chance(roll.bonus + slack, roll.dc or 0)


class _Planner:
    def __init__(self, pursuit: Pursuit, group: Group) -> None:
        self.pursuit, self.group = pursuit, group
        self.plain = orders.workable(pursuit, group, orders.first_orders(pursuit, group))
        actual = trail.tracking(pursuit, group, self.plain)
        # Nobody can tell an obscured trail from a faint one.
        self.tracking = actual._replace(terms=tuple(term for term in actual.terms if term[0] != "Obscured"))
        self.most = orders.max_advantages(pursuit, group)

    def best_advantage(self, name: str, hustling: bool) -> tuple[float, str]:
        """What the member's likeliest advantage is worth on average, and which it is."""
        pursuit, group, best = self.pursuit, self.group, (0.0, "")
        if pursuit.rules.advantage_limit == "per-tile" and pursuit.member(name).tries >= self.most:
            return best
        for id in orders.on_offer(pursuit, group, name) if self.most else ():
            table = pursuit.tables.advantages[id]
            if not table.crafts and (table.while_hustling or not hustling):
                odds = _odds(checks.advantage_roll(pursuit, group, name, id, self.tracking.dc))
                best = max(best, (odds if pursuit.rules.failed_advantage == "harmless" else 2 * odds - 1, id))
        return best if best[0] > 0 else (0.0, "")

    def worth(self, plan: Orders, gains: dict[str, float]) -> float:
        pursuit, found = self.pursuit, 1.0
        for tracker in plan.having("track"):
            aid = sum(
                _odds(checks.aid_roll(pursuit, name, plan.duties[name], self.tracking.skill))
                for name in plan.having("aid")
            )
            roll = checks.tracking_roll(pursuit, tracker, plan.duties[tracker], self.tracking, 0)
            found = min(1, max(0, (21 + roll.bonus + aid * pursuit.tables.figures.aid_bonus - (roll.dc or 0)) / 20))
        gained = sum(gains[name] for name in plan.having("advantage"))
        if pursuit.rules.advantage_limit == "per-phase":
            gained = min(gained, self.most)
        base = float(group_progress(pursuit, self.group, Hour(plan)).amount)
        return found * base + gained * (1 if pursuit.rules.advantages_when_lost else found)

    def refine(self, hustling: bool, fast: bool) -> tuple[float, Orders]:
        """Everyone spare seeks an advantage, and then each in turn aids instead if that is worth more."""
        duties, gains = dict(self.plain.duties), {}
        spare = [name for name in self.plain.having("travel") if self.pursuit.member(name).carried is None]
        for name in self.plain.having("track"):
            duties[name] = replace(duties[name], fast=fast)
        for name in spare:
            gains[name], advantage = self.best_advantage(name, hustling)
            duties[name] = replace(duties[name], role="advantage" if advantage else "travel", advantage=advantage)
        plan = Orders("hustle" if hustling else "walk", duties=duties)
        best = self.worth(plan, gains), plan
        for name in sorted(spare, key=gains.__getitem__) if plan.having("track") else ():
            aiding = replace(duties[name], role="aid", advantage="", fast=fast)
            plan = replace(best[1], duties=best[1].duties | {name: aiding})
            if (worth := self.worth(plan, gains)) > best[0]:
                best = worth, plan
        return best

    def hide_trail(self, plan: Orders) -> Orders:
        """The fastest member obscures the trail, if that costs the group little."""
        pursuit, group = self.pursuit, self.group
        able = [member for member in group.members if member.carried is None]
        if group.side != "quarry" or plan.pace == "hustle" or not able:
            return plan
        fastest = max(able, key=lambda member: member_progress(pursuit, member, plan.duties[member.name]).amount).name
        hiding = replace(plan, duties=plan.duties | {fastest: replace(plan.duties[fastest], obscure=True)})
        hidden, open_ = (group_progress(pursuit, group, Hour(each)).amount for each in (hiding, plan))
        return hiding if hidden >= open_ * Fraction(3, 4) else plan


def plan(pursuit: Pursuit, group: Group) -> Orders:
    planner = _Planner(pursuit, group)
    if planner.plain.pace == "rest":
        return orders.first_orders(pursuit, group)
    paces = (False, True) if not group.hustles and not orders.hustle_fault(pursuit, group) else (False,)
    speeds = (False, True) if planner.plain.having("track") else (False,)
    _, best = max((planner.refine(hustling, fast) for hustling in paces for fast in speeds), key=lambda pair: pair[0])
    best = planner.hide_trail(best)
    # These stand if a person takes the group over, who should not find it hustling all day.
    return replace(best, pace="free-hustle") if best.pace == "hustle" else best

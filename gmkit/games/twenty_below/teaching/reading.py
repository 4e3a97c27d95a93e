"""A line read back in plain words, with one holder's numbers."""

from collections.abc import Iterable
from dataclasses import dataclass

from gmkit.core import limits
from gmkit.core.text.words import counted, listed, signed
from gmkit.effects import clauses as c
from gmkit.effects.formulas import ByLevel, Formula, Level, Name, Operation, evaluate, names_in
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects.holding import score
from gmkit.games.twenty_below.effects.parts import kind_of
from gmkit.games.twenty_below.tables import KINDS, WEAPONS

_WHEN = {
    "turn starts": "when their turn starts",
    "fight starts": "when a fight starts",
    "attacked": "when they are attacked",
    "hit": "when they are hit",
    "dropped": "when they drop",
    "ally hit": "when an ally is hit",
}
_UNTIL = {
    "roll": "for the next roll",
    "next turn": "until the holder's next turn",
    "their next turn": "until the bearer's next turn ends",
    "fight": "for the fight",
    "scene": "for the Scene",
    "dropped": "until it is dropped",
}
_MANNER = {
    "no roll to hit": "no roll to hit",
    "no damage": "the dice do no damage",
    "drains": "they regain what the target loses",
    "ignores armor": "ignores armor",
    "unsoakable": "no Wall stops its dice",
    "area": "it hits an area",
}
_WHOM = {"self": "on themself", "ally": "on an ally", "foe": "on a foe"}


def reading(line: c.Line, holder: Combatant | None, level: int) -> list[str]:
    """A sentence for each clause. Those of a higher Level say so."""
    if not line.clauses:
        return []
    reader = _Reader(holder, level)
    now = line.at(level)
    sentences = [reader.clause(each) for each in line.clauses if not _replaced(each, now)]
    always = bool(now.clauses) and not now.used and not any(each.trigger for each in now.clauses)
    return ["Always on."] * always + [f"{each[0].upper()}{each[1:]}." for each in sentences]


def _replaced(clause: c.Clause, now: c.Line) -> bool:
    """Whether a later clause has taken its place, as `from level 5 0 ki` does a cost's."""
    does = clause.does
    if clause not in now.clauses or not isinstance(does, c.Cost | c.Uses | c.Targets | c.Duration | c.On):
        return False
    alike = [it for it, its in now.all(type(does)) if getattr(its, "pool", "") == getattr(does, "pool", "")]
    return clause is not alike[-1]


@dataclass(frozen=True)
class _Reader:
    holder: Combatant | None
    level: int

    def clause(self, clause: c.Clause) -> str:
        at = self if clause.from_level <= self.level else _Reader(self.holder, clause.from_level)
        before = [
            f"not until Level {clause.from_level}" if at is not self else "",
            _WHEN.get(clause.trigger or "", ""),
            f"if they pay {at.cost(clause.may_pay)}" if clause.may_pay else "",
        ]
        after = [
            _WHOM[clause.on.whom] if clause.on else "",
            at.duration(clause.duration) if clause.duration else "",
            f"while {clause.during}" if clause.during else "",
            f"against {clause.against}" if clause.against else "",
        ]
        does = " ".join(filter(None, [at.does(clause.does), *after]))
        return f"{', '.join(filter(None, before))}: {does}" if any(before) else does

    def does(self, does: c.Does) -> str:
        return self._offence(does) or self._defence(does) or self._use(does)

    def _offence(self, does: c.Does) -> str:
        match does:
            case c.Attack(dice):
                kind = kind_of(does)
                wall, vital = KINDS[kind].wall.title(), KINDS[kind].vital.title()
                rolled = self.amount(dice, "die", "dice", limits.DICE)
                return f"a {kind.title()} attack of {rolled} against {wall}, on {vital}"
            case c.Manner(how):
                return _MANNER[how]
            case c.IgnoresSoak(amount):
                return f"ignores {self.amount(amount, 'Soak', 'Soak')}"
            case c.Tagged(tags):
                return f"counts as {listed(tags)}"
            case c.Inflict(condition, on_a_hit, unless):
                save = f" unless they pass {_Reader(None, self.level).terms(unless)}" if unless is not None else ""
                return f"inflicts {condition}{' on any hit' if on_a_hit else ''}{save}"
            case c.Bonus(to, sign, amount, on, at_most):
                unit = ("die", "dice") if to == "dice" else (to.title(), to.title())
                most = f", at most {self.amount(at_most)}" if at_most is not None else ""
                capped = self.amount(amount, *unit, limits.DICE if at_most is None else at_most)
                return f"{signed(sign)[0]}{capped}{f' on {_subjects(on)}' if on else ''}{most}"
            case c.Critical(up_to):
                return f"a critical on 2{f'–{up_to}' if up_to > 2 else ''}"
            case c.Edge(sign, on, attackers):
                edge = "Advantage" if sign > 0 else "Disadvantage"
                return f"attackers have {edge}" if attackers else f"{edge} on {_subjects(on) or 'all rolls'}"
        return ""

    def _defence(self, does: c.Does) -> str:
        match does:
            case c.Immunity(to, but):
                return f"immune to {_subjects(to)}{f', except {_subjects(but)}' if but else ''}"
            case c.RemovesDice(percent, of):
                return f"removes {self.amount(percent, 'percent', 'percent', 100)} of the dice from {_subjects(of)}"
            case c.DoubleDice(of):
                return f"takes double dice from {_subjects(of)}"
            case c.NoSoak(of):
                return f"no Soak against {_subjects(of)}"
            case c.Armor(hardness, levels):
                return f"armor of Hardness {self.amount(hardness)} with {self.amount(levels, 'Level', 'Levels')}"
            case c.Heal(amount, pool):
                return f"heals {self.amount(amount, pool.title(), pool.title())}"
            case c.Cure(conditions):
                return f"ends {listed(conditions)}"
        return ""

    def _use(self, does: c.Does) -> str:
        match does:
            case c.Summon(count, name):
                return f"summons {self.amount(count, f'× {name}', f'× {name}')}"
            case c.On(whom):
                return f"used {_WHOM[whom]}"
            case c.Targets(most):
                return "any number of targets" if most is None else f"up to {self.amount(most, 'target', 'targets')}"
            case c.Cost():
                return f"costs {self.cost(does)}"
            case c.GiftCheck(each_turn):
                return "a Gift Check each turn" if each_turn else "takes a Gift Check"
            case c.Uses(count, per):
                return f"{self.amount(count, 'use', 'uses')} a {'Scene' if per == 'scene' else per}"
            case c.Duration():
                return f"lasts {self.duration(does)}"
        return "an extra action"

    def cost(self, cost: c.Cost) -> str:
        return self.amount(cost.amount, cost.pool.title(), cost.pool.title())

    def duration(self, duration: c.Duration) -> str:
        return _UNTIL.get(duration.until) or f"for {self.amount(duration.rounds, 'round', 'rounds')}"

    def amount(self, formula: Formula, one: str = "", many: str = "", at_most: Formula = limits.LEVELS) -> str:
        """`6 dice (Level 4 + half Ferocity 5)`; with no holder, `(Level 4 + half Ferocity) dice`."""
        value = self.value(formula)
        if value is None:
            return f"({self.terms(formula)}) {many}".strip()
        if (most := self.value(at_most)) is not None:
            value = min(value, most)
        shown = counted(value, one, many) if one else str(value)
        if isinstance(formula, int):
            return shown
        return f"{shown} at Level {self.level}" if isinstance(formula, ByLevel) else f"{shown} ({self.terms(formula)})"

    def value(self, formula: Formula) -> int | None:
        scores = {name: self.score(name) for name in names_in(formula)}
        if None in scores.values():
            return None
        return max(0, evaluate(formula, self.level, lambda name: scores[name] or 0))

    def score(self, name: str) -> int | None:
        return score(self.holder, name) if self.holder else WEAPONS.get(name)

    def terms(self, formula: Formula, inner: bool = False) -> str:
        match formula:
            case Level():
                return f"Level {self.level}"
            case Name(name):
                score, called = (
                    self.score(name),
                    name if name in WEAPONS else name.title().replace("Missing", "missing"),
                )
                return called if score is None else f"{called} {score}"
            case Operation(left, "/", 2):
                return f"half {self.terms(left, inner=True)}"
            case Operation(left, sign, right):
                words = f"{self.terms(left, sign in '*/')} {sign.replace('*', '×')} {self.terms(right, sign != '+')}"
                return f"({words})" if inner else words
        return str(evaluate(formula, self.level, lambda name: 0))


def _subjects(subjects: Iterable[c.Subject]) -> str:
    return listed(f"{each.name or 'all'} {each.noun}s" if each.noun else each.name for each in subjects)

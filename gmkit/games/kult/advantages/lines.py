"""What the line of each of a PC's Advantages makes of it."""

from collections.abc import Iterator
from dataclasses import dataclass

from gmkit.core.errors import RuleError
from gmkit.core.modifiers import Modifier
from gmkit.core.text.words import counted, fold, match
from gmkit.effects import clauses as c
from gmkit.effects.formulas import Formula, evaluate
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.tables import MOST_MODIFIER


@dataclass(frozen=True)
class Advantage:
    name: str
    note: str
    line: c.Line

    @property
    def attribute(self) -> str:
        """What it rolls, if it is a Move."""
        return roll.attribute if (roll := self.line.last(c.Roll)) else ""

    @property
    def edges(self) -> tuple[int, ...]:
        return edges.by_result if (edges := self.line.last(c.Edges)) else ()

    @property
    def per(self) -> str:
        """`scene` or `day`. With no rounds or fights in the game, those count by the scene."""
        uses = self.line.last(c.Uses)
        return "" if uses is None else "day" if uses.per == "day" else "scene"

    def uses_left(self, pc: Character) -> int | None:
        uses = self.line.last(c.Uses)
        return None if uses is None else max(0, number(uses.count) - pc.uses.get(self.name, 0))

    def refuse_if_used_up(self, pc: Character) -> None:
        if self.uses_left(pc) == 0 and (uses := self.line.last(c.Uses)):
            most = counted(number(uses.count), "use")
            raise RuleError(f"{pc.name} has no use of {self.name} left: it has {most} a {self.per}.")


def number(formula: Formula) -> int:
    """An Advantage has no Levels, and its formulas name no scores."""
    return max(0, evaluate(formula, 1, lambda name: 0))


def amount(bonus: c.Bonus) -> int:
    most = MOST_MODIFIER if bonus.at_most is None else number(bonus.at_most)
    return bonus.sign * min(number(bonus.amount), most, MOST_MODIFIER)


def advantages(pc: Character) -> list[Advantage]:
    """Those that have a line."""
    found = ((name, pc.taught.get(name)) for name in dict.fromkeys(pc.advantages))
    return [Advantage(name, named.note, named.line.at(1)) for name, named in found if named and not named.problem]


def advantage(pc: Character, name: str) -> Advantage | None:
    return next((each for each in advantages(pc) if fold(each.name) == fold(name)), None)


def bonuses(
    pc: Character, about: list[str], weapon: str = "", target: Character | None = None
) -> Iterator[tuple[Modifier, Advantage | None]]:
    """Each line for a roll that goes by the names in `about`, and the Advantage of which it takes a use.

    Harm is offered only with a `weapon`. A line is off until the GM ticks it if it takes a use, or if gmkit
    cannot see that its `while` or its `against` holds.
    """
    for each in advantages(pc):
        counts = bool(each.per and not each.attribute)
        if counts and each.uses_left(pc) == 0:
            continue
        for clause, bonus in each.line.all(c.Bonus):
            names = ([weapon] if weapon else []) if bonus.to == "harm" else about
            if names and (not bonus.on or any(not it.name or match(it.name, names) for it in bonus.on)):
                limits = [f"while {clause.during}"] * bool(clause.during)
                limits += [f"against {clause.against}"] * bool(clause.against)
                line = Modifier(
                    name=", ".join([each.name, *limits]),
                    value=amount(bonus),
                    to="harm" if bonus.to == "harm" else "total",
                    on=not counts and _is(pc, clause.during) and _is(target, clause.against),
                    optional=True,
                )
                yield line, each if counts else None


def _is(who: Character | None, words: str) -> bool:
    """Whether they are hurt, or have this condition, step of Stability or name."""
    if not words or who is None:
        return not words
    hurt = "hurt" if who.wound_words or who.wounds_marked else "unhurt"
    known = [hurt, who.name, *([who.composure] if who.is_pc else []), *(each.name for each in who.conditions)]
    return bool(match(words, known))

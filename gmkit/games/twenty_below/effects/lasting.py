"""The clauses that hold for a time, such as bonuses, edges and resistances, as an `Effect`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from gmkit.core import limits
from gmkit.core.text.words import fold, match, signed
from gmkit.effects import clauses as c
from gmkit.effects.formulas import Formula, evaluate
from gmkit.games.twenty_below.effects.book import CONDITIONS
from gmkit.games.twenty_below.effects.effect import (
    IMMUNE,
    NO_EFFECT,
    NO_WALL,
    Duration,
    Effect,
    Ends,
    Rider,
    RollClause,
)

OF_AN_ATTACK = (c.Manner, c.IgnoresSoak, c.Tagged)
_ON_ROLLS = (c.Manner, c.IgnoresSoak, c.Bonus, c.Critical, c.Edge, c.Immunity, c.RemovesDice, c.DoubleDice, c.NoSoak)
LASTING = (*_ON_ROLLS, c.Tagged, c.Armor)
_ENDS: dict[str, Ends] = {
    "roll": "roll",
    "rounds": "round",
    "next turn": "turn start",
    "their next turn": "turn",
    "fight": "fight",
    "scene": "scene",
    "dropped": "cleared",
}


@dataclass(frozen=True)
class Holder:
    """All that a line needs to know of whoever holds it. Holders who agree on this share one `Ability`."""

    level: int = 1
    scores: tuple[tuple[str, int], ...] = ()
    met: frozenset[str] = frozenset()
    """The limits that hold now, as `limits_of` words them."""
    conditions: frozenset[str] = frozenset()
    """The line's words, folded, that gmkit can check for itself."""
    wields: bool = False
    """The line is named after a weapon of theirs."""
    running: bool = False

    def number(self, formula: Formula, most: int = limits.LEVELS) -> int:
        return max(0, min(most, evaluate(formula, self.level, dict(self.scores).__getitem__)))

    def duration(self, written: c.Duration) -> Duration:
        return Duration(ends=_ENDS[written.until], left=max(1, self.number(written.rounds, 999)))

    def unmet(self, clause: c.Clause) -> list[str]:
        return [each for each in limits_of(clause) if each not in self.met]

    def is_a_chip(self, limit: str) -> bool:
        return limit.startswith("against ") or fold(limit.removeprefix("while ")) not in self.conditions

    def keeps(self, clause: c.Clause) -> bool:
        """Whether it holds, or at least is on offer for one roll."""
        unmet = self.unmet(clause)
        return not unmet or (_on_rolls(clause) and all(map(self.is_a_chip, unmet)))


def _on_rolls(clause: c.Clause) -> bool:
    return isinstance(clause.does, _ON_ROLLS) and clause.does != c.Manner("area")


def limits_of(clause: c.Clause) -> list[str]:
    """What must be so of the holder. The `against` of a roll or a rider is judged with its target."""
    judged_later = _on_rolls(clause) or isinstance(clause.does, c.Inflict)
    words = {"while": clause.during, "against": "" if judged_later else clause.against}
    return [f"{limit} {text.casefold()}" for limit, text in words.items() if text]


def guards(clause: c.Clause) -> bool:
    """Whether it bears on attacks against the holder, and not on their own rolls."""
    match clause.does:
        case c.Bonus(to=to):
            return to != "dice"
        case c.Edge(attackers=attackers):
            return attackers
    return isinstance(clause.does, c.Immunity | c.RemovesDice | c.DoubleDice | c.NoSoak | c.Armor)


def rider_of(clause: c.Clause, holder: Holder, **more: Any) -> Rider:
    does = clause.does
    assert isinstance(does, c.Inflict)
    rider = Rider(
        name=match(does.condition, CONDITIONS) or does.condition,
        on_hit=does.on_a_hit,
        on_self=clause.on == c.On("self"),
        save="" if does.unless is None else clause.text,
        level=holder.level,
        duration=holder.duration(clause.duration) if clause.duration else None,
        versus=clause.against,
    )
    return rider.but(**more)


def effect_of(
    clauses: Iterable[c.Clause], holder: Holder, riders: Iterable[Rider] = (), marked: bool = False, **more: Any
) -> Effect:
    """`riders` go on the holder's attacks. With `marked`, an `against` means those on whom they inflicted it."""
    rolls = [
        RollClause(0, "rule", ("attack",), says=f"inflicts {it.name}", versus=it.versus, rider=it.but(versus=""))
        for it in riders
    ]
    bonuses: Counter[str] = Counter()
    prevents: dict[str, str] = {}
    for clause in clauses:
        does, waits_for = clause.does, " ".join(holder.unmet(clause))
        limited = {"versus": clause.against if _on_rolls(clause) else "", "marked": marked, "waits_for": waits_for}
        rolls += [replace(each, **limited) for each in _rolls(does, holder)]  # type: ignore[arg-type]
        if waits_for or limited["versus"]:
            continue
        match does:
            case c.Bonus(to="soak" | "defense", on=()):
                bonuses[does.to] += _amount(does, holder)
            case c.Immunity(to):
                prevents |= {each.name: f"is immune to {each.name}" for each in to if not each.noun}
            case c.Armor(hardness, levels) if holder.number(levels):
                more["armor"] = holder.number(hardness), holder.number(levels)
            case c.ExtraAction():
                more["extra_action"] = True
    if not (rolls or prevents or any(more.values())):
        return NO_EFFECT
    return Effect(rolls=tuple(rolls), bonuses=dict(bonuses), prevents=prevents, **more)


def _amount(bonus: c.Bonus, holder: Holder) -> int:
    most = limits.DICE if bonus.at_most is None else holder.number(bonus.at_most, limits.DICE)
    return bonus.sign * holder.number(bonus.amount, most)


def _rolls(does: c.Does, holder: Holder) -> Iterator[RollClause]:
    match does:
        case c.Manner("area"):
            yield RollClause(0, "tag", ("attack",), says="area")
        case c.Tagged(tags):
            yield from (RollClause(0, "tag", ("attack",), says=tag) for tag in tags)
        case c.Manner(how):
            yield RollClause(0, "rule", ("attack",), says=NO_WALL if how == "unsoakable" else how)
        case c.IgnoresSoak(amount) if soak := holder.number(amount):
            yield RollClause(soak, "wall", ("attack", "physical"), says=f"ignores {soak} Soak")
        case c.Critical(up_to):
            yield RollClause(up_to, "critical", ("attack",), says=f"critical on 2-{up_to}")
        case c.Edge(sign, on, attackers):
            yield _for(RollClause(sign, attackers=attackers), on)
        case c.Bonus("dice") if dice := _amount(does, holder):
            yield _for(RollClause(dice, "dice", ("attack",)), does.on)
        case c.Bonus("soak") if soak := _amount(does, holder):
            yield _for(RollClause(-soak, "wall", ("physical",), True, says=f"{signed(soak)} Soak"), does.on)
        case c.Bonus("defense") if defense := _amount(does, holder):
            yield _for(RollClause(defense, "defense", attackers=True), does.on)
        case c.Immunity(to, but) if kinds := tuple(e for e in to if e.noun or fold(e.name) not in holder.conditions):
            unless = tuple(each.name.casefold() for each in but if each.name)
            yield _for(RollClause(0, "rule", attackers=True, says=IMMUNE, unless=unless), kinds)
        case c.RemovesDice(percent, of) if share := holder.number(percent, 100):
            yield _for(RollClause(-share, "percent", attackers=True, says=f"removes {share}% of the dice"), of)
        case c.DoubleDice(of):
            yield _for(RollClause(100, "percent", attackers=True, says="double dice"), of)
        case c.NoSoak(of):
            yield _for(RollClause(0, "rule", ("physical",), attackers=True, says=NO_WALL), of)


def _for(clause: RollClause, subjects: tuple[c.Subject, ...]) -> RollClause:
    """The clause for any one of these subjects. What guards against attacks guards against hazards too."""

    def tags(subject: c.Subject) -> tuple[str, ...]:
        name = subject.name.casefold()
        noun = ["attack"] if subject.noun == "attack" and not clause.attackers else []
        return tuple(dict.fromkeys([*clause.on, *noun, *([] if name in ("", "all", "everything") else [name])]))

    first, *others = map(tags, subjects or (c.Subject(),))
    return replace(clause, on=first, or_on=tuple(others))

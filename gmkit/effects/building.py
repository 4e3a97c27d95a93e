"""From the grammar's rules to clauses. Each method is named after its rule."""

import re
from dataclasses import replace
from typing import Any

from lark import Token, Transformer, v_args

from gmkit.core.errors import RuleError
from gmkit.effects import clauses as c
from gmkit.effects.formulas import ByLevel, Formula, Level, Name, Operation

Limit = tuple[str, Any]
"""A field of a Clause, or of what it does, and its value."""

_WALLS = ("soak", "presence", "psyche")
_LASTING = {
    "for the next roll": "roll",
    "until next turn": "next turn",
    "until their next turn ends": "their next turn",
    "for the fight": "fight",
    "for the scene": "scene",
    "until dropped": "dropped",
}
_NOUNS = {"attack": "attack", "damage": "attack", "roll": "roll", "check": "roll"}
_ONLY_FOR = {
    "on_a_hit": (c.Inflict, "an inflict"),
    "unless": (c.Inflict, "an inflict"),
    "at_most": (c.Bonus, "a bonus"),
}


def _names(words: str) -> tuple[str, ...]:
    """`fire, cold or acid`."""
    return tuple(filter(None, map(str.strip, re.split(r",|\b(?:and|or)\b", words, flags=re.I)))) or (words,)


def _subjects(words: str | None) -> tuple[c.Subject, ...]:
    """In `social and mental rolls`, the last noun serves both."""
    found = []
    for name in _names(words) if words else ():
        *rest, last = re.sub(r"^(?:all|any|their|your) (?=\S)", "", name, flags=re.I).split()
        noun: Any = _NOUNS.get(last.lower().removesuffix("s"), "")
        found.append(c.Subject(" ".join(rest if noun else [*rest, last]), noun))
    shared = found[-1].noun if found and found[-1].name else ""
    return tuple(replace(each, noun=each.noun or shared) for each in found)


def _value(token: Any) -> Any:
    return token.value if isinstance(token, Token) else token


@v_args(wrapper=lambda method, _, children, __: method(*map(_value, children)))
class Builder(Transformer[Token, c.Clause]):
    def start(self, *parts: Any) -> c.Clause:
        does = next(each for each in parts if not isinstance(each, tuple))
        pairs = [each for each in parts if isinstance(each, tuple)]
        limits: dict[str, Any] = dict(pairs)
        if len(limits) < len(pairs):
            raise RuleError("it has the same kind of limit twice")
        if isinstance(does, c.Attack) and limits.get("against", "").lower() in _WALLS:
            does = replace(does, wall=limits.pop("against").lower())
        for name in limits.keys() & _ONLY_FOR.keys():
            kind, called = _ONLY_FOR[name]
            if not isinstance(does, kind):
                raise RuleError(f"“{name.replace('_', ' ')}” goes only with {called}")
            does = replace(does, **{name: limits.pop(name)})  # type: ignore[type-var]
        return c.Clause(does, **limits)

    def from_level(self, level: int) -> Limit:
        return "from_level", level

    def trigger(self, when: str) -> Limit:
        return "trigger", when.replace("an ally is", "ally")

    def may_pay(self, cost: c.Cost) -> Limit:
        return "may_pay", cost

    def own_duration(self, duration: c.Duration) -> Limit:
        return "duration", duration

    def own_target(self, on: c.On) -> Limit:
        return "on", on

    def during(self, words: str) -> Limit:
        return "during", words

    def against(self, words: str) -> Limit:
        return "against", words

    def on_a_hit(self) -> Limit:
        return "on_a_hit", True

    def unless(self, formula: Formula) -> Limit:
        return "unless", formula

    def at_most(self, formula: Formula) -> Limit:
        return "at_most", formula

    def attack(self, kind: Any, dice: Formula) -> c.Attack:
        return c.Attack(dice, kind or "")

    def manner(self, how: Any) -> c.Manner:
        return c.Manner(how)

    def ignores_soak(self, amount: Formula) -> c.IgnoresSoak:
        return c.IgnoresSoak(amount)

    def tagged(self, words: str) -> c.Tagged:
        return c.Tagged(_names(words.lower()))

    def inflict(self, words: str) -> c.Inflict:
        return c.Inflict(words)

    def bonus(self, sign: str, amount: Formula, figure: Any, on: str | None) -> c.Bonus:
        return c.Bonus(figure, 1 if sign == "+" else -1, amount, _subjects(on))

    def bonus_to(self, sign: str, amount: Formula, words: str) -> c.Bonus:
        """A Move's name may have an `and` or an `or` in it, so only commas part these."""
        figure = words.lower().replace("defence", "defense")
        if figure in ("soak", "defense", "harm"):
            return self.bonus(sign, amount, figure, None)
        moves = tuple(c.Subject(each.strip()) for each in words.split(",") if each.strip())
        return c.Bonus("total", 1 if sign == "+" else -1, amount, () if figure == "all rolls" else moves)

    def critical(self, first: int, last: int | None) -> c.Critical:
        if (last is not None and first != 2) or not 2 <= (last or first) <= 19:
            raise RuleError("a critical runs from 2, as in “critical on 2-3”")
        return c.Critical(last or first)

    def own_edge(self, edge: str, on: str | None) -> c.Edge:
        return c.Edge(1 if edge == "advantage" else -1, _subjects(on))

    def attackers_edge(self, edge: str) -> c.Edge:
        return c.Edge(1 if edge == "advantage" else -1, attackers=True)

    def immunity(self, to: str, but: str | None) -> c.Immunity:
        return c.Immunity(_subjects(to), _subjects(but))

    def removes_dice(self, percent: Formula, of: str) -> c.RemovesDice:
        return c.RemovesDice(percent, _subjects(of))

    def double_dice(self, of: str) -> c.DoubleDice:
        return c.DoubleDice(_subjects(of))

    def no_soak(self, of: str) -> c.NoSoak:
        return c.NoSoak(_subjects(of))

    def armor(self, hardness: Formula, levels: Formula) -> c.Armor:
        return c.Armor(hardness, levels)

    def heal(self, amount: Formula, pool: c.Pool) -> c.Heal:
        if pool == "ki":
            raise RuleError("a heal is of health, poise or sanity")
        return c.Heal(amount, pool)

    def cure(self, words: str) -> c.Cure:
        return c.Cure(_names(words))

    def extra_action(self) -> c.ExtraAction:
        return c.ExtraAction()

    def summon(self, count: Formula | None, name: str) -> c.Summon:
        return c.Summon(1 if count is None else count, name)

    def targets(self, most: Formula | None = None) -> c.Targets:
        return c.Targets(most)

    def gift_check(self) -> c.GiftCheck:
        return c.GiftCheck()

    def upkeep(self) -> c.GiftCheck:
        return c.GiftCheck(each_turn=True)

    def uses(self, count: Formula, per: Any) -> c.Uses:
        return c.Uses(count, per)

    def roll(self, attribute: str) -> c.Roll:
        return c.Roll(attribute.lower())

    def edges(self, counts: str) -> c.Edges:
        full, *rest = self.by_level(counts).values
        if len(rest) != 2:
            raise RuleError("edges takes three numbers, for a full success, a partial one and a failure")
        return c.Edges((full, rest[0], rest[1]))

    def cost(self, amount: Formula, pool: c.Pool) -> c.Cost:
        return c.Cost(amount, pool)

    def cost_reversed(self, pool: c.Pool, amount: Formula) -> c.Cost:
        return c.Cost(amount, pool)

    def once(self) -> int:
        return 1

    def twice(self) -> int:
        return 2

    def for_rounds(self, rounds: Formula) -> c.Duration:
        return c.Duration("rounds", rounds)

    def duration(self, lasting: str) -> c.Duration:
        until: Any = _LASTING[lasting]
        return c.Duration(until)

    def on(self, words: str) -> c.On:
        whom: Any = words.split()[-1]
        return c.On(whom)

    def words(self, *words: str) -> str:
        return re.sub(r" (?=[,)])|(?<=\() ", "", " ".join(words)).rstrip(",")

    def keyword(self, word: str) -> str:
        return word

    when = lasting = kind = figure = edge = pool = span = sign = keyword

    def operation(self, left: Formula, sign: str, right: Formula) -> Operation:
        if sign == "/" and right == 0:
            raise RuleError("it divides by 0")
        return Operation(left, sign, right)

    def name(self, name: str) -> Name:
        return Name(name)

    def level(self) -> Level:
        return Level()

    def by_level(self, values: str) -> ByLevel:
        return ByLevel(tuple(map(int, values.split(","))))

    def half(self, of: Formula) -> Operation:
        return Operation(of, "/", 2)

"""From a line to an `Ability`: which clauses are always on, which a button does, and which wait for a moment."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from gmkit.core.text.words import fold
from gmkit.effects import clauses as c
from gmkit.effects.lines import NamedLine
from gmkit.games.twenty_below.effects.effect import (
    USE,
    Ability,
    Effect,
)
from gmkit.games.twenty_below.effects.language import LANGUAGE
from gmkit.games.twenty_below.effects.lasting import (
    LASTING,
    OF_AN_ATTACK,
    Holder,
    effect_of,
    guards,
    limits_of,
)
from gmkit.games.twenty_below.effects.parts import AT_ONCE, Clauses, Parts, of_a_weapon, of_kind, on_a_hit, without

_PRICE = (c.Cost, c.GiftCheck, c.Uses)
_AIM = (c.On, c.Targets)


@lru_cache(maxsize=4096)
def work_out(name: str, text: str, note: str, holder: Holder, as_condition: bool = False) -> Ability:
    """A condition has only those clauses of its line that last or trigger."""
    named = NamedLine.read(name, text, LANGUAGE, note)
    line = named.line.at(holder.level)
    clauses = _of_a_condition(line) if as_condition and line.used else line.clauses
    chips = dict.fromkeys(limit for each in clauses for limit in limits_of(each) if holder.is_a_chip(limit))
    ability = Ability(name, holder.level, text, note, chips=tuple(chips), problem=named.problem)
    return _assemble(ability, holder, clauses)


def _of_a_condition(line: c.Line) -> Clauses:
    own_attack = any(not each.trigger for each, _ in line.all(c.Attack))
    lasting = [
        each for each in of_kind(line.clauses, *LASTING) if not each.trigger and (guards(each) or not own_attack)
    ]
    return [*(replace(each, duration=None, on=None) for each in lasting), *(e for e in line.clauses if e.trigger)]


def _assemble(ability: Ability, holder: Holder, clauses: Clauses) -> Ability:
    inflicted = {fold(does.condition) for _, does in c.Line(tuple(clauses)).all(c.Inflict)}
    marked = [e for e in of_kind(clauses, *LASTING) if fold(e.against) in inflicted and not (e.trigger or e.may_pay)]
    made = Parts(ability.name, holder, {fold(each.against) for each in marked})
    clauses = without(clauses, marked)
    moments = {when: [e for e in clauses if e.trigger == when] for each in clauses if (when := each.trigger)}
    plain = [each for each in clauses if not each.trigger]
    timed = bool(of_kind(plain, c.Duration))
    if moments:
        plain = _share(plain, list(moments.values()), timed)
    firing, standing = _triggers(made, moments)
    always = effect_of(filter(holder.keeps, marked), holder, marked=True)
    if not timed:
        always += effect_of(standing, holder, moments=firing)

    if holder.wields and not moments and not of_kind(plain, c.Duration, c.On, c.Attack):
        if own := [each for each in plain if of_a_weapon(each)]:
            made.add(USE, own, with_weapon=True)
        always += _always(made, without(plain, own))
    elif _is_a_button(plain):
        made.add(USE, [*plain, *standing] if timed else plain, firing if timed else ())
        made.buttons.insert(0, USE)
    else:
        always += _always(made, plain)
    return replace(ability, always=always, parts=made.parts, buttons=tuple(made.buttons))


def _is_a_button(plain: Clauses) -> bool:
    """What waits for a hit or for a payment needs none, and nor do uses that can only be an option's."""
    rest = [each for each in plain if not each.may_pay]
    if len(rest) < len(plain) and rest == of_kind(rest, c.Uses):
        return False
    return c.Line(tuple(each for each in rest if not on_a_hit(each))).used


def _share(plain: Clauses, triggers: list[list[c.Clause]], timed: bool) -> list[c.Clause]:
    """Hand the triggers those clauses that are theirs though written apart, and return the rest."""
    if of_kind(plain, c.Attack):
        for its in () if timed else triggers:
            its += of_kind(plain, *_PRICE)
        return list(plain)
    strikes = [its for its in triggers if of_kind(its, c.Attack)]
    taken = of_kind(plain, *OF_AN_ATTACK, c.Inflict) if strikes else []
    for its in strikes:
        its += taken
    rest = without(plain, taken)
    if timed:
        shared = [] if of_kind(rest, c.On) else of_kind(rest, c.Targets)
    else:
        shared = of_kind(rest, *_PRICE, *_AIM, *AT_ONCE, c.ExtraAction)
        shared += [each for each in of_kind(rest, *LASTING) if each.duration or each.on]
    for its in triggers:
        its += shared
    return without(rest, shared)


def _triggers(made: Parts, moments: Mapping[c.When, Clauses]) -> tuple[tuple[str, ...], list[c.Clause]]:
    """The moments that fire, and the clauses that simply hold.

    A guard must be up before the dice are rolled. So a free one always is, and one with a price is a button.
    """
    firing, standing = [], []
    for when, its in moments.items():
        name = "an ally is hit" if when == "ally hit" else when
        acts = without(its, of_kind(its, *_PRICE, *_AIM, c.Duration, *OF_AN_ATTACK))
        if acts and all(each.may_pay for each in acts) and (price := acts[0].may_pay):
            its = [replace(acts[0], may_pay=None), *without(its, acts[:1]), c.Clause(price)]
        timeless = acts and not of_kind(its, c.Duration, c.Armor) and not any(each.duration for each in acts)
        if not (when in ("attacked", "hit") and timeless and all(map(guards, acts))):
            firing += [] if made.add(name, its).waits_for else [name]
        elif of_kind(its, *_PRICE):
            made.add(name, its, label=f"when {name}", guard=True)
            made.buttons.append(name)
        else:
            standing += [replace(each, trigger=None) for each in acts if made.holder.keeps(each)]
    return tuple(firing), standing


def _always(made: Parts, clauses: Clauses) -> Effect:
    options = made.options("always", [e for e in clauses if e.may_pay], after=False, uses=of_kind(clauses, c.Uses))
    kept = [each for each in clauses if made.holder.keeps(each) and not each.may_pay]
    riders = [made.rider(each) for each in of_kind(kept, c.Inflict)]
    return effect_of(of_kind(kept, *LASTING, c.ExtraAction), made.holder, riders, options=options)

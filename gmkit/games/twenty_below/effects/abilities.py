"""From a line to an `Ability`: which clauses are always on, which a button does, and which wait for a moment."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from gmkit.core import limits
from gmkit.core.text.words import fold
from gmkit.effects import clauses as c
from gmkit.effects.formulas import ByLevel, Formula, Level, Name, Operation, names_in
from gmkit.effects.lines import NamedLine
from gmkit.games.twenty_below.effects.effect import (
    NO_EFFECT,
    USE,
    Ability,
    Cost,
    Duration,
    Part,
    Rider,
    Strike,
)
from gmkit.games.twenty_below.effects.language import LANGUAGE
from gmkit.games.twenty_below.effects.lasting import (
    LASTING,
    OF_AN_ATTACK,
    Holder,
    effect_of,
    guards,
    limits_of,
    rider_of,
)
from gmkit.games.twenty_below.tables import KINDS, Kind

Clauses = Sequence[c.Clause]
_PRICE = (c.Cost, c.GiftCheck, c.Uses)
_AIM = (c.On, c.Targets)
_AT_ONCE = (c.Attack, c.Inflict, c.Heal, c.Cure, c.Summon)
_UNTIL_DROPPED = Duration(ends="cleared")


@lru_cache(maxsize=4096)
def work_out(name: str, text: str, note: str, holder: Holder, as_condition: bool = False) -> Ability:
    """A condition has only those clauses of its line that last or trigger."""
    named = NamedLine.read(name, text, LANGUAGE, note)
    line = named.line.at(holder.level)
    clauses = _of_a_condition(line) if as_condition and line.used else line.clauses
    chips = dict.fromkeys(limit for each in clauses for limit in limits_of(each) if holder.is_a_chip(limit))
    ability = Ability(name, holder.level, text, note, chips=tuple(chips), problem=named.problem)
    return _Sorting(ability, holder).sort(clauses)


def _of(clauses: Clauses, *kinds: type) -> list[c.Clause]:
    return [each for each in clauses if isinstance(each.does, kinds)]


def _but(clauses: Clauses, taken: Clauses) -> list[c.Clause]:
    return [each for each in clauses if all(each is not other for other in taken)]


def _of_a_condition(line: c.Line) -> Clauses:
    own_attack = any(not each.trigger for each, _ in line.all(c.Attack))
    lasting = [each for each in _of(line.clauses, *LASTING) if not each.trigger and (guards(each) or not own_attack)]
    return [*(replace(each, duration=None, on=None) for each in lasting), *(e for e in line.clauses if e.trigger)]


def _on_a_hit(clause: c.Clause) -> bool:
    return isinstance(clause.does, c.Inflict) and clause.does.on_a_hit


def _of_a_weapon(clause: c.Clause) -> bool:
    """Whether, in a line named after a weapon, it is about that weapon's attack."""
    if isinstance(clause.does, c.Edge) and any(each.noun != "attack" for each in clause.does.on):
        return False
    return not guards(clause)


@dataclass
class _Sorting:
    ability: Ability
    holder: Holder
    parts: dict[str, Part] = field(default_factory=dict)
    buttons: list[str] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)

    def sort(self, clauses: Clauses) -> Ability:
        inflicted = {fold(does.condition) for _, does in c.Line(tuple(clauses)).all(c.Inflict)}
        marked = [e for e in _of(clauses, *LASTING) if fold(e.against) in inflicted and not (e.trigger or e.may_pay)]
        self.marks = {fold(each.against) for each in marked}
        clauses = _but(clauses, marked)
        moments = {when: [e for e in clauses if e.trigger == when] for each in clauses if (when := each.trigger)}
        plain = [each for each in clauses if not each.trigger]
        timed = bool(_of(plain, c.Duration))
        wields = self.holder.wields and not _of(plain, c.Duration, c.On, c.Attack) and not moments
        if moments and not _of(plain, c.Attack):
            plain = self._share(plain, moments, timed)
        elif not timed:
            for its in moments.values():
                its += _of(plain, *_PRICE)
        firing, standing = self._triggers(moments)
        paid = c.Line(tuple(each for each in plain if not (each.may_pay or _on_a_hit(each)))).used
        always = self._always(_but(plain, [e for e in plain if _of_a_weapon(e)]) if wields else [] if paid else plain)
        if wields:
            if own := [each for each in plain if _of_a_weapon(each)]:
                self._add(USE, own, with_weapon=True)
        elif paid:
            self._add(USE, [*plain, *(standing if timed else ())], moments=firing if timed else ())
            self.buttons.insert(0, USE)
        also = effect_of([*([] if timed else standing)], self.holder, moments=() if timed else firing)
        against = effect_of(filter(self.holder.keeps, marked), self.holder, marked=True)
        return replace(self.ability, always=always + also + against, parts=self.parts, buttons=tuple(self.buttons))

    def _share(self, plain: Clauses, moments: dict[Any, list[c.Clause]], timed: bool) -> list[c.Clause]:
        """Hand the triggers those clauses that are theirs though written apart, and return the rest."""
        strikes = [its for its in moments.values() if _of(its, c.Attack)]
        taken = _of(plain, *OF_AN_ATTACK, c.Inflict) if strikes else []
        for its in strikes:
            its += taken
        if timed:
            shared = [] if _of(plain, c.On) else _of(plain, c.Targets)
        else:
            shared = _but(_of(plain, *_PRICE, *_AIM, *_AT_ONCE, c.ExtraAction), taken)
            shared += [each for each in _of(_but(plain, taken), *LASTING) if each.duration]
        for its in moments.values():
            its += shared
        return _but(plain, [*taken, *shared])

    def _triggers(self, moments: dict[Any, list[c.Clause]]) -> tuple[tuple[str, ...], list[c.Clause]]:
        """The moments that fire, and the clauses that simply hold.

        A guard must be up before the dice are rolled. So a free one always is, and one with a price is a button.
        """
        firing, standing = [], []
        for when, its in moments.items():
            name = "an ally is hit" if when == "ally hit" else when
            acts = _but(its, _of(its, *_PRICE, *_AIM, c.Duration, *OF_AN_ATTACK))
            if acts and all(each.may_pay for each in acts):
                its = [*(replace(e, may_pay=None) if e is acts[0] else e for e in its), c.Clause(acts[0].may_pay)]  # type: ignore[arg-type]
            timeless = acts and not _of(its, c.Duration) and not any(each.duration for each in acts)
            guard = when in ("attacked", "hit") and timeless and all(guards(e) and not _of([e], c.Armor) for e in acts)
            if guard and not _of(its, *_PRICE):
                standing += [replace(each, trigger=None) for each in acts if self.holder.keeps(each)]
                continue
            part = self._add(name, its, label=f"when {name}" if guard else "", guard=bool(guard))
            if guard:
                self.buttons.append(name)
            elif not part.waits_for:
                firing.append(name)
        return tuple(firing), standing

    def _always(self, clauses: Clauses) -> Any:
        options = self._options("always", [each for each in clauses if each.may_pay], after=False)
        kept = [each for each in clauses if self.holder.keeps(each) and not each.may_pay]
        riders = [self._rider(each) for each in _of(kept, c.Inflict)]
        return effect_of(_of(kept, *LASTING, c.ExtraAction), self.holder, riders, options=options)

    def _options(self, host: str, clauses: Clauses, after: bool) -> tuple[str, ...]:
        """Those offered `after` the part. What bears on a roll must be bought before it, so it is a button."""
        offered: list[str] = []
        for place, clause in enumerate(filter(self.holder.keeps, clauses), 1):
            assert clause.may_pay
            name, inflicts = f"{host} option {place}", isinstance(clause.does, c.Inflict)
            bought = [replace(clause, may_pay=None), c.Clause(clause.may_pay)]
            label = clause.text.partition(" to ")[2] or clause.text
            if inflicts:
                rider = self._rider(clause)
                self.parts[name] = Part(
                    riders=(rider,), on="foe", most_targets=None, cost=self._cost(bought), label=label
                )
            else:
                self._add(name, bought, label=label)
            (offered if inflicts or (after and not _of([clause], *LASTING)) else self.buttons).append(name)
        return tuple(offered)

    def _rider(self, clause: c.Clause, **more: Any) -> Rider:
        rider = rider_of(clause, self.holder, **more)
        return rider.but(marks=fold(rider.name) in self.marks)

    def _cost(self, clauses: Clauses) -> Cost:
        line = c.Line(tuple(clauses))
        pools = {does.pool: self.holder.number(does.amount) for _, does in line.all(c.Cost)}
        check = line.last(c.GiftCheck)
        vitals = {pool: levels for pool, levels in pools.items() if pool != "ki" and levels}
        return Cost(pools.get("ki", 0), vitals, bool(check), bool(check and check.each_turn))

    def _add(self, name: str, written: Clauses, moments: tuple[str, ...] = (), **more: Any) -> Part:
        holder = self.holder
        clauses = [each for each in written if holder.keeps(each) and not each.may_pay]
        line = c.Line(tuple(clauses))
        attack, cost, uses = line.last(c.Attack), self._cost(clauses), line.last(c.Uses)
        attacks = bool(attack or more.get("with_weapon"))
        lasts = holder.duration(it) if (it := line.last(c.Duration)) else _UNTIL_DROPPED if cost.upkeep else None
        on, most = _aim(line, holder, attacks)
        inflicts = _of(clauses, c.Inflict)
        later = [] if attacks else [each for each in inflicts if _on_a_hit(each)]
        riders = [self._rider(each, **self._timing(each, lasts)) for each in _but(inflicts, later)]
        for_the_attack = [
            each
            for each in _of(clauses, *LASTING)
            if attacks and not guards(each) and (_of([each], *OF_AN_ATTACK) or not (lasts or each.duration))
        ]
        groups: dict[tuple[bool, Duration | None], list[c.Clause]] = {}
        extra = [each for each in _of(clauses, c.ExtraAction) if lasts or each.duration]
        for each in [*_but(_of(clauses, *LASTING, c.Heal, c.Cure, c.Summon), for_the_attack), *later, *extra]:
            own = each.on == c.On("self") if each.on else attacks or on == "self"
            groups.setdefault((own or bool(_of([each], c.Summon)), self._lasts(each, lasts)), []).append(each)
        timed_riders = lasts and any(not each.duration for each in inflicts)
        conjured = bool(attack and lasts and not timed_riders and not any(key[1] == lasts for key in groups))
        if lasts and (moments or cost.upkeep or lasts == _UNTIL_DROPPED or not timed_riders):
            key = next((key for key in groups if key[1] == lasts), (attacks or on == "self" or not moments, lasts))
            groups = {key: groups.get(key, [])} | groups
        first, *others = [
            self._leaves(*key, its, moments if not at else ()) for at, (key, its) in enumerate(groups.items())
        ] or [Part()]
        also = {f"{name}, {place}": each for place, each in enumerate(others, 2)}
        part = replace(
            first,
            strike=self._strike(attack) if attack else None,
            manner=effect_of(for_the_attack, holder, riders if attacks else ()),
            riders=() if attacks else tuple(riders),
            extra_action=bool(line.last(c.ExtraAction)),
            options=self._options(name, [each for each in written if each.may_pay], after=True),
            also=tuple(also),
            on=on,
            most_targets=most,
            cost=cost,
            uses=(holder.number(uses.count), uses.per) if uses else None,
            waits_for=_waits_for(written, holder),
            **more,
        )
        if conjured and holder.running:
            part = replace(part, cost=Cost(), uses=None, duration=None)
        self.parts |= {name: part, **also}
        return part

    def _timing(self, inflict: c.Clause, lasts: Duration | None) -> dict[str, Any]:
        """With no duration of its own, a condition has the line's. One kept up ends when the ability is dropped."""
        if inflict.duration or not lasts:
            return {}
        return {"duration": lasts, "tied_to": self.ability.name if lasts == _UNTIL_DROPPED else ""}

    def _lasts(self, clause: c.Clause, lasts: Duration | None) -> Duration | None:
        """With no duration written, it is for the one attack or roll that it bears on."""
        does = clause.does
        if isinstance(does, c.Heal | c.Cure):
            return None
        if clause.duration and not isinstance(does, c.Inflict):
            return self.holder.duration(clause.duration)
        if lasts or isinstance(does, c.Armor | c.Summon):
            return lasts or _UNTIL_DROPPED
        return Duration(ends="attacked" if guards(clause) else "attack" if _of_a_weapon(clause) else "roll")

    def _leaves(self, own: bool, duration: Duration | None, clauses: Clauses, moments: tuple[str, ...]) -> Part:
        line, number = c.Line(tuple(clauses)), self.holder.number
        riders = [self._rider(each) for each in _of(clauses, c.Inflict)]
        return Part(
            lasting=effect_of(clauses, self.holder, riders, moments=moments) if duration else NO_EFFECT,
            duration=duration,
            heals={does.pool: number(does.amount) for _, does in line.all(c.Heal) if does.pool != "ki"},
            cures=tuple(name for _, does in line.all(c.Cure) for name in does.conditions),
            summons=tuple((n, does.name) for _, does in line.all(c.Summon) if (n := number(does.count))),
            helps_holder=own,
        )

    def _strike(self, attack: c.Attack) -> Strike:
        names = list(names_in(attack.dice))
        by_wall: dict[str, Kind] = {its.wall: kind for kind, its in KINDS.items()}
        implied: Kind = next((by_wall[name] for name in names if name in ("presence", "psyche")), "physical")
        kind: Kind = by_wall.get(attack.wall) or attack.kind or implied
        infusion = next((name for name in names if name in ("ferocity", "presence", "psyche")), KINDS[kind].infusion)
        working = "" if isinstance(attack.dice, int) else _working(attack.dice, self.holder)
        return Strike(self.holder.number(attack.dice, limits.DICE), kind, infusion, working)


def _aim(line: c.Line, holder: Holder, attacks: bool) -> tuple[Any, int | None]:
    """Whom it is for, and how many at most."""
    targets = line.last(c.Targets)
    own = (each.on for each in line.clauses if each.on and (each.on.whom != "self" or _of([each], c.Attack)))
    written = line.last(c.On) or next(own, None)
    resisted = any(does.unless is not None and not (does.on_a_hit or each.on) for each, does in line.all(c.Inflict))
    on = written.whom if written else "foe" if attacks or resisted else "anyone" if targets else "self"
    if targets:
        return on, None if targets.most is None else max(1, holder.number(targets.most))
    return on, None if attacks and any(does.how == "area" for _, does in line.all(c.Manner)) else 1


def _waits_for(written: Clauses, holder: Holder) -> str:
    """The limit that leaves a part with no attack, or with nothing at all to do."""
    acts = _of(written, c.Attack) or _of(written, *LASTING, *_AT_ONCE, c.ExtraAction)
    return " ".join(holder.unmet(acts[0])) if acts and not any(map(holder.keeps, acts)) else ""


def _working(formula: Formula, holder: Holder, inner: bool = False) -> str:
    """`Level 4 + half Ferocity 5`."""
    match formula:
        case Level():
            return f"Level {holder.level}"
        case ByLevel():
            return f"{holder.number(formula)} at Level {holder.level}"
        case Name(name):
            return f"{name[0].upper()}{name[1:]} {holder.number(formula)}"
        case Operation(left, "/", 2):
            return f"half {_working(left, holder, inner=True)}"
        case Operation(left, sign, right):
            shown = {"-": "−", "*": "×"}.get(sign, sign)
            text = f"{_working(left, holder, sign in '*/')} {shown} {_working(right, holder, sign != '+')}"
            return f"({text})" if inner else text
    return str(formula)

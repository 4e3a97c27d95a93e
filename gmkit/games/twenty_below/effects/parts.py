"""From some clauses to a `Part`: its attack, its price, its targets and what it leaves running."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gmkit.core import limits
from gmkit.core.text.words import fold
from gmkit.effects import clauses as c
from gmkit.effects.formulas import ByLevel, Formula, Level, Name, Operation, names_in
from gmkit.games.twenty_below.effects.effect import (
    NO_EFFECT,
    Cost,
    Duration,
    Part,
    Rider,
    Strike,
)
from gmkit.games.twenty_below.effects.lasting import (
    LASTING,
    OF_AN_ATTACK,
    Holder,
    effect_of,
    guards,
    rider_of,
)
from gmkit.games.twenty_below.tables import KIND_BY_WALL, KINDS, Kind

Clauses = Sequence[c.Clause]
AT_ONCE = (c.Attack, c.Inflict, c.Heal, c.Cure, c.Summon)
_UNTIL_DROPPED = Duration(ends="cleared")


def of_kind(clauses: Clauses, *kinds: type) -> list[c.Clause]:
    return [each for each in clauses if isinstance(each.does, kinds)]


def without(clauses: Clauses, taken: Clauses) -> list[c.Clause]:
    return [each for each in clauses if all(each is not other for other in taken)]


def on_a_hit(clause: c.Clause) -> bool:
    return isinstance(clause.does, c.Inflict) and clause.does.on_a_hit


def of_a_weapon(clause: c.Clause) -> bool:
    """Whether, in a line named after a weapon, it is about that weapon's attack."""
    if isinstance(clause.does, c.Edge) and any(each.noun != "attack" for each in clause.does.on):
        return False
    return not guards(clause)


def _for_one_attack(clause: c.Clause, lasts: Duration | None) -> bool:
    return not guards(clause) and (isinstance(clause.does, OF_AN_ATTACK) or not (lasts or clause.duration))


@dataclass
class Parts:
    """The parts of one ability, as they are made."""

    name: str
    holder: Holder
    marks: set[str]
    """The folded names of the conditions that the holder gains against."""
    parts: dict[str, Part] = field(default_factory=dict)
    buttons: list[str] = field(default_factory=list)

    def options(self, host: str, clauses: Clauses, after: bool, uses: Clauses = ()) -> tuple[str, ...]:
        """Those offered `after` the part. What bears on a roll must be bought before it, so it is a button."""
        offered: list[str] = []
        for place, clause in enumerate(filter(self.holder.keeps, clauses), 1):
            assert clause.may_pay
            name, inflicts = f"{host} option {place}", isinstance(clause.does, c.Inflict)
            bought = [replace(clause, may_pay=None), c.Clause(clause.may_pay), *uses]
            label = clause.text.partition(" to ")[2] or clause.text
            if inflicts:
                price = self.add(name, bought[1:], label=label)
                self.parts[name] = replace(price, riders=(self.rider(clause),), on="foe", most_targets=None)
            else:
                self.add(name, bought, label=label)
            (offered if inflicts or (after and not of_kind([clause], *LASTING)) else self.buttons).append(name)
        return tuple(offered)

    def rider(self, clause: c.Clause, **more: Any) -> Rider:
        rider = rider_of(clause, self.holder, **more)
        return rider.but(marks=fold(rider.name) in self.marks)

    def _cost(self, clauses: Clauses) -> Cost:
        line = c.Line(tuple(clauses))
        pools = {does.pool: self.holder.number(does.amount) for _, does in line.all(c.Cost)}
        check = line.last(c.GiftCheck)
        vitals = {pool: levels for pool, levels in pools.items() if pool != "ki" and levels}
        return Cost(pools.get("ki", 0), vitals, bool(check), bool(check and check.each_turn))

    def add(self, name: str, written: Clauses, moments: tuple[str, ...] = (), **more: Any) -> Part:
        """Make the part of this name, and those that go with it. `moments` fire while it runs."""
        holder = self.holder
        clauses = [each for each in written if holder.keeps(each) and not each.may_pay]
        line = c.Line(tuple(clauses))
        attack, cost, uses = line.last(c.Attack), self._cost(clauses), line.last(c.Uses)
        attacks = bool(attack or more.get("with_weapon"))
        lasts = holder.duration(it) if (it := line.last(c.Duration)) else _UNTIL_DROPPED if cost.upkeep else None
        on, most = _aim(line, holder, attacks)
        own = attacks or on == "self"

        inflicts = [each for each in of_kind(clauses, c.Inflict) if attacks or not on_a_hit(each)]
        riders = [self.rider(each, **self._timing(each, lasts)) for each in inflicts]
        manner = [each for each in of_kind(clauses, *LASTING) if attacks and _for_one_attack(each, lasts)]
        options = [each for each in written if each.may_pay]
        later = [each for each in options if on_a_hit(each) and not attacks]
        groups = self._grouped(without(clauses, [*inflicts, *manner]), own, lasts)

        times_riders = any(not each.duration for each in inflicts)
        conjured = attack and lasts and not times_riders and all(duration != lasts for _, duration in groups)
        if later or (lasts and (moments or lasts == _UNTIL_DROPPED or cost.upkeep or not times_riders)):
            lasts = lasts or Duration(ends="attack")
            key = next((key for key in groups if key[1] == lasts), (own or not moments, lasts))
            groups = {key: groups.pop(key, [])} | groups
        running = {"moments": moments, "options": self.options(f"{name} hit", later, after=True)}
        left = [self._leaves(*key, its, {} if at else running) for at, (key, its) in enumerate(groups.items())]
        also = {f"{name}, {place}": each for place, each in enumerate(left[1:], 2)}
        part = replace(
            left[0] if left else Part(),
            strike=self._strike(attack) if attack else None,
            manner=effect_of(manner, holder, riders if attacks else ()),
            riders=() if attacks else tuple(riders),
            extra_action=bool(line.last(c.ExtraAction)),
            options=self.options(name, without(options, later), after=True),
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

    def _grouped(
        self, clauses: Clauses, own: bool, lasts: Duration | None
    ) -> dict[tuple[bool, Duration | None], list[c.Clause]]:
        """What is left of a part, by whether it is for the holder, and by how long it lasts."""
        groups: dict[tuple[bool, Duration | None], list[c.Clause]] = {}
        for each in of_kind(clauses, *LASTING, c.Inflict, c.Heal, c.Cure, c.Summon, c.ExtraAction):
            if lasts or each.duration or not isinstance(each.does, c.ExtraAction):
                for_holder = isinstance(each.does, c.Summon) or (each.on == c.On("self") if each.on else own)
                groups.setdefault((for_holder, self._lasts(each, lasts)), []).append(each)
        return groups

    def _timing(self, inflict: c.Clause, lasts: Duration | None) -> dict[str, Any]:
        """With no duration of its own, a condition has the line's. One kept up ends when the ability is dropped."""
        if inflict.duration or not lasts:
            return {}
        return {"duration": lasts, "tied_to": self.name if lasts == _UNTIL_DROPPED else ""}

    def _lasts(self, clause: c.Clause, lasts: Duration | None) -> Duration | None:
        """With no duration written, it is for the one attack or roll that it bears on."""
        does = clause.does
        if isinstance(does, c.Heal | c.Cure):
            return None
        if clause.duration and not isinstance(does, c.Inflict):
            return self.holder.duration(clause.duration)
        if lasts or isinstance(does, c.Armor | c.Summon):
            return lasts or _UNTIL_DROPPED
        return Duration(ends="attacked" if guards(clause) else "attack" if of_a_weapon(clause) else "roll")

    def _leaves(self, own: bool, duration: Duration | None, clauses: Clauses, more: dict[str, Any]) -> Part:
        line, number = c.Line(tuple(clauses)), self.holder.number
        riders = [self.rider(each) for each in of_kind(clauses, c.Inflict)]
        return Part(
            lasting=effect_of(clauses, self.holder, riders, **more) if duration else NO_EFFECT,
            duration=duration,
            heals={does.pool: number(does.amount) for _, does in line.all(c.Heal) if does.pool != "ki"},
            cures=tuple(name for _, does in line.all(c.Cure) for name in does.conditions),
            summons=tuple((n, does.name) for _, does in line.all(c.Summon) if (n := number(does.count))),
            helps_holder=own,
        )

    def _strike(self, attack: c.Attack) -> Strike:
        names, kind = names_in(attack.dice), kind_of(attack)
        infusion = next((name for name in names if name in ("ferocity", "presence", "psyche")), KINDS[kind].infusion)
        working = "" if isinstance(attack.dice, int) else _working(attack.dice, self.holder)
        return Strike(self.holder.number(attack.dice, limits.DICE), kind, infusion, working)


def kind_of(attack: c.Attack) -> Kind:
    """That of its Wall, else the one written, else Social for Presence in its dice and Mental for Psyche."""
    implied = (KIND_BY_WALL[name] for name in names_in(attack.dice) if name in ("presence", "psyche"))
    return KIND_BY_WALL.get(attack.wall) or attack.kind or next(implied, "physical")


def _aim(line: c.Line, holder: Holder, attacks: bool) -> tuple[Any, int | None]:
    """Whom it is for, and how many at most."""
    targets = line.last(c.Targets)
    own = (each.on for each in line.clauses if each.on and (each.on.whom != "self" or of_kind([each], c.Attack)))
    written = line.last(c.On) or next(own, None)
    resisted = any(does.unless is not None and not (does.on_a_hit or each.on) for each, does in line.all(c.Inflict))
    on = written.whom if written else "foe" if attacks or resisted else "anyone" if targets else "self"
    if targets:
        return on, None if targets.most is None else max(1, holder.number(targets.most))
    return on, None if attacks and any(does.how == "area" for _, does in line.all(c.Manner)) else 1


def _waits_for(written: Clauses, holder: Holder) -> str:
    """The limit that leaves a part with no attack, or with nothing at all to do."""
    acts = of_kind(written, c.Attack) or of_kind(written, *LASTING, *AT_ONCE, c.ExtraAction)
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

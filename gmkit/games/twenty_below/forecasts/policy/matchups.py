"""Each attack that one could make on another, as the real rules prepare it. Those alike share the work."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakKeyDictionary

from gmkit.effects import clauses
from gmkit.games.twenty_below.attacks.prepare import (
    AbilityAttack,
    ability_used,
    against,
    attackers_half,
    attacks_with_abilities,
    elements_for,
)
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.gear import Attack
from gmkit.games.twenty_below.effects import holding
from gmkit.games.twenty_below.effects.book import condition_effect
from gmkit.games.twenty_below.effects.effect import USE, Part, Rider
from gmkit.games.twenty_below.effects.lasting import guards
from gmkit.games.twenty_below.forecasts.participants import best_attack, has_effects, lines_at_work
from gmkit.games.twenty_below.forecasts.policy.stakes import KIND_OF, Stakes
from gmkit.games.twenty_below.forecasts.policy.worth import Numbers, price, worth
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS, Kind

IN_AN_AREA = 3
"""How many are caught by what takes any number of targets."""
_PLAIN = Part()


def reach(part: Part) -> int:
    return IN_AN_AREA if part.most_targets is None else part.most_targets


@dataclass(frozen=True)
class Choice:
    """An attack, with the name of the ability that it uses, if any, and that part of it."""

    attack: Attack
    ability: str
    part: Part
    price: int

    @property
    def free(self) -> bool:
        return self.part.cost.free and not self.part.uses


@dataclass(frozen=True)
class Profile:
    """Someone as they stand. Those of one `offense` attack alike, and those of one `defense` are attacked alike."""

    offense: int
    defense: int
    attacks: tuple[Choice, ...]


class _Same:
    """Equal only for the very same object, which need not be hashable."""

    def __init__(self, thing: object) -> None:
        self.thing = thing

    def __hash__(self) -> int:
        return id(self.thing)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.thing is self.thing


class _Alike:
    """Stands for all who attack alike, or are attacked alike, in this forecast and the next ones."""

    def __init__(self) -> None:
        self.met: WeakKeyDictionary[_Alike, dict[int, Numbers | None]] = WeakKeyDictionary()
        """The numbers of each of their attacks on each target."""


@lru_cache(maxsize=1024)
def _alike(setting: Hashable, signature: Hashable) -> _Alike:
    """So an edit, or the next try of a fit, prepares only the attacks that are new."""
    return _Alike()


class Matchups:
    def __init__(self, state: TwentyBelow, rules: HouseRules) -> None:
        self.rules, self.stakes, self.has_effects = rules, Stakes.of(state), has_effects(state)
        fighters = [each for each in state.roster if self.stakes.counts(each)]
        self._kinds: dict[bool, set[Kind]] = {
            party: {KIND_OF[self.stakes.vital(each)] for each in fighters if each.in_party != party}
            for party in (True, False)
        }
        written = [clause for each in lines_at_work(state) for clause in each.line.clauses]
        inflicted = [each for each in written if isinstance(each.does, clauses.Inflict)]
        names = {each.does.condition for each in inflicted if isinstance(each.does, clauses.Inflict)}
        lasting = {e.does.condition for e in inflicted if isinstance(e.does, clauses.Inflict) and not _brief(e)}
        self.watched = sorted({each.against for each in written if each.against} | lasting)
        self._sources = any(condition_effect(name.capitalize()).has_source for name in names) or any(
            each.about for who in fighters for each in who.conditions
        )
        self._guards_watch = any(each.against and guards(each) for each in written)
        self.has_triggers = any(each.trigger for each in written)
        self.hurt_watched = any(each.casefold() in ("hurt", "unhurt") for each in self.watched)
        self._setting = rules, self.stakes, tuple(self.watched)
        self._rows: dict[Hashable, int] = {}
        self._row_keys: list[Hashable] = []
        self._row_of: dict[tuple[str, str], int] = {}
        self._offenses: dict[Hashable, int] = {}
        self._defenses: dict[Hashable, int] = {}
        self._attackers: list[tuple[Combatant, tuple[Choice, ...], _Alike]] = []
        self._targets: list[tuple[Combatant, _Alike]] = []
        self._asked: dict[int, tuple[Combatant, Profile]] = {}
        self._choices: dict[Hashable, tuple[object, tuple[Choice, ...]]] = {}
        self._numbers: dict[tuple[int, int, int], Numbers | None] = {}

    def row(self, who: Combatant) -> int:
        """The same number for all who came from one row."""
        if (who.id, who.name) not in self._row_of:
            key = _Same(who.sheet), who.side, who.was_pc, who.chips, who.exhausted, tuple(who.extra.items())
            self._row_keys += [] if key in self._rows else [key]
            self._row_of[who.id, who.name] = self._rows.setdefault(key, len(self._rows))
        return self._row_of[who.id, who.name]

    def _profile_of(self, who: Combatant) -> Profile:
        """The same, for the few who are asked about again and again."""
        if id(who) not in self._asked:
            self._asked[id(who)] = who, self.profile(who)
        return self._asked[id(who)][1]

    def profile(self, who: Combatant) -> Profile:
        attacks = self.attacks(who)
        rolls = [(held, each) for held in who.effects for each in held.effect.rolls]
        own, guarding = (
            tuple((held.name, held.source, c.last_round and held.left, c) for held, c in rolls if c.attackers is side)
            for side in (False, True)
        )
        both = (
            self._row_keys[self.row(who)],
            self._sources and who.id,
            tuple(holding.is_now(who, each) for each in self.watched),
            tuple((each.name, each.by) for each in who.conditions if each.by and not each.running),
        )
        marks = any(each.marked for _, each in rolls) and who.id
        made = tuple((e.attack, e.part.strike, e.part.manner.rolls, e.part.lasting.rolls) for e in attacks)
        offense = (both if self._guards_watch else both[:2]), marks, own, made, who.succeeds_automatically
        if offense not in self._offenses:
            self._offenses[offense] = len(self._attackers)
            self._attackers.append((who, attacks, _alike(self._setting, offense)))
        immunities = tuple(name for held in who.effects for name in held.effect.prevents)
        if (defense := (both, guarding, immunities)) not in self._defenses:
            self._defenses[defense] = len(self._targets)
            self._targets.append((who, _alike(self._setting, defense)))
        return Profile(self._offenses[offense], self._defenses[defense], attacks)

    def attacks(self, who: Combatant) -> tuple[Choice, ...]:
        """Their usual weapon first. Where nobody has an effect, the dice alone decide, and it is the only one."""
        if (key := (self.row(who), *map(id, who.abilities.values()))) not in self._choices:
            self._choices[key] = who.abilities, self._attacks(who)  # Keeping the abilities keeps their ids theirs.
        return self._choices[key][1]

    def _attacks(self, who: Combatant) -> tuple[Choice, ...]:
        every, kinds = attacks_with_abilities(who), self._kinds[who.in_party]
        usual = [best_attack(who)] if "physical" in kinds else []
        if "social" in kinds:
            social = (each for each in every if each.kind == "social" and not isinstance(each, AbilityAttack))
            usual.append(max(social, key=lambda each: (who.sheet.dice(each, self.rules), _carrier(who, each))))
        others = [
            each
            for each in every
            if (each in who.sheet.attacks and each.kind in kinds and (self.has_effects or each.kind != "physical"))
            or (isinstance(each, AbilityAttack) and (each.kind != "physical" or kinds != {"social"}))
        ]
        choices = []
        for attack in dict.fromkeys([*(each for each in usual if each in every), *others]):
            used = ability_used(who, attack)
            name, part = (used[0].name, used[0].parts[USE]) if used else ("", _PLAIN)
            choices.append(Choice(attack, name, part, price(part, who.ki_price)))
        return tuple(choices)

    def numbers(self, offense: int, choice: int, defense: int) -> Numbers | None:
        """None if that attack cannot be made on such a target."""
        key = offense, choice, defense
        if key not in self._numbers:
            (by, attacks, attacker), (on, target) = self._attackers[offense], self._targets[defense]
            if choice not in (met := attacker.met.setdefault(target, {})):
                met[choice] = self._prepare(by, attacks[choice], on)
            self._numbers[key] = met[choice]
        return self._numbers[key]

    def _prepare(self, by: Combatant, choice: Choice, on: Combatant) -> Numbers | None:
        attack = choice.attack
        weight = self.stakes.weight(attack.kind, on)
        if KINDS[attack.kind].vital not in on.figures.vitals or not (weight == 1 or choice.ability):
            return None
        prepared = against(attackers_half(by, attack, on, rules=self.rules), on, None, self.rules)
        useful = tuple(each for each in prepared.riders if self._is_news(each, on))
        return Numbers.of(prepared, useful, weight)

    def _is_news(self, rider: Rider, on: Combatant) -> bool:
        if rider.on_self or any(rider.name.casefold() == e.casefold() for it in on.effects for e in it.effect.prevents):
            return False
        watched = any(rider.name.casefold() == each.casefold() for each in self.watched)
        return not (watched and holding.is_now(on, rider.name))

    def all_between(self, by: Combatant, on: Combatant) -> list[Numbers | None]:
        own, defense = self._profile_of(by), self._profile_of(on).defense
        return [self.numbers(own.offense, place, defense) for place in range(len(own.attacks))]

    def best_worth(self, by: Combatant, on: Combatant) -> int:
        """Of their attacks on this target, whatever they cost, and with no armor in the way."""
        possible = filter(None, self.all_between(by, on))
        return max((worth(it, None, on.figures.vitals[KINDS[it.kind].vital]) for it in possible), default=0)


def _carrier(who: Combatant, attack: Attack) -> int:
    return next(iter(elements_for(who, attack).values()))


def _brief(inflict: clauses.Clause) -> bool:
    """Whether the condition is over so soon that inflicting it again is as good as the first time."""
    return inflict.duration is not None and inflict.duration.until in ("roll", "next turn", "their next turn")

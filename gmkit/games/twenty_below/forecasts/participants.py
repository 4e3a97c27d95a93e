"""Who counts in a fight, with what attack, and whether a Physical estimate covers it at all."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Protocol, TypeAlias

from gmkit.core import limits
from gmkit.core.errors import RuleError
from gmkit.core.text.words import listed
from gmkit.effects.clauses import Inflict, Summon
from gmkit.effects.lines import NamedLine
from gmkit.effects.taught import teach
from gmkit.files.encounter import Encounter
from gmkit.games.twenty_below.attacks.prepare import attacks_of
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.gear import Attack
from gmkit.games.twenty_below.effects.holding import lines_of
from gmkit.games.twenty_below.effects.language import LANGUAGE
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.state import TwentyBelow


class AtTable(Protocol):
    @property
    def state(self) -> Any: ...
    @property
    def rules(self) -> Any: ...


Fight: TypeAlias = Encounter | AtTable | TwentyBelow
"""An encounter, or a table as it stands."""


def own_encounter(given: object) -> Encounter:
    """It, if it is a 20 Below encounter."""
    if not isinstance(given, Encounter):
        raise RuleError("Give an encounter, such as gmkit.read_encounter returns.")
    if given.whole_game.state is not TwentyBelow:
        raise RuleError(f"That encounter is for {given.game.title}. Only 20 Below fights are weighed and forecast.")
    return given


def as_state(fight: Fight) -> TwentyBelow:
    """The table's state, or the one that loading the encounter would give."""
    if isinstance(fight, Encounter):
        if len(own_encounter(fight)) > limits.COMBATANTS:
            raise RuleError(f"That is {len(fight)} combatants. A fight holds at most {limits.COMBATANTS}.")
        return state_of(fight.combatants(), fight.title)
    state = getattr(fight, "state", fight)
    if not isinstance(state, TwentyBelow):
        raise RuleError("Give a 20 Below table, or an encounter such as gmkit.read_encounter returns.")
    return state


def state_of(members: Iterable[Combatant], title: str = "") -> TwentyBelow:
    return TwentyBelow(roster=tuple(each.but(id=f"#{place}") for place, each in enumerate(members)), title=title)


def rules_for(fight: Fight, rules: HouseRules | None) -> HouseRules:
    """Those given, else a table's own, else the book."""
    found = rules or getattr(fight, "rules", BOOK)
    if not isinstance(found, HouseRules):
        raise RuleError("Give rules=table.rules, or rules=tb.HouseRules(...).")
    return found


def takes_part(who: Combatant) -> bool:
    """Neutrals and name-only rows count for nothing."""
    return who.side != "neutral" and "health" in who.figures.vitals


def sides(state: TwentyBelow) -> tuple[list[Combatant], list[Combatant]]:
    """The party with its allies, and the foes. Late arrivals are among them, and whoever is out is not."""
    standing = [each for each in state.roster if takes_part(each) and not each.out]
    return [each for each in standing if each.in_party], [each for each in standing if not each.in_party]


def has_effects(state: TwentyBelow) -> bool:
    """Whether a line of the GM's bears on anyone who fights."""
    return any(held.ability for each in state.roster if takes_part(each) for held in each.effects)


def lines_at_work(state: TwentyBelow) -> list[NamedLine]:
    """The lines of everyone's abilities and conditions, and of the conditions and creatures that those bring."""
    found: dict[tuple[str, str], NamedLine] = {}
    members = [each for each in state.roster if takes_part(each)]
    for who in members:  # Both lists grow as they are read.
        texts = [(held.ability.name, held.ability.line) for held in who.effects if held.ability]
        for key in texts:
            if key not in found:
                named = found[key] = NamedLine.read(*key, LANGUAGE)
                brought = (lines_of(who).get(does.condition) for _, does in named.line.all(Inflict))
                texts += [(each.name, each.text) for each in brought if each]
                for _, does in named.line.all(Summon):
                    with suppress(RuleError):
                        members.append(teach(who.taught.find_npc(does.name), who.taught))
    return list(found.values())


def best_attack(who: Combatant) -> Attack:
    """The Physical attack with the most dice; of equals, a natural weapon, then the first listed."""
    physical = (attack for attack in attacks_of(who) if attack.kind == "physical")
    return max(physical, key=lambda attack: (who.sheet.dice(attack, BOOK), attack.natural))


def not_covered(state: TwentyBelow) -> str:
    """Why no band applies, if the foes list Social or Mental attacks and no Physical one."""
    kinds = {attack.kind for foe in sides(state)[1] for attack in foe.sheet.attacks}
    if not kinds or "physical" in kinds:
        return ""
    what = listed(kind.title() for kind in sorted(kinds, reverse=True))
    return f"This is a {what} fight: no foe has a Physical attack. The book's bands do not cover it."


def left_out(state: TwentyBelow) -> list[str]:
    """Whom neither the estimate nor the forecast counts."""
    groups = {
        "Neutrals and rows with only a name count for nothing": [each for each in state.roster if not takes_part(each)],
        "Already out of the fight": [each for each in state.roster if takes_part(each) and each.out],
    }
    return [f"{what}: {some_names(who)}." for what, who in groups.items() if who]


def some_names(members: Sequence[Combatant]) -> str:
    names = list(dict.fromkeys(each.row or each.name for each in members))
    return listed(names if len(names) <= 5 else [*names[:4], f"{len(names) - 4} more"])

"""Steps 3 and 4 of an attack: Parry, Deflect and Dodge."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import one_of
from gmkit.games.greenland import events
from gmkit.games.greenland.attacks import stack
from gmkit.games.greenland.attacks.setup import ReactionChoices, ReactionSetup
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.checks.actions import pool_for
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.narration.rolls import public_defense
from gmkit.games.greenland.rolls.odds import Pool
from gmkit.games.greenland.state import Attack, Greenland, Target
from gmkit.games.greenland.tables import DEFENSE_COSTS, MELEE, Cost, Defense, DiceAdded, Reactions


@dataclass(frozen=True)
class DefenseOption:
    """A defense as it stands for one target. `why_not` follows their name, and is empty if they can use it."""

    defense: Defense
    cost: int
    pool: Pool
    why_not: str
    overexerts: bool


def _lacks(who: Combatant, attack: Attack, defense: Defense) -> str:
    if defense == "parry":
        return "can parry only in melee" if attack.style not in MELEE else "" if who.in_hand else "has no usable weapon"
    if defense == "deflect":
        return "" if who.protection or who.shielded else "has no usable armor or shield"
    return "has no room" if who.cramped else ""


def defense_option(
    who: Combatant, attack: Attack, defense: Defense, rules: HouseRules, chosen: ReactionChoices
) -> DefenseOption:
    house, parry = rules.defenses, defense == "parry"
    cost = DEFENSE_COSTS[defense] if chosen.cost is None else chosen.cost
    added = {
        "shield": house.parry_with_shield * (parry and who.shielded),
        "heavy weapon": house.parry_heavy * (parry and attack.heavy),
        "guarded spot": house.guarded * attack.aim.guarded,
        "GM": chosen.modifier,
    }
    why_not = (
        stamina.cannot_react(who, rules, chosen.reactions)
        or _lacks(who, attack, defense)
        or stamina.cannot_pay(who, cost, rules)
    )
    pool = pool_for(who, defense.title(), house.difficulty, rules, added)
    return DefenseOption(defense, cost, pool, why_not, stamina.lacking(who, cost, rules) > 0)


def defense_options(
    who: Combatant, attack: Attack, rules: HouseRules, chosen: ReactionChoices | None = None
) -> list[DefenseOption]:
    return [defense_option(who, attack, defense, rules, chosen or ReactionChoices()) for defense in DEFENSE_COSTS]


def undecided(state: Greenland, attack: Attack, rules: HouseRules) -> list[Target]:
    """The targets who could still defend."""
    return [
        target
        for target in attack.undefended
        if not all(each.why_not for each in defense_options(state.find(target.id), attack, rules))
    ]


def first_to_defend(
    state: Greenland, attack: Attack, defense: Defense, rules: HouseRules, setup: ReactionSetup
) -> Target:
    """The first target who can use this defense; failing that, the one whose refusal says why not."""

    def cannot(target: Target) -> bool:
        return bool(defense_option(state.find(target.id), attack, defense, rules, setup.of(target.id)).why_not)

    return min(attack.undefended, key=cannot, default=attack.targets[0])


@action
def defend(
    state: Greenland,
    who: str | None,
    defense: str,
    *,
    dice: Sequence[int] | None = None,
    held: bool | None = None,
    cost: Cost | None = None,
    reactions: Reactions = 1,
    modifier: DiceAdded = 0,
    secret: bool = False,
    ticket: str | None = None,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """A target of the attack under way pays for "parry", "deflect" or "dodge", and rolls it.

    `held` enters the outcome with no roll. With None for `who`, it is the first target who can use this defense.
    """
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, attack = Draft(state), stack.top_attack(state, secret)
    if attack.rolled:
        raise RuleError("The damage is already rolled. Undo that to defend.")
    using = one_of(defense, DEFENSE_COSTS, "a defense")
    chosen = ReactionChoices(cost=cost, reactions=reactions, modifier=modifier)
    if who is None:
        setup = ReactionSetup(by_target={each.id: chosen for each in attack.targets})
        who = first_to_defend(state, attack, using, rules, setup).id
    target = stack.find_target(state, attack, who, attack.undefended, "has already tried a defense")
    defender = state.find(target.id)
    option = defense_option(defender, attack, using, rules, chosen)
    stamina.refuse(defender, option.why_not)
    faces = roller.roll(option.pool.dice, 6, dice, f"This {using.title()}") if held is None else ()
    stamina.pay(draft, defender, option.cost, rules, reactions)
    draft.update(defender, aid=())
    rolled = events.Defended(actor=defender.mention, using=using.title(), **option.pool.facts(faces, held))
    draft.report(rolled)
    target = target.but(defense=using, defense_faces=faces, held=rolled.success)
    stack.replace_top(draft, attack.with_target(target), roller)
    if defender.seen and not attack.secret:
        draft.change(shown=public_defense(rolled))
    return events.kept_secret(draft.done(f"{defender.name}: {using.title()}"), attack.secret)

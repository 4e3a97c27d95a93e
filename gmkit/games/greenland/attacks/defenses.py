"""Steps 3 and 4 of an attack: Parry, Deflect and Dodge."""

from collections.abc import Iterable
from dataclasses import dataclass

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.player_view import PublicRoll
from gmkit.core.text.words import one_of, whole
from gmkit.games.greenland.attacks import stack
from gmkit.games.greenland.attacks.setup import read_modifier
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.checks.actions import pool_for
from gmkit.games.greenland.house_rules import DEFAULTS, MARK, HouseRules
from gmkit.games.greenland.rolls.dice import public_dice, spaced
from gmkit.games.greenland.rolls.odds import Pool, Term
from gmkit.games.greenland.state import Attack, Blow, Greenland
from gmkit.games.greenland.tables import DEFENSE_COSTS, MELEE, MOST_STAMINA, Defense

_HOLDS: dict[Defense, str] = {
    "parry": "parries.",
    "deflect": "deflects it, though its force may still tell.",
    "dodge": "dodges, and moves as far as a standing long jump.",
}


@dataclass(frozen=True)
class Offer:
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


def offer(
    who: Combatant, attack: Attack, defense: Defense, rules: HouseRules, cost: int | None = None, modifier: int = 0
) -> Offer:
    house, parry = rules.defenses, defense == "parry"
    cost = DEFENSE_COSTS[defense] if cost is None else stamina.read_cost(cost)
    terms = [
        Term(why="shield", dice=house.parry_with_shield * (parry and who.shielded)),
        Term(why="heavy weapon", dice=house.parry_heavy * (parry and attack.heavy)),
        Term(why="guarded spot", dice=house.guarded * attack.aim.guarded),
        Term(why="GM", dice=read_modifier(modifier)),
    ]
    why_not = stamina.cannot_react(who, rules) or _lacks(who, attack, defense) or stamina.cannot_pay(who, cost, rules)
    pool = pool_for(who, defense.title(), house.difficulty, rules, terms)
    return Offer(defense, cost, pool, why_not, stamina.lacking(who, cost, rules) > 0)


def offers(who: Combatant, attack: Attack, rules: HouseRules) -> list[Offer]:
    return [offer(who, attack, defense, rules) for defense in DEFENSE_COSTS]


def undecided(state: Greenland, attack: Attack, rules: HouseRules) -> list[Blow]:
    """The blows whose targets could still defend."""
    open_to_it = [] if attack.rolled else [blow for blow in attack.blows if blow.defense is None]
    return [b for b in open_to_it if not all(each.why_not for each in offers(state.find(b.target), attack, rules))]


def defend(
    state: Greenland,
    who: str | None,
    defense: str,
    *,
    dice: Iterable[int] | None = None,
    held: bool | None = None,
    cost: int | None = None,
    reactions: int = 1,
    modifier: int = 0,
    ticket: str | None = None,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """A target of the attack under way pays for "parry", "deflect" or "dodge", and rolls it.

    `held` enters the outcome with no roll. With None for `who`, it is the first target who can use this defense.
    """
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, attack = Draft(state), stack.top(state, Attack)
    if attack.rolled:
        raise RuleError("The damage is already rolled. Undo that to defend.")
    chosen = one_of(defense, DEFENSE_COSTS, "a defense")
    among = sorted(
        (blow for blow in attack.blows if blow.defense is None),
        key=lambda blow: bool(offer(state.find(blow.target), attack, chosen, rules, cost).why_not),
    )
    blow = stack.blow_on(state, attack, who, among, "has already tried a defense")
    target = state.find(blow.target)
    offered = offer(target, attack, chosen, rules, cost, modifier)
    stamina.refuse(target, offered.why_not)
    faces = roller.roll(offered.pool.dice, 6, dice, f"This {chosen.title()}") if held is None else ()
    held = offered.pool.passes(faces) if faces else bool(held)
    stamina.pay(draft, target, offered.cost, rules, whole(reactions, "The reactions that it takes", 1, MOST_STAMINA))
    working = f"{offered.pool.working}; rolled {spaced(faces)}. {MARK}" if faces else ""
    draft.tell(draft.update(target, aid=()), _HOLDS[chosen] if held else f"fails to {chosen}.", working)
    stack.replace_top(draft, attack.with_blow(blow.but(defense=chosen, defense_faces=faces, held=held)), roller)
    if target.seen:
        headline, rolled = f"{target.public_name}: {chosen.title()}", public_dice(faces, max(faces, default=None))
        draft.change(shown=PublicRoll(headline=headline, dice=rolled, result="It holds" if held else "It fails"))
    return draft.done(f"{target.name}: {chosen.title()}")

"""Stamina and reactions: paying, overexerting, the refresh, and Fatigue."""

from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import counted, whole
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.house_rules import DEFAULTS, MARK, HouseRules
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.tables import FATIGUE_ROUNDS, MOST_STAMINA

_FRESH = {"stamina_left": None, "reactions_left": None, "shortfall": 0, "winded": False, "overexerted": False}


def lacking(who: Combatant, cost: int, rules: HouseRules) -> int:
    """The stamina that they are short of a cost, and must overexert for."""
    return max(0, cost - max(0, who.stamina(rules)))


def cannot_pay(who: Combatant, cost: int, rules: HouseRules) -> str:
    """Why not, as words that follow their name; or nothing, if they can pay or overexert."""
    if not lacking(who, cost, rules):
        return ""
    return (
        "has no stamina" if who.stamina(rules) < 1 else "has already overexerted this round" if who.overexerted else ""
    )


def cannot_react(who: Combatant, rules: HouseRules, reactions: int = 1) -> str:
    if not who.takes_turns:
        return f"is out ({who.out})" if who.out else "has not arrived"
    if not who.aware:
        return "is unaware"
    left = who.reactions(rules)
    return "" if left >= reactions else f"has only {counted(left, 'reaction')}" if left else "has no reaction left"


def refuse(who: Combatant, why: str) -> None:
    if why:
        raise RuleError(f"{who.name} {why}.")


def read_cost(cost: object) -> int:
    return whole(cost, "A stamina cost", 0, MOST_STAMINA)


def pay(draft: Draft[Greenland], who: Combatant, cost: int, rules: HouseRules, reactions: int = 0) -> None:
    """Take a cost. Someone who has stamina, but too little, overexerts."""
    who = draft.state.find(who.id)
    refuse(who, (cannot_react(who, rules, reactions) if reactions else "") or cannot_pay(who, cost, rules))
    paid = []
    if reactions:
        left = who.reactions(rules)
        draft.update(who, reactions_left=left - reactions)
        paid.append(f"reactions {left} → {left - reactions}")
    now = who.stamina(rules)
    if cost:
        draft.update(who, stamina_left=max(0, now - cost))
        paid.append(f"stamina {now} → {max(0, now - cost)}")
    if paid:
        draft.tell(who, f"pays: {', '.join(paid)}.", secret=not who.is_pc)
    if short := lacking(who, cost, rules):
        draft.update(who, shortfall=min(who.shortfall + short, MOST_STAMINA), winded=True, overexerted=True)
        draft.tell(who, f"overexerts and is Winded: {short} off the next refresh.", secret=not who.is_pc)


def spend(state: Greenland, who: str, cost: int, *, rules: HouseRules = DEFAULTS) -> Outcome[Greenland]:
    """Pay stamina for anything that is not an attack or a defense, overexerting if need be."""
    draft = Draft(state)
    pay(draft, state.find(who), read_cost(cost), rules)
    return draft.done()


def refresh(draft: Draft[Greenland], who: Combatant, rules: HouseRules) -> Combatant:
    """The start of a turn. Whoever is left with no stamina collapses."""
    before, pool = who.stamina(rules), who.pool(rules)
    now = min(pool, max(before, 0) + rules.stamina.refresh) - who.shortfall
    winded = who.winded and (who.shortfall > 0 or rules.stamina.winded == "by hand")
    changes = [f"stamina {before} → {now}".replace("-", "−")] if now != before else []
    changes += ["reactions are back"] if who.reactions(rules) < who.most_reactions(rules) else []
    changes += ["no longer Winded"] if who.winded and not winded else []
    if changes:
        draft.tell(who, f"refreshes: {', '.join(changes)}. {MARK}", secret=not who.is_pc)
    left = None if now == pool else now
    who = draft.update(who, stamina_left=left, reactions_left=None, shortfall=0, winded=winded, refreshed=True)
    if now <= 0:
        who = draft.update(who, asleep=FATIGUE_ROUNDS, acted=True)
        draft.tell(who, "falls unconscious.", f"Fatigued for {FATIGUE_ROUNDS} rounds, counting this one.")
    return who


def come_to(draft: Draft[Greenland], who: Combatant, rules: HouseRules) -> None:
    left = rules.stamina.waking if rules.stamina.waking < who.pool(rules) else None
    who = draft.update(who, asleep=0, stamina_left=left, shortfall=0)
    if who.standing == "in":
        draft.tell(who, "comes to.", f"Stamina {who.stamina(rules)}. {MARK}")


def wake(state: Greenland, who: str, *, rules: HouseRules = DEFAULTS) -> Outcome[Greenland]:
    """End someone's Fatigue early."""
    draft, sleeper = Draft(state), state.find(who)
    refuse(sleeper, "" if sleeper.asleep else "is not Fatigued")
    come_to(draft, sleeper, rules)
    return draft.done()


def rested(who: Combatant) -> Combatant:
    """With their breath back. Wounds stay, since healing is the GM's call."""
    return who.but(**_FRESH, asleep=0, aid=())


def catch_breath(state: Greenland) -> Outcome[Greenland]:
    """Out of an encounter, where no turn refreshes anyone: everyone's stamina and reactions come back."""
    draft = Draft(state)
    draft.put(*map(rested, state.roster))
    draft.announce("Everyone catches their breath: stamina and reactions are back.")
    return draft.done()

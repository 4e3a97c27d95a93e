"""Stamina and reactions: paying, overexerting, the refresh, and Fatigue."""

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import counted
from gmkit.games.greenland import events
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.tables import FATIGUE_ROUNDS, MOST_STAMINA, Cost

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


def warn_if_out(draft: Draft[Greenland], who: Combatant) -> None:
    if who.out:
        draft.report(events.ActedWhileOut(actor=who.mention, out=who.out))


def pay(draft: Draft[Greenland], who: Combatant, cost: int, rules: HouseRules, reactions: int = 0) -> None:
    """Take a cost. Someone who has stamina, but too little, overexerts."""
    who = draft.state.find(who.id)
    refuse(who, (cannot_react(who, rules, reactions) if reactions else "") or cannot_pay(who, cost, rules))
    had_reactions, had_stamina = who.reactions(rules), who.stamina(rules)
    paid = events.Paid(actor=who.mention, amount=cost)
    if reactions:
        draft.update(who, reactions_left=had_reactions - reactions)
        paid = paid.but(reactions=(had_reactions, had_reactions - reactions))
    if cost:
        draft.update(who, stamina_left=max(0, had_stamina - cost))
        paid = paid.but(stamina=(had_stamina, max(0, had_stamina - cost)))
    if cost or reactions:
        draft.report(paid)
    if short := lacking(who, cost, rules):
        draft.update(who, shortfall=min(who.shortfall + short, MOST_STAMINA), winded=True, overexerted=True)
        draft.report(events.Overexerted(actor=who.mention, amount=short))


@action(player="who")
def spend(state: Greenland, who: str, cost: Cost, *, rules: HouseRules = DEFAULTS) -> Outcome[Greenland]:
    """Pay stamina for anything that is not an attack or a defense, overexerting if need be."""
    draft = Draft(state)
    pay(draft, state.find(who), cost, rules)
    return draft.done()


def refresh(draft: Draft[Greenland], who: Combatant, rules: HouseRules) -> Combatant:
    """The start of a turn. Whoever is left with no stamina collapses."""
    before, pool = who.stamina(rules), who.pool(rules)
    now = min(pool, max(before, 0) + rules.stamina.refresh) - who.shortfall
    winded = who.winded and (who.shortfall > 0 or rules.stamina.winded == "by hand")
    change = (before, now) if now != before else None
    back, ended = who.reactions(rules) < who.most_reactions(rules), who.winded and not winded
    if change or back or ended:
        draft.report(events.Refreshed(actor=who.mention, stamina=change, reactions_back=back, winded_ended=ended))
    left = None if now == pool else now
    who = draft.update(who, stamina_left=left, reactions_left=None, shortfall=0, winded=winded, refreshed=True)
    if now <= 0:
        who = draft.update(who, asleep=FATIGUE_ROUNDS, acted=True)
        draft.report(events.Collapsed(actor=who.mention, rounds=FATIGUE_ROUNDS))
    return who


def come_to(draft: Draft[Greenland], who: Combatant, rules: HouseRules) -> None:
    left = rules.stamina.waking if rules.stamina.waking < who.pool(rules) else None
    who = draft.update(who, asleep=0, stamina_left=left, shortfall=0)
    if who.standing == "in":
        draft.report(events.CameTo(actor=who.mention, amount=who.stamina(rules)))


@action
def wake(state: Greenland, who: str, *, rules: HouseRules = DEFAULTS) -> Outcome[Greenland]:
    """End someone's Fatigue early."""
    draft, sleeper = Draft(state), state.find(who)
    refuse(sleeper, "" if sleeper.asleep else "is not Fatigued")
    come_to(draft, sleeper, rules)
    return draft.done()


def rested(who: Combatant) -> Combatant:
    """With their breath back. Wounds stay, since healing is the GM's call."""
    return who.but(**_FRESH, asleep=0, aid=())


@action
def catch_breath(state: Greenland) -> Outcome[Greenland]:
    """Out of an encounter, where no turn refreshes anyone: everyone's stamina and reactions come back."""
    draft = Draft(state)
    draft.put(*map(rested, state.roster))
    draft.report(events.CaughtBreath())
    return draft.done()

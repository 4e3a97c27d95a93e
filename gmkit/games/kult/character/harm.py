"""Harm: on its way to a PC, who must answer it, or marked on an opponent's track."""

from collections.abc import Iterable

from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import counted, listed, one_of, whole
from gmkit.games.kult.character.sheet import Attack, Character
from gmkit.games.kult.state import Kult, Play, Threat
from gmkit.games.kult.tables import MOST_HARM


def mark(draft: Play, who: Character, by: int) -> int:
    """Mark an opponent's Wounds, or clear some, and return how many. The track stops at its ends."""
    marked = max(0, min(who.wounds, who.wounds_marked + by))
    if marked != who.wounds_marked:
        after = draft.update(who, wounds_marked=marked)
        what = "is finished." if after.finished else "is hurt." if by > 0 else "recovers."
        detail = f"Wounds marked: {who.wounds_marked} → {marked} of {who.wounds}."
        if by > 0 and who.when_hurt and not after.finished:
            detail += f" May react: {listed(who.when_hurt, 'or')}."
        draft.tell(who, what, detail)
    return marked - who.wounds_marked


def threaten(draft: Play, pc: Character, source: str, harm: int, avoidable: bool = True, roll: str = "") -> None:
    made = draft.state.tickets + 1
    threat = Threat(ticket=f"t{made}", target=pc.id, source=source, harm=harm, avoidable=avoidable, roll=roll)
    draft.change(threats=[*draft.state.threats, threat], tickets=made)
    draft.log(f"{pc.name} faces {harm} Harm from {source}.")


def deal_harm(draft: Play, who: Character, source: str, harm: int, avoidable: bool = True, roll: str = "") -> int:
    """A PC must answer it. An opponent marks a Wound for each point past their armor: that number is returned."""
    if who.is_pc:
        threaten(draft, who, source, harm, avoidable, roll)
        return 0
    marked = mark(draft, who, max(0, harm - who.armor))
    if not marked or who.armor:
        armor = f" against armor {who.armor}" if who.armor else ""
        draft.log(f"{who.name} marks {counted(marked, 'Wound')} for {harm} Harm{armor}.")
    return marked


def weapon(who: Character, using: str | None) -> Attack:
    """The attack of this name, or their first."""
    by_name = {each.name: each for each in who.weapons}
    return who.weapons[0] if using is None else by_name[one_of(using, by_name, f"an attack of {who.name}")]


def attack(
    state: Kult, who: str, target: str | Iterable[str], using: str | None = None, *, harm: int | None = None
) -> Outcome[Kult]:
    """An attack on one target or several, with no roll. A PC answers it with Avoid Harm or Endure Injury."""
    draft, attacker = Draft(state), state.find(who)
    used = weapon(attacker, using)
    amount = used.harm if harm is None else whole(harm, "Harm", 0, MOST_HARM)
    names = [target] if isinstance(target, str) or not isinstance(target, Iterable) else list(target) or [""]
    for each in dict.fromkeys(state.find(name).id for name in names):
        victim = draft.state.find(each)
        told = f"{attacker.public_name} attacks {victim.public_name}."
        draft.log(f"{attacker.name} attacks {victim.name}: {used.name}.", told if victim.seen else "")
        deal_harm(draft, victim, f"{attacker.name}'s {used.name}", amount)
    return draft.done()


def harm(state: Kult, who: str, amount: int, source: str = "an outside cause") -> Outcome[Kult]:
    """Harm from a fall, a fire or anything else. A PC answers it with Avoid Harm or Endure Injury."""
    draft = Draft(state)
    deal_harm(draft, state.find(who), source, whole(amount, "Harm", 0, MOST_HARM))
    return draft.done()


def call_off(state: Kult, ticket: str) -> Outcome[Kult]:
    """Drop Harm that was on its way. A ticket that is gone does nothing."""
    draft = Draft(state)
    for each in state.threats:
        if each.ticket == ticket:
            draft.log(f"{state.find(each.target).name} no longer faces Harm from {each.source}.")
    draft.change(threats=[each for each in state.threats if each.ticket != ticket])
    return draft.done()

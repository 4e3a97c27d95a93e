"""Harm: on its way to a PC, who must answer it, or marked on an opponent's track."""

from collections.abc import Sequence

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.events import Mention
from gmkit.core.modifiers import net
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster.secrecy import expose
from gmkit.core.text.words import one_of
from gmkit.games.kult import events
from gmkit.games.kult.advantages.lines import bonuses
from gmkit.games.kult.character.sheet import Attack, Character, Harm
from gmkit.games.kult.state import Kult, Threat
from gmkit.games.kult.tables import MOST_HARM


def mark(draft: Draft[Kult], who: Character, by: int) -> int:
    """Mark an opponent's Wounds, or clear some, and return how many. The track stops at its ends."""
    marked = max(0, min(who.wounds, who.wounds_marked + by))
    if marked != who.wounds_marked:
        after = draft.update(who, wounds_marked=marked)
        reactions = who.when_hurt if by > 0 and not after.finished else ()
        amount = marked - who.wounds_marked
        draft.report(
            events.WoundsMarked(target=who.mention, amount=amount, marked=marked, most=who.wounds, reactions=reactions)
        )
    return marked - who.wounds_marked


def deal_harm(
    draft: Draft[Kult],
    who: Character,
    harm: int,
    attacker: Mention | None,
    source: str,
    *,
    avoidable: bool = True,
    roll: str = "",
) -> int:
    """A PC must answer it. An opponent marks a Wound for each point past their armor: that number is returned."""
    if attacker and (by := draft.state.get(attacker.id)):
        expose(draft, by, [who])
    if who.is_pc:
        made = draft.state.tickets + 1
        threat = Threat(
            ticket=f"t{made}",
            target=who.id,
            attacker=attacker,
            source=source,
            harm=harm,
            avoidable=avoidable,
            roll=roll,
        )
        draft.change(threats=[*draft.state.threats, threat], tickets=made)
        draft.report(events.HarmFaced(actor=attacker, target=who.mention, using=source, amount=harm))
        return 0
    marked = mark(draft, who, max(0, harm - who.armor))
    if not marked or who.armor:
        draft.report(events.HarmReduced(target=who.mention, amount=harm, armor=who.armor, marked=marked))
    return marked


def weapon(who: Character, using: str | None) -> Attack:
    """The attack of this name, or their first."""
    by_name = {each.name: each for each in who.weapons}
    return who.weapons[0] if using is None else by_name[one_of(using, by_name, f"an attack of {who.name}")]


def harm_with(who: Character, attack: Attack, target: Character | None = None) -> int:
    """An attack's Harm, with what their Advantages add unasked."""
    added = net((line for line, _ in bonuses(who, [], attack.name, target)), "harm")
    return max(0, min(MOST_HARM, attack.harm + added))


def warn_if_out(draft: Draft[Kult], who: Character) -> None:
    """The dead, the knocked out and the like act if the GM says so."""
    if who.out:
        draft.report(events.ActedWhileOut(actor=who.mention, status=who.out.lower()))


@action
def attack(
    state: Kult, who: str, target: str | Sequence[str], using: str | None = None, *, harm: Harm | None = None
) -> Outcome[Kult]:
    """An attack on one target or several, with no roll. A PC answers it with Avoid Harm or Endure Injury."""
    draft, attacker = Draft(state), state.find(who)
    used = weapon(attacker, using)
    names = [target] if isinstance(target, str) else target
    if names:
        warn_if_out(draft, attacker)
    for each in dict.fromkeys(state.find(name).id for name in names):
        victim = draft.state.find(each)
        amount = harm_with(attacker, used, victim) if harm is None else harm
        draft.report(events.Attacked(actor=attacker.mention, target=victim.mention, using=used.name, amount=amount))
        deal_harm(draft, victim, amount, attacker.mention, used.name)
    return draft.done()


@action
def harm(state: Kult, who: str, amount: Harm, source: str = "an outside cause") -> Outcome[Kult]:
    """Harm from a fall, a fire or anything else. A PC answers it with Avoid Harm or Endure Injury."""
    draft = Draft(state)
    deal_harm(draft, state.find(who), amount, None, source)
    return draft.done()


@action
def call_off(state: Kult, who: str | None = None, *, ticket: str | None = None) -> Outcome[Kult]:
    """Drop the Harm that is on its way to this PC, or to anyone."""
    draft, only = Draft(state), None if who is None else state.find(who).id
    dropped = [each for each in state.threats if only in (None, each.target) and ticket in (None, each.ticket)]
    if not dropped and ticket is None:  # A click whose ticket is gone does nothing.
        raise RuleError(f"No Harm is on its way{f' to {state.find(only).name}' if only else ''}.")
    for each in dropped:
        target = state.find(each.target).mention
        draft.report(events.HarmCalledOff(actor=each.attacker, target=target, using=each.source, amount=each.harm))
    draft.change(threats=[each for each in state.threats if each not in dropped])
    return draft.done()

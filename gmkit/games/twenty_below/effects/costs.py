"""What an ability costs and how often it can be used: checking, paying and giving back."""

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft
from gmkit.core.text.words import counted
from gmkit.games.twenty_below.attacks.results import Usage
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.checks.resolution import roll_gift_check
from gmkit.games.twenty_below.effects.effect import Ability, Part
from gmkit.games.twenty_below.events.effects import Refunded
from gmkit.games.twenty_below.rolls.core_roll import Typed
from gmkit.games.twenty_below.state import TwentyBelow

DAY = "day"


def _period(state: TwentyBelow, per: str) -> str:
    """A name for the round, fight, scene or day now running. Outside a fight, a Scene counts as one fight."""
    fight = f"fight {state.fights}" if state.round else f"after fight {state.fights}, scene {state.scene}"
    return {"round": f"{fight}, round {state.round}", "fight": fight, "scene": f"scene {state.scene}"}.get(per, DAY)


def uses_left(state: TwentyBelow, who: Combatant, name: str, part: Part) -> int | None:
    """None if nothing limits them, as for uses a round when there is no fight."""
    if part.uses is None or (part.uses[1] == "round" and not state.round):
        return None
    period, used = who.uses.get(name, ("", 0))
    return max(0, part.uses[0] - (used if period == _period(state, part.uses[1]) else 0))


def ki_cost(who: Combatant, part: Part) -> int:
    return part.cost.ki and part.cost.ki - 1 + who.ki_price


def why_not(state: TwentyBelow, who: Combatant, name: str, part: Part) -> str:
    """Why they cannot pay for it or have no use of it left, or nothing if they can."""
    if part.waits_for:
        return f"{name} works only {part.waits_for}."
    if part.uses and uses_left(state, who, name, part) == 0:
        most, per = part.uses
        return f"{who.name} has no use of {name} left: it has {counted(most, 'use')} a {per}."
    if (ki := ki_cost(who, part)) > who.ki:
        return f"{who.name} has {who.ki} Ki and needs {ki} for {name}."
    if part.cost.gift_check and who.ki == ki:
        return f"{who.name} has no Ki left for the Gift Check of {name}."
    for vital, levels in part.cost.vitals.items():
        if (left := who.now(vital) if vital in who.figures.vitals else 0) < levels:
            return f"{who.name} has {max(0, left)} {vital.title()} and needs {levels} for {name}."
    return ""


def refuse_unless_able(state: TwentyBelow, who: Combatant, name: str, part: Part) -> None:
    if why := why_not(state, who, name, part):
        raise RuleError(why)


def pay(draft: Draft[TwentyBelow], usage: Usage, ability: Ability, check: Typed, roller: Roller) -> Usage:
    """Count the use and pay for it. `check` is the dice of its Gift Check."""
    who, part = draft.state.find(usage.who), ability.parts[usage.part]
    if part.uses and (left := uses_left(draft.state, who, usage.name, part)) is not None:
        draft.update(who, uses=who.uses | {usage.name: (_period(draft.state, part.uses[1]), part.uses[0] - left + 1)})
    vitals.pay_ki(draft, who, min(part.cost.ki, 1), "check", usage.secret, each=part.cost.ki)
    if part.cost.gift_check:
        gift_check(draft, who, usage.name, check, roller, usage.secret)
    for vital, levels in part.cost.vitals.items():
        vitals.shift(draft, who, vital, -levels)
    return usage.but(ki=who.ki - draft.state.find(who.id).ki, vitals=dict(part.cost.vitals))


def gift_check(draft: Draft[TwentyBelow], who: Combatant, name: str, dice: Typed, roller: Roller, secret: bool) -> bool:
    """Roll it, and take 1 Ki for a failure. False if there was none to take."""
    who = draft.state.find(who.id)
    result = roll_gift_check(draft, who, name, roller, dice, secret or not (who.is_pc and who.seen))
    draft.change(checked=result)
    return result.rolls[0].passed or who.ki > 0


def refund(draft: Draft[TwentyBelow], usage: Usage, ability: Ability | None) -> None:
    """Give back the cost and the use of a roll that is discarded."""
    part = ability.parts.get(usage.part) if ability else None
    who = draft.state.find(usage.who)
    period, used = who.uses.get(usage.name, ("", 0))
    counts = bool(part and part.uses and used)
    if counts or usage.ki or usage.vitals:
        draft.report(Refunded(actor=who.mention, using=usage.name, secret=usage.secret))
    if counts:
        draft.update(who, uses=who.uses | {usage.name: (period, used - 1)})
    vitals.shift_ki(draft, who, usage.ki)
    for vital in usage.vitals.keys() & who.figures.vitals.keys():
        vitals.shift(draft, who, vital, usage.vitals[vital])

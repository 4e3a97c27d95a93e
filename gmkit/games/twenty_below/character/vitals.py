"""Health, Poise, Sanity and Ki: losing them, regaining them, and what each threshold brings."""

from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import one_of
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS, Vital

_THRESHOLDS: dict[Vital, tuple[str, str]] = {
    "poise": ("Flustered", "Humiliated"),
    "sanity": ("Overwhelmed", "Shattered"),
}
MENTAL_SCAR_EFFECT = "a temporary Mental scar effect"


def levels_lost(current: int, through: int) -> int:
    """One attack stops at zero, and takes a single Level from someone already there."""
    return min(through, current if current > 0 else 1)


def threshold(who: Combatant, vital: Vital, level: int) -> str:
    """The word for someone whose Vital stands at this level, or nothing above 0."""
    if level > 0:
        return ""
    if vital != "health":
        return _THRESHOLDS[vital][level < 0]
    if not who.named:
        return "out"
    return "unconscious" if level == 0 else "dead" if level <= -who.figures.vitals[vital] else "Dying"


def move_to(draft: Draft[TwentyBelow], who: Combatant, vital: Vital, level: int, keep_sanity: bool = False) -> None:
    """Take a Vital to a level within its track, with all that follows. The caller logs the change itself."""
    who = draft.state.find(who.id)
    before, most = who.now(vital), who.figures.vitals[vital]
    who = draft.update(who, lost=who.at(vital, level))
    was, word = threshold(who, vital, before), threshold(who, vital, level)
    if vital == "poise" and level <= 0 and level < before and not who.has("Flustered"):
        conditions.start(draft, who, "Flustered")
    if word and word not in (was, "Flustered"):
        draft.tell(who, f"is {word}{', with ' + MENTAL_SCAR_EFFECT if word == 'Overwhelmed' else ''}.")
    if level < 0 <= before and who.named:
        scar = next(kind.scar for kind in KINDS.values() if kind.vital == vital)
        draft.tell(draft.update(who, scars=[*who.scars, f"{scar} scar"]), f"takes a {scar} scar.")
    if vital == "health" and level <= 0 < before:
        conditions.end(draft, lambda _, each: each.name == "Grabbed" and each.about == who.id)
    if level == -most and vital != "health":
        _far_end(draft, draft.update(who, lost=who.at(vital, 0)), vital, keep_sanity)


def _far_end(draft: Draft[TwentyBelow], who: Combatant, vital: Vital, keep_sanity: bool) -> None:
    if vital == "sanity":
        draft.tell(who, f"reaches the far end of Sanity, which returns to 0 with {MENTAL_SCAR_EFFECT}.")
        return
    draft.tell(who, "reaches the far end of Poise, which returns to 0.")
    if keep_sanity:
        pay_ki(draft, who, 1, "to preserve Sanity")
    else:
        shift(draft, who, "sanity", -1)


def shift(draft: Draft[TwentyBelow], who: Combatant, vital: Vital, by: int, why: str = "") -> None:
    """Change a Vital by so much, stopping at the ends of its track, and log it."""
    who = draft.state.find(who.id)
    if vital not in who.figures.vitals:
        raise RuleError(f"{who.name} has no {vital.title()}.")
    before, most = who.now(vital), who.figures.vitals[vital]
    level = max(-most, min(most, before + by))
    if level != before:
        what = f"{'regains' if level > before else 'loses'} {vital.title()}{why}."
        draft.tell(who, what, change(vital.title(), before, level))
        move_to(draft, who, vital, level)


def change(track: str, before: int, after: int) -> str:
    """`Health 4 → 1.`"""
    return f"{track} {before} → {after}.".replace("-", "−")


def pay_ki(
    draft: Draft[TwentyBelow], who: Combatant, spends: int, purpose: str, secret: bool = False, each: int = 1
) -> None:
    """Pay for so many spends of `each` Ki, or refuse."""
    who = draft.state.find(who.id)
    cost = spends * (each - 1 + who.ki_price)
    if cost > who.ki:
        dearer = ", as each spend costs 1 more at Exhausted 4" if who.ki_price > 1 else ""
        raise RuleError(f"{who.name} has {who.ki} Ki and needs {cost} {purpose}{dearer}.")
    if cost:
        draft.update(who, ki_spent=who.ki_spent + cost)
        draft.tell(who, f"spends Ki {purpose}.", change("Ki", who.ki, who.ki - cost), secret=secret or not who.is_pc)


def shift_ki(draft: Draft[TwentyBelow], who: Combatant, by: int) -> None:
    """Change Ki by so much, stopping at empty and at full, and log it."""
    who = draft.state.find(who.id)
    ki = max(0, min(who.figures.ki, who.ki + by))
    if ki != who.ki:
        draft.update(who, ki_spent=who.figures.ki - ki)
        draft.tell(who, f"{'regains' if by > 0 else 'spends'} Ki.", change("Ki", who.ki, ki), secret=not who.is_pc)


def stabilize(state: TwentyBelow, who: str) -> Outcome[TwentyBelow]:
    """Take someone who is Dying to 0 Health."""
    draft, patient = Draft(state), state.find(who)
    if not patient.dying:
        raise RuleError(f"{patient.name} is not Dying.")
    shift(draft, patient, "health", -patient.now("health"), " and is stabilized")
    return draft.done()


def ki_can_mend(who: Combatant) -> list[str]:
    """What they could `steady` now, with the Ki that they have."""
    ailing = {"poise": who.at_most("poise", 0), "sanity": who.at_most("sanity", 0), "staggered": who.has("Staggered")}
    return [what for what, needed in ailing.items() if needed and who.ki >= who.ki_price]


def steady(state: TwentyBelow, who: str, what: str) -> Outcome[TwentyBelow]:
    """Spend 1 Ki to take "poise" or "sanity" from 0 or below to 1, or to end being "staggered"."""
    draft, member = Draft(state), state.find(who)
    what = one_of(what, ("poise", "sanity", "staggered"), "something that 1 Ki mends")
    if what == "staggered":
        if not member.has("Staggered"):
            raise RuleError(f"{member.name} is not Staggered.")
        pay_ki(draft, member, 1, "to keep their feet")
        conditions.end_on(draft, member, "Staggered")
        return draft.done()
    vital: Vital = "poise" if what == "poise" else "sanity"
    if not member.at_most(vital, 0):
        raise RuleError(f"Ki restores {vital.title()} only from 0 or below.")
    pay_ki(draft, member, 1, f"to restore {vital.title()}")
    shift(draft, member, vital, 1 - member.now(vital))
    return draft.done()

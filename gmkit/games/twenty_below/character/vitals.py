"""Health, Poise, Sanity and Ki: losing them, regaining them, and what each threshold brings."""

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import one_of
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.effects.book import CONDITIONS
from gmkit.games.twenty_below.events.character import (
    FarEndReached,
    KiChanged,
    KiSpent,
    KiUse,
    Scarred,
    ThresholdReached,
    VitalChanged,
)
from gmkit.games.twenty_below.narration.character import ki_purpose
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS, Vital

_THRESHOLDS: dict[Vital, tuple[str, str]] = {
    "poise": ("Flustered", "Humiliated"),
    "sanity": ("Overwhelmed", "Shattered"),
}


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
    """Take a Vital to a level within its track, with all that follows. The caller reports the change itself."""
    who = draft.state.find(who.id)
    before, most = who.now(vital), who.figures.vitals[vital]
    who = draft.update(who, lost=who.at(vital, level))
    was, word = threshold(who, vital, before), threshold(who, vital, level)
    if vital == "poise" and level <= 0 and level < before:
        conditions.trigger(draft, who, "no poise")
    if draft.reports and word and word != was and word not in CONDITIONS:  # A condition reports its own start.
        draft.report(ThresholdReached(target=who.mention, threshold=word))
    if level < 0 <= before and who.named:
        scar = next(kind.scar for kind in KINDS.values() if kind.vital == vital)
        draft.update(who, scars=[*who.scars, f"{scar} scar"])
        draft.report(Scarred(target=who.mention, scar=scar))
    if vital == "health" and level <= 0 < before:
        conditions.end(draft, lambda _, each: each.effect.ends_if_source_drops and each.about == who.id)
    if level == -most and vital != "health":
        _far_end(draft, draft.update(who, lost=who.at(vital, 0)), vital, keep_sanity)


def _far_end(draft: Draft[TwentyBelow], who: Combatant, vital: Vital, keep_sanity: bool) -> None:
    draft.report(FarEndReached(target=who.mention, vital=vital))
    if vital == "sanity":
        return
    if keep_sanity:
        pay_ki(draft, who, 1, "Preserve", on="sanity")
    else:
        shift(draft, who, "sanity", -1)


def shift(draft: Draft[TwentyBelow], who: Combatant, vital: Vital, by: int, *, stabilized: bool = False) -> None:
    """Change a Vital by so much, stopping at the ends of its track, and report it."""
    who = draft.state.find(who.id)
    if vital not in who.figures.vitals:
        raise RuleError(f"{who.name} has no {vital.title()}.")
    before, most = who.now(vital), who.figures.vitals[vital]
    level = max(-most, min(most, before + by))
    if level != before:
        draft.report(
            VitalChanged(target=who.mention, vital=vital, before=before, amount=level - before, stabilized=stabilized)
        )
        move_to(draft, who, vital, level)


def pay_ki(
    draft: Draft[TwentyBelow],
    who: Combatant,
    spends: int,
    using: KiUse,
    secret: bool = False,
    each: int = 1,
    on: str = "",
) -> None:
    """Pay for so many spends of `each` Ki, or refuse."""
    who = draft.state.find(who.id)
    cost = spends * (each - 1 + who.ki_price)
    if cost > who.ki:
        dearer = ", as each spend costs 1 more at Exhausted 4" if who.ki_price > 1 else ""
        raise RuleError(f"{who.name} has {who.ki} Ki and needs {cost} {ki_purpose(using, on)}{dearer}.")
    if cost:
        draft.update(who, ki_spent=who.ki_spent + cost)
    if cost and draft.reports:
        draft.report(KiSpent(actor=who.mention, using=using, on=on, before=who.ki, ki=cost, secret=secret))


def shift_ki(draft: Draft[TwentyBelow], who: Combatant, by: int) -> None:
    """Change Ki by so much, stopping at empty and at full, and report it."""
    who = draft.state.find(who.id)
    ki = max(0, min(who.figures.ki, who.ki + by))
    if ki != who.ki:
        draft.update(who, ki_spent=who.figures.ki - ki)
        draft.report(KiChanged(target=who.mention, before=who.ki, amount=ki - who.ki))


@action
def stabilize(state: TwentyBelow, who: str) -> Outcome[TwentyBelow]:
    """Take someone who is Dying to 0 Health."""
    draft, patient = Draft(state), state.find(who)
    if not patient.dying:
        raise RuleError(f"{patient.name} is not Dying.")
    shift(draft, patient, "health", -patient.now("health"), stabilized=True)
    return draft.done()


def steady_options(who: Combatant) -> list[str]:
    """What they could `steady` now, with the Ki that they have."""
    if who.ki < who.ki_price:
        return []
    vitals = [vital for vital in _THRESHOLDS if who.at_most(vital, 0)]
    return [*vitals, *(each.name for each in who.conditions if each.effect.ends_by_ki)]


@action(player="who")
def steady(state: TwentyBelow, who: str, what: str) -> Outcome[TwentyBelow]:
    """Spend 1 Ki to take "poise" or "sanity" from 0 or below to 1, or to end a condition such as Staggered."""
    draft, member = Draft(state), state.find(who)
    curable = [name for name, effect in CONDITIONS.items() if effect.ends_by_ki]
    what = one_of(what, ("poise", "sanity", *curable), "something that 1 Ki mends")
    if what in curable:
        if not member.has(what):
            raise RuleError(f"{member.name} is not {what}.")
        pay_ki(draft, member, 1, "steady")
        conditions.end_on(draft, member, what)
        return draft.done()
    vital: Vital = "poise" if what == "poise" else "sanity"
    if not member.at_most(vital, 0):
        raise RuleError(f"Ki restores {vital.title()} only from 0 or below.")
    pay_ki(draft, member, 1, "restore", on=vital)
    shift(draft, member, vital, 1 - member.now(vital))
    return draft.done()

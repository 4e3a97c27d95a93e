"""A PC's Serious and Critical Wounds: taking, stabilizing and healing them."""

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import one_of
from gmkit.games.kult import events
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.scenes.spotlight import find_pc
from gmkit.games.kult.state import Kult
from gmkit.games.kult.tables import MOST_SERIOUS

_ONLY_PCS = "only PCs have Serious and Critical Wounds"


def why_no_critical(pc: Character) -> str:
    return f"{pc.name} already has a Critical Wound." if pc.critical_wound else ""


def why_no_serious(pc: Character) -> str:
    full = pc.serious_wounds == MOST_SERIOUS and pc.critical_wound
    return f"{pc.name} has four Serious Wounds and a Critical one, and can bear no more." if full else ""


def take_critical(draft: Draft[Kult], pc: Character) -> None:
    if why := why_no_critical(pc):
        raise RuleError(why)
    draft.update(pc, critical_wound=True)
    draft.report(events.WoundTaken(target=pc.mention, severity="critical"))


def take_serious(draft: Draft[Kult], pc: Character) -> None:
    """A fifth is Critical."""
    if why := why_no_serious(pc):
        raise RuleError(why)
    if pc.serious_wounds == MOST_SERIOUS:
        draft.update(pc, critical_wound=True)
        draft.report(events.WoundTaken(target=pc.mention, severity="fifth serious"))
    else:
        count = pc.serious_wounds + 1
        draft.update(pc, serious_wounds=count)
        draft.report(events.WoundTaken(target=pc.mention, serious_wounds=count))


def heal_serious(draft: Draft[Kult], pc: Character) -> None:
    """A stabilized one goes first."""
    if not pc.serious_wounds:
        raise RuleError(f"{pc.name} has no Serious Wound.")
    left = pc.serious_wounds - 1
    draft.update(pc, serious_wounds=left, stabilized_wounds=max(0, pc.stabilized_wounds - 1))
    draft.report(events.WoundHealed(target=pc.mention, serious_wounds=left))


def _is_critical(kind: str) -> bool:
    kinds = ("serious", "critical")
    return one_of(str(kind).casefold().removesuffix("wound"), kinds, "a kind of Wound") == "critical"


@action
def wound(state: Kult, who: str, kind: str = "serious") -> Outcome[Kult]:
    """Give a PC a "serious" or a "critical" Wound, with no roll."""
    draft = Draft(state)
    (take_critical if _is_critical(kind) else take_serious)(draft, find_pc(state, who, _ONLY_PCS))
    return draft.done()


@action
def stabilize(state: Kult, who: str, kind: str = "serious") -> Outcome[Kult]:
    """Stabilize one "serious" Wound, or the "critical" one, which keeps its −1 until it has healed."""
    draft, pc = Draft(state), find_pc(state, who, _ONLY_PCS)
    if _is_critical(kind):
        if pc.critical_stabilized or not pc.critical_wound:
            raise RuleError(f"{pc.name} has no Critical Wound to stabilize.")
        draft.update(pc, critical_stabilized=True)
        draft.report(events.WoundStabilized(target=pc.mention, critical=True))
    elif pc.open_wounds:
        draft.update(pc, stabilized_wounds=pc.stabilized_wounds + 1)
        draft.report(events.WoundStabilized(target=pc.mention, still_open=pc.open_wounds - 1))
    else:
        raise RuleError(f"{pc.name} has no Serious Wound to stabilize.")
    return draft.done()


@action
def heal(state: Kult, who: str, kind: str = "serious") -> Outcome[Kult]:
    """Heal one "serious" Wound away, or a stabilized "critical" one into a stabilized Serious one."""
    draft, pc = Draft(state), find_pc(state, who, _ONLY_PCS)
    if not _is_critical(kind):
        heal_serious(draft, pc)
    elif not pc.critical_stabilized:
        raise RuleError(
            "Stabilize the Critical Wound first." if pc.critical_wound else f"{pc.name} has no Critical Wound."
        )
    elif pc.serious_wounds == MOST_SERIOUS:
        raise RuleError(f"It would heal into a fifth Serious Wound. Heal one of the four that {pc.name} has first.")
    else:
        counts = {"serious_wounds": pc.serious_wounds + 1, "stabilized_wounds": pc.stabilized_wounds + 1}
        draft.update(pc, critical_wound=False, critical_stabilized=False, **counts)
        draft.report(events.WoundHealed(target=pc.mention, critical=True))
    return draft.done()

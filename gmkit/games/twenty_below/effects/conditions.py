"""Conditions: what each does, how it starts, and how it ends."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import counted, match, whole
from gmkit.games.twenty_below.character.combatant import Combatant, Condition, Ends
from gmkit.games.twenty_below.state import TwentyBelow


@dataclass(frozen=True)
class ConditionRule:
    """`own` is the edge that it gives their rolls of the kind `on`; `attackers`, the edge of attacks on them."""

    effect: str
    ending: str
    ends: Ends = "cleared"
    own: int = 0
    on: Literal["all", "attacks", "physical", "social", "sight", "hearing"] = "all"
    attackers: int = 0
    burns: int = 0
    """Dice against Soak at the end of each round."""


FULL_DEFENSE = 4
CONDITIONS = {
    "Surprised": ConditionRule("Disadvantage on everything.", "The end of the round.", "round", -1),
    "Off Balance": ConditionRule("Disadvantage on everything.", "The end of their next turn.", "turn", -1),
    "Distracted": ConditionRule(
        "They roll Atropos + Difficulty; on a failure their Slow action is a Normal one, with no benefit.",
        "Once rolled.",
        "round",
    ),
    "Flustered": ConditionRule(
        "Disadvantage on Social rolls.",
        "The end of the Scene, or an action and a passed Presence + Difficulty.",
        "scene",
        -1,
        "social",
    ),
    "Staggered": ConditionRule(
        "Their bracket drops a step, and a Slow action loses its benefit.",
        "The end of their next turn, or 1 Ki.",
        "turn",
    ),
    "Prone": ConditionRule("They cannot attack, and attackers have Advantage.", "One action.", attackers=1),
    "Grabbed": ConditionRule("Movement 0. Disadvantage, except to escape or to attack the grabber.", "Escape.", own=-1),
    "Frightened": ConditionRule(
        "Disadvantage against the source, which they cannot approach.",
        "The end of the Scene, or once the source is gone.",
        "scene",
        -1,
    ),
    "Blinded": ConditionRule("Disadvantage where sight matters.", "With its cause.", own=-1, on="sight"),
    "Deafened": ConditionRule("Disadvantage where hearing matters.", "With its cause.", own=-1, on="hearing"),
    "Envenomed": ConditionRule(
        "Disadvantage on Physical rolls.", "A daily Water + 8 roll or an antitoxin; never rest.", own=-1, on="physical"
    ),
    "Bleeding": ConditionRule("1 die against Soak at the end of each round.", "An action.", burns=1),
    "On fire": ConditionRule("2 dice against Soak at the end of each round.", "An action.", burns=2),
    "Reckless": ConditionRule(
        "Advantage on their attacks, and on attacks against them.", "The end of the round.", "round", 1, "attacks", 1
    ),
    "Full Defense": ConditionRule(
        f"They make no attacks. Attackers have Disadvantage, and Defense is {FULL_DEFENSE} lower, not below 0.",
        "The end of the round.",
        "round",
        attackers=-1,
    ),
    "In cover": ConditionRule("Physical attackers have Disadvantage.", "When they leave it.", attackers=-1),
    "Helped": ConditionRule("Advantage from an ally.", "Their next roll.", "roll", 1),
}
SOURCED = ("Grabbed", "Frightened")
"""These come from someone, and end when that one is gone."""
STUDYING = "Studying"
AUTOMATIC = "Automatic success"
SHRUGGING = "Shrugging off "
"""These three come from a Slow action and from Fate Tokens, and are kept as conditions so that they show."""


def _is_a_state(name: str) -> bool:
    """Whether one "is" it, as with Prone or Dazed, or "has" it, as with Full Defense or a Curse."""
    return name.split()[0].endswith(("ed", "ing")) or (name in CONDITIONS and name != "Full Defense")


def start(draft: Draft[TwentyBelow], who: Combatant, name: str, **given: object) -> None:
    """Put a condition on someone, with its usual ending unless another is given. It replaces one like it."""
    usual = CONDITIONS[name].ends if name in CONDITIONS else "cleared"
    condition = Condition.model_validate({"name": name, "ends": usual} | given)
    if condition.ends == "turn" and not condition.whose:
        condition = condition.but(whose=who.id)
    others = [each for each in draft.state.find(who.id).conditions if each.name != name]
    who = draft.update(who, conditions=[*others, condition])
    verb = "is" if _is_a_state(name) else "has"
    timer = f" ({lasting(draft.state, who, condition)})" if "left" in given else ""
    draft.tell(who, f"{verb} {name}{'' if condition.whose not in ('', who.id) else timer}.", secret=condition.secret)


def end(draft: Draft[TwentyBelow], ending: Callable[[Combatant, Condition], bool]) -> None:
    """End every condition, on anyone, of which `ending` is true."""
    for who in draft.state.roster:
        if over := [each for each in who.conditions if ending(who, each)]:
            draft.update(who, conditions=[each for each in who.conditions if each not in over])
            for each in over:
                what = f"is no longer {each.name}." if _is_a_state(each.name) else f"no longer has {each.name}."
                draft.tell(who, what, secret=each.secret)


def end_on(draft: Draft[TwentyBelow], who: Combatant, *names: str) -> None:
    end(draft, lambda bearer, each: bearer.id == who.id and each.name in names)


def count_down(draft: Draft[TwentyBelow], ticking: Callable[[Combatant, Condition], bool]) -> None:
    """Take one off every timer of which `ticking` is true, and end those that run out."""
    end(draft, lambda who, each: each.left == 1 and ticking(who, each))
    revise(draft, lambda who, each: each.but(left=each.left - 1, counting=False) if ticking(who, each) else each)


def revise(draft: Draft[TwentyBelow], revision: Callable[[Combatant, Condition], Condition]) -> None:
    for who in draft.state.roster:
        if who.conditions and (revised := tuple(revision(who, each) for each in who.conditions)) != who.conditions:
            draft.update(who, conditions=revised)


def lasting(state: TwentyBelow, who: Combatant, condition: Condition) -> str:
    """How long it has left, in a few words, or nothing if no timer runs."""
    if condition.ends == "round":
        return counted(condition.left, "round")
    if condition.ends == "turn":
        other = state.get(condition.whose) if condition.whose != who.id else None
        return counted(condition.left, "turn") + (f" of {other.name}" if other else "")
    return "next roll" if condition.ends == "roll" else ""


def add_condition(
    state: TwentyBelow,
    who: str,
    name: str,
    *,
    rounds: int | None = None,
    turns: int | None = None,
    whose: str | None = None,
    scene: bool = False,
    about: str | None = None,
    secret: bool = False,
) -> Outcome[TwentyBelow]:
    """Give someone one of the book's conditions, or one of the GM's own.

    It lasts as the book says, or for `rounds` (this one counts), or for `turns` of theirs or of `whose`, or for
    the `scene`. `about` names the grabber or the source of fright. Players never learn of a `secret` one.
    """
    draft, bearer = Draft(state), state.find(who)
    name = match(name, CONDITIONS) or name.strip()
    if not name:
        raise RuleError("Name the condition.")
    if follows := match(name, ("Humiliated", "Overwhelmed", "Shattered", "Dying", "Exhausted")):
        raise RuleError(f"{follows} follows from a track. Change the track instead.")
    if name == "Prone" and bearer.braced:
        raise RuleError(f"{bearer.name} is Braced, and cannot be knocked down.")
    given: dict[str, object] = {"secret": secret, "about": state.find(about).id if about and name in SOURCED else ""}
    if rounds is not None:
        given |= {"ends": "round", "left": whole(rounds, "Rounds", 1, 999)}
    elif turns is not None or whose:
        left = whole(1 if turns is None else turns, "Turns", 1, 999)
        given |= {"ends": "turn", "left": left, "whose": state.find(whose or who).id}
    elif scene:
        given |= {"ends": "scene"}
    start(draft, bearer, name, **given)
    return draft.done()


@action
def clear_condition(state: TwentyBelow, who: str, name: str) -> Outcome[TwentyBelow]:
    """End a condition now."""
    draft, bearer = Draft(state), state.find(who)
    found = match(name, (each.name for each in bearer.conditions))
    if found is None:
        raise RuleError(f"{bearer.name} is not {name}.")
    end_on(draft, bearer, found)
    return draft.done()

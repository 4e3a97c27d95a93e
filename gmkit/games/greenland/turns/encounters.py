"""The start of an encounter, the order of its sides, and its end."""

from collections.abc import Sequence

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster import arrivals
from gmkit.core.roster.edits import clear_stage, spared
from gmkit.core.text.words import match, one_of
from gmkit.games.greenland import events
from gmkit.games.greenland.attacks.actions import call_off
from gmkit.games.greenland.attacks.damage import apply
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.character.combatant import PARTY
from gmkit.games.greenland.files.columns import ROWS
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.state import Attack, Greenland
from gmkit.games.greenland.turns import order
from gmkit.games.greenland.turns.rounds import NEW_ROUND


def _side_named(state: Greenland, word: str) -> str:
    """A side on the table, by any word that a file takes for it, or by the name of someone on it."""
    sides = list(order.by_side(state))
    side = ROWS.by_name["side"].value(word) or ""
    member = next((each for each in state.roster if match(word, [each.name])), None)
    found = match(PARTY if side == "ally" else side, sides) or (member and member.turn_side)
    return found or one_of(word, sides, "a side on the table")


@action
def start_encounter(
    state: Greenland,
    first: str | Sequence[str] | None = None,
    *,
    unaware: Sequence[str] | None = None,
    free_order: bool = False,
) -> Outcome[Greenland]:
    """Begin round 1, with nobody's turn begun yet.

    `first` is the side that starts, or several in their order; the party, if none. `unaware` names all who
    cannot react, and None leaves that as it is. With `free_order`, sides do not take their turns as wholes.
    """
    if state.round:
        raise RuleError("An encounter is already under way. End it first.")
    if not any(each.takes_turns for each in state.roster):
        raise RuleError("Nobody on the table can act. Load or add someone first.")
    draft = Draft(state)
    leading = [_side_named(state, word) for word in ([first] if isinstance(first, str) else first or ()) if word]
    if unaware is not None:
        ids = {each.id for each in state.find_all(unaware)}
        draft.put(*(each.but(aware=each.id not in ids) for each in state.roster))
    draft.put(*(each.but(**NEW_ROUND) for each in draft.state.roster))
    draft.change(round=1, sides=tuple(dict.fromkeys([*leading, *order.by_side(state)])), free_order=free_order, last=())
    draft.report(events.EncounterStarted(title=state.title))
    draft.report(events.OrderSet(sides=draft.state.sides))
    if caught := tuple(each.mention for each in draft.state.roster if not each.aware):
        draft.report(events.CaughtUnaware(targets=caught))
    draft.report(events.RoundBegan(number=1))
    return draft.done("Start the encounter")


@action
def move_side_up(state: Greenland, side: str) -> Outcome[Greenland]:
    """Put a side before the one ahead of it. Whoever has acted in this round does not act again."""
    draft, sides = Draft(state), list(order.by_side(state))
    if place := sides.index(_side_named(state, side)):
        sides.insert(place - 1, sides.pop(place))
        draft.change(sides=sides)
        draft.report(events.OrderSet(sides=tuple(sides)))
    return draft.done()


@action
def end_encounter(state: Greenland, *, rules: HouseRules = DEFAULTS) -> Outcome[Greenland]:
    """Keep the party and its allies, with their breath back; move named foes offstage as they are; clear the rest.

    Damage that is already rolled is applied first. A rolled death must be confirmed, or made a heavy wound.
    Neutrals stay, until only they are left to clear.
    """
    if not state.round and all(each.in_party for each in state.roster):
        raise RuleError("There is no encounter to end, and no foe to clear.")
    draft = Draft(state)
    _settle_the_stack(draft, rules)
    draft.report(events.EncounterEnded(started=bool(state.round)))
    for each in map(stamina.rested, draft.state.roster):
        lasting = [condition for condition in each.conditions if condition.rounds is None]
        standing = each.standing if each.standing in ("dead", "down") else "in"
        afresh = {"aware": True, "cramped": False, **NEW_ROUND}
        draft.put(each.but(**afresh, conditions=lasting, standing=standing))
    draft.change(round=0, sides=(), free_order=False, active=None, marked=None, last=(), shown=None)
    arrivals.call_off(draft)
    clear_stage(draft, lambda each: each.named, spared(state))
    return draft.done("End the encounter" if state.round else "Clear the foes")


def _settle_the_stack(draft: Draft[Greenland], rules: HouseRules) -> None:
    """Apply what is rolled, and call off what is not."""
    while draft.state.stack:
        top = draft.state.stack[-1]
        decided = isinstance(top, Attack) and (top.rolled or not top.landing)
        draft.follow(apply(draft.state, rules=rules) if decided else call_off(draft.state))

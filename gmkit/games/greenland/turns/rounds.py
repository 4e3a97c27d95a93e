"""Turns and rounds, and those who arrive as they pass."""

from collections.abc import Sequence

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster.arrivals import admit, due
from gmkit.core.text.words import listed
from gmkit.games.greenland import events
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.state import Attack, Greenland
from gmkit.games.greenland.turns import order

NEW_ROUND = {"acted": False, "refreshed": False, "overexerted": False}


@action
def take_turn(
    state: Greenland, who: str, *, out_of_order: bool = False, rules: HouseRules = DEFAULTS
) -> Outcome[Greenland]:
    """End the turn that is running, and begin this one's with the refresh. Once all have acted, a new round begins.

    They must be on the side that is up, unless the GM lets them go `out_of_order`.
    """
    draft, member = Draft(state), state.find(who)
    _end_turn(draft)
    if not order.still_to_act(draft.state):
        _next_round(draft, rules)
        admit(draft, [each for each in due(draft.state) if each.id == member.id])
    member = draft.state.find(member.id)
    stamina.refuse(member, "" if member.takes_turns else stamina.cannot_react(member, rules))
    stamina.refuse(member, "has already taken a turn in this round" * member.acted)
    allowed = order.may_go(draft.state, order.still_to_act(draft.state), rules)
    if member not in allowed and not out_of_order:
        ahead = listed(each.name for each in allowed)
        raise RuleError(f"{ahead} must go before {member.name}, unless you pass out_of_order=True.")
    _begin_turn(draft, member, rules)
    return draft.done(f"Next turn: {member.name}")


@action
def next_turn(state: Greenland, *, ticket: str | None = None, rules: HouseRules = DEFAULTS) -> Outcome[Greenland]:
    """End this turn and begin the next in the listed order. After the last, a new round begins."""
    if ticket not in (None, state.turn):
        return Outcome(state)
    draft = Draft(state)
    _end_turn(draft)
    if not any(each.standing == "in" for each in state.roster):
        raise RuleError("Everyone is out. Bring someone back, or end the encounter.")
    pass_the_turn(draft, rules)
    up = draft.state.get(draft.state.active)
    return draft.done(f"Next turn: {up.name if up else f'round {draft.state.round}'}")


@action
def wait(state: Greenland) -> Outcome[Greenland]:
    """Whoever is up lets others go first, and takes their turn later in the round with no second refresh."""
    draft, up = Draft(state), state.get(state.active)
    if up is None:
        raise RuleError("It is nobody's turn.")
    draft.change(active=None, marked=None if up.seen else state.marked)
    draft.report(events.Waited(actor=up.mention))
    return draft.done()


def pass_the_turn(draft: Draft[Greenland], rules: HouseRules) -> None:
    """Begin the turn of the next who can take one, going no further than the next round."""
    draft.change(active=None)
    last_round = draft.state.round + 1
    while draft.state.active is None:
        if waiting := order.still_to_act(draft.state):
            _begin_turn(draft, waiting[0], rules)
        elif draft.state.round < last_round:
            _next_round(draft, rules)
        else:
            return


def _begin_turn(draft: Draft[Greenland], who: Combatant, rules: HouseRules) -> None:
    if not who.refreshed:
        who = stamina.refresh(draft, who, rules)
    if not who.asleep:
        draft.change(active=who.id, marked=who.id if who.seen else draft.state.marked)


def _end_turn(draft: Draft[Greenland]) -> None:
    state = draft.state
    if not state.round:
        raise RuleError("There is no encounter. Start one first.")
    if any(not isinstance(each, Attack) or each.landing for each in state.stack):
        raise RuleError("An action is still under way. Finish it or call it off first.")
    if up := state.get(state.active):
        draft.update(up, acted=True, aid=())
        draft.change(marked=up.id if up.seen else state.marked)
    draft.change(active=None, stack=())
    admit(draft, due(state))


def _next_round(draft: Draft[Greenland], rules: HouseRules) -> None:
    draft.change(round=draft.state.round + 1, marked=None)
    draft.report(events.RoundBegan(number=draft.state.round))
    present = [each for each in draft.state.roster if not each.waiting]
    draft.put(*(each.but(**NEW_ROUND, asleep=max(0, each.asleep - 1)) for each in present))
    for each in present:
        if each.asleep == 1:
            stamina.come_to(draft, each, rules)
        if any(condition.rounds for condition in each.conditions):
            _count_down(draft, each)
    for each in due(draft.state):
        draft.report(events.FellDue(target=each.mention))


def _count_down(draft: Draft[Greenland], who: Combatant) -> None:
    left = [each.but(rounds=each.rounds and each.rounds - 1) for each in who.conditions if each.rounds != 1]
    draft.update(who, conditions=left)
    for each in who.conditions:
        if each.rounds == 1:
            draft.report(events.ConditionEnded(target=who.mention, using=each.name, secret=each.secret))


def welcome(draft: Draft[Greenland], newcomers: Sequence[Combatant], _: HouseRules, __: Roller) -> None:
    admit(draft, [each for each in due(draft.state) if each in newcomers])


@action
def bring_in(state: Greenland, who: str | None = None) -> Outcome[Greenland]:
    """Bring in a late arrival now, or all who are due. Those who are due join with the next turn in any case."""
    draft = Draft(state)
    admit(draft, due(state) if who is None else [each for each in [state.find(who)] if each.waiting])
    if not draft.events:
        raise RuleError("Nobody there is waiting to arrive.")
    return draft.done()

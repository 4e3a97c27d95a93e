"""Help as a reaction: it interrupts the turn while the helper gets there, and then waits for the next roll."""

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.outcome import Draft, Outcome
from gmkit.games.greenland import events
from gmkit.games.greenland.attacks import stack
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.checks.actions import helped_by
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.state import Greenland, Helping


@action(player="who")
def step_in(
    state: Greenland, who: str, helped: str, *, rules: HouseRules = DEFAULTS, roller: Roller
) -> Outcome[Greenland]:
    """Interrupt to help someone, for a reaction. Others may react to the move before `give_help` settles it."""
    draft, helper, other = Draft(state), state.find(who), state.find(helped)
    stamina.refuse(helper, "cannot help themself" * (helper.id == other.id))
    draft.report(events.SteppedIn(actor=helper.mention, target=other.mention))
    stamina.pay(draft, helper, 0, rules, reactions=1)
    stack.push(draft, Helping(by=helper.id, helped=other.id), roller)
    return draft.done()


@action
def give_help(
    state: Greenland, how: str = "dice", *, ticket: str | None = None, rules: HouseRules = DEFAULTS
) -> Outcome[Greenland]:
    """The help adds "dice" to the next roll, or lowers its "difficulty". Play returns to what it interrupted."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, helping = Draft(state), stack.top(state, Helping)
    helper = state.find(helping.by)
    helped = helped_by(state.find(helping.helped), [helper], how)
    draft.put(helped)
    using, amount = helped.aid[-1].how, rules.checks.help
    draft.report(events.HelpGiven(actor=helper.mention, target=helped.mention, using=using, amount=amount))
    stack.pop(draft)
    return draft.done()

"""Help as a reaction: it interrupts the turn while the helper gets there, and then waits for the next roll."""

from gmkit.core.dice import Roller
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import counted
from gmkit.games.greenland.attacks import stack
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.checks.actions import helped_by
from gmkit.games.greenland.house_rules import DEFAULTS, MARK, HouseRules
from gmkit.games.greenland.state import Greenland, Helping


def step_in(
    state: Greenland, who: str, helped: str, *, rules: HouseRules = DEFAULTS, roller: Roller
) -> Outcome[Greenland]:
    """Interrupt to help someone, for a reaction. Others may react to the move before `give_help` settles it."""
    draft, helper, other = Draft(state), state.find(who), state.find(helped)
    stamina.refuse(helper, "cannot help themself" * (helper.id == other.id))
    told = f"{helper.public_name} steps in to help {other.public_name}." if helper.seen and other.seen else ""
    draft.log(f"{helper.name} steps in to help {other.name}.", told)
    stamina.pay(draft, helper, 0, rules, reactions=1)
    stack.push(draft, Helping(by=helper.id, helped=other.id), roller)
    return draft.done()


def give_help(
    state: Greenland, how: str = "dice", *, ticket: str | None = None, rules: HouseRules = DEFAULTS
) -> Outcome[Greenland]:
    """The help adds "dice" to the next roll, or lowers its "difficulty". Play returns to what it interrupted."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, helping = Draft(state), stack.top(state, Helping)
    helped = helped_by(state.find(helping.helped), [state.find(helping.by)], how)
    draft.put(helped)
    amount = rules.checks.help
    gain = counted(amount, "more die", "more dice") if helped.aid[-1].how == "dice" else f"difficulty −{amount}"
    draft.tell(helped, f"has help on the next roll: {gain}. {MARK}", secret=not state.find(helping.by).seen)
    stack.pop(draft)
    return draft.done()

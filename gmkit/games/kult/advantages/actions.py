"""Counting an Advantage's uses, and banking and spending its Edges."""

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import match, one_of
from gmkit.games.kult import events
from gmkit.games.kult.advantages.lines import Advantage, advantage, advantages
from gmkit.games.kult.character.sheet import Character, Edges
from gmkit.games.kult.state import Kult, Roll
from gmkit.games.kult.tables import TIERS


def count_use(draft: Draft[Kult], who: str, name: str) -> None:
    pc = draft.state.find(who)
    draft.update(pc, uses=pc.uses | {name: pc.uses.get(name, 0) + 1})


def bank_edges(draft: Draft[Kult], roll: Roll) -> None:
    pc = draft.state.find(roll.lineup.who)
    if count := dict(zip(TIERS, roll.lineup.edges, strict=False)).get(roll.tier):
        banked = Edges(advantage=roll.lineup.title, left=count, roll=roll.id, secret=roll.secret)
        draft.update(pc, edges=[*pc.edges, banked])
        draft.report(events.EdgesChanged(actor=pc.mention, using=banked.advantage, amount=count, secret=roll.secret))


def daily_uses(pc: Character) -> dict[str, int]:
    """Those that outlast a scene."""
    return {each.name: pc.uses[each.name] for each in advantages(pc) if each.per == "day" and each.name in pc.uses}


def _held(pc: Character, name: str) -> Advantage:
    if found := advantage(pc, one_of(name, pc.advantages, f"an Advantage of {pc.name}")):
        return found
    raise RuleError(f"{name} has no effect yet. Teach gmkit what it does first.")


@action(player="who")
def spend_edge(state: Kult, who: str, name: str) -> Outcome[Kult]:
    """Spend one of the Edges that this Advantage has banked. What it buys is the table's to say."""
    draft, pc = Draft(state), state.find(who)
    banked = (each for each in pc.edges if match(name, [each.advantage]))
    spent = min(banked, key=lambda each: each.secret, default=None)  # Those that their player sees go first.
    if spent is None:
        raise RuleError(f"{pc.name} has no Edge from {name}.")
    left = [
        each.but(left=each.left - 1) if each is spent else each
        for each in pc.edges
        if each is not spent or each.left > 1
    ]
    draft.update(pc, edges=left)
    # As with any other choice, late help can no longer change the roll.
    draft.change(rolls=[it.but(chosen=[*it.chosen, "An Edge"]) if it.id == spent.roll else it for it in state.rolls])
    draft.report(events.EdgesChanged(actor=pc.mention, using=spent.advantage, amount=-1, secret=spent.secret))
    return draft.done()


@action(player="who")
def use_advantage(state: Kult, who: str, name: str) -> Outcome[Kult]:
    """Use an Advantage that needs no roll, and count the use if it has only so many."""
    draft, pc = Draft(state), state.find(who)
    used = _held(pc, name)
    used.refuse_if_used_up(pc)
    if used.per:
        count_use(draft, pc.id, used.name)
    draft.report(events.AdvantageUsed(actor=pc.mention, using=used.name, note=used.note))
    return draft.done()


@action
def restore_advantage(state: Kult, who: str, name: str) -> Outcome[Kult]:
    """Give an Advantage all its uses back, as on a new day."""
    draft, pc = Draft(state), state.find(who)
    restored = _held(pc, name).name
    draft.update(pc, uses={each: used for each, used in pc.uses.items() if each != restored})
    return draft.done(f"{pc.name}'s {restored} has its uses back")

"""Rolling a Move."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import listed, match
from gmkit.games.kult.advantages.actions import count_use
from gmkit.games.kult.character.harm import warn_if_out
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves import choices, outcomes
from gmkit.games.kult.moves.catalog import HELP_OR_HINDER
from gmkit.games.kult.moves.lineup import line_up
from gmkit.games.kult.moves.options import HELP_MENU, MENUS
from gmkit.games.kult.scenes.spotlight import give_spotlight
from gmkit.games.kult.state import Kult, Lineup, Roll

Total = Annotated[int, Field(ge=2, le=20)]


@action
def move(
    state: Kult,
    who: str,
    name: str,
    *,
    dice: Sequence[int] | None = None,
    total: Total | None = None,
    target: str | None = None,
    harm: int | None = None,
    using: str | None = None,
    attribute: str | None = None,
    disadvantage: str | None = None,
    modifier: int = 0,
    tick: Sequence[str] = (),
    untick: Sequence[str] = (),
    after: bool = False,
    secret: bool = False,
    roller: Roller,
) -> Outcome[Kult]:
    """Roll a PC's Move and apply what needs no choice. `choose` does the rest.

    `dice` are the two real d10s, or `total` their sum. `harm` is what Avoid Harm and Endure Injury face, unless an
    attack is on its way, or what Engage in Combat deals, unless it is that of the attack in `using`. `tick` names
    the conditions that fit, and `untick` the modifiers that do not. Any other `name`, with an `attribute`, is a Move
    of your own; an Advantage that was taught to roll needs none. "Help" and "Hinder" take a `target` and an
    `attribute`, or `after=True` to change the target's roll.
    Players see nothing of a `secret` roll, only what it does to Stability, Wounds and conditions.
    """
    lineup = line_up(
        state, who, name, target=target, harm=harm, using=using, attribute=attribute,
        disadvantage=disadvantage, modifier=modifier, tick=tick, untick=untick, after=after,
    )  # fmt: skip
    draft, pc = Draft(state), state.find(lineup.who)
    if why := why_not(state, pc):
        raise RuleError(why)
    if total is not None and dice is not None:
        raise RuleError("Give the two dice or their total, not both.")
    faces = roller.roll(2, 10, dice, "A Move") if total is None else (total,)
    roll = Roll(id=f"r{state.tickets + 1}-{roller.ticket()}", lineup=lineup, dice=faces, secret=secret)
    draft.change(rolls=[*_outlasting(state, roll), roll], tickets=state.tickets + 1)
    _use_up(draft, pc, lineup)
    if outcomes.is_open(roll, pc) and lineup.move != HELP_OR_HINDER.name:
        give_spotlight(draft, pc)
    warn_if_out(draft, pc)
    outcomes.report(draft, roll)
    outcomes.resolve(draft, roll)
    if (way := match(str(name), ("Help", "Hinder"))) and roll.tier != "failure":
        choices.take(draft, choices.open_choices(draft.state)[0], way)
    return draft.done(f"{pc.name}: {lineup.title}")


def why_not(state: Kult, pc: Character) -> str:
    """Why this PC cannot roll now, or nothing if they can."""
    if waiting := choices.holding_up(state, pc.id):
        return f"{pc.name}'s {waiting.roll.lineup.title} waits for a choice: {listed(waiting.names, 'or')}."
    return ""


def _outlasting(state: Kult, new: Roll) -> list[Roll]:
    """Rolls with a choice that must be made, and one that is being helped.

    A secret roll sweeps no open one away, since players would see its choices go.
    """
    helped = {new.lineup.amends, *(roll.lineup.amends for roll in state.rolls if HELP_MENU in roll.menus)}
    secret = {roll.id for roll in (*state.rolls, new) if not outcomes.is_open(roll, state.find(roll.lineup.who))}
    kept = []
    for roll in state.rolls:
        if roll.id in helped or (new.id in secret and roll.id not in secret):
            kept.append(roll)
        elif menus := [key for key in roll.menus if MENUS[key].kind in ("binding", "open")]:
            kept.append(roll.but(menus=menus))
    return kept


def _use_up(draft: Draft[Kult], pc: Character, lineup: Lineup) -> None:
    used = {item.name for item in lineup.items if item.optional and item.on}
    draft.update(pc, modifiers=[each for each in pc.modifiers if each.kind != "forward" or each.name not in used])
    for name in lineup.uses:
        count_use(draft, pc.id, name)
    draft.change(threats=[each for each in draft.state.threats if each.ticket != lineup.threat])

"""Several combatants at once: those whom the GM has picked, and one action on them all."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.game import Game
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.roster.state import Member, State
from gmkit.core.setups import Setup
from gmkit.core.text.words import listed, one_of


class PickedRows(Setup):
    """The rows that are picked together. In a game with turns, they hold for the turn in which they were picked."""

    key = "picked rows"
    turn: str = ""
    ids: tuple[str, ...] = ()

    @classmethod
    def of(cls, state: State[Any], ids: Sequence[str]) -> Self:
        return cls(turn=getattr(state, "turn", ""), ids=tuple(dict.fromkeys(ids)))

    def members(self, state: State[Any]) -> list[Member]:
        held = self.ids and self.turn == getattr(state, "turn", "")
        return [each for each in map(state.get, self.ids) if each] if held else []

    def clicked(self, state: State[Any], who: Sequence[str], on_card: Member | None) -> Self:
        """A click adds a row or takes it out. The first takes in the one picked before, if they share a side."""
        ids = [each.id for each in self.members(state)]
        if ids and set(who) <= set(ids):
            return self.of(state, [each for each in ids if each not in who])
        if not ids and on_card and any(state.find(each).side == on_card.side for each in who):
            ids = [on_card.id]
        return self.of(state, [*ids, *who])


@action
def on_each(
    state: S,
    who: Sequence[str],
    name: str,
    args: Sequence[Any] = (),
    kwargs: Mapping[str, Any] | None = None,
    *,
    game: Game[S],
    rules: Any,
    roller: Roller,
) -> Outcome[S]:
    """Run the game's action of this `name` on each of them, with these further arguments.

    Anyone for whom it is refused is left out, and the `advice` says why. If that is everyone, so is this.
    """
    on_one = (each.name for each in game.actions.values() if next(iter(each.parameters), "") == "who")
    chosen = game.actions[one_of(name, (each for each in on_one if each != "on_each"), "an action on one combatant")]
    supplied = {
        key: it for key, it in (("game", game), ("rules", rules), ("roller", roller)) if key in chosen.parameters
    }
    members = {each.id: each for each in map(state.find, who)}
    if not members:
        raise RuleError("Pick someone first.")
    draft, done, refusals = Draft(state), [], []
    # Whoever is up goes last, so that removing them never hands the turn to another who is leaving.
    for member in sorted(members.values(), key=lambda each: each.id == getattr(state, "active", None)):
        if draft.state.get(member.id):
            try:
                outcome = chosen.bind(member.id, *args, **{**(kwargs or {}), **supplied})(draft.state)
            except RuleError as error:
                refusals.append(str(error))
            else:
                done += [member.name] if outcome.events or outcome.state != draft.state else []
                refusals += [outcome.label] if outcome.label and outcome.state == draft.state else []
                draft.follow(outcome)
    if refusals and not done:
        raise RuleError(refusals[0])
    label = f"{chosen.name.replace('_', ' ').capitalize()}: {listed(done)}" if done else ""
    return Outcome(draft.state, tuple(draft.events), label, tuple(dict.fromkeys(refusals)))

"""One action on several combatants, as one step."""

from collections.abc import Mapping, Sequence
from typing import Any

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.game import Game
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.text.words import listed, one_of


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

"""What the GM shows to players: a picture or a passage on their screen, or handed to some of them."""

from collections.abc import Sequence
from typing import Any

from gmkit.core import limits
from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.events import Event, Mention, Wording, narrate
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.player_view import Handout, PublicText
from gmkit.core.text.words import listed


class Shown(Event):
    """To everyone, unless it names those that it was handed `to`."""

    kind = "show"
    picture: str = ""
    text: str = ""
    name: str = ""
    """What the GM knows the picture by."""
    to: tuple[Mention, ...] = ()


@narrate.register
def _(event: Shown) -> Wording:
    words = " ".join(event.text.split())
    passage = [f"“{words if len(words) <= 80 else words[:79].rstrip() + '…'}”"] if words else []
    what = listed([event.name or "a picture", *passage] if event.picture else passage)
    return Wording(f"Handed to {listed(each.name for each in event.to)}: {what}" if event.to else f"Shown: {what}")


def show(state: S, picture: str = "", text: str = "", to: Sequence[str] = (), name: str = "") -> Outcome[S]:
    """See `Table.show`, which copies the picture in and gives its id."""
    draft, handout = Draft(state), Handout(picture=picture, text=text.strip())
    if len(handout.text) > limits.PASSAGE:
        raise RuleError(f"A passage holds at most {limits.PASSAGE:,} characters, not {len(handout.text):,}.")
    pcs = [state.find(each) for each in dict.fromkeys(to)]
    if others := [each.name for each in pcs if not each.is_pc]:
        raise RuleError(f"Only a PC can be handed something, and {others[0]} is not one.")
    if handout == Handout():
        if not pcs:
            return take_down(state)
        draft.change(handed={who: its for who, its in state.handed.items() if who not in {pc.id for pc in pcs}})
        return draft.done(f"Take back the handouts of {listed(each.name for each in pcs)}")
    if pcs:
        held = {pc.id: [each for each in state.handed.get(pc.id, ()) if each != handout] for pc in pcs}
        draft.change(handed=state.handed | {who: [*its, handout] for who, its in held.items()})
    else:
        draft.change(showing=handout)
    if draft.state != state:
        draft.report(Shown(picture=picture, text=handout.text, name=name, to=tuple(each.mention for each in pcs)))
    return draft.done()


@action
def take_down(state: S) -> Outcome[S]:
    """Take the picture or passage, and any public note, off the players' screen."""
    return Outcome(state.but(showing=None, public_note=""), label="Take down what was shown")


def clear_old_news(draft: Draft[Any]) -> None:
    """As a Scene ends, its last roll, Kotodama and public note leave the players' screen."""
    told = {field: None for field, value in draft.state if isinstance(value, PublicText)}
    draft.change(**told, public_note="")

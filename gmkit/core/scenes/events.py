"""What happens in a scene, and the words for it. The GM tells the players of scenes and clues, so gmkit does not."""

from gmkit.core.events import Event, Wording, narrate


class SceneOpened(Event):
    kind = "scene opened"
    title: str
    headed: bool = False
    """Whether the title is the notes' own heading. If not it is a file's name, which players never learn."""


class ClueTicked(Event):
    kind = "clue"
    text: str
    """Its words, without the roll that finds it."""
    scene: str = ""
    found: bool = True
    """False when a tick is taken away."""


class ClockSet(Event):
    """It is `secret` unless the clock is public. With no `amount`, the clock was taken away."""

    kind = "clock"
    using: str
    before: int | None = None
    amount: int | None = None
    of: int


@narrate.register
def _(event: SceneOpened) -> Wording:
    return Wording(f"Scene: {event.title}", style="heading")


@narrate.register
def _(event: ClueTicked) -> Wording:
    return Wording(f"Clue {'found' if event.found else 'unticked'}: {event.text}")


@narrate.register
def _(event: ClockSet) -> Wording:
    if event.amount is None:
        text = f"{event.using} is no longer counted."
    else:
        before = "" if event.before in (None, event.amount) else f"{event.before} → "
        text = f"{event.using}: {before}{event.amount} of {event.of}.{' It is full.' * (event.amount == event.of)}"
    return Wording(text, "" if event.secret else text)

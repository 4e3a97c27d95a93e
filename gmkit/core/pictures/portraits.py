"""Giving someone a portrait."""

from gmkit.core.events import Event, Mention, Wording, narrate
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.pictures.portrait_cells import picture_cell, portrait_header, stored_as


class PortraitSet(Event):
    kind = "portrait"
    target: Mention
    picture: str = ""


class PortraitMissed(Event):
    """The picture that a `portrait` cell names could not be used."""

    kind = "portrait missed"
    target: Mention
    cause: str


@narrate.register
def _(event: PortraitSet) -> Wording:
    return Wording(f"{event.target.name} has {'a new' if event.picture else 'no'} portrait.")


@narrate.register
def _(event: PortraitMissed) -> Wording:
    return Wording(
        f"{event.target.name}'s portrait was left out. {event.cause.rstrip('.')}" + "." * (event.cause[-1] != "?")
    )


def set_portrait(state: S, who: str, picture: str = "") -> Outcome[S]:
    """See `Table.set_portrait`. The cell follows, so that an export keeps it, unless it has the GM's own words."""
    draft, member = Draft(state), state.find(who)
    if member.portrait == picture:
        return draft.done()
    header, extra = portrait_header(member.extra), dict(member.extra)
    if picture_cell(member.extra) or header not in extra:
        extra[header] = picture and stored_as(picture)
    draft.update(member, portrait=picture, extra={name: text for name, text in extra.items() if text})
    draft.report(PortraitSet(target=member.mention, picture=picture))
    return draft.done()

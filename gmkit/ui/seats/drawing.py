"""A phone's HTML."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self

from gmkit.core.player_view import PlayerView
from gmkit.core.roster.state import Member
from gmkit.core.seats.view import SeatView
from gmkit.display.templates import templates
from gmkit.table.seats.phones import Seats
from gmkit.table.seats.taps import ticket_for
from gmkit.table.table import Table


@dataclass(frozen=True)
class PhoneState:
    """The `view` is a `SeatView` if the phone is seated, or else the public one. None if it cannot be read."""

    view: PlayerView | None
    code: str = ""
    """Set while it waits for the GM."""
    absent: bool = False
    """It has a seat, whose PC is not a PC on the table now."""
    free: dict[str, Member] = field(default_factory=dict)
    """The PCs that it may ask for, by the names that players know. Only those names are drawn."""

    @classmethod
    def of(cls, table: Table[Any], key: str) -> Self:
        state, phone = table.state, table.setups.get(Seats).phone(key)
        if phone and phone.seated and (pc := phone.plays(state)):
            return cls(table.player_view(seat=pc.id))
        view = table.player_view()
        if phone:
            return cls(view, code="" if phone.seated else phone.code, absent=phone.seated)
        return cls(view, free={e.public_name: e for e in state.roster if e.is_pc and e.seen and not view.blanked})


def draw_phone(phone: PhoneState, nonce: str) -> str:
    view = phone.view
    if isinstance(view, SeatView):
        return templates().get_template("ui/seats/seat.html").render(view=view, ticket=partial(ticket_for, nonce=nonce))
    names = {"code": phone.code, "absent": phone.absent, "free": list(phone.free)}
    return templates().get_template("ui/seats/sitting_down.html").render(names, view=view)

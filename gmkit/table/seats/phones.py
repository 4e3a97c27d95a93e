"""Which phone sits in which seat. The campaign keeps this outside undo, and knows a phone only by a digest."""

from typing import Any, Self

from gmkit.core.model import Frozen
from gmkit.core.roster.state import Member, State
from gmkit.core.setups import Setup

MOST_ASKING = 12


class Phone(Frozen):
    key: str
    pc: str
    name: str
    entry: str
    """An undo or a restore can give the PC's id to someone else, so their name and their row are kept too."""
    seated: bool = False
    picks: dict[str, tuple[str, ...]] = {}

    @property
    def code(self) -> str:
        """Shown on the phone and to the GM, who can then tell two apart."""
        return f"{int(self.key[:8], 16) % 900 + 100}"

    def plays(self, state: State[Any]) -> Member | None:
        pcs: list[Member] = [each for each in state.roster if each.is_pc]
        same = (each for each in pcs if (each.id, each.entry) == (self.pc, self.entry))
        return next(same, None) or next((each for each in pcs if each.name == self.name), None)


class Seats(Setup):
    key = "seats"
    phones: tuple[Phone, ...] = ()
    connected: tuple[str, ...] = ()
    inviting: bool = False
    """Whether the QR code is on the players' screen."""
    odds: bool = False
    """Whether players see their odds against foes."""

    @property
    def asking(self) -> list[Phone]:
        return [each for each in self.phones if not each.seated]

    def phone(self, key: str) -> Phone | None:
        return next((each for each in self.phones if each.key == key), None)

    def seated_in(self, state: State[Any]) -> dict[str, Phone]:
        """By the id of the PC."""
        return {pc.id: each for each in self.phones if each.seated and (pc := each.plays(state))}

    def ask(self, key: str, pc: Member) -> Self:
        """Past the limit, the phone that has waited longest gives way."""
        others = self.without(key)
        if len(others.asking) >= MOST_ASKING:
            others = others.without(others.asking[0].key)
        return others.but(phones=[*others.phones, Phone(key=key, pc=pc.id, name=pc.name, entry=pc.entry)])

    def let_in(self, key: str, state: State[Any]) -> Self:
        """A PC has one seat, so whoever had it loses it. The QR code goes once every PC has one."""
        if (phone := self.phone(key)) is None or phone.seated or (pc := phone.plays(state)) is None:
            return self
        others = [each for each in self.without(key).phones if not (each.seated and each.plays(state) is pc)]
        seats = self.but(phones=[*others, phone.but(seated=True)])
        full = len(seats.seated_in(state)) == sum(each.is_pc for each in state.roster)
        return seats.but(inviting=self.inviting and not full)

    def without(self, key: str) -> Self:
        return self.but(phones=[each for each in self.phones if each.key != key])

    def pick(self, key: str, name: str, value: list[str]) -> Self:
        return self.but(phones=[e.but(picks=e.picks | {name: value}) if e.key == key else e for e in self.phones])

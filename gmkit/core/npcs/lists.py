"""A GM's own names, trades, looks and wants, which join gmkit's or take their place."""

from collections.abc import Mapping
from dataclasses import dataclass, field

LISTS = (
    *("names", "family_names", "trades", "looks", "manners", "wants", "knows", "sells", "hides"),
    *("group_names", "group_looks", "group_wants"),
)


@dataclass(frozen=True)
class OwnTrade:
    """With no `role`, it suits any. One of its `weapons` and one of its `armor` is picked."""

    name: str
    role: str = ""
    weapons: tuple[str, ...] = ()
    armor: tuple[str, ...] = ()
    wears: str = ""


@dataclass(frozen=True)
class OwnLists:
    """Get a campaign's as `table.lists`."""

    lines: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    trades: tuple[OwnTrade, ...] = ()
    replace: frozenset[str] = frozenset()
    """The lists that take the place of gmkit's. Any other is drawn from half of the time."""

    def trade(self, name: str) -> OwnTrade | None:
        return next((each for each in self.trades if each.name == name), None)


NO_LISTS = OwnLists()

"""Set-up: what the GM has chosen for a roll that is still to come."""

from typing import ClassVar

from gmkit.core.model import Frozen


class Setup(Frozen):
    """One piece of set-up, such as an attack's or a Kotodama's, which the campaign keeps outside undo.

    It holds ids and choices, and every field has a default. A choice may have gone stale by the time that it is
    read, so read it against the state.
    """

    key: ClassVar[str]
    """The name that it is stored under."""


class Secret(Setup):
    """The one switch that keeps every roll from the players, until the GM switches it off."""

    key = "secret"
    on: bool = False

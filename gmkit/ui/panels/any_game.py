"""The panels that every game has."""

from collections.abc import Mapping
from typing import Any

from gmkit.api import scratch_table
from gmkit.core.errors import RuleError
from gmkit.core.text.words import whole
from gmkit.files.encounter import Encounter, combine
from gmkit.files.npcs import MOST_SEED
from gmkit.table.table import Table, checked_table
from gmkit.ui.dashboard import tabs_of
from gmkit.ui.npcs.generator import Generator
from gmkit.ui.npcs.tab import NpcTab
from gmkit.ui.panels.alone import Panel
from gmkit.ui.parts.log.panel import Log
from gmkit.ui.prep.tab import PrepTab
from gmkit.ui.traits import Live, synced


class LogPanel(Panel[Log]):
    """The log, with notes, search and export. With no table, it has a scratch table."""

    def __init__(self, table: Table[Any] | None = None, **traits: Any) -> None:
        super().__init__(table or scratch_table(), Log, **traits)


class NpcPanel(Panel[NpcTab]):
    """Makes NPCs for the table's game, and sends them into the fight. With no table, it has a scratch table.

    Its traits are `value`, and `tier`, `role` and `seed`. Setting one of those three makes a new NPC.
    """

    def __init__(self, table: Table[Any] | None = None, **traits: Any) -> None:
        super().__init__(table or scratch_table(), NpcTab, **traits)

    @Live
    def value(self) -> Encounter:
        """The NPCs showing."""
        game = self.table.game
        shown = [candidate.encounter(game) for candidate in self._part.cards.candidates.shown]
        return combine(shown) if shown else Encounter(game)

    @synced
    def tier(self) -> str | None:
        """None for a kind of NPC that has no tiers."""
        return self._chosen.get("tier")

    @tier.setter
    def _set_tier(self, tier: str | None) -> None:
        self._choose("tier", tier)

    @synced
    def role(self) -> str | None:
        """With "any", the dice choose."""
        return self._chosen.get("role")

    @role.setter
    def _set_role(self, role: str | None) -> None:
        self._choose("role", role)

    @synced
    def seed(self) -> int | None:
        """The one in the Seed box. With None, each NPC has a new one."""
        typed = self._generator.typed["seed"].strip()
        return int(typed) if typed.removeprefix("-").isdecimal() and len(typed) < 30 else None

    @seed.setter
    def _set_seed(self, seed: int | None) -> None:
        self._generator.type_in("seed", "" if seed is None else str(whole(seed, "The seed", -MOST_SEED, MOST_SEED)))

    def _written(self, values: Mapping[str, Any]) -> None:
        self._generator.make()

    @property
    def _generator(self) -> Generator:
        if self._part.generator is None:
            raise RuleError(f"{self.table.game.title} has no NPC generator.")
        return self._part.generator

    @property
    def _chosen(self) -> dict[str, str]:
        return self._generator.chosen[self._generator.kind.name]

    def _choose(self, option: str, choice: str | None) -> None:
        """None is the default. A choice that only another kind of NPC has turns to that kind."""
        generator = self._generator
        if choice is None:
            generator.chosen[generator.kind.name] = generator.kind.settle(
                {name: each for name, each in self._chosen.items() if name != option}
            )
            return
        kind = max((generator.kind, *generator.kinds), key=lambda each: each.fit({option: choice}))
        generator.chosen[kind.name] = kind.settle(generator.chosen[kind.name] | {option: choice})
        generator.kind = kind


class PrepPanel(Panel[PrepTab]):
    """Edits an encounter for the table's game, and shows how it will go. With no table, it has a scratch table.

    Its traits are `forecast`, and `value`, which can be set.
    """

    def __init__(self, table: Table[Any] | None = None, **traits: Any) -> None:
        table = checked_table(table or scratch_table())
        kind: Any = tabs_of(table)["Prep"]
        super().__init__(table, kind, **traits)

    @Live
    def value(self) -> Encounter:
        """The encounter being edited, less any row with a cell that cannot be used."""
        return self._part.planner.without_party

    @value.setter
    def _set_value(self, source: Encounter) -> None:
        """A copy is edited. Running the cell again starts no second copy."""
        encounter, now = self.table.read(source), self._part.planner.without_party
        if _content(encounter) != _content(now):
            self._part.planner.start(encounter)

    @Live
    def forecast(self) -> object:
        """In 20 Below, what `tb.forecast` gives for the encounter and the party, under the panel's choices."""
        return self._part.aside.forecast() if self._part.aside else None


def _content(encounter: Encounter) -> object:
    return encounter.title, encounter.notes, [row.cells for row in encounter.rows]

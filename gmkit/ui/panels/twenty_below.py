"""20 Below's panels. What can be set is the campaign's set-up, so every panel and page on the table follows."""

from typing import Any

from gmkit.core.errors import RuleError
from gmkit.core.events import Event
from gmkit.core.roster.state import Member
from gmkit.core.text.words import one_of, whole
from gmkit.games.twenty_below.attacks.prepare import attacks_with_abilities
from gmkit.games.twenty_below.attacks.setup import AttackSetup
from gmkit.games.twenty_below.events.attacks import Attacked, HazardStruck
from gmkit.games.twenty_below.events.checks import CheckRolled
from gmkit.games.twenty_below.fate import prices
from gmkit.games.twenty_below.rolls.odds import AttackOdds
from gmkit.games.twenty_below.selection import Selection
from gmkit.table.table import Table
from gmkit.ui.panels.alone import P, Panel, table_for
from gmkit.ui.traits import Live, synced
from gmkit.ui.twenty_below.initiative.alone import InitiativeAlone
from gmkit.ui.twenty_below.kotodama.panel import Kotodama
from gmkit.ui.twenty_below.wall_check.mode import DamageMode
from gmkit.ui.twenty_below.wall_check.panel import WallCheck

_RESULTS = {each.kind: each for each in (Attacked, HazardStruck, CheckRolled)}


def _name(member: Member | None) -> str | None:
    return member.name if member else None


class _Selecting(Panel[P]):
    @property
    def _selection(self) -> Selection:
        return self.table.setups.get(Selection).at(self.table.state)

    def _id_of(self, who: str | None) -> str:
        return "" if who is None else str(self.table.state.find(who).id)


class InitiativePanel(_Selecting[InitiativeAlone]):
    """The roster and the turn order. With no table, it has a scratch table.

    Its traits are `value`, `round` and `selected`, which can be set.
    """

    def __init__(self, table: Table[Any] | None = None, **traits: Any) -> None:
        super().__init__(table_for("twenty-below", table), InitiativeAlone, **traits)

    @synced
    def value(self) -> str | None:
        """The name of whoever is up."""
        state = self.table.state
        return _name(state.get(state.active))

    @synced
    def round(self) -> int:
        """0 when there is no fight."""
        return int(self.table.state.round)

    @synced
    def selected(self) -> str | None:
        """The name on the card: the last row clicked in this turn, else whoever is up."""
        return _name(self._selection.picked(self.table.state))

    @selected.setter
    def _set_selected(self, who: str | None) -> None:
        self.table.setups.put(self._selection.but(picked_id=self._id_of(who)))


class WallCheckPanel(_Selecting[WallCheck]):
    """Attacks against a Wall: the odds, the dice and the Ki. With no table, it works on typed numbers.

    Its traits are `value` and `odds`, and `attacker`, `target` and `using`, which can be set.
    """

    def __init__(self, table: Table[Any] | None = None, **traits: Any) -> None:
        super().__init__(table_for("twenty-below", table), WallCheck, **traits)

    @Live
    def value(self) -> Event | None:
        """The last attack or hazard that was applied, or check that was rolled, as one of `outcome.events`."""
        with self.table.store.reading(self.table.game.id) as ledger:
            fields = ledger.log.last_event(_RESULTS)
        return _RESULTS[fields.pop("kind")].model_validate(fields) if fields else None

    @Live
    def odds(self) -> AttackOdds | None:
        """Those on the screen before any Ki is spent, against the first target. None if no damage roll is set up."""
        state = self.table.state
        mode = self._part.modes[self._selection.mode(state)]
        shown = mode.context(state).get("odds") if isinstance(mode, DamageMode) else None
        return shown[0][1].plain if shown else None

    @synced
    def attacker(self) -> str | None:
        """Whoever is up, unless another has been chosen in this turn."""
        return _name(self._selection.actor(self.table.state))

    @attacker.setter
    def _set_attacker(self, who: str | None) -> None:
        self.table.setups.put(self._attacking().led_by(self._id_of(who)))

    @synced
    def target(self) -> str | None:
        """The attacker's target."""
        return _name(self._selection.target(self.table.state))

    @target.setter
    def _set_target(self, who: str | None) -> None:
        target, state = self._id_of(who), self.table.state
        if target and not self._selection.actor(state):
            raise RuleError("Nobody is up, so set the attacker first.")
        self.table.setups.put(self._attacking().aimed_at(state, target))

    @synced
    def using(self) -> str | None:
        """The name of the attacker's weapon or other attack."""
        actor = self._selection.actor(self.table.state)
        return self.table.setups.get(AttackSetup).weapon(actor).name if actor else None

    @using.setter
    def _set_using(self, name: str | None) -> None:
        if not (actor := self._selection.actor(self.table.state)):
            if name is None:
                return
            raise RuleError("Nobody is up, so set the attacker first.")
        attacks = {each.name: str(each) for each in attacks_with_abilities(actor)}
        chosen = "" if name is None else attacks[one_of(name, attacks, f"an attack of {actor.name}")]
        self.table.setups.put(self._attacking(), self.table.setups.get(AttackSetup).with_weapon(actor.id, chosen))

    def _attacking(self) -> Selection:
        selection = self._selection
        return selection if selection.mode(self.table.state) == "Attack" else selection.in_mode("Attack")


class KotodamaPanel(Panel[Kotodama]):
    """Prices a Kotodama and splits it among payers. With no table, it only prices.

    Its traits are `value`, and `magnitude`, `plausibility`, `unseen`, `duration` and `reach`, which can be set.
    """

    def __init__(self, table: Table[Any] | None = None, **traits: Any) -> None:
        super().__init__(table_for("twenty-below", table), Kotodama, **traits)

    @synced
    def value(self) -> int:
        """The price on the screen, in Tokens."""
        return int(self._part.context(self.table.state)["price"].total)

    @synced
    def magnitude(self) -> int:
        return self._part.chosen.price.magnitude

    @magnitude.setter
    def _set_magnitude(self, magnitude: int) -> None:
        self._ask(magnitude=whole(magnitude, "Magnitude", 1, 99))

    @synced
    def plausibility(self) -> str:
        return self._part.chosen.price.plausibility

    @plausibility.setter
    def _set_plausibility(self, word: str) -> None:
        self._ask(plausibility=one_of(word, prices.PLAUSIBILITIES, "a Plausibility"))

    @synced
    def unseen(self) -> bool:
        return self._part.chosen.price.unseen

    @unseen.setter
    def _set_unseen(self, unseen: bool) -> None:
        if unseen not in (True, False):
            raise RuleError("Use True or False.")
        self._ask(unseen=bool(unseen))

    @synced
    def duration(self) -> str:
        return self._part.chosen.price.duration

    @duration.setter
    def _set_duration(self, word: str) -> None:
        self._ask(duration=one_of(word, prices.DURATIONS, "a Duration"))

    @synced
    def reach(self) -> int:
        return self._part.chosen.price.reach

    @reach.setter
    def _set_reach(self, reach: int) -> None:
        self._ask(reach=whole(reach, "Reach", 0, 99))

    def _ask(self, **changes: object) -> None:
        chosen = self._part.chosen
        self.table.setups.put(chosen.but(price=chosen.price.but(**changes)))

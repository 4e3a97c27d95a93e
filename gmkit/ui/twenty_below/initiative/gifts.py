"""The Gifts under a card: a button for each, the form that uses one, and whatever is on offer."""

from collections.abc import Sequence
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.games.twenty_below.attacks.actions import read_line, roll_attack
from gmkit.games.twenty_below.attacks.setup import AttackSetup
from gmkit.games.twenty_below.checks.actions import read_rolls
from gmkit.games.twenty_below.effects import actions, holding
from gmkit.games.twenty_below.effects.buttons import Button, buttons, offered
from gmkit.games.twenty_below.rolls.core_roll import read_roll
from gmkit.games.twenty_below.selection import Selection, Using
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.ui.part import intent
from gmkit.ui.parts.rolling import RollingPart
from gmkit.ui.twenty_below.selection import Selecting


def _find(state: TwentyBelow, who: str, name: str, part: str, ticket: str = "") -> Button | None:
    if ticket:
        return next((each for each in offered(state) if each.offer and each.offer.ticket == ticket), None)
    own = buttons(state, holder) if (holder := state.get(who)) else []
    return next((each for each in own if (each.ability.name, each.name) == (name, part)), None)


def _in_use(state: TwentyBelow, selection: Selection) -> Button | None:
    using = selection.using
    return _find(state, using.who, using.name, using.part, using.ticket) if using else None


class Gifts(Selecting, RollingPart):
    template = "gifts.html"
    keys = {"U": "Use the Gift that is chosen, or the first on offer"}

    def context(self, state: TwentyBelow) -> dict[str, Any]:
        selection = self.selection(state)
        actor, picked = selection.actor(state), selection.picked(state)
        own = buttons(state, actor) if actor and actor.abilities else []
        other = picked if picked and picked is not actor and picked.abilities else None
        attacking = actor and own and selection.mode(state) == "Attack"
        return {
            "actor": actor,
            "picked": picked,
            "own": own,
            "other": other,
            "guards": [each for each in buttons(state, other) if each.part.guard] if other else [],
            "chips": holding.chips,
            "chosen": self.setup(AttackSetup).weapon(actor).name if actor and attacking else "",
            "aimed": attacking and selection.struck(state) and not state.pending,
            "using": _in_use(state, selection),
            "marked": selection.marked_ones(state),
            "offers": list(offered(state)),
        }

    def _choosing(self, state: TwentyBelow, found: Button) -> tuple[Selection, AttackSetup]:
        selection = self.selection(state).attacking_with(state, found.who.id, found.part.most_targets)
        setup = self.setup(AttackSetup).for_roll(state.turn, found.who.id)
        return selection, setup.with_weapon(found.who.id, found.ability.name)

    @intent
    def choose(self, who: str, name: str, part: str, ticket: str = "") -> None:
        """An attack becomes the one that is set up. Anything else asks for its targets and its dice."""
        state = self.table.state
        if (found := _find(state, who, name, part, ticket)) is None:
            return
        if found.why_not:
            raise RuleError(found.why_not)
        if found.attacks and not ticket:
            self.set_up(*self._choosing(state, found))
            return
        selection = self.selection(state)
        most = found.part.most_targets if found.needs_targets else 0
        target = selection.target(state) if found.part.on == "foe" and found.needs_targets and not ticket else None
        using = Using(who=who, name=name, part=part, ticket=ticket, most=most)
        self.set_up(selection.but(using=using, several=False, marked=[target.id] if target else []))

    @intent
    def roll(self, who: str, name: str, part: str) -> None:
        state = self.table.state
        if found := _find(state, who, name, part):
            selection, setup = self._choosing(state, found)
            arguments = setup.arguments(state, selection, self.table.rules)
            self.roll_with(roll_attack, leaving=[selection, setup.after_roll()], **arguments)

    @intent
    def cancel(self) -> None:
        self.set_up(self.selection(self.table.state).but(using=None, marked=()))

    @intent
    def use_chosen(self, check: str = "", line: str = "", saves: str = "") -> None:
        state = self.table.state
        selection = self.selection(state)
        if (found := _in_use(state, selection)) is None:
            return
        on = [each.id for each in selection.marked_ones(state)] if found.needs_targets else None
        typed = _typed(check, line, saves, on or (found.offer.on if found.offer else [found.who.id]))
        leaving = [selection.but(using=None, marked=())]
        if found.offer:
            self.roll_with(actions.accept, found.offer.ticket, on, leaving=leaving, **typed)
        else:
            self.roll_with(actions.use, found.who.id, found.ability.name, on, part=found.name, leaving=leaving, **typed)

    @intent
    def take(self, ticket: str, check: str = "", line: str = "", saves: str = "") -> None:
        for offer in (each for each in self.table.state.offers if each.ticket == ticket):
            self.roll_with(actions.accept, ticket, leaving=(), **_typed(check, line, saves, offer.on))


def _typed(check: str, line: str, saves: str, targets: Sequence[str]) -> dict[str, Any]:
    to_hit, damage = read_line(line, has_roll=False)
    theirs = dict(zip(targets, read_rolls(saves, len(targets)), strict=True)) if saves.strip() else None
    return {"check": read_roll(check), "to_hit": to_hit, "damage": damage, "saves": theirs}

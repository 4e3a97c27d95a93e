"""Steps 1 and 2, before anything is paid: the weapon, style, cost and aim of an attack, or a hazard's figures."""

from typing import Any

from gmkit.core.setups import Setup
from gmkit.games.greenland.attacks.setup import AttackChoices, AttackSetup, HazardSetup
from gmkit.games.greenland.attacks.weapons import UNARMED, build_attack, build_hazard, weapon_choices
from gmkit.games.greenland.state import Attack, Greenland
from gmkit.games.greenland.tables import MOST_MODIFIER, MOST_SIZE, MOST_STAMINA, PIECES, STYLES
from gmkit.ui.greenland.selecting import SelectingPart, stepped, typed_number
from gmkit.ui.part import intent


class AttackForm(SelectingPart):
    template = "attack_form.html"

    def _choices(self, state: Greenland) -> AttackChoices:
        actor = self.selection(state).actor(state)
        return self.setup(AttackSetup).of(actor) if actor else AttackChoices()

    def _choose(self, **changes: object) -> None:
        state = self.table.state
        if actor := self.selection(state).actor(state):
            setup = self.setup(AttackSetup)
            self.set_up(setup.with_choices(state, actor, setup.of(actor).but(**changes)))

    def preview(self, state: Greenland) -> Attack | None:
        """As it would be declared, to draw it; or None until it has an attacker and a target."""
        selection = self.selection(state)
        actor, targets = selection.actor(state), selection.targets(state)
        if targets and selection.mode == "Hazard":
            return build_hazard(targets=targets, **self.setup(HazardSetup).model_dump())
        if targets and actor:
            chosen = self.setup(AttackSetup).of(actor)
            return build_attack(actor, targets, self.table.rules, **dict(chosen))
        return None

    def declaration(self, state: Greenland) -> tuple[str, dict[str, Any], list[Setup]]:
        """The action that declares it, its arguments, and the set-up that it leaves."""
        selection = self.selection(state)
        actor, targets = selection.actor(state), [each.id for each in selection.targets(state)]
        if selection.mode == "Hazard" or actor is None:
            hazard = self.setup(HazardSetup)
            return "hazard", {"targets": targets, **hazard.model_dump()}, [hazard, selection.but(hazard_targets=())]
        setup = self.setup(AttackSetup)
        chosen = setup.of(actor)
        leaving = [setup.with_choices(state, actor, chosen.once_declared()), selection]
        return "attack", {"who": actor.id, "targets": targets, **chosen.model_dump()}, leaving

    def context(self, state: Greenland) -> dict[str, Any]:
        selection = self.selection(state)
        actor = selection.actor(state)
        if selection.mode == "Hazard":
            sizes = {str(size): f"Size {size}".replace("-", "−") for size in range(-4, MOST_SIZE // 2 + 1)}
            hazard = self.setup(HazardSetup)
            return {"hazard": hazard, "targets": selection.targets(state), "sizes": {"": "No size"} | sizes}
        if not (actor and selection.targets(state)):
            return {"hazard": None, "actor": actor, "attack": None}
        return {
            "hazard": None,
            "actor": actor,
            "attack": self.preview(state),
            "chosen": self.setup(AttackSetup).of(actor),
            "several": selection.several,
            "weapons": {name: name for name in weapon_choices(actor)},
            "styles": {style: style.capitalize() for style in STYLES},
            "pieces": {"": "whatever it meets"} | {piece: f"their {piece}" for piece in PIECES},
        }

    def add_dice(self, by: int) -> None:
        if self.selection().mode == "Hazard":
            hazard = self.setup(HazardSetup)
            self.set_up(hazard.but(dice=stepped(hazard.dice, by, -MOST_MODIFIER, MOST_MODIFIER)))
        else:
            self._choose(modifier=stepped(self._choices(self.table.state).modifier, by, -MOST_MODIFIER, MOST_MODIFIER))

    def share(self, shared: bool) -> None:
        if self.selection().mode == "Hazard":
            self.set_up(self.setup(HazardSetup).but(shared=shared))
        else:
            self._choose(shared=shared)

    @intent
    def set_several(self, value: bool) -> None:
        state = self.table.state
        selection = self.selection(state).but(several=value)
        first = [each.id for each in selection.targets(state)[:1]]
        self.set_up(selection if value else selection.with_targets(state, first))

    @intent
    def set_weapon(self, value: str) -> None:
        self._choose(using=value, style=None, cost=None)

    @intent
    def set_style(self, value: str) -> None:
        using = self._choices(self.table.state).using
        self._choose(using=None if using == UNARMED else using, style=value)

    @intent
    def step_cost(self, by: int) -> None:
        if attack := self.preview(self.table.state):
            self._choose(cost=stepped(attack.cost, by, 0, MOST_STAMINA))

    @intent
    def set_aim(self, location: str, past_armor: bool, piece: str, guarded: bool) -> None:
        aim = {"location": location.strip(), "past_armor": past_armor, "piece": piece or None, "guarded": guarded}
        self._choose(aim=aim)

    @intent
    def set_hazard(self, name: str, size: str, armor: bool) -> None:
        self.set_up(self.setup(HazardSetup).but(name=name, size=typed_number(size), past_armor=not armor))

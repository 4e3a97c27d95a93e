"""Steps 1 and 2, before anything is paid: the weapon, style, cost and aim of an attack, or a hazard's figures."""

from dataclasses import dataclass, field, replace
from typing import Any

from gmkit.games.greenland.attacks import setup
from gmkit.games.greenland.state import Aim, Attack, Greenland
from gmkit.games.greenland.tables import MOST_MODIFIER, MOST_SIZE, MOST_STAMINA, PIECES, STYLES
from gmkit.ui.greenland.focus import Focused
from gmkit.ui.part import Window, intent


@dataclass
class Choices:
    """What the GM has set for one attacker's next attack, or for the next hazard."""

    using: str | None = None
    style: str | None = None
    name: str = ""
    size: int | None = None
    cost: int | None = None
    modifier: int = 0
    aim: Aim = field(default_factory=Aim)
    shared: bool = False


class Lineup(Focused):
    template = "lineup.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._choices: dict[str, Choices] = {}

    def _whose(self) -> str:
        actor = self.focus.actor(self.table.state)
        return actor.id if actor and self.focus.mode == "Attack" else ""

    @property
    def chosen(self) -> Choices:
        return self._choices.setdefault(self._whose(), Choices())

    def attack(self, state: Greenland) -> Attack | None:
        """As it would be declared, or None until it has an attacker and a target."""
        actor, targets, chosen = self.focus.actor(state), self.focus.targets(state), self.chosen
        if targets and self.focus.mode == "Hazard":
            lined = setup.line_up_hazard(chosen.name, targets, chosen.modifier, chosen.size, chosen.aim.past_armor)
        elif targets and actor:
            if chosen.using not in (None, *setup.means_of(actor)):
                chosen.using = chosen.style = None
            rules = self.table.rules
            lined = setup.line_up(
                actor, targets, rules, chosen.using, chosen.style, chosen.cost, chosen.modifier, chosen.aim
            )
        else:
            return None
        return lined.but(shared=chosen.shared)

    def declared(self, attack: Attack) -> None:
        """The weapon stays in hand for the next attack, and a hazard stays as it was. The rest was for this one."""
        if attack.by:
            self._choices[attack.by] = replace(self._choices[attack.by], cost=None, modifier=0, aim=Aim())

    def context(self, state: Greenland) -> dict[str, Any]:
        actor = self.focus.actor(state)
        return {
            "actor": actor,
            "attack": self.attack(state),
            "means": {name: name for name in setup.means_of(actor)} if actor else {},
            "styles": {style: style.capitalize() for style in STYLES},
            "pieces": {"": "whatever it meets"} | {piece: f"their {piece}" for piece in PIECES},
            "sizes": {"": "No size"} | {str(n): f"Size {n}".replace("-", "−") for n in range(-4, MOST_SIZE // 2 + 1)},
        }

    def add_dice(self, by: int) -> None:
        self.chosen.modifier = max(-MOST_MODIFIER, min(MOST_MODIFIER, self.chosen.modifier + by))

    @intent
    def lead(self, value: str) -> None:
        self.focus.hand_to(self.table.state, value)

    @intent
    def several(self) -> None:
        self.focus.several = not self.focus.several
        if not self.focus.several:
            del self.focus.aimed.get(self._whose(), [])[1:]

    @intent
    def use(self, value: str) -> None:
        self.chosen.using, self.chosen.style, self.chosen.cost = value, None, None

    @intent
    def set_style(self, value: str) -> None:
        using = None if self.chosen.using == setup.UNARMED else self.chosen.using
        self.chosen.using, self.chosen.style = using, value

    @intent
    def price(self, by: int) -> None:
        if attack := self.attack(self.table.state):
            self.chosen.cost = max(0, min(MOST_STAMINA, attack.cost + by))

    @intent
    def take_aim(self, location: str, past_armor: bool, piece: str, guarded: bool) -> None:
        aim = {"location": location.strip(), "past_armor": past_armor, "piece": piece or None, "guarded": guarded}
        self.chosen.aim = Aim.model_validate(aim)

    @intent
    def describe(self, name: str, size: str, armor: bool) -> None:
        self.chosen.name, self.chosen.size = name, int(size) if size else None
        self.chosen.aim = Aim(past_armor=not armor)

"""A combatant: a sheet, and what play has done to them."""

from collections import Counter
from functools import cached_property
from typing import Literal

from pydantic import Field, NonNegativeInt

from gmkit.core.model import Frozen
from gmkit.effects.taught import TaughtMember
from gmkit.games.twenty_below.character.gear import Armor
from gmkit.games.twenty_below.character.holdings import Holding, holdings, listed_skills
from gmkit.games.twenty_below.character.sheet import Figures, Sheet
from gmkit.games.twenty_below.effects import holding
from gmkit.games.twenty_below.effects.book import AFFLICTIONS, SLOW_ACTIONS, condition_effect
from gmkit.games.twenty_below.effects.effect import NO_EFFECT, USE, Ability, Effect, Ends, HeldEffect, Recovery, Trigger
from gmkit.games.twenty_below.tables import (
    BRACKETS,
    DRAINED_FROM,
    MOST_CORRUPTION,
    MOST_EXHAUSTED,
    SLOWED_FROM,
    ZONES,
    Bracket,
    Vital,
)

Standing = Literal["in", "fled", "surrendered", "sitting out"]


class Running(Frozen):
    """The part of an ability that is running. On someone else, it keeps the line and numbers that it began with."""

    part: str = USE
    upkeep: bool = False
    line: str = ""
    level: int = 1
    scores: dict[str, int] = {}


class Condition(Frozen):
    """It ends when cleared, on their next roll, after `left` turns of `whose` or rounds, or with the Scene."""

    name: str = Field(min_length=1)
    secret: bool = False
    ends: Ends = "cleared"
    left: int = Field(default=1, ge=1)
    whose: str = ""
    counting: bool = False
    """Whether the turn now running is one that counts. The turn in which it starts does not."""
    about: str = ""
    """The id of the grabber, the source of fright or the studied target."""
    by: str = ""
    """The id of whoever put it on them, if that is someone else and it matters."""
    running: Running | None = None
    line: str = ""
    """What it does, if only the row of whoever inflicted it says so."""
    tied_to: str = ""
    """The ability of `by` that it ends with."""

    @property
    def effect(self) -> Effect:
        """What the book says of it. `Combatant.effects` adds what the GM's lines say."""
        return NO_EFFECT if self.running else condition_effect(self.name)


class Combatant(TaughtMember):
    """Tracks are kept as what has been lost, so that a new maximum leaves the damage as it was."""

    sheet: Sheet = Sheet()
    lost: dict[Vital, NonNegativeInt] = {}
    ki_spent: NonNegativeInt = 0
    tokens: NonNegativeInt | None = None
    """Fate Tokens, or None until some are given or spent: then a PC has 1, and an NPC keeps none."""
    spends: NonNegativeInt = 0
    """Counted spends made in this Scene."""
    exhausted: int = Field(default=0, ge=0, le=MOST_EXHAUSTED)
    corruption: int = Field(default=0, ge=0, le=MOST_CORRUPTION)
    scars: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()
    lowered: dict[str, NonNegativeInt] = {}
    """Levels that each Resource has dropped until a Month passes."""
    zeroed: tuple[str, ...] = ()
    """The Resources that are at 0 until then."""
    short_rested: bool = False
    standing: Standing = "in"

    chips: tuple[str, ...] = ()
    """What the GM has switched on for them, such as `while in darkness`."""
    uses: dict[str, tuple[str, int]] = {}
    """For each ability, the round, fight, scene or day in which it was last used, and how often."""
    barrier_wear: dict[str, NonNegativeInt] = {}
    summoner: str = ""
    summoned_with: str = ""

    initiative: int | None = None
    """The total rolled for this fight."""
    tie_rank: NonNegativeInt = 0
    bracket: Bracket = "normal"
    empowered: str = ""
    """What their Slow action buys. A bump keeps it."""
    slow_used: bool = False
    """Whether they have used up what it bought, in this round."""
    bumped: bool = False
    acted: bool = False

    def model_post_init(self, _: object, /) -> None:
        """Keep their tracks in range. A model validator would run again for everyone in each new roster."""
        if self.lost or self.ki_spent or self.tokens:
            figures = self.figures
            if any(lost > 2 * figures.vitals.get(vital, 0) for vital, lost in self.lost.items()):
                raise ValueError(f"A Vital of {self.name} is below the far end of its track.")
            if self.ki_spent > figures.ki or self.fate > figures.most_fate:
                raise ValueError(f"The Ki or the Fate Tokens of {self.name} are out of range.")

    @cached_property
    def figures(self) -> Figures:
        return self.sheet.as_pc if self.is_pc or self.was_pc else self.sheet.as_npc

    @cached_property
    def holdings(self) -> tuple[Holding, ...]:
        """All that they hold and that can carry an effect."""
        return holdings(self.sheet, self.extra)

    @cached_property
    def listed_skills(self) -> dict[str, tuple[int, bool]]:
        return listed_skills(self.extra) if self.figures.form == "creature" else {}

    @property
    def named(self) -> bool:
        return self.is_pc or self.was_pc or self.sheet.named

    def now(self, vital: Vital) -> int:
        return self.figures.vitals[vital] - self.lost.get(vital, 0)

    def at_most(self, vital: Vital, level: int) -> bool:
        """Whether they have this Vital, and it stands at `level` or lower."""
        return vital in self.lost and self.now(vital) <= level

    def at(self, vital: Vital, level: int) -> dict[Vital, int]:
        """`lost`, with this Vital at `level`."""
        lost = self.lost | {vital: self.figures.vitals[vital] - level}
        return {each: levels for each, levels in lost.items() if levels}

    @property
    def ki(self) -> int:
        return self.figures.ki - self.ki_spent

    @property
    def ki_price(self) -> int:
        """What each 1 Ki spend costs them."""
        return 2 if self.exhausted >= DRAINED_FROM else 1

    @property
    def keeps_fate(self) -> bool:
        return self.is_pc or self.was_pc or self.tokens is not None

    @property
    def fate(self) -> int:
        return int(self.is_pc or self.was_pc) if self.tokens is None else self.tokens

    @property
    def spends_left(self) -> int:
        return max(0, self.figures.counted_spends - self.spends)

    @property
    def movement(self) -> int:
        if any(held.effect.immobile for held in self.effects):
            return 0
        movement = self.boosted("movement", self.figures.movement)
        return movement // 2 if self.exhausted >= SLOWED_FROM else movement

    @cached_property
    def bonuses(self) -> Counter[str]:
        """What their effects add to each stat."""
        total: Counter[str] = Counter()
        for held in self.effects:
            if held.effect.bonuses:
                total.update(held.effect.bonuses)
        return total

    def boosted(self, stat: str, written: int) -> int:
        return max(0, written + self.bonuses[stat])

    def score(self, sub_stat: str) -> int:
        """A sub-stat with their effects."""
        return self.boosted(sub_stat, self.figures[sub_stat])

    @cached_property
    def barriers(self) -> tuple[Armor, ...]:
        """The armor that effects give. It is never stored, and may be harder than any that is worn."""
        pieces = ((held.name, *held.effect.armor) for held in self.effects if held.effect.armor)
        return tuple(
            Armor.model_construct(
                name=name, hardness=hardness, levels=levels, zones=ZONES, wear=self.barrier_wear.get(name, 0)
            )
            for name, hardness, levels in pieces
        )

    @property
    def armor(self) -> tuple[Armor, ...]:
        """In the order in which an attack meets it."""
        return self.barriers + self.sheet.armor

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        """All that they hold which has a line, by name."""
        return holding.abilities(self)

    def has(self, condition: str) -> Condition | None:
        return next((each for each in self.conditions if each.name == condition), None)

    def has_from(self, cause: Trigger) -> Condition | None:
        """The condition that this cause brings, however they came by it."""
        return next((each for each in self.conditions if each.effect.starts_on == cause), None)

    @cached_property
    def effects(self) -> tuple[HeldEffect, ...]:
        """All that is at work on them: their Slow action, conditions, what follows from their tracks, and abilities."""
        slow = self.slow_action
        return (
            *([] if slow is NO_EFFECT else [HeldEffect(self.empowered, slow)]),
            *holding.of_conditions(self),
            *(HeldEffect(name, AFFLICTIONS[name]) for name in self.afflictions),
            *(HeldEffect(name, it.always, ability=it) for name, it in self.abilities.items()),
        )

    @property
    def succeeds_automatically(self) -> bool:
        return any(held.effect.automatic for held in self.effects)

    @property
    def recoveries(self) -> dict[str, Recovery]:
        """The checks that would end a condition of theirs, by name."""
        return {check.name: check for each in self.conditions if (check := each.effect.recovery)}

    @property
    def forced_check(self) -> str:
        """The check that they owe before play moves on, if any."""
        return next((name for name, check in self.recoveries.items() if check.forced), "")

    @property
    def dead(self) -> bool:
        return self.named and "health" in self.lost and self.now("health") <= -self.figures.vitals["health"]

    @property
    def dying(self) -> bool:
        return self.named and self.at_most("health", -1) and not self.dead

    @property
    def can_get_up(self) -> bool:
        """Whether a Fate Token would put them back at 1 Health."""
        return self.named and self.at_most("health", 0) and not self.dead

    @property
    def can_bump(self) -> bool:
        return self.ki >= self.ki_price and self.bracket != "fast" and not self.acted

    @cached_property
    def out(self) -> str:
        """Why they take no turns, or nothing if they do."""
        if self.at_most("health", 0):
            return "Dead" if self.dead else "Dying" if self.dying else "Unconscious" if self.named else "Out"
        if self.exhausted == MOST_EXHAUSTED:
            return "Unconscious"
        return "" if self.standing == "in" else self.standing.capitalize()

    @cached_property
    def takes_turns(self) -> bool:
        return not (self.waiting or self.out)

    @cached_property
    def precedence(self) -> tuple[int, ...]:
        """Sorts high Initiative first. Ties go as the GM swapped them, else to the higher sub-stat, then the party."""
        rolled = (self.initiative is None, -(self.initiative or 0))
        return *rolled, not self.tie_rank, self.tie_rank, -self.figures["initiative"], not self.in_party

    @cached_property
    def turn_rank(self) -> tuple[int, ...]:
        """Sorts by bracket, then by `precedence`."""
        return BRACKETS.index(self.acts_in), *self.precedence

    @property
    def _drops_bracket(self) -> bool:
        return any(each.effect.drops_bracket for each in self.conditions)

    @cached_property
    def acts_in(self) -> Bracket:
        """Their bracket, a step slower if a condition drops it."""
        return BRACKETS[min(2, BRACKETS.index(self.bracket) + 1)] if self._drops_bracket else self.bracket

    @property
    def benefit(self) -> str:
        """The empowered action that they can still use this round, if any."""
        return "" if self.acted or self._drops_bracket else self.empowered

    @property
    def slow_action(self) -> Effect:
        """What their Slow action does for them now."""
        effect = SLOW_ACTIONS.get(self.empowered, NO_EFFECT)
        return effect if self.benefit or (effect.whole_round and not self._drops_bracket) else NO_EFFECT

    def resource_level(self, resource: str) -> int:
        level = self.sheet.resources[resource]
        return 0 if resource in self.zeroed else max(min(1, level), level - self.lowered.get(resource, 0))

    @property
    def afflictions(self) -> list[str]:
        """The conditions that follow from their tracks, and so cannot be cleared by hand."""
        found = ["Humiliated"] if self.at_most("poise", -1) else []
        if self.at_most("sanity", 0):
            found.append("Shattered" if self.now("sanity") < 0 else "Overwhelmed")
        return [*found, f"Exhausted {self.exhausted}"] if self.exhausted else found

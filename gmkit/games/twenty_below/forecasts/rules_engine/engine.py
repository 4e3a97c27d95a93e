"""Batches of fights by the rules, from tracks to tracks."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

import numpy as np

from gmkit.core import limits
from gmkit.core.dice import Roller
from gmkit.core.outcome import Draft
from gmkit.core.roster.secrecy import introduce
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects.costs import DAY
from gmkit.games.twenty_below.forecasts.drafts import altered
from gmkit.games.twenty_below.forecasts.lineup import VITALS, Lineup, Played, Tell, Tracks, daily
from gmkit.games.twenty_below.forecasts.rules_engine.fight import Fight
from gmkit.games.twenty_below.forecasts.rules_engine.memory import Memory
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import BODY

_FIRST_TURNS = 30
"""The first batch is so many fights times combatants, so that a first figure comes at once."""
_LARGEST_BATCH = 64


class _QuickRoller(Roller):
    def randint(self, a: int, b: int) -> int:
        return a + int(self.random() * (b - a + 1))

    def roll(self, count: int, sides: int, typed: Iterable[int] | None = None, what: str = "") -> tuple[int, ...]:
        if typed is not None or count > limits.DICE:
            return super().roll(count, sides, typed, what or "This roll")
        random = self.random
        return tuple([1 + int(random() * sides) for _ in range(count)])


class RulesEngine:
    name = "rules"

    def __init__(self, lineup: Lineup) -> None:
        self.lineup, self.memory = lineup, Memory(lineup.policy)
        self.left_out: dict[tuple[str, str], list[Combatant]] = {}
        self.opening = _opening(lineup)

    def batches(self, fights: int) -> Iterator[int]:
        count = max(1, _FIRST_TURNS // self.lineup.size)
        while fights > 0:
            yield min(count, fights)
            fights, count = fights - count, min(2 * count, _LARGEST_BATCH)

    def fight(self, random: np.random.Generator, state: TwentyBelow | None = None, logged: bool = False) -> Fight:
        self.memory.forget_if_full()
        return Fight(self.memory, state or self.opening, _QuickRoller(int(random.integers(2**62))), logged)

    def play(self, start: Tracks, random: np.random.Generator, tell: Tell) -> Played:
        members, count = self.lineup.members, len(start.health)
        places = {each.id: place for place, each in enumerate(members)}
        end = start.of_fights(np.arange(count))
        played = Played(end, np.zeros(count, np.bool_), np.zeros(count, np.int8), Counter(), Counter())
        opening = [self.opening.find(each.id) for each in members]
        for row in range(count):
            began = [_with_tracks(each, start, row, place) for place, each in enumerate(opening)]
            fight = self.fight(random, self.opening.with_members(began))
            fight.play(partial(tell, row))
            played.won[row], played.rounds[row] = fight.is_up(True) and not fight.is_up(False), fight.rounds
            for place, before in enumerate(began):
                _note_tracks(before, fight.state.get(before.id), end, row, place)
            for total, made in ((played.attacks, fight.attacks), (played.others, fight.others)):
                total.update({(places[who], name): times for (who, name), times in made.items() if who in places})
        return played


def _opening(lineup: Lineup) -> TwentyBelow:
    """Without waiting dice, nor what a spare action would end. Before a fight, without the bystanders too."""
    state, fighting = lineup.state, {each.id for each in lineup.members}
    roster = [
        each.but(conditions=[it for it in each.conditions if not it.effect.ends_by_action])
        for each in state.roster
        if each.id in fighting or state.round
    ]
    fields = {name: getattr(state, name) for name in ("title", "fights", "round", "scene", "active", "labels")}
    serial = max(state.serial, len(state.roster))
    draft = Draft(TwentyBelow.model_validate(fields | {"roster": roster, "serial": serial}))
    introduce(draft)  # Or every fight would, in its first round.
    return draft.state


def _with_tracks(who: Combatant, tracks: Tracks, row: int, place: int) -> Combatant:
    full = who.figures.vitals
    lost = {e: full[e] - int(getattr(tracks, e)[row, place]) for e in VITALS if e in full}
    uses = {name: (DAY, int(tracks.used[row, place, slot])) for slot, name in enumerate(daily(who))}
    lost = {vital: levels for vital, levels in lost.items() if levels}
    who = altered(who, {"lost": lost, "ki_spent": who.figures.ki - int(tracks.ki[row, place]), "uses": who.uses | uses})
    dents, barriers, worn = int(tracks.dents[row, place]), dict(who.barrier_wear), list(who.sheet.armor)
    if not dents:
        return who
    for index, piece in enumerate(who.armor, -len(who.barriers)):
        taken = min(dents, piece.left) if BODY in piece.zones else 0
        dents -= taken
        if index < 0:
            barriers[piece.name] = piece.wear + taken
        else:
            worn[index] = piece.but(wear=piece.wear + taken)
    return who.but(sheet=who.sheet.but(armor=worn), barrier_wear=barriers)


def _note_tracks(before: Combatant, after: Combatant | None, tracks: Tracks, row: int, place: int) -> None:
    """Someone summoned who has left is as they began."""
    if after is None:
        return
    for vital in after.figures.vitals:
        getattr(tracks, vital)[row, place] = after.now(vital)
    tracks.ki[row, place] = after.ki
    tracks.dents[row, place] += _armor_left(before) - _armor_left(after)
    for slot, name in enumerate(daily(before)):
        tracks.used[row, place, slot] = after.uses[name][1]


def _armor_left(who: Combatant) -> int:
    """Of what outlasts the fight."""
    running = {each.name for each in who.conditions}
    return sum(piece.left for piece in who.armor if BODY in piece.zones and piece.name not in running)

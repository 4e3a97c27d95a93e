"""One attack in each of many fights with effects: choosing it, rolling it, and all that follows."""

from typing import NamedTuple

import numpy as np

from gmkit.games.twenty_below.forecasts.lineup import Ints
from gmkit.games.twenty_below.forecasts.numpy_engine.board import LATE, OUT, PLACE, PLACE_BITS, UNREACHED, Board
from gmkit.games.twenty_below.forecasts.numpy_engine.cast import Use
from gmkit.games.twenty_below.forecasts.numpy_engine.lookups import SURE, TOTALS
from gmkit.games.twenty_below.forecasts.numpy_engine.turns import places_of


class _Aimed(NamedTuple):
    """Some of the attacks, by their places among them all, each with a target's cell and its entry."""

    which: Ints
    targets: Ints
    entries: Ints


def pick_targets(board: Board, fights: Ints, who: Ints) -> Ints:
    """The rank of each one's target, but for its Levels. From `LATE` up there is none."""
    cast, picked = board.cast, np.empty(len(fights), np.int32)
    in_party = who < cast.party
    for party in (True, False):
        if not len(which := places_of(in_party if party else ~in_party)):
            continue
        opponents = board.side(not party)
        ranks = board.ranks[opponents].take(fights.take(which), axis=1)
        if not (party or cast.lineup.tactics.focus):
            ranks &= OUT | LATE | PLACE
            ranks |= board.random.integers(0, 2**16, ranks.shape, np.uint16).astype(np.int32) << PLACE_BITS
        if cast.some_unreached:
            ranks |= cast.unreached[opponents].take(who.take(which), axis=1) * UNREACHED
        picked[which] = ranks.min(axis=0)
    return picked


def attack(board: Board, fights: Ints, who: Ints, target: Ints) -> None:
    cast, lookups = board.cast, board.lookups
    cells, targets = who * board.count + fights, target * board.count + fights
    offense, defense = lookups.offense(board.status.take(cells)), lookups.defense(board.status.take(targets))
    choice, entries = _choose(board, fights, who, target, offense, defense)
    if not entries.all():
        able = places_of(entries)
        fights, who, target, cells, targets, offense, choice, entries = (
            each.take(able) for each in (fights, who, target, cells, targets, offense, choice, entries)
        )
    deeds = cast.choice.take(choice * cast.size + who)
    aimed = [_Aimed(np.arange(len(fights)), targets, entries), *_further(board, fights, target, deeds, offense, choice)]
    board.pay(deeds, fights, cells)
    dice = board.roll(len(fights))
    totals = [TOTALS.take(dice.take(each.which) + lookups.edge.take(each.entries)) for each in aimed]
    landed = [_land(board, each, cells, total) for each, total in zip(aimed, totals, strict=True)]
    if cast.ends["attack"].any():
        board.clear(cells, cast.ends["attack"].take(who))
    twenties = places_of(totals[0] == 20)
    if len(twenties):
        board.unbalance(cells.take(twenties)[lookups.passes.take(entries.take(twenties)) < SURE])
    for hits, through, _ in landed:
        _inflict_riders(board, hits, through, cells)
    for hits, _, dropped in landed:
        if len(dropped) and (cast.upkeeps or cast.last_breaths):
            which = hits.which.take(dropped)
            _after_dropping(board, fights.take(which), hits.targets.take(dropped), who.take(which))


def _further(board: Board, fights: Ints, target: Ints, deeds: Ints, offense: Ints, choice: Ints) -> list[_Aimed]:
    """The second targets of those attacks that have one, then the third, and so on."""
    reach, found = board.cast.reach.take(deeds), []
    if not len(wide := places_of(reach > 1)):
        return []
    reach = reach.take(wide)
    for number, places in enumerate(board.listed_after(fights.take(wide), target.take(wide), reach.max() - 1), 2):
        some = places_of((places >= 0) & (reach >= number))
        which = wide.take(some)
        targets = places.take(some) * board.count + fights.take(which)
        defense = board.lookups.defense(board.status.take(targets))
        entries = board.lookups.entries(offense.take(which), choice.take(which), defense)
        aimed = _Aimed(which, targets, entries)
        found += [aimed if entries.all() else _Aimed(*(each[entries > 0] for each in aimed))] if len(some) else []
    return found


def _worth(board: Board, entries: Ints, targets: Ints) -> Ints:
    lookups = board.lookups
    levels = board.levels.take(targets + lookups.track.take(entries) * board.cells)
    return lookups.worth(entries, board.hardness.take(targets), levels)


def _choose(board: Board, fights: Ints, who: Ints, target: Ints, offense: Ints, defense: Ints) -> tuple[Ints, Ints]:
    """Each one's choice of attack, and its entry against the target. Those with no choice to make are not scored."""
    cast, lookups = board.cast, board.lookups
    choice, entries = np.zeros(len(who), np.intp), lookups.entries(offense, 0, defense)
    if not len(open_ := places_of(cast.chooses.take(who))):
        return choice, entries
    best, usual, choosers = np.zeros(len(who), np.int32), entries.copy(), who.take(open_)
    entries[open_] = 0
    for place, of_each in enumerate(cast.choice):
        deeds = of_each.take(choosers)
        having = places_of(deeds >= 0)
        which, deeds = open_.take(having), deeds.take(having)
        if cast.some_priced[place]:
            its_fights = fights.take(which)
            able = places_of(board.affords(deeds, its_fights, who.take(which) * board.count + its_fights))
            which, deeds = which.take(able), deeds.take(able)
        if not len(which):
            continue
        its_fights, its_target = fights.take(which), target.take(which)
        its = lookups.entries(offense.take(which), place, defense.take(which)) if place else usual.take(which)
        score = _worth(board, its, its_target * board.count + its_fights) - cast.price.take(deeds)
        if cast.some_wide[place]:
            for more in _further(board, its_fights, its_target, deeds, offense.take(which), np.full(len(which), place)):
                score[more.which] += _worth(board, more.entries, more.targets)
        better = score > best.take(which)
        if not place:
            better |= cast.free.take(deeds)
        better &= its > 0
        taken = which.take(at := places_of(better))
        choice[taken], entries[taken], best[taken] = place, its.take(at), score.take(at)
    return choice, entries


def _land(board: Board, aimed: _Aimed, attackers: Ints, total: Ints) -> tuple[_Aimed, Ints, Ints]:
    """Those that hit, the dice that each got through, and the places among them of those that dropped someone."""
    lookups = board.lookups
    hit = places_of(total <= lookups.passes.take(aimed.entries))
    which, targets, entries = hits = _Aimed(*(each.take(hit) for each in aimed))
    hardness = board.hardness.take(targets) * lookups.meets_armor.take(entries)
    pairings = lookups.pairings(entries, hardness, total.take(hit) <= lookups.critical.take(entries))
    drawn, results = lookups.sampler.draw(pairings, board.random), lookups.sampler.results
    if len(dented := targets.take(places_of(results.dent.take(drawn)))):
        board.dent(dented)
    through, near = results.through.take(drawn), results.near.take(drawn)
    felt = places_of(through + near)
    cells, targets, entries = attackers.take(which.take(felt)), targets.take(felt), entries.take(felt)
    track, harms = lookups.track.take(entries), lookups.harms.take(entries)
    levels = board.levels.take(targets + track * board.cells)
    wanted = np.where(harms, np.maximum(levels, 1), lookups.needs_a_die.take(entries))
    count = through.take(felt)
    through[felt] = count = count + _spend(board, cells, np.minimum(near.take(felt), np.maximum(wanted - count, 0)))
    lost = _after_preserve(board, targets, levels, count * harms)
    board.set_levels(targets, track, levels - lost)
    if lookups.drains.any():
        most = board.cast.most[track, board.who.take(cells)]
        now = board.levels.take(cells + track * board.cells)
        board.set_levels(cells, track, np.minimum(now + lost * lookups.drains.take(entries), most))
    return hits, through, felt.take(places_of(board.rank.take(targets) >= OUT))


def _spend(board: Board, cells: Ints, wanted: Ints, all_or_none: bool = False) -> Ints:
    """Pay for as many of these spends as they can, and say how many."""
    if not len(which := places_of(wanted)):
        return wanted
    cells, asked = cells.take(which), wanted.take(which)
    price, ki = board.cast.ki_price.take(board.who.take(cells)), board.ki.take(cells)
    made = asked * (asked * price <= ki) if all_or_none else np.minimum(asked, ki // price)
    board.ki[cells], wanted[which] = ki - made * price, made
    return wanted


def _after_preserve(board: Board, targets: Ints, levels: Ints, through: Ints) -> Ints:
    """The Levels lost. A target pays to stay above 0 if it can, and at 0 loses one at most."""
    cap = np.maximum(levels, 1)
    if board.cast.lineup.tactics.rules.preserve == "after-cap":
        through = np.minimum(through, cap)
    needed = np.maximum(through - levels + 1, 0) * (levels > 0)
    lost: Ints = np.minimum(through - _spend(board, targets, needed, all_or_none=True), cap)
    return lost


def _inflict_riders(board: Board, hits: _Aimed, through: Ints, attackers: Ints) -> None:
    for of_entry in board.lookups.riders:
        causes = of_entry.take(hits.entries)
        if not len(some := places_of(causes)):
            continue
        some = some[(through.take(some) > 0) | board.cast.on_hit.take(causes.take(some))]
        if len(some):
            causes, own = causes.take(some), attackers.take(hits.which.take(some))
            board.inflict(causes, np.where(board.cast.on_self.take(causes), own, hits.targets.take(some)))


def _after_dropping(board: Board, fights: Ints, cells: Ints, attackers: Ints) -> None:
    who = board.who.take(cells)
    for keeper, bits in board.cast.upkeeps:
        if len(theirs := fights[who == keeper]):
            board.clear_everywhere(theirs, bits)
    for use in board.cast.last_breaths:
        theirs = places_of((who == board.cast.deeds[use.deed].who) & (board.levels.take(cells) <= 0))
        if len(theirs):
            _last_breath(board, use, fights.take(theirs), cells.take(theirs), attackers.take(theirs))


def _last_breath(board: Board, use: Use, fights: Ints, cells: Ints, attackers: Ints) -> None:
    """It is for whoever dropped them, or with several targets for the first listed, unless they have it already."""
    cast, deed = board.cast, board.cast.deeds[use.deed]
    first = np.full(len(fights), board.side(deed.who >= cast.party).start)
    single = deed.part.most_targets == 1
    victims = np.array([attackers] if single else board.listed_from(fights, first, cast.reach[use.deed]))
    statuses, open_ = board.statuses[victims, fights], np.zeros(victims.shape, np.bool_)
    for rider in deed.part.riders:
        open_ |= (victims >= 0) & (statuses & cast.named(rider.name).take(victims) == 0)
    deeds = np.full(len(fights), use.deed)
    able = open_.any(axis=0) & board.affords(deeds, fights, cells)
    board.pay(deeds[able], fights[able], cells[able])
    others = (victims * board.count + fights)[open_ & able]
    for cause in use.riders:
        on = cells[able] if cast.on_self[cause] else others
        board.inflict(np.full(len(on), cause), on)

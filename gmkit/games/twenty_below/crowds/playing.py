"""Playing a row's attack through, one member after another. Its preview and its Apply are the same play."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.events import Event
from gmkit.core.outcome import Draft
from gmkit.core.player_view import PublicDie, PublicRoll
from gmkit.core.text.words import counted, listed
from gmkit.games.twenty_below.attacks.actions import begin_attack
from gmkit.games.twenty_below.attacks.prepare import cautions, prepare_attacks
from gmkit.games.twenty_below.attacks.resolution import preview, roll_dice
from gmkit.games.twenty_below.attacks.results import AttackResult, PreparedAttack, RolledAttack
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.crowds.stored import OneAttack, RowAttack
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.effects.playing import Play, land
from gmkit.games.twenty_below.events.attacks import Attacked
from gmkit.games.twenty_below.events.effects import AttackHeld
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.narration.attacks import public_roll
from gmkit.games.twenty_below.rolls.core_roll import core_roll
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.turns.handover import close_turn, open_turn


@dataclass(frozen=True)
class Played:
    """What one member's attack comes to. One that is `held` says why, and has no result."""

    place: int
    attacker: Combatant
    held: str = ""
    before: TwentyBelow | None = None
    """The table that its dice meet."""
    result: AttackResult | None = None
    event: Attacked | None = None
    follows: tuple[Event, ...] = ()


def prepare(state: TwentyBelow, row: RowAttack, one: OneAttack, rules: HouseRules) -> PreparedAttack:
    """Refuse for a member who is out, who cannot attack, or whose target has dropped since the roll."""
    by, target = state.find(one.attacker), state.get(one.target)
    if target is None or (target.out and not one.target_was_out):
        raise RuleError(f"{target.name} is already {target.out}." if target else "Their target has left the table.")
    if reasons := cautions(by):
        raise RuleError(reasons[0])
    choices = {"element": row.element, "edge": row.edge, "sure": row.sure, "extra_dice": row.extra_dice}
    (attack,) = prepare_attacks(
        state, by.id, [target.id], row.using, zone=None, switch=row.switch, stale_switches=True, rules=rules, **choices
    )
    return attack.but(secret=row.secret)


def _dice(attack: PreparedAttack, one: OneAttack) -> RolledAttack:
    """If a choice of Ki has changed how many dice it takes, it keeps those that it had and draws any more."""
    spare = Roller(one.seed + 1)
    three, faces = spare.roll(3, 10), spare.roll(attack.dice, 10)
    to_hit = one.to_hit if isinstance(one.to_hit, int) else (*(one.to_hit or ()), *three)[: 3 if attack.edge else 2]
    roll = None if attack.attribute is None else core_roll(spare, attack.tn, attack.edge, to_hit)
    rolled = roll_dice(attack, spare, to_hit, (*(one.damage or ()), *faces)[: attack.dice_to_roll(roll)])
    return rolled.but(infused=one.infused, preserve=one.preserve, keep_sanity=one.keep_sanity)


def _hand_over(play: Play, to: Combatant) -> None:
    """On the row's turn, each member's own turn starts before their attack."""
    active = play.state.get(play.state.active)
    if active and active.id != to.id and (active.batch, active.side) == (to.batch, to.side) and not to.acted:
        close_turn(play.draft, active)
        open_turn(play, to)
        conditions.tidy_up(play.draft)


def _play_one(draft: Draft[TwentyBelow], row: RowAttack, place: int, rules: HouseRules) -> Played:
    """It changes the draft only if the attack is made. A later attack takes away no offer of an earlier one."""
    one = row.attacks[place]
    by, turn = draft.state.find(one.attacker), Draft(draft.state)
    _hand_over(Play(turn, rules, Roller(one.seed + 2), row.secret), by)
    attack = prepare(turn.state, row, one, rules)
    play = Play(Draft(turn.state.but(offers=())), rules, Roller(one.seed), row.secret)
    usage = begin_attack(play, [attack], row.using)
    before, rolled, paid = play.state, _dice(attack, one), len(play.draft.events)
    result, event = preview(before, rolled, rules)
    land(play, [rolled], usage, since=0)
    play.draft.change(offers=[*(each for each in turn.state.offers if play.state.get(each.who)), *play.state.offers])
    draft.follow(turn.done())
    draft.follow(play.draft.done())
    return Played(place, by, "", before, result, event, tuple(play.draft.events[paid + 1 :]))


def play_through(draft: Draft[TwentyBelow], row: RowAttack, rules: HouseRules) -> list[Played]:
    """Apply each attack in turn. Whoever holds theirs keeps their turn, and is up afterwards."""
    played = []
    for place, one in enumerate(row.attacks):
        if by := draft.state.get(one.attacker):
            try:
                played.append(_play_one(draft, row, place, rules))
            except RuleError as error:
                played.append(Played(place, by, str(error)))
    held = [each for each in played if each.held]
    for why in dict.fromkeys(each.held for each in held):
        first, *others = (each.attacker.mention for each in held if each.held == why)
        draft.report(AttackHeld(actor=first, others=tuple(others), why=why))
    still = (who for each in held if (who := draft.state.get(each.attacker.id)) and who.takes_turns and not who.acted)
    if up := next(still, None):
        _hand_over(Play(draft, rules, Roller(row.attacks[0].seed + 3), row.secret), up)
    return played


def preview_row(state: TwentyBelow, row: RowAttack, rules: HouseRules) -> list[Played]:
    return play_through(Draft(state.but(row_attack=None)), row, rules)


def apply_waiting(draft: Draft[TwentyBelow], rules: HouseRules) -> None:
    """A row's dice are applied as they stand when play moves on, so that no hit is lost."""
    if row := draft.state.row_attack:
        shown = draft.state.shown
        draft.change(row_attack=None)
        played = play_through(draft, row, rules)
        results = [each.result for each in played if each.result]
        draft.change(applied=results, checked=None, shown=public_row(played) or shown)


def public_row(played: Sequence[Played]) -> PublicRoll | None:
    """For the players' screen: a die for each open attack, with how many of its dice got through."""
    events = [each.event for each in played if each.event and public_roll(each.event)]
    if len(events) < 2:
        return public_roll(events[0]) if events else None
    names = dict.fromkeys(each.target.public_name for each in events if each.target)
    hits = sum(each.success for each in events)
    return PublicRoll(
        headline=f"{len(events)} attacks on {listed(names)}",
        dice=tuple(map(_public_die, events)),
        result=counted(hits, "hit") if hits else "All miss",
    )


def _public_die(event: Attacked) -> PublicDie:
    if not event.success or event.armor:
        return PublicDie(face="–", caption="armor" if event.success else "miss", tone="stopped")
    return PublicDie(face=str(event.through), caption="through", tone="through" if event.through else "stopped")

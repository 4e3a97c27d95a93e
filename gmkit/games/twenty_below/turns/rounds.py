"""A fight from its start to its end, turn by turn."""

from collections.abc import Iterable, Mapping, Sequence

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster.arrivals import admit, call_off, due
from gmkit.core.roster.edits import clear_stage, spared
from gmkit.core.text.words import one_of, whole
from gmkit.games.twenty_below.attacks.damage import resolve
from gmkit.games.twenty_below.attacks.hazards import prepare_hazard
from gmkit.games.twenty_below.attacks.resolution import roll_dice
from gmkit.games.twenty_below.attacks.results import Pending
from gmkit.games.twenty_below.character.combatant import Combatant, Condition
from gmkit.games.twenty_below.checks.resolution import roll_forced_checks
from gmkit.games.twenty_below.crowds.playing import apply_waiting
from gmkit.games.twenty_below.crowds.rows import acting_with
from gmkit.games.twenty_below.effects import conditions, playing
from gmkit.games.twenty_below.effects.playing import Play
from gmkit.games.twenty_below.events.turns import ArrivalDue, FightEnded, FightStarted, FoesCleared, RoundStarted
from gmkit.games.twenty_below.forecasts.review import opening_of, review
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.turns import order
from gmkit.games.twenty_below.turns.handover import close_turn, open_turn
from gmkit.games.twenty_below.turns.initiative import FOR_A_FIGHT, MOST_INITIATIVE, called_totals, roll_initiative

_UNDECLARED = {"bracket": "normal", "empowered": "", "slow_used": False, "bumped": False, "acted": False}
_WITH_THE_FIGHT = ("attack", "attacked", "turn start", "turn", "round", "fight")


@action
def start_fight(
    state: TwentyBelow,
    initiative: Mapping[str, int] | None = None,
    *,
    surprised: str | None = None,
    by_row: bool | None = None,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Begin round 1, declaring. Whoever has no `initiative` total rolls.

    `surprised` is "party" or "foes". With `by_row`, the foes of one row share a roll and a declaration.
    """
    if state.round:
        raise RuleError("A fight is already under way. End it first.")
    if not any(each.takes_turns for each in state.roster):
        raise RuleError("Nobody on the table can fight. Load or add someone first.")
    draft = Draft(state)
    typed = called_totals(state) | {
        state.find(who).id: whole(n, f"The Initiative of {who}", -MOST_INITIATIVE, MOST_INITIATIVE)
        for who, n in (initiative or {}).items()
    }
    draft.change(by_row=state.by_row if by_row is None else by_row)
    open_fight(Play(draft, rules, roller), typed, surprised)
    draft.change(opening=opening_of(draft.state))
    return draft.done("Start the fight")


def open_fight(play: Play, typed: Mapping[str, int], surprised: str | None = None) -> None:
    draft, state, roller = play.draft, play.state, play.roller
    draft.change(fights=state.fights + 1, round=1)
    draft.change(calls=[each for each in state.calls if each.what != FOR_A_FIGHT])
    draft.report(FightStarted(title=state.title))
    roll_initiative(draft, [each for each in state.roster if not each.waiting or each.id in typed], roller, typed)
    draft.report(RoundStarted(number=1))
    if surprised:
        party = one_of(surprised, ("party", "foes"), "a side to surprise") == "party"
        for each in state.roster:
            if each.takes_turns and (each.in_party if party else each.side == "foe"):
                conditions.trigger(draft, each, "ambush", afresh=True)
    for each in order.in_order(draft.state):
        playing.trigger(play, each.id, "fight starts")


@action
def next_turn(
    state: TwentyBelow, *, secret: bool = False, rules: HouseRules = BOOK, roller: Roller
) -> Outcome[TwentyBelow]:
    """End this turn, or the declaring, and go to whoever is next. After the last: the next round, declaring.

    A folded row's turns end together. With `secret`, players see none of the dice that this rolls, as for Bleeding.
    """
    if not state.round:
        raise RuleError("There is no fight. Start one first.")
    if not any(each.takes_turns or each.waiting for each in state.roster):
        raise RuleError("Everyone is out. Get someone up, or end the fight.")
    draft = Draft(state)
    row = {each.id for each in acting_with(state, state.find(state.active))} if state.folded and state.active else ()
    move_on(Play(draft, rules, roller, secret))
    while draft.state.active in row:
        close_turn(draft, draft.state.find(draft.state.active or ""))
        pass_the_turn(draft, rules, roller, secret)
    up = draft.state.get(draft.state.active)
    return draft.done(f"Next turn: {up.name if up else f'round {draft.state.round}'}")


def move_on(play: Play) -> None:
    draft, state, rules, roller, secret = play.draft, play.state, play.rules, play.roller, play.secret
    playing.apply_pending(play)
    apply_waiting(draft, rules)
    playing.close_offers(play, state.offers)
    roll_forced_checks(draft, rules, roller, secret)
    if active := draft.state.get(draft.state.active):
        close_turn(draft, active)
    else:
        enter(draft, due(state), roller)
    pass_the_turn(draft, rules, roller, secret)


def pass_the_turn(draft: Draft[TwentyBelow], rules: HouseRules, roller: Roller, secret: bool = False) -> None:
    """Give the turn to the first who has not acted, or end the round."""
    draft.change(active=None)
    conditions.tidy_up(draft)
    if up := order.next_to_act(draft.state):
        open_turn(Play(draft, rules, roller, secret), up)
    else:
        _end_round(draft, rules, roller, secret)
    conditions.tidy_up(draft)


def _end_round(draft: Draft[TwentyBelow], rules: HouseRules, roller: Roller, secret: bool) -> None:
    _burn(draft, rules, roller, secret)
    skipped = {each.id for each in draft.state.roster if not each.acted and not each.waiting}
    conditions.count_down(draft, lambda who, each: (each.ends == "round" and not who.waiting) or each.whose in skipped)
    draft.update_all(**_UNDECLARED)
    draft.change(round=draft.state.round + 1)
    draft.report(RoundStarted(number=draft.state.round))
    for arrival in due(draft.state):
        draft.report(ArrivalDue(actor=arrival.mention))


def _burn(draft: Draft[TwentyBelow], rules: HouseRules, roller: Roller, secret: bool) -> None:
    """Roll Bleeding and fire. If a PC could Preserve a Level, the dice wait on the table for that choice."""
    state = draft.state
    burns = [
        roll_dice(hazard.but(secret=secret or each.secret), roller)
        for who in state.with_conditions
        for each in who.conditions
        if each.effect.burns and _still_burns(who)
        for hazard in prepare_hazard(state, each.name, [who.id], each.effect.burns)
    ]
    choice = any(state.find(each.attack.target).is_pc and resolve(state, each, rules).most_preserve for each in burns)
    if choice and not state.pending:
        draft.change(pending=Pending(ticket=roller.ticket(), attacks=tuple(burns)))
    elif burns:
        playing.land(Play(draft, rules, roller, secret), burns)


def _still_burns(who: Combatant) -> bool:
    gone = who.waiting or who.standing in ("fled", "sitting out") or who.out in ("Dead", "Out")
    return "health" in who.figures.vitals and not gone


def enter(draft: Draft[TwentyBelow], arrivals: Iterable[Combatant], roller: Roller) -> None:
    """Bring late arrivals in. They roll their own Initiative, and nobody else's changes."""
    admit(draft, arrivals)
    roll_missing_initiative(draft, roller)


def roll_missing_initiative(draft: Draft[TwentyBelow], roller: Roller) -> None:
    """In a fight, roll Initiative for anyone present who has none."""
    if draft.state.round:
        roll_initiative(draft, [e for e in draft.state.roster if e.initiative is None and not e.waiting], roller)


def welcome(draft: Draft[TwentyBelow], newcomers: Sequence[Combatant], _: HouseRules, roller: Roller) -> None:
    ids = {each.id for each in newcomers}
    conditions.end(draft, lambda who, each: who.id in ids and conditions.spared(draft, who, each.name))
    enter(draft, [each for each in due(draft.state) if each.id in ids], roller)


@action
def bring_in(state: TwentyBelow, *who: str, roller: Roller) -> Outcome[TwentyBelow]:
    """Bring in these late arrivals now, or all who are due."""
    draft = Draft(state)
    arrivals = [each for each in state.find_all(who) if each.waiting] if who else due(state)
    if not arrivals:
        raise RuleError("Nobody there is waiting to arrive.")
    enter(draft, arrivals, roller)
    return draft.done()


def _parted(who: Combatant, condition: Condition, leaving: set[str]) -> bool:
    """Whether a grab, a fright or an upkeep ends because either of the two leaves."""
    other = condition.about or (
        conditions.owner(who, condition) if condition.running and condition.running.upkeep else ""
    )
    return bool(other) and not leaving.isdisjoint((who.id, other))


@action
def end_fight(state: TwentyBelow, *, rules: HouseRules = BOOK, roller: Roller) -> Outcome[TwentyBelow]:
    """Clear the unnamed foes, keep the party and its allies, and move Named foes offstage as they are.

    Neutrals stay, until only they are left to clear.
    """
    draft = Draft(state)
    if not state.round and all(each.in_party for each in state.roster):
        raise RuleError("There is no fight to end, and no foe to clear.")
    playing.apply_pending(Play(draft, rules, roller))
    apply_waiting(draft, rules)
    if state.round and (costed := review(draft.state, rules)):
        draft.report(costed)
    draft.report(FightEnded() if state.round else FoesCleared())
    spare = spared(state)
    leaving = {each.id for each in state.roster if not each.in_party} - spare
    conditions.end(draft, lambda who, each: each.ends in _WITH_THE_FIGHT or _parted(who, each, leaving))
    draft.change(offers=())
    conditions.tidy_up(draft)
    afresh = {**_UNDECLARED, "initiative": None, "tie_rank": 0, "standing": "in"}
    draft.put(*(each.but(**afresh) for each in draft.state.roster))
    draft.change(round=0, opening="", active=None, applied=(), checked=None, shown=None)
    call_off(draft)
    clear_stage(draft, lambda each: each.named and not each.summoner, spare)
    return draft.done("End the fight" if state.round else "Clear the foes")

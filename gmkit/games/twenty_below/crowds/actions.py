"""Folding a row, and its attack: the roll, the Ki choices, then Apply or Discard. A stale `ticket` does nothing."""

from collections.abc import Sequence

from pydantic import NonNegativeInt

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster.secrecy import expose
from gmkit.core.text.words import counted
from gmkit.games.twenty_below.attacks.actions import ExtraDice, read_line
from gmkit.games.twenty_below.attacks.pending import check_table_is_clear, step_preserve, toggle_infusion
from gmkit.games.twenty_below.attacks.prepare import pick_attack
from gmkit.games.twenty_below.attacks.resolution import roll_dice
from gmkit.games.twenty_below.attacks.results import AttackResult
from gmkit.games.twenty_below.crowds.playing import Played, apply_waiting, preview_row, public_row
from gmkit.games.twenty_below.crowds.rows import acting_with, can_fold, is_folded, row_name, row_of, shared_out
from gmkit.games.twenty_below.crowds.stored import OneAttack, RowAttack
from gmkit.games.twenty_below.events.turns import InitiativeRoll, InitiativeRolled
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.rolls.core_roll import core_roll
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.turns.initiative import declare


@action
def fold(state: TwentyBelow, who: str) -> Outcome[TwentyBelow]:
    """Fold their row into one line. In a fight the others take their Initiative, or that of the one who is up."""
    member = state.find(who)
    row = row_of(state, member)
    if not can_fold(state, member):
        raise RuleError(f"{member.name} has no others of their row to fold in.")
    batches = {each.batch for each in state.roster}
    draft = Draft(state.but(folded=[*(each for each in state.folded if each in batches), member.batch]))
    able = [each for each in row if each.takes_turns]
    leader = min(able, key=lambda each: (each.id != state.active, each.acted, each.id != member.id))
    if state.round and leader.initiative is not None:
        here, total = [each for each in row if not each.waiting], leader.initiative
        draft.put(*(each.but(initiative=total, tie_rank=leader.tie_rank) for each in here))
        if moved := [InitiativeRoll(actor=each.mention, total=total) for each in here if each.initiative != total]:
            draft.report(InitiativeRolled(rolls=tuple(moved)))
        if not (leader.acted or leader.bumped):
            draft.follow(declare(draft.state, leader.id, leader.bracket, leader.empowered or None))
    return draft.done(f"Fold {row_name(row)}")


@action
def unfold(state: TwentyBelow, who: str) -> Outcome[TwentyBelow]:
    """Give each of their row a line and a turn again."""
    member = state.find(who)
    if not is_folded(state, member):
        raise RuleError(f"The row of {member.name} is not folded.")
    folded = [each for each in state.folded if each != member.batch]
    return Outcome(state.but(folded=folded), label=f"Unfold {row_name(row_of(state, member))}")


def line_up(
    state: TwentyBelow, attacker: str, target: Sequence[str], using: str | None = None, **choices: object
) -> RowAttack:
    """The row's attack with no dice yet. The targets are shared out in order, and may repeat."""
    by, targets = state.find(attacker), [state.find(each) for each in target]
    attackers = acting_with(state, by)
    if not is_folded(state, by):
        raise RuleError(f"Fold the row of {by.name} first.")
    if not targets:
        raise RuleError("Pick a target first.")
    if len(targets) > len(attackers):
        raise RuleError(f"{counted(len(attackers), 'attacker')} cannot take on {len(targets)} targets.")
    ids = shared_out(len(attackers), [each.id for each in targets])
    attacks = (
        OneAttack(attacker=each.id, target=on, seed=0, target_was_out=bool(state.find(on).out))
        for each, on in zip(attackers, ids, strict=True)
    )
    name = str(pick_attack(by, using))
    return RowAttack.model_validate({"ticket": "", "attacks": tuple(attacks), "using": name, **choices})


@action
def roll_row_attack(
    state: TwentyBelow,
    attacker: str,
    target: Sequence[str],
    using: str | None = None,
    *,
    line: str = "",
    element: str | None = None,
    edge: str | None = None,
    switch: Sequence[str] = (),
    sure: bool = False,
    extra_dice: ExtraDice = 0,
    secret: bool = False,
    rules: HouseRules = BOOK,
    roller: Roller,
) -> Outcome[TwentyBelow]:
    """Roll an attack for each of a folded row who shares the attacker's turn, and wait for the Ki choices.

    `line` is real dice, with a semicolon between attackers: `4 7 / 9 6; 18; 11 / 3 8`. What is left out is rolled.
    """
    check_table_is_clear(state)
    choices = {"element": element, "edge": edge, "switch": switch, "sure": sure, "extra_dice": extra_dice}
    row = line_up(state, attacker, target, using, **choices, secret=secret)
    seeded = [each.but(seed=roller.getrandbits(48)) for each in row.attacks]
    row = _with_real_dice(state, row.but(ticket=roller.ticket(), attacks=seeded), line, rules)
    played, draft = preview_row(state, row, rules), Draft(state)
    if all(each.held for each in played):
        raise RuleError(played[0].held)
    for each in played:
        if each.result and not secret:
            expose(draft, each.attacker, [state.find(each.result.rolled.attack.target)])
    draft.change(row_attack=row, shown=public_row(played) or state.shown)
    return draft.done(f"Roll {_name(state, row)}")


def _with_real_dice(state: TwentyBelow, row: RowAttack, line: str, rules: HouseRules) -> RowAttack:
    """Each one's dice are checked against the attack that those before them leave them."""
    parts = line.strip().rstrip(";").split(";") if line.strip() else []
    if len(parts) > len(row.attacks):
        raise RuleError(f"Those are dice for {len(parts)} attacks, and the row makes {len(row.attacks)}.")
    for place, part in enumerate(parts):
        played = next(each for each in preview_row(state, row, rules) if each.place == place)
        try:
            row = _with(row, place, **_typed(part, played, Roller(row.attacks[place].seed), row.sure))
        except RuleError as error:
            raise RuleError(f"{played.attacker.name}: {error}") from error
    return row


def _typed(line: str, played: Played, roller: Roller, sure: bool) -> dict[str, object]:
    """The dice of a held attack are kept too, for a Preserve may yet keep its target standing."""
    if played.result:
        attack = played.result.rolled.attack
        rolled = roll_dice(attack, roller, *read_line(line, attack.attribute is not None))
        return {"to_hit": rolled.to_hit and (rolled.to_hit.dice or rolled.to_hit.total), "damage": rolled.faces}
    to_hit, damage = read_line(line, not sure)
    if isinstance(to_hit, int):
        to_hit = core_roll(roller, 0, None, to_hit).total
    elif to_hit is not None:
        to_hit = roller.roll(len(faces := list(to_hit)), 10, faces)
    return {"to_hit": to_hit, "damage": damage and roller.roll(len(damage), 10, damage)}


def _name(state: TwentyBelow, row: RowAttack) -> str:
    attackers = [who for each in row.attacks if (who := state.get(each.attacker))]
    return f"the attack of {row_name(attackers) if attackers else 'a row'}"


def _with(row: RowAttack, place: int, **choices: object) -> RowAttack:
    return row.but(attacks=[each.but(**choices) if at == place else each for at, each in enumerate(row.attacks)])


def result_at(state: TwentyBelow, ticket: str, place: int, rules: HouseRules) -> AttackResult | None:
    """What the attack at this place comes to now, if that ticket still waits and the attack is made."""
    row = state.row_attack
    played = preview_row(state, row, rules) if row and row.ticket == ticket else []
    return next((each.result for each in played if each.place == place), None)


def amended(state: TwentyBelow, place: int, rules: HouseRules, **choices: object) -> Outcome[TwentyBelow]:
    assert state.row_attack
    row = _with(state.row_attack, place, **choices)
    shown = public_row(preview_row(state, row, rules)) or state.shown
    return Outcome(state.but(row_attack=row, shown=shown), label=f"A choice for {_name(state, row)}")


@action
def infuse_in_row(
    state: TwentyBelow, ticket: str, place: NonNegativeInt, die: int, *, rules: HouseRules = BOOK
) -> Outcome[TwentyBelow]:
    """Choose Infusion for a die of the attack at this `place`, or take the choice back."""
    if (result := result_at(state, ticket, place, rules)) is None:
        return Outcome(state)
    infused = [at for at, each in enumerate(result.dice) if each.outcome == "infused"]
    return amended(state, place, rules, infused=toggle_infusion(result, infused, die))


@action
def preserve_in_row(
    state: TwentyBelow, ticket: str, place: NonNegativeInt, by: int, *, rules: HouseRules = BOOK
) -> Outcome[TwentyBelow]:
    """Have the target of the attack at this `place` pay for so many more Preserves, or fewer."""
    if (result := result_at(state, ticket, place, rules)) is None:
        return Outcome(state)
    return amended(state, place, rules, preserve=step_preserve(result, by), keep_sanity=False)


@action
def keep_sanity_in_row(
    state: TwentyBelow, ticket: str, place: NonNegativeInt, keep: bool, *, rules: HouseRules = BOOK
) -> Outcome[TwentyBelow]:
    """Choose whether that target pays Ki for the Sanity that the far end of Poise would cost."""
    return amended(state, place, rules, keep_sanity=keep) if result_at(state, ticket, place, rules) else Outcome(state)


@action
def apply_row_attack(state: TwentyBelow, ticket: str, *, rules: HouseRules = BOOK) -> Outcome[TwentyBelow]:
    """Apply all of the row's attacks, and pay the Ki chosen."""
    if not (state.row_attack and state.row_attack.ticket == ticket):
        return Outcome(state)
    draft = Draft(state)
    apply_waiting(draft, rules)
    return draft.done(f"Apply {_name(state, state.row_attack)}")


@action
def discard_row_attack(state: TwentyBelow, ticket: str) -> Outcome[TwentyBelow]:
    """Take the row's dice off the table, unapplied. Nothing has been paid yet."""
    if not (state.row_attack and state.row_attack.ticket == ticket):
        return Outcome(state)
    shown = state.shown if state.row_attack.secret else None
    return Outcome(state.but(row_attack=None, applied=(), shown=shown), label="Discard the roll")

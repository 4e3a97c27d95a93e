"""A tap from a seat. It counts only if the seat's own view offers that very thing as the transaction begins."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2b
from typing import Any

from pydantic import ConfigDict, JsonValue

from gmkit.core.actions import Action
from gmkit.core.dice import Roller, typed_dice
from gmkit.core.errors import GmkitError, RuleError
from gmkit.core.model import Frozen
from gmkit.core.outcome import Outcome
from gmkit.core.player_view import PlayerView
from gmkit.core.roster.state import Member, State
from gmkit.core.seats.events import Tapped
from gmkit.core.seats.view import PICK, Option, Prompt, RealDice
from gmkit.core.setups import Secret
from gmkit.table.seats.phones import Seats
from gmkit.table.seats.views import prompts
from gmkit.table.table import Table


class Refusal(StrEnum):
    """All that a seat is ever told of a refusal. The rules' own words name hidden foes and their numbers."""

    not_seated = "You have no seat. Ask the GM to let you in."
    stale = "The table has moved on, and nothing was done. Look again."
    not_offered = "A seat cannot do that."
    dice = "Those dice do not fit this roll."
    rules = "The rules do not allow that just now. Ask the GM."
    too_fast = "That was too fast, and nothing was done."
    trouble = "The game cannot be reached just now, and nothing was done. Tell the GM."


class RefusedError(GmkitError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)


class Tap(Frozen):
    model_config = ConfigDict(strict=True)

    ticket: str
    action: str
    arguments: dict[str, JsonValue] = {}
    dice: dict[str, list[int]] = {}


class _FittingRoller(Roller):
    """Real dice are checked against what the player was shown. If a secret changes their number, it does not show."""

    def roll(
        self, count: int, sides: int, typed: Iterable[int] | None = None, what: str = "This roll"
    ) -> tuple[int, ...]:
        given = [] if typed is None else typed_dice(typed)[:count]
        return super().roll(len(given), sides, given, what) + super().roll(count - len(given), sides)


def ticket_for(prompt: Prompt, nonce: str) -> str:
    """It changes with the prompt, and with the `nonce`, which the server renews after each tap that counts."""
    return blake2b(f"{nonce}{prompt.model_dump_json()}".encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class _Attempt:
    table: Table[Any]
    seats: Seats
    key: str
    nonce: str
    tap: Tap
    secret: bool

    def offered(self, state: State[Any], public: PlayerView) -> tuple[Member, Option]:
        phone, tap = self.seats.phone(self.key), self.tap
        if phone is None or not phone.seated or (pc := phone.plays(state)) is None:
            raise RefusedError(Refusal.not_seated)
        now = () if public.blanked else prompts(self.table, state, public, pc, self.seats)
        if (prompt := next((each for each in now if ticket_for(each, self.nonce) == tap.ticket), None)) is None:
            raise RefusedError(Refusal.stale)
        asked = (e for e in prompt.options if e.action and (e.action, e.arguments) == (tap.action, tap.arguments))
        if (option := next(asked, None)) is None:
            raise RefusedError(Refusal.not_offered)
        if tap.dice and not _fit(tap.dice, option):
            raise RefusedError(Refusal.dice)
        return pc, option


def take_tap(table: Table[Any], key: str, nonce: str, tap: Tap) -> None:
    """Do what the phone with this key asks, or raise a RefusedError."""
    try:
        attempt = _Attempt(table, table.setups.get(Seats), key, nonce, tap, table.setups.get(Secret).on)
        if tap.action == PICK:
            picked: dict[str, Any] = attempt.offered(table.state, table.player_view())[1].arguments
            table.setups.change(Seats, lambda seats: seats.pick(key, **picked))
        else:
            table.do(_act, attempt)
    except RefusedError:
        raise
    except RuleError as error:
        raise RefusedError(Refusal.rules) from error
    except Exception as error:
        logging.getLogger("gmkit").exception("A seat's tap failed")
        raise RefusedError(Refusal.trouble) from error


def _act(state: State[Any], attempt: _Attempt, *, rules: Any, roller: Roller) -> Outcome[Any]:
    pc, option = attempt.offered(state, attempt.table.player_view())
    action, typed = attempt.table.game.actions[option.action], attempt.tap.dice
    arguments: dict[str, Any] = option.arguments | {action.player: pc.id} | ({"dice": typed} if typed else {})
    if not action.allows(state, pc.id, arguments):
        raise RefusedError(Refusal.not_offered)
    supplied = {"rules": rules, "roller": _FittingRoller(roller.getrandbits(64)), "secret": attempt.secret}
    outcome = action.bind(**arguments, **_wanted(action, supplied))(state)
    if not outcome.events and outcome.state == state:
        return outcome
    first = outcome.events[:1] if outcome.events and outcome.entries[0].style == "event" else ()
    signed = (first or (Tapped(actor=pc.mention, using=option.label, round=state.round_now),))[0]
    signed = signed.model_copy(update={"seat": pc.name, "real_dice": bool(typed) or None})
    return Outcome(outcome.state, (signed, *outcome.events[len(first) :]), outcome.label)


def _wanted(action: Action, supplied: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in supplied.items() if name in action.parameters}


def _fit(typed: RealDice, option: Option) -> bool:
    wanted = {each.name: each for each in option.dice[: len(typed)]}
    return typed.keys() == wanted.keys() and all(
        len(faces) == wanted[name].count and all(1 <= face <= wanted[name].sides for face in faces)
        for name, faces in typed.items()
    )

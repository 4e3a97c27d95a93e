"""Building a seat's view."""

from typing import TYPE_CHECKING, Any

from gmkit.core.campaign.experience import EARNED, XP
from gmkit.core.card import Stat
from gmkit.core.errors import RuleError
from gmkit.core.player_view import PlayerView
from gmkit.core.roster.state import Member, State
from gmkit.core.seats.seating import Seat
from gmkit.core.seats.view import Prompt, SeatView, SheetLine
from gmkit.core.text.words import match
from gmkit.table.seats.phones import Seats

if TYPE_CHECKING:
    from gmkit.table.table import Table

MOST_RECAPS = 20


def seat_view(table: "Table[Any]", state: State[Any], public: PlayerView, who: str) -> PlayerView:
    """A blank screen blanks the seats too, since a sheet would show what is played behind it."""
    pc, game, rules = state.find(who), table.game, table.rules
    if not pc.is_pc:
        raise RuleError(f"Only a PC has a seat, and {pc.name} is not one.")
    if public.blanked or not (game.seating and game.card):
        return public
    known = game.seating.known(pc)
    card = game.card(known, rules)
    lines = [each for each in card.lines if each.value != "" and each.column != "effects"]
    for name, text in pc.extra.items():
        if text and match(name, (*game.seating.own_columns, XP, EARNED)):
            lines.append(Stat(name, text))
    row = next((row for group in public.groups for row in group.rows if pc.seen and row.name == pc.public_name), None)
    return SeatView(
        **dict(public.but(handouts=state.handed.get(pc.id, ()))),
        name=pc.name,
        portrait=pc.public_portrait,
        tracks=row.tracks if row else (),
        tokens=row.tokens if row else None,
        prompts=prompts(table, state, public, pc, table.setups.get(Seats)),
        figures=tuple(map(_line, card.tracks)),
        scores=tuple(map(_line, card.scores)),
        sheet=tuple(map(_line, lines)),
        texts=_texts(table, known),
        recaps=_recaps(table),
    )


def prompts(table: "Table[Any]", state: State[Any], public: PlayerView, pc: Member, seats: Seats) -> tuple[Prompt, ...]:
    assert table.game.seating
    seating, phone = table.game.seating, seats.seated_in(state).get(pc.id)
    seat = Seat(state, seating.known(pc), table.rules, public, phone.picks if phone else {}, seats.odds)
    return tuple(seating.prompts(seat))


def _line(stat: Stat) -> SheetLine:
    parts = tuple(map(_line, stat.parts))
    return SheetLine(label=stat.label, text=str(stat.value), markdown=stat.markdown, tone=stat.tone, parts=parts)


def _texts(table: "Table[Any]", pc: Member) -> tuple[SheetLine, ...]:
    """For each thing that they hold, what its line does and what the GM's book says of it."""
    teaching, seating, texts = table.game.teaching, table.game.seating, []
    assert seating
    for each in table.effects.lessons(pc):
        line = each.line if each.line and not each.line.problem else None
        does = [each.says(teaching, pc), line.note * seating.shows_notes] if line and teaching else []
        if does or each.passages:
            texts.append(
                SheetLine(label=each.name, text=" ".join(does).strip(), parts=tuple(map(_line, each.passages)))
            )
    return tuple(texts)


def _recaps(table: "Table[Any]") -> tuple[SheetLine, ...]:
    newest = list(table.recaps.written().items())[: -MOST_RECAPS - 1 : -1]
    return tuple(SheetLine(label=f"{day:%A} {day.day} {day:%B %Y}", text=text) for day, text in newest if text)

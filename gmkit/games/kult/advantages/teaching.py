"""Teaching gmkit an Advantage: shapes to start from, and a line read back."""

from gmkit.core.text.words import counted, listed, match, signed
from gmkit.effects import clauses as c
from gmkit.effects.lessons import Held, Teaching
from gmkit.games.kult.advantages.lines import Advantage, amount, number
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves.catalog import MOVES
from gmkit.games.kult.tables import ATTRIBUTES

SHAPES = {
    "A Move": "roll perception",
    "A Move with Edges": "roll violence; edges 3,2,1",
    "A bonus": "+1 to Endure Injury",
    "More Harm": "+1 harm while in close quarters",
    "A reminder with uses": "once per scene",
}


def _sentence(clause: c.Clause, whole: Advantage, holder: Character | None) -> str:
    match clause.does:
        case c.Roll(attribute):
            return f"A Move on {attribute.title()}{f' ({signed(holder.attribute(attribute))})' if holder else ''}."
        case c.Edges((full, partial, failure)):
            banks = f"Banks {counted(full, 'Edge')} on a full success, {partial} on a partial, {failure} on a failure"
            return f"{banks}{'' if whole.attribute else ', but it rolls nothing yet: add “roll” and an Attribute'}."
        case c.Uses(count):
            return f"{counted(number(count), 'use')} a {whole.per}."
        case c.Bonus() as bonus:
            return _bonus(clause, bonus, holder)
    return ""


def _bonus(clause: c.Clause, bonus: c.Bonus, holder: Character | None) -> str:
    names = [each.name for each in bonus.on if each.name]
    if bonus.to == "harm":
        what, known = (
            f"Harm with {listed(names) or 'any attack'}",
            [it.name for it in holder.weapons] if holder else names,
        )
    else:
        what, known = (
            f"to {listed(names) or 'every roll'}",
            [*MOVES, *ATTRIBUTES, *(holder.advantages if holder else ())],
        )
    limits = f" while {clause.during}" * bool(clause.during) + f" against {clause.against}" * bool(clause.against)
    strange = "".join(f" They have nothing called “{name}”." for name in names if not match(name, known))
    return f"{signed(amount(bonus))} {what}{limits}.{strange}"


def reading(line: c.Line, holder: Character | None, level: int) -> list[str]:
    whole = Advantage("", "", line.at(level))
    return [_sentence(each, whole, holder) for each in whole.line.clauses]


TEACHING = Teaching("Advantage", lambda pc: [Held(name, "Advantage") for name in pc.advantages], reading, SHAPES)

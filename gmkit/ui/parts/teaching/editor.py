"""The effect editor: one line, read back as it is typed. With no name, all that is untaught, and its suggestions."""

from dataclasses import dataclass
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.core.text.words import fold, listed
from gmkit.effects.lessons import Held, Lesson, Teaching, lesson
from gmkit.effects.lines import NO_LINES, NamedLine, cell_with
from gmkit.effects.parser import NOTHING, parse
from gmkit.files.formats.grids import tidy
from gmkit.ui.part import Teach, intent
from gmkit.ui.parts.teaching.intents import Teaches


@dataclass(frozen=True)
class Pending:
    """Something with no line yet, and one who holds it."""

    lesson: Lesson
    holder: Any
    suggestion: str | None


class EffectEditor(Teaches):
    """Open it with `window.teach`."""

    template = "editor.html"

    def context(self, state: Any) -> dict[str, Any] | None:
        asked, teaching = self.window.teaching, self.table.game.teaching
        if asked is None or teaching is None:
            return None
        names = {"asked": asked, "teaching": teaching, "read": self._read}
        if not asked.name:
            pending = self._pending(state, asked)
            offered = {each.lesson.name: each.suggestion for each in pending if each.suggestion}
            return names | {"pending": pending, "offered": offered}
        holder = self._holder(state, asked)
        found = self._lesson(asked.name, holder)
        suggestion = found.suggestion(teaching)
        line, note = found.line.text if found.line else suggestion or "", _note(found)
        return names | {
            "holder": holder,
            "lesson": found,
            "suggestion": suggestion,
            "line": line if asked.line is None else asked.line,
            "note": note if asked.note is None else asked.note,
            "others": self.table.effects.lessons(holder) if holder else [],
        }

    @property
    def _teaching(self) -> Teaching:
        assert self.table.game.teaching
        return self.table.game.teaching

    def _read(self, text: str, holder: Any, level: int) -> tuple[list[str], str]:
        """Its sentences, and what is wrong with it."""
        assert self.table.game.effects
        line = NamedLine.read("", tidy(text), self.table.game.effects)
        return self._teaching.reading(line.line, holder, level), line.problem

    def _holder(self, state: Any, asked: Teach) -> Any:
        return (asked.seated and state.get(asked.holder.id)) or asked.holder

    def _lesson(self, name: str, holder: Any) -> Lesson:
        effects = self.table.effects
        held = (each for each in (effects.lessons(holder) if holder else ()) if fold(each.name) == fold(name))
        own = self._teaching.own_lines(holder) if holder else NO_LINES
        return next(held, None) or lesson(Held(name), effects.lines, own, self.table.books.book)

    def _pending(self, state: Any, asked: Teach) -> list[Pending]:
        found: dict[str, Pending] = {}
        for holder in [*filter(None, [self._holder(state, asked)]), *state.roster]:
            for each in self.table.effects.lessons(holder):
                wanted = each.untaught or (each.line is None and each.sort in ("Adder", "Boon"))
                suggestion = each.suggestion(self._teaching) if wanted and not each.line else None
                if each.untaught or suggestion:
                    found.setdefault(fold(each.name), Pending(each, holder, suggestion))
        return list(found.values())

    @intent
    def turn_to(self, name: str = "", who: str = "") -> None:
        if asked := self.window.teaching:
            self.window.teach(name, self.table.state.get(who) or self._holder(self.table.state, asked))
            assert self.window.teaching
            self.window.teaching.from_list = not asked.name

    @intent
    def type_line(self, value: str) -> None:
        if self.window.teaching:
            self.window.teaching.line = value

    @intent
    def type_note(self, value: str) -> None:
        if self.window.teaching:
            self.window.teaching.note = value

    @intent
    def start_from(self, line: str) -> None:
        if asked := self.window.teaching:
            asked.line, asked.starts = line, asked.starts + 1

    @intent
    def save(self, name: str, line: str, note: str, nothing: bool = False) -> None:
        """It goes where the line that holds now is: in the holder's own cell, or else in the campaign's file."""
        asked, state = self.window.teaching, self.table.state
        if asked is None or asked.name != name:
            return
        if not (line := NOTHING if nothing else tidy(line)):
            raise RuleError("Pick a shape or type a line. If there is nothing for gmkit to do, say “Nothing to run”.")
        holder = self._holder(state, asked)
        if not self._lesson(name, holder).own:
            self.table.effects.set(name, line, note)
        elif asked.seated and state.get(holder.id) and self.table.game.effects:
            parse(line, self.table.game.effects)
            cell = self.table.game.rows.cells(holder).get("effects", "")
            self.act(self.table.game.edit, holder.id, effects=cell_with(cell, name, line))
        else:
            raise RuleError(f"{holder.name} has a line of their own for {name}. Change it in their effects cell.")
        self.window.say(f"{name} has nothing to run." if nothing else f"{name} is taught.")
        self.window.teaching = None
        if asked.from_list and self._pending(self.table.state, asked):
            self.window.teach("", holder)

    @intent
    def accept(self, lines: dict[str, str]) -> None:
        """These are the lines that the GM saw. One that has been taught since stays as it is."""
        new = {name: line for name, line in lines.items() if not self.table.effects.lines.get(name)}
        for name, line in new.items():
            self.table.effects.set(name, line)
        self.window.say(f"Taught: {listed(new)}." if new else "")
        if self.window.teaching and not self._pending(self.table.state, self.window.teaching):
            self.close()

    @intent
    def close(self) -> None:
        self.window.teaching = None


def _note(found: Lesson) -> str:
    """An unreadable line's note begins with the line itself."""
    if not found.line:
        return ""
    return found.line.note.removeprefix(found.line.text).strip() if found.line.problem else found.line.note

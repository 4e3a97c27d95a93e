"""The cards in front of the GM, to lock, reroll, edit, keep, export and send into the fight."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from gmkit.core.errors import FileError, RuleError
from gmkit.core.npcs.kinds import STORY
from gmkit.core.roster.columns import cell_text
from gmkit.files.encounter import Encounter, Row, combine
from gmkit.files.names import stem_of
from gmkit.files.npcs import Made
from gmkit.ui.npcs.candidates import Candidate, Candidates
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.loading.notice import LoadNotice
from gmkit.ui.parts.roster.editor import Editor, form_of


class NpcCards(Part):
    template = "cards.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.game = self.table.game
        self.candidates = Candidates.load(self.table)
        self.editor = CandidateEditor(window, self)
        self.notice = LoadNotice(window)

    def show_made(self, made: Made, seed: int) -> None:
        """They are Hidden if those before them were: one sent in the open by oversight cannot be unseen."""
        before = [candidate.encounter(self.game).rows[0].member.hidden for candidate in self.candidates.shown]
        hidden = {"hidden": "yes"} if before and all(before) and not made.encounter.rows[0].member.is_pc else {}
        rows = zip(made.encounter.rows, made.requests, strict=True)
        self._show([Candidate.made(self.game, row.cells | hidden, request) for row, request in rows], seed)
        about = {"title": made.encounter.title, "notes": made.encounter.notes}
        self._set(self.candidates.but(**about, cost=made.cost, remarks=made.remarks))

    def show_rows(self, rows: Sequence[Row]) -> None:
        """Show copies of NPCs from the shelf, the table or a file."""
        kept = self._kept()
        self._show([Candidate.ready_made(self.game, row, row.cells in kept) for row in rows])

    def context(self, state: Any) -> dict[str, Any]:
        party = [each for each in state.roster if each.is_pc]
        here = {(each.origin, each.entry) for each in state.roster}
        kept, shown = self._kept(), []
        for candidate in self.candidates.shown:
            npc = candidate.encounter(self.game)
            (row,) = npc.rows
            shown.append(
                {
                    "candidate": candidate,
                    "member": row.member,
                    "card": self.table.effects.card(row.member, self._rules(), party, row.dice or row.count),
                    "warnings": npc.warnings,
                    "kind": candidate.kind_in(self.game),
                    "send": self._sending([{"member": row.member}]),
                    "is_here": (row.origin, row.member.entry) in here,
                    "is_kept": candidate.cells in kept,
                    "was_kept": candidate.shelved in kept,
                }
            )
        return {"shown": shown, "sides": self.game.rows.by_name["side"].choices, "send_all": self._sending(shown)}

    def _sending(self, shown: Sequence[dict[str, Any]]) -> str:
        if all(each["member"].side == "neutral" for each in shown):
            return "Bring into the scene" if len(shown) == 1 else "Bring all into the scene"
        return f"Send into the {'fight' if self.game.has_rounds else 'scene'}" if len(shown) == 1 else "Send all"

    def find(self, key: str) -> Candidate:
        for candidate in (*self.candidates.shown, *self.candidates.earlier):
            if candidate.key == key:
                return candidate
        raise RuleError("That card has been put away.")

    def put(self, candidate: Candidate, **more: object) -> None:
        """Show this in place of its old self. A group's notes follow its name, and its cost goes with any change."""
        now, old, new = self.candidates, self.find(candidate.key).cells, candidate.cells
        same = old | {"hidden": ""} == new | {"hidden": ""}
        self._set(
            now.but(
                shown=[candidate if each.key == candidate.key else each for each in now.shown],
                notes=now.notes.replace(f"** {old['name']},", f"** {new['name']},"),
                cost=now.cost if same else "",
                **more,
            )
        )

    def send_rows(self, rows: Sequence[Row], again: bool = False, title: str = "", notes: str = "") -> None:
        """Put copies on the table. Unless `again`, leave out whoever has a copy there."""
        here = {(each.origin, each.entry) for each in self.table.state.roster}
        new = [row for row in rows if again or (row.origin, row.member.entry) not in here]
        if not new:
            return self.window.say("They are already on the table.")
        names = [
            each.name for each in self.notice.load(Encounter(self.game, tuple(new), title, notes), again=True).seated
        ]
        if len(names) == 1:
            return self.window.say(f"{names[0]} is on the table.")
        return self.window.say(f"{len(names)} NPCs are on the table." if names else "Nobody was added.")

    def _set(self, candidates: Candidates) -> None:
        self.candidates = candidates
        candidates.save(self.table)

    def _show(self, candidates: list[Candidate], seed: int | None = None) -> None:
        self.editor.close()
        self._set(self.candidates.showing(candidates, seed))

    def _kept(self) -> list[dict[str, str]]:
        """Nobody, if the shelf's file is at fault: its own part says so."""
        with suppress(FileError):
            return [row.cells for row in self.table.shelf.kept.rows]
        return []

    def _rules(self) -> Any:
        """The book, if the house rules' file is at fault: the page says so."""
        with suppress(FileError):
            return self.table.rules
        return None

    def _all(self) -> Encounter:
        npcs = combine([candidate.encounter(self.game) for candidate in self.candidates.shown])
        return replace(npcs, title=self.candidates.title, notes=self.candidates.notes)

    @intent
    def send(self, key: str) -> None:
        self.send_rows(self.find(key).encounter(self.game).rows)

    @intent
    def send_another(self, key: str) -> None:
        self.send_rows(self.find(key).encounter(self.game).rows, again=True)

    @intent
    def send_all(self) -> None:
        self.send_rows(self._all().rows, title=self.candidates.title, notes=self.candidates.notes)

    @intent
    def hide_all(self, value: bool) -> None:
        for candidate in self.candidates.shown:
            self.set_cell(candidate.key, "hidden", value)

    @intent
    def keep(self, key: str) -> None:
        candidate = self.find(key)
        kept = self.table.shelf.swap(candidate.shelved, candidate.cells) or candidate.cells
        self.put(candidate.but(cells=kept, shelved=kept))
        self.window.say(f"{kept['name']} is on the shelf.")

    @intent
    def keep_all(self) -> None:
        for candidate in self.candidates.shown:
            self.keep(candidate.key)
        self.window.say("They are all on the shelf.")

    @intent
    def discard(self, key: str) -> None:
        candidate = self.find(key)
        self.table.shelf.swap(candidate.cells, None)
        self.put(candidate.but(shelved=None))
        self.window.say(f"{candidate.cells['name']} is off the shelf. Keep puts them back.")

    @intent
    def lock(self, key: str, part: str) -> None:
        candidate = self.find(key)
        self.put(candidate.but(locks=candidate.locks ^ {part}))

    @intent
    def reroll(self, key: str, option: str = "", value: str = "") -> None:
        old = self.find(key)
        new = old.rerolled(self.game, {option: value} if option else {}, self.table.lists)
        if new.cells == old.cells:
            self.window.say("That changed nothing. Unlock a part to roll it again.")
        else:
            self.put(new, seed=None, earlier=self.candidates.earlier_with([old.twin()]))

    @intent
    def set_cell(self, key: str, column: str, value: str | bool) -> None:
        self.put(self.find(key).edited(self.game, {column: cell_text(value or None)}))

    @intent
    def edit(self, key: str, column: str = "name") -> None:
        self.editor.focus = column
        self.editor.edit(self.find(key).key)

    @intent
    def bring_back(self, key: str) -> None:
        self._show([self.find(key)])

    @intent
    def export(self, shape: Literal["md", "html", "csv"]) -> None:
        npcs = self._all()
        title = npcs.title or (npcs.rows[0].member.name if len(npcs.rows) == 1 else "NPCs")
        cards = self.table.read(npcs).cards(self.table.party(), self.table.rules)
        data = npcs.csv() if shape == "csv" else (cards.markdown() if shape == "md" else cards.html(title)).encode()
        self.window.download(f"{stem_of(title) or 'npc'}.{shape}", data)


class CandidateEditor(Editor):
    """The table's own form, on a card that is not on the table."""

    def __init__(self, window: Window, cards: NpcCards) -> None:
        super().__init__(window)
        self.cards = cards
        self.focus = "name"

    def context(self, state: Any) -> dict[str, Any] | None:
        if self.who is None:
            return None
        (row,) = self.cards.find(self.who).encounter(self.table.game).rows
        cells = self.table.game.rows.cells(row.member) | {"count": row.cells.get("count", "")}
        return form_of(self.table, row.member, cells, is_row=True, more=STORY) | {"focus": self.focus}

    @intent
    def save(self, fields: dict[str, str | bool]) -> None:
        changes = {name: cell_text(value or None) for name, value in fields.items()}
        candidate = self.cards.find(self.who or "")
        self.cards.put(candidate.edited(self.table.game, changes))
        if any(
            each.origin == candidate.origin and each.entry == candidate.cells["name"].casefold()
            for each in self.table.state.roster
        ):
            self.window.say("That changed the card. The copy on the table has an Edit of its own.")
        self.close()

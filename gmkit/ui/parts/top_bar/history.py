"""Undo and redo."""

from gmkit.ui.part import Part, intent


class History(Part):
    template = "history.html"
    keys = {"Z": "Undo", "Y": "Redo", "Esc": "Leave a field, a menu or a form", "?": "These keys"}

    @intent
    def undo(self) -> None:
        undone = self.table.undo()
        self.window.say(f"Undone: {undone}" if undone else "There is nothing to undo.")

    @intent
    def redo(self) -> None:
        redone = self.table.redo()
        self.window.say(f"Redone: {redone}" if redone else "There is nothing to redo.")

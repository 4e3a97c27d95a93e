"""For any part with a button that opens the effect editor."""

from gmkit.core.text.words import counted
from gmkit.files.reading import Upload
from gmkit.ui.part import Part, intent


class Teaches(Part):
    @intent
    def teach(self, name: str = "", who: str = "") -> None:
        """With no name, it shows all that is untaught, with the book's suggestions."""
        self.window.teach(name, self.table.state.get(who))

    @intent
    def add_book(self, value: Upload) -> None:
        entries = self.table.books.add(value)
        self.window.say(f"{value.name} is now among the campaign's books, with {counted(entries, 'entry', 'entries')}.")

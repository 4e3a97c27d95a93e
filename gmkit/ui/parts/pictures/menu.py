"""The top bar's Show menu, which also takes whatever is dropped or pasted on the panel."""

from gmkit.core.errors import RuleError
from gmkit.files.reading import Upload
from gmkit.table.seats.phones import Seats
from gmkit.ui.part import Part, intent


class Portraits(Part):
    """A base for a part that takes portraits."""

    @intent
    def set_portrait(self, who: str, value: Upload | None = None) -> None:
        self.table.set_portrait(who, value)


class ShowMenu(Portraits):
    template = "menu.html"

    @property
    def has_phones(self) -> bool:
        return bool(self.setup(Seats).phones)

    @intent
    def show_picture(self, value: Upload, to: str = "") -> None:
        self._show(value.name, value, "", to)

    @intent
    def show_text(self, text: str, to: str = "") -> None:
        if not text.strip():
            raise RuleError("Type or paste a passage first.")
        self._show("The passage", None, text, to)

    @intent
    def take_back(self, who: str) -> None:
        self.table.show(to=who)

    def _show(self, what: str, picture: Upload | None, text: str, to: str) -> None:
        state = self.table.show(picture, text=text, to=[to] if to else []).state
        where = f"is with the player of {state.find(to).name}" if to else "is on the players' screen"
        self.window.say(f"{what} {where}{', once you Unblank' if self.table.blanked else ''}.")

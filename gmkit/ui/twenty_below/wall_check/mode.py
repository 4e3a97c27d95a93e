"""What every mode of the Wall check lets the GM say about the next roll."""

from gmkit.ui.part import Window, intent
from gmkit.ui.twenty_below.selection import Selecting


class Rolling(Selecting):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.secret = False
        """It stays on until it is switched off: a roll shown by mistake cannot be taken back."""
        self.rolled()

    def rolled(self) -> None:
        """Forget the choices that were for one roll."""
        self.edge = ""
        self.switched: set[str] = set()

    @intent
    def set_edge(self, value: str) -> None:
        self.edge = value

    @intent
    def switch(self, source: str) -> None:
        self.switched ^= {source}

    @intent
    def toggle_secret(self) -> None:
        self.secret = not self.secret

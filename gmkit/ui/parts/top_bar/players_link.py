"""The top bar's controls for the players' screen."""

from collections.abc import Sequence

from markupsafe import Markup

from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.pictures.menu import ShowMenu


class PlayersLink(Part):
    template = "players_link.html"
    keys = {"B": "Blank the players' screen, or show it"}

    def __init__(self, window: Window, addresses: Sequence[str]) -> None:
        super().__init__(window)
        self.show = ShowMenu(window)
        self.link = addresses[0] if addresses else ""
        self.codes = {address: _qr_code(address) for address in addresses[1:]}

    @intent
    def blank(self, blanked: bool) -> None:
        self.table.blank(blanked)


def _qr_code(address: str) -> Markup:
    import segno

    return Markup(segno.make_qr(address).svg_inline(scale=6, light="#fff", title="QR code"))

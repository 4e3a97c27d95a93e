"""The players' screen as HTML, for the widget and the served page alike."""

from functools import cache

from markupsafe import Markup

from gmkit.core.player_view import PlayerView
from gmkit.display.templates import templates
from gmkit.ui.players.alike import merged


def draw(view: PlayerView | None) -> str:
    """With no view, a notice that does not say why: the cause is the GM's."""
    return templates().get_template("ui/players/screen.html").render(view=view, merged=merged)


@cache
def qr_code(address: str) -> Markup:
    import segno

    return Markup(segno.make_qr(address).svg_inline(scale=6, light="#fff", title="QR code", omitsize=True))


def draw_invitation(address: str) -> str:
    return Markup("<h2>Take a seat</h2>{}<p>Scan this with your phone, on the same Wi-Fi.</p>").format(qr_code(address))

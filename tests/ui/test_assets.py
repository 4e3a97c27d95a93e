"""A widget is sent the modules and the styles that it uses, and no others."""

import re
from base64 import b64decode
from pathlib import Path

import gmkit
from gmkit.ui import assets


def modules_of(source):
    held = [b64decode(each).decode() for each in re.findall(r'base64,([^"]+)"', source)]
    return set(re.findall(r"sourceURL=gmkit/ui/(.+)", source)).union(*map(modules_of, held))


def test_the_players_get_no_module_that_sends_an_intent():
    screen, dashboard = gmkit.PlayerScreen(), gmkit.Dashboard()
    assert modules_of(screen._esm) == {
        "players/static/screen.js",
        "players/static/fit.js",
        *(f"static/{name}.js" for name in ("boxes", "host", "morph", "pictures")),
    }
    assert "static/controls.js" in modules_of(dashboard._esm)
    screen.close()
    dashboard.close()


def test_a_panel_has_every_stylesheet_but_those_of_the_players_pages():
    folder, dashboard = Path(assets.__file__).parent, gmkit.Dashboard()
    left_out = {path.parent for path in folder.rglob("*.css") if path.read_text("utf-8") not in dashboard._css}
    assert left_out == {folder / "players" / "static", folder / "seats" / "static"}
    dashboard.close()

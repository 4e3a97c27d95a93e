"""A widget is sent the modules that it imports, and no others."""

import re
from base64 import b64decode

import gmkit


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

"""A widget is sent the modules that it imports, and no others."""

import re

import gmkit


def modules_of(widget):
    return set(re.findall(r'"([\w/]+\.js)": \[', str(widget._esm)))


def test_the_players_get_no_module_that_sends_an_intent():
    screen, dashboard = gmkit.PlayerScreen(), gmkit.Dashboard()
    assert modules_of(screen) == {"players/static/screen.js", "static/heartbeat.js", "static/morph.js"}
    assert "static/controls.js" in modules_of(dashboard)
    screen.close()
    dashboard.close()

"""Short ways to work Greenland's panels."""

import json


def pick(gm, name):
    gm.click(name, gm.row(name, "Sides"), exact=True)


def type_in(gm, line):
    gm.enter("Real dice", line, "Action")
    assert not gm.refusal


def undo(gm, steps=1):
    for _ in range(steps):
        gm.click("Undo")


def top(gm):
    return gm.table.state.stack[-1]


def send_twice(gm, control, **typed):
    """Both halves of a double click, sent before the page is drawn again. The first empties the form."""
    message = {"part": control.find_parent(attrs={"data-slot": True})["data-slot"], "intent": control["data-do"]}
    for fields in (typed, dict.fromkeys(typed, "")):
        gm._ask(message | {"args": json.loads(control["data-args"]) | fields})
        assert not gm.refusal

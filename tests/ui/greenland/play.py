"""Short ways to work Greenland's panels."""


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

"""Working whatever controls a page has, without knowing what they are."""

from tests.ui.page import is_text_field, name_of, options_of

LINES = ("3", "4 7", "5 3", "12", "4 7 / 9 2 1", "-1", "", "Prone", "<b>Å</b>")
FILE = "wolves.csv", b"name,count\nWolf,2\n"
LEFT_ALONE = {
    "undo", "redo", "restore", "Game",  # They swap the game under whoever is keeping a record of it.
    "blank",  # It would leave nothing to check on the players' screen.
    "fit", "Ladder", "Evening",  # Long forecasts.
}  # fmt: skip
"""By intent or label."""


class EveryMenu:
    def __contains__(self, _):
        return True


def tabs(gm):
    return [name_of(tag) for tag in gm.tags() if tag.get("role") == "tab"]


def controls(gm):
    """All that can be worked now, but for the tabs: in the open menu or sheet, else anywhere."""
    return [
        tag
        for tag in gm.tags(gm.on_top())
        if (tag.has_attr("data-do") or tag.has_attr("data-menu"))
        and not tag.has_attr("disabled")
        and tag.get("role") != "tab"
        and tag.get("data-do") not in LEFT_ALONE
        and not (tag.name in ("button", "select") and name_of(tag) in LEFT_ALONE)
    ]


def work(gm, tag, number):
    """Use a control. `number` picks the option, or the field and what is typed there."""
    line = LINES[number % len(LINES)]
    if tag.name == "form":
        if fields := tag.find_all(lambda each: is_text_field(each) and not each.has_attr("disabled")):
            gm.fill(field := fields[number % len(fields)], line)
            tag = field.find_parent("form")
        if any(each is tag for each in gm.tags()):  # A live form has been sent by now, and may be gone.
            gm.submit(tag, number)
    elif tag.name == "select":
        if options := list(options_of(tag)):
            gm.choose(tag, options[number % len(options)])
    elif tag.get("type") == "file":
        gm.upload(*FILE, label=tag)
    elif is_text_field(tag):
        gm.fill(tag, line)
    else:
        gm.click(tag)


def draw_every_menu(gm):
    """Of the open tab."""
    gm.draw_menus(EveryMenu())


def draw_every_tab(gm):
    gm.key("Control+k")
    gm.key("Escape")
    gm.key("Escape")
    for tab in tabs(gm):
        gm.tab(tab)
        draw_every_menu(gm)

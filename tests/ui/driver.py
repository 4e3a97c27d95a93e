"""A GM with no browser: it works any panel through the messages that `ui/static/controls.js` sends.

    gm = Driver(table)                      # or Driver(table, gmkit.WallCheckPanel)
    gm.click("Dock ambush")
    gm.click("Slow", gm.row("Rooftop sniper"))
    gm.line("4 7")
    assert "a hit" in gm.text("Wall check") and not gm.refusal

A control is found by its label or text: the whole of it, else any part of it, in an open menu or sheet first.
`within` is a tag, or the name of a region, group, row or dialog. A tag is good only until the next input.
"""

import json
import threading
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from bs4 import Tag

import gmkit
from tests.ui.page import (
    FIELDS,
    Page,
    closest,
    drawn_value,
    identity,
    in_sight,
    is_text_field,
    name_of,
    options_of,
    role_of,
    text_of,
)


class Driver:
    """Any trouble on the page fails the test, unless `expects_trouble` is set. A failure of gmkit's always does."""

    def __init__(self, table, panel=gmkit.Dashboard, expects_trouble=False):
        self.expects_trouble = expects_trouble
        self._panel, self._ids = panel, count()
        self._show(table)

    def _show(self, table):
        self.refusal = self.toast = ""
        self.downloads, self._unchecked = {}, []
        self._typed, self._menus, self._focus = {}, [], None
        self._page = Page({})
        with self._answered():
            self.widget = self._panel(table)
            self._receive({"parts": self.widget._first})
            self.widget.send = self._receive
            self.widget._receive(None, {"hello": True}, [])

    @property
    def table(self):
        return self.widget.table

    def reload(self):
        """A new widget on a newly opened table, as a reloaded page has. Gives that table."""
        self._earlier = getattr(self, "_earlier", self.table)  # A scratch table's folder lasts as long as it does.
        self.close()
        self._show(gmkit.open_table(self.table.folder, self.table.game.id))
        return self.table

    def close(self):
        self.widget.close()

    # Reading the page

    @property
    def page(self):
        """The whole page for BeautifulSoup, hidden parts included."""
        return self._page.root

    def text(self, within=None):
        return text_of(self._scope(within), self._open_menus())

    def tags(self, within=None):
        """Every tag in sight."""
        return [each for each in in_sight(self._scope(within), self._open_menus()) if isinstance(each, Tag)]

    def on_top(self):
        """The open menu, else the open sheet, else None."""
        return (self._open_menus() or [self._sheet()])[-1]

    def region(self, name, within=None):
        """The region, group, row, dialog or card of this name."""
        roles = ("region", "group", "row", "dialog", "article", "form", "radiogroup")
        return self._find(name, within, lambda tag: role_of(tag) in roles, labelled=True)

    group = row = region

    def button(self, name, within=None, exact=False):
        return self._find(name, within, _is_clickable, exact)

    def field(self, label, within=None):
        return self._find(label, within, lambda tag: tag.name in FIELDS)

    def has(self, name, within=None):
        """Whether a control with this in its name is in sight."""
        controls = [tag for tag in self.tags(within) if _is_clickable(tag) or tag.name in FIELDS]
        return any(name.casefold() in name_of(tag).casefold() for tag in controls)

    def pressed(self, name, within=None):
        """Whether this button is pressed, or this box ticked."""
        tag = self.button(name, within)
        return self.value(tag) if tag.name == "input" else "true" in (tag.get("aria-pressed"), tag.get("aria-selected"))

    def value(self, field, within=None):
        """What a field, or the field with this label, holds."""
        field = self.field(field, within) if isinstance(field, str) else field
        drawn = drawn_value(field)
        before, typed = self._typed.get(identity(field), (drawn, drawn))
        return typed if before == drawn and (field.name != "select" or typed in options_of(field)) else drawn

    def chosen(self, label, within=None):
        """The text that a select shows."""
        select = self.field(label, within)
        return options_of(select).get(self.value(select), "")

    # Working it

    def click(self, what, within=None, exact=False):
        """A button, a box, a menu's button, or anything else with an intent."""
        tag = self.button(what, within, exact) if isinstance(what, str) else what
        assert not tag.has_attr("disabled"), f"{name_of(tag)} is disabled"
        self._focus = None
        self._menus = [key for key, menu in zip(self._menus, self._open_menus(), strict=False) if _holds(menu, tag)]
        form = self.page.find("form", id=tag["form"]) if tag.has_attr("form") else tag.find_parent("form")
        if tag.name == "input":
            self._change(tag, tag.get("type") == "radio" or not self.value(tag))
        elif tag.has_attr("data-menu"):
            self._open(tag)
        elif tag.has_attr("data-do"):
            self._send(tag)
        else:
            assert form and tag.get("type") != "button", f"{name_of(tag)} does nothing"
            self._submit(form, tag)

    def menu(self, name, within=None):
        """Open a menu, and give it."""
        self.click(self._find(name, within, lambda tag: tag.has_attr("data-menu")))
        return self._open_menus()[-1]

    def tab(self, name):
        self.click(self._find(name, None, lambda tag: tag.get("role") == "tab"))

    def choose(self, label, option, within=None):
        """Choose by an option's value, its text, or part of its text."""
        select = self._find(label, within, lambda tag: tag.name == "select") if isinstance(label, str) else label
        options = options_of(select)
        found = [value for value, text in options.items() if option in (value, text)]
        found += [value for value, text in options.items() if option.casefold() in text.casefold()]
        assert found, f"No {option} among {list(options.values())}"
        self._change(select, found[0])

    def fill(self, label, text, within=None):
        """Replace a field's text, without pressing Enter."""
        field = self._find(label, within, is_text_field) if isinstance(label, str) else label
        self._focus = identity(field)
        self._change(field, text)

    def enter(self, label, text, within=None):
        """Replace a field's text, and submit its form."""
        self.fill(label, text, within)
        self.key("Enter")

    def submit(self, form, number=0):
        """By one of its buttons: the first, as Enter does."""
        buttons = form.find_all(lambda tag: tag.name == "button" and tag.get("type") != "button") or [None]
        self._submit(form, buttons[number % len(buttons)])

    def draw_menus(self, slots):
        """Have the insides of several menus drawn at once, which no GM can do."""
        self._ask({"menus": slots})

    def line(self, text, enter=True):
        """Type in the field that has the focus, or that a digit would start typing in."""
        field = self._focused() or (text[:1].isdigit() and self._bound(lambda tag: tag.has_attr("data-digits")))
        assert field, f"Nothing would take {text!r}"
        (self.enter if enter else self.fill)(field, text)

    def key(self, key):
        """Press a key that a control has in `data-key`. Enter in a field submits it, and Escape closes a menu."""
        field, self._focus = self._focused(), None
        if key == "Enter" and field:
            if form := field.find_parent("form"):
                self.submit(form)
        elif key == "Escape" and self._open_menus():
            self._menus = []
        elif control := self._bound(lambda tag: key in tag.get("data-key", "").split()):
            if control.name in FIELDS:
                self._focus = identity(control)
            else:
                self.click(control)
        else:
            assert key == "Escape", f"No control in sight takes the key {key}"

    def upload(self, name, data=None, label="", within=None):
        """Give a file input the file at this path, or these bytes under this name."""
        control = self._find(label, within, lambda tag: tag.get("type") == "file") if isinstance(label, str) else label
        data = Path(name).read_bytes() if data is None else data
        self.widget._receive(None, {"chunk": 0}, [memoryview(data)])
        self._send(control, upload=Path(name).name)

    # What the browser does

    def _scope(self, within):
        return self.region(within) if isinstance(within, str) else self.page if within is None else within

    def _find(self, name, within, wanted, exact=False, labelled=False):
        tags = [tag for tag in self.tags(within) if wanted(tag)]
        if on_top := self.on_top():
            tags.sort(key=lambda tag: not _holds(on_top, tag))
        if labelled:
            tags.sort(key=lambda tag: not tag.has_attr("aria-label"))
        named = [(name_of(tag), tag) for tag in tags]
        found = [tag for text, tag in named if text == name]
        found += [tag for text, tag in named if not exact and name.casefold() in text.casefold()]
        assert found, f"No {name!r} in sight, among {[text[:40] for text, _ in named]}"
        return found[0]

    def _sheet(self):
        if any('class="sheet' in html for html in self._page.slots.values()):
            return next((tag for tag in self.tags() if "sheet" in tag.get("class", ())), None)
        return None

    def _bound(self, wanted):
        return next((tag for tag in self.tags(self._sheet()) if wanted(tag) and not tag.has_attr("disabled")), None)

    def _focused(self):
        fields = filter(is_text_field, self.tags()) if self._focus else ()
        return next((tag for tag in fields if identity(tag) == self._focus), None)

    def _open_menus(self):
        menus = []
        for key in self._menus:
            buttons = (tag for tag in in_sight(self.page, menus) if isinstance(tag, Tag) and tag.has_attr("data-menu"))
            if not (button := next((tag for tag in buttons if identity(tag) == key), None)):
                break
            menus.append(button.find_next_sibling())
        del self._menus[len(menus) :]
        return menus

    def _open(self, button):
        self._menus.append(identity(button))
        if button.find_next_sibling().find(attrs={"data-apart": True}):
            self._ask({})
        for menu in self._open_menus()[-1:]:
            first = menu.find(attrs={"data-first": True}) or menu.find(["button", "input", "select"])
            self._focus = first and identity(first)

    def _change(self, field, value):
        if field.get("type") == "radio":
            for other in field.find_parent("form").find_all("input", attrs={"name": field["name"]}):
                self._typed[identity(other)] = drawn_value(other), False
        live = closest(field, "data-live")
        if field.has_attr("data-do") and not live:
            return self._send(field, {"value": value}, stay=field.get("type") == "checkbox")
        self._typed[identity(field)] = drawn_value(field), value
        return live and self._send(live, {"value": value} if live is field else self._fields_of(live), stay=True)

    def _fields_of(self, form):
        fields = {}
        for field in form.find_all(FIELDS, attrs={"name": True, "disabled": False}):
            value, kind = self.value(field), field.get("type")
            if kind == "file" or (kind == "radio" and not value):
                continue
            if value != drawn_value(field) or not form.has_attr("data-changed"):
                fields[field["name"]] = field["value"] if kind == "radio" else value
        return {"fields": fields} if form.has_attr("data-changed") else fields

    def _submit(self, form, button):
        fields = [*form.find_all(is_text_field), *form.find_all("input", type="checkbox")]
        cleared = [identity(tag) for tag in fields] if form.has_attr("data-clear") else []
        self._send(form, self._fields_of(form) | _args_of(button))
        for key in () if self.refusal else cleared:
            self._typed.pop(key, None)

    def _send(self, control, args=None, stay=False, **more):
        stay = stay or closest(control, "data-stay") or not closest(control, "popover")
        part, before = closest(control, "data-slot")["data-slot"], self._wanting_focus()
        self._ask({"part": part, "intent": control["data-do"], "args": _args_of(control) | (args or {}), **more})
        if not self.refusal:
            self._menus = self._menus if stay else self._menus[:-1]
            self._focus = next((key for key in self._wanting_focus() if key not in before), self._focus)
        if self._typed:
            present = {identity(tag) for tag in self.page.find_all(FIELDS)}
            self._typed = {key: typed for key, typed in self._typed.items() if key in present}

    def _wanting_focus(self):
        if not any("autofocus" in html for html in self._page.slots.values()):
            return []
        return [identity(tag) for tag in self.tags() if tag.has_attr("autofocus")]

    def _ask(self, message):
        menus = [slot["data-slot"] for menu in self._open_menus() for slot in menu.select("[data-apart]")]
        self.refusal = self.toast = ""
        with self._answered():
            self.widget._receive(None, {"id": next(self._ids), "menus": menus, **message}, [])

    @contextmanager
    def _answered(self):
        """Wait for any work that this starts, such as a forecast, and then look for trouble."""
        before = set(threading.enumerate())
        yield
        while started := set(threading.enumerate()) - before:
            started.pop().join()
        self._check()

    def _receive(self, message, buffers=()):
        message = json.loads(json.dumps(message))
        self._page.slots |= message.get("parts", {})
        self.refusal, self.toast = message.get("refusal", self.refusal), message.get("said") or self.toast
        self.downloads |= dict(zip(message.get("downloads", ()), buffers, strict=True))
        self._unchecked += [*message.get("parts", {}).values(), message.get("refusal", "")]
        if threading.current_thread() is threading.main_thread():
            self._check()

    def _check(self):
        texts, self._unchecked = self._unchecked, []
        for text in texts:
            assert "gmkit failed here" not in text, text
            assert self.expects_trouble or 'class="trouble' not in text, text


def _is_clickable(tag):
    if tag.name in FIELDS:
        return tag.get("type") in ("checkbox", "radio")
    return tag.name == "button" or (tag.has_attr("data-do") and tag.name != "form")


def _args_of(tag):
    return json.loads(tag.get("data-args", "{}")) if tag else {}


def _holds(outer, tag):
    return any(parent is outer for parent in tag.parents)

"""A panel's page as a browser would hold it: slots nested in each other, and what is in sight."""

from bs4 import BeautifulSoup, NavigableString, Tag

INLINE = {"b", "i", "em", "strong", "small", "a", "code"}
FIELDS = {"input", "select", "textarea"}


class Page:
    """Put each slot's HTML in `slots`. Only those that changed are parsed, and only when `root` is read."""

    def __init__(self, slots):
        self.slots = dict(slots)
        self._root = BeautifulSoup('<div data-slot="root"></div>', "html.parser").div
        self._painted = {}

    @property
    def root(self):
        self._paint(self._root)
        return self._root

    def _paint(self, slot):
        name = slot["data-slot"]
        html = self.slots.get(name, "")
        painted, element, inner = self._painted.get(name, (None, slot, []))
        if painted != html:
            slot.clear()
            slot.extend(list(BeautifulSoup(html, "html.parser", store_line_numbers=False).contents))
            inner = slot.find_all(attrs={"data-slot": True}) if "data-slot" in html else []
        elif element is not slot:
            slot.extend(list(element.contents))
        self._painted[name] = html, slot, inner
        for each in inner:
            self._paint(each)


def in_sight(within, menus=()):
    """Every tag and text under this one that is not hidden, nor in a menu other than `menus`."""
    for child in within.children:
        if type(child) is NavigableString:
            yield child
        elif isinstance(child, Tag) and not _hidden(child, menus):
            yield child
            yield from in_sight(child, menus)


def _hidden(tag, menus):
    return "hidden" in tag.attrs or ("popover" in tag.attrs and not any(tag is each for each in menus))


def text_of(tag, menus=()):
    """Its words, with single spaces. A select gives only its chosen option."""

    def words(node):
        if not isinstance(node, Tag):
            return node if type(node) is NavigableString else ""
        if node is not tag and _hidden(node, menus):
            return ""
        if node.name == "select":
            return f" {options_of(node).get(drawn_value(node), '')} "
        inside = "".join(map(words, node.children))
        return inside if node.name in INLINE else f" {inside} "

    return " ".join(words(tag).split())


def name_of(tag):
    """What a screen reader calls it."""
    if name := tag.get("aria-label"):
        return name
    if tag.name in FIELDS:
        label = tag.find_parent("label")
        own = [each for each in label.strings if each.find_parent(FIELDS) is None] if label else []
        return " ".join("".join(own).split()) or tag.get("placeholder") or tag.get("title", "")
    return text_of(tag.legend if tag.name == "fieldset" and tag.legend else tag) or tag.get("title", "")


def role_of(tag):
    roles = {"section": "region", "fieldset": "group", "tr": "row"}
    return tag.get("role") or roles.get(tag.name, tag.name)


def closest(tag, attribute):
    return tag if attribute in tag.attrs else tag.find_parent(attrs={attribute: True})


def options_of(select):
    """Each option's value and its text."""
    return {each.get("value", each.text.strip()): " ".join(each.text.split()) for each in select.find_all("option")}


def drawn_value(field):
    """What the kernel put in a field. A box gives True or False."""
    if field.name == "select":
        if around := closest(field, "data-chosen"):
            return around["data-chosen"]
        option = field.find("option", selected=True) or field.option
        return option.get("value", option.text.strip()) if option else ""
    if field.name == "textarea":
        return field.text
    return field.has_attr("checked") if field.get("type") in ("checkbox", "radio") else field.get("value", "")


def is_text_field(tag):
    other_inputs = ("checkbox", "radio", "file", "hidden")
    return tag.name == "textarea" or (tag.name == "input" and tag.get("type") not in other_inputs)


def identity(tag):
    """What makes it the same field or menu button after its slot is drawn again."""
    form = tag.find_parent("form") or tag
    radio = tag.get("value") if tag.get("type") == "radio" else None
    label = tag.get("name") or name_of(tag)
    return closest(tag, "data-slot")["data-slot"], form.get("data-do"), form.get("data-id"), label, radio

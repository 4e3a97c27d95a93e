"""A GM's hands on a panel. Each click, key or typed line is one input, and waits for the kernel's answer."""

from contextlib import contextmanager

from playwright.sync_api import expect


class Hands:
    def __init__(self, page, root=None):
        self.page = page
        self.root = root or page.locator(".gmkit")
        self.inputs = 0

    def settle(self):
        expect(self.root).not_to_have_attribute("aria-busy", "true")

    def _done(self):
        self.inputs += 1
        self.settle()

    def button(self, name, within=None, exact=False):
        return (within or self.root).get_by_role("button", name=name, exact=exact).first

    def region(self, name):
        return self.root.get_by_role("region", name=name, exact=True)

    def group(self, name, within=None):
        return (within or self.root).get_by_role("group", name=name, exact=True)

    def click(self, what, within=None, exact=False):
        """A locator, or the button with this name."""
        (self.button(what, within, exact) if isinstance(what, str) else what).click()
        self._done()

    def key(self, key):
        self.page.keyboard.press(key)
        self._done()

    def line(self, text, enter=True):
        """Type wherever the focus is."""
        self.page.keyboard.type(text)
        if enter:
            self.page.keyboard.press("Enter")
        self._done()

    def choose(self, label, option):
        self.root.get_by_role("combobox", name=label, exact=True).select_option(option)
        self._done()

    def tab(self, name):
        self.click(self.root.get_by_role("tab", name=name))

    @property
    def refusal(self):
        return self.root.locator(".refusal:popover-open")

    @contextmanager
    def at_most(self, inputs):
        before = self.inputs
        yield
        expect(self.refusal).to_have_count(0)
        assert self.inputs - before <= inputs


class FightHands(Hands):
    """The same, knowing the 20 Below roster."""

    def row(self, name):
        return self.group(name, self.region("Initiative"))

    def pick(self, name):
        self.click(name, self.row(name), exact=True)

    def load(self, title):
        self.key("l")
        self.click(title, self.root.locator(":popover-open"), exact=True)

    @property
    def up(self):
        return self.root.locator(".row[aria-current]")

    def turn_of(self, name):
        for _ in range(30):
            if self.up.count() and self.up.get_attribute("aria-label") == name:
                return
            self.key("n")
        raise AssertionError(f"{name} never came up")

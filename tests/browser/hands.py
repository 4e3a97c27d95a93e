"""A GM's hands on a panel. Each click, key or typed line waits for the kernel's answer."""

from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

_COUNTER = "data:text/javascript," + quote(Path(__file__).with_name("count_inputs.js").read_text("utf-8"))


class Hands:
    def __init__(self, page, root=None):
        self.page = page
        self.root = root or page.locator(".gmkit")

    def settle(self):
        expect(self.root).not_to_have_attribute("aria-busy", "true")

    def button(self, name, within=None, exact=False):
        return (within or self.root).get_by_role("button", name=name, exact=exact).first

    def region(self, name):
        return self.root.get_by_role("region", name=name, exact=True)

    def group(self, name, within=None):
        return (within or self.root).get_by_role("group", name=name, exact=True)

    def click(self, what, within=None, exact=False):
        """A locator, or the button with this name."""
        (self.button(what, within, exact) if isinstance(what, str) else what).click()
        self.settle()

    def key(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def line(self, text, enter=True):
        """Type wherever the focus is."""
        self.page.keyboard.type(text)
        if enter:
            self.page.keyboard.press("Enter")
        self.settle()

    def choose(self, label, option):
        self.root.get_by_role("combobox", name=label, exact=True).select_option(option)
        self.settle()

    def tab(self, name):
        self.click(self.root.get_by_role("tab", name=name))

    @property
    def refusal(self):
        return self.root.locator(".refusal:popover-open")

    @contextmanager
    def at_most(self, inputs, done):
        """An allowance for a job, against every input that reaches the page, by these hands or not.

        `done()` is the proof: false before, and true after. It reads the table, if the job has a result there.
        """
        self.settle()
        assert not done(), "The proof holds before the job is begun"
        counter = self.page.evaluate_handle("async (url) => (await import(url)).countInputs()", _COUNTER)
        yield
        self.settle()
        used = counter.evaluate("(stop) => stop()")
        expect(self.refusal).to_have_count(0)
        assert done(), "The job was not done"
        assert 0 < used <= inputs, f"The job took {used} inputs, and may take {inputs}"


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

"""A player's phone, which records all that it receives."""

from playwright.sync_api import expect

_TOO_SMALL = """(all) => all
    .map((it) => [it.textContent.trim(), it.getBoundingClientRect()])
    .filter(([, box]) => box.width && (Math.min(box.width, box.height) < 44 || box.right > innerWidth))
    .map(([text]) => text)"""


class Phone:
    def __init__(self, page, url):
        self.page, self.frames = page, []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame)))
        page.goto(url)
        page.get_by_role("link", name="Take a seat").tap()

    def sit(self, name, gm):
        self.tap(name)
        code = self.page.locator(".seat-code").inner_text()
        gm.click("Let in", gm.group(f"Phone {code} asks for {name}"))
        expect(self.page.get_by_role("heading", level=1)).to_have_text(name)
        return self

    @property
    def banner(self):
        return self.page.locator(".seat-status")

    def button(self, name):
        """By its label, whatever its detail says."""
        return (
            self.page.locator("button:visible")
            .filter(has=self.page.get_by_text(name, exact=True))
            .or_(self.page.get_by_role("button", name=name, exact=True))
        )

    def settle(self):
        expect(self.page.locator(".seat")).not_to_have_attribute("aria-busy", "true")
        assert self.page.locator(".seat-refusal").inner_text() == ""

    def tap(self, *names):
        for name in names:
            self.button(name).first.click()
            self.settle()

    def roll(self, *faces):
        self.tap("My own dice")
        for face in faces:
            self.page.locator(".seat-keys").get_by_role("button", name=str(face), exact=True).click()
        self.tap("Use these")

    def too_small(self):
        """The controls under 44 px, or off the side of the screen."""
        return self.page.locator("button, summary, a, input").evaluate_all(_TOO_SMALL)

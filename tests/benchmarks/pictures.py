"""Next turn in a campaign with 200 portraits and 50 pictures, against the same campaign with none."""

import io
import shutil
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

import gmkit
from gmkit.files.reading import Upload
from gmkit.games import twenty_below as tb
from tests.benchmarks.figures import ms, report, start_a_crowd
from tests.benchmarks.pages import ON_PAINT
from tests.browser.conftest import FLAGS, NAMES
from tests.servers import Served

PORTRAITS, PICTURES, FIGHTING, CLICKS = 200, 50, 12, 60
TIMED = f"""async (button) => {{
  const [painted, start] = [({ON_PAINT})(".row[aria-current]"), performance.timeOrigin + performance.now()];
  button.click();
  return (await painted) - start;
}}"""


def photo(seed, size):
    blotches = np.random.default_rng(seed).integers(0, 256, (size[1] // 16, size[0] // 16, 3), "uint8")
    Image.fromarray(blotches).resize(size).save(saved := io.BytesIO(), "JPEG")
    return saved.getvalue()


def play(folder, pictured):
    """Twelve in a fight and the rest offstage. If `pictured`, each has a portrait and the last picture is on show."""
    with gmkit.open_table(folder, seed=1) as table:
        met = [{"name": f"Villager {n:03}x", "named": True, "earth": 3} for n in range(PORTRAITS - FIGHTING)]
        for number, row in enumerate(met if pictured else ()):
            row["portrait"] = f"{number}.jpg"
            (folder / row["portrait"]).write_bytes(photo(number, (512, 512)))
        table.load(met)
        table.do(tb.end_fight)
        start_a_crowd(table, FIGHTING)
        if pictured:
            for number, member in enumerate(table.state.roster, 1000):
                table.set_portrait(member.id, Upload("face.jpg", photo(number, (512, 512))))
            for number in range(2000, 2000 + PICTURES):
                table.show(Upload("view.jpg", photo(number, (1920, 1080))))
            assert len(list(folder.glob("gmkit-pictures/*"))) == PORTRAITS + PICTURES
        assert len(table.state.roster) + len(table.state.offstage) == PORTRAITS


def open_both(browser, server, sent):
    """The dashboard's Next turn, with the players' screen open. `sent` counts each picture that either is sent."""
    gm, tv = (browser.new_page(viewport={"width": 1366, "height": 768}) for _ in range(2))

    def count(frame):
        if isinstance(frame, bytes) and b"WEBPVP8" in frame:
            sent["GM", frame[frame.index(b"WEBPVP8") :]] += 1

    gm.on("websocket", lambda socket: socket.on("framereceived", count))
    tv.on("request", lambda request: "/pictures/" in request.url and sent.update([("TV", request.url)]))
    tv.goto(server.players_url)
    gm.goto(server.url)
    (button := gm.get_by_role("button", name="Next turn")).wait_for(timeout=90_000)
    return button


def main(folder, browser):
    sent, times = Counter(), {False: [], True: []}
    with ExitStack() as stack:
        buttons = {}
        for pictured in times:
            play(folder / str(pictured), pictured)
            buttons[pictured] = open_both(browser, stack.enter_context(Served(folder / str(pictured))), sent)
        for _ in range(CLICKS):  # In turns, so that a change in the machine's speed falls on both.
            for pictured, button in buttons.items():
                times[pictured].append(button.evaluate(TIMED) / 1000)
                button.page.wait_for_timeout(250)
    ours, plain = ms(times[True]), ms(times[False])
    figure = f"{ours:.0f} ms, {ours / plain:.2f}×"
    report("Next turn with 200 portraits and 50 pictures", figure, f"none {plain:.0f} ms", "1.2×", ours <= 1.2 * plain)
    twice = sum(each > 1 for each in sent.values())
    report("Pictures sent twice to one page", str(twice), f"{len(sent)} sent", "0", len(sent) > FIGHTING and not twice)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = next(filter(None, map(shutil.which, NAMES)))
        main(Path(scratch), playwright.chromium.launch(executable_path=chromium, args=FLAGS))

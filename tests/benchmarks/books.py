"""Reading a book grows in line with its size, up to the limit, even where its marks are never closed."""

from functools import partial

from gmkit.effects.books import read_book
from gmkit.table.books import MOST_BYTES
from tests.benchmarks.figures import report, seconds
from tests.samples import SAMPLES

PLAIN = (SAMPLES / "book-plain.md").read_text()
BOOKS = {
    "Gifts": ("", lambda n: PLAIN.replace("Hammerhand", f"Gift {n}")),
    "one-word entries": ("", lambda n: f"# Gift {n}\nWarm.\n"),
    "unclosed names": ("", lambda n: '<p class="gift-name">'),
    "one unclosed tag": ('<div class="', lambda n: "gift-opt--adder "),
}


def reading(start, part, size):
    text = start + "".join(map(part, range(size // len(part(0)))))
    return seconds(partial(read_book, "book.md", text[:size]))


for what, (start, part) in BOOKS.items():
    few, many = (reading(start, part, size) for size in (MOST_BYTES // 10, MOST_BYTES))
    figures = f"{many:.2f} s, {many / few:.1f}×", f"a tenth of it: {few:.2f} s"
    report(f"Reading a 2 MB book of {what}", *figures, "at most 20×", many <= 20 * few)

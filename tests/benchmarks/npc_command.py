"""`gmkit npc` as a whole process, against importing pandas."""

import subprocess
import sys
from statistics import median

from tests.benchmarks.figures import report, seconds

RUNS = 15


def python(*arguments):
    return seconds(lambda: subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True))


if __name__ == "__main__":
    for words, what in [([], "gmkit npc"), (["veteran bartender"], "gmkit npc, asked in words")]:
        pairs = [(python("-m", "gmkit", "npc", *words), python("-c", "import pandas")) for _ in range(RUNS)]
        ours, theirs = (median(times) for times in zip(*pairs, strict=True))
        figure, baseline = f"{ours:.2f} s, {ours / theirs:.2f}×", f"import pandas {theirs:.2f} s"
        report(f"{what}, the whole process", figure, baseline, "1×", ours <= theirs)

"""`gmkit npc` as a whole process, against importing pandas."""

import subprocess
import sys
from statistics import median

from tests.benchmarks.figures import report, seconds

RUNS = 15


def python(*arguments):
    return seconds(lambda: subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True))


if __name__ == "__main__":
    pairs = [(python("-m", "gmkit", "npc", *sys.argv[1:]), python("-c", "import pandas")) for _ in range(RUNS)]
    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    figure, baseline = f"{ours:.2f} s, {ours / theirs:.2f}×", f"import pandas {theirs:.2f} s"
    report("gmkit npc, the whole process", figure, baseline, "1.5×", ours <= 1.5 * theirs)

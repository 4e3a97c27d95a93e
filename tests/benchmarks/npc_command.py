"""`gmkit npc` as a whole process, against importing pandas. Run it with `python tests/benchmarks/npc_command.py`."""

import subprocess
import sys
from statistics import median
from time import perf_counter

RUNS = 15
BUDGET = 1.5


def seconds(*arguments):
    start = perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - start


if __name__ == "__main__":
    pairs = [(seconds("-m", "gmkit", "npc", *sys.argv[1:]), seconds("-c", "import pandas")) for _ in range(RUNS)]
    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    print(f"gmkit npc {ours:.2f} s, import pandas {theirs:.2f} s: {ours / theirs:.2f} times, budget {BUDGET}")
    sys.exit(ours / theirs > BUDGET)

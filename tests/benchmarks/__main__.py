"""`python -m tests.benchmarks [NAME...]` prints each figure beside its baseline from the same run."""

import subprocess
import sys
from pathlib import Path

names = sorted(path.stem for path in Path(__file__).parent.glob("*.py") if path.stem not in ("__main__", "figures"))
for name in sys.argv[1:] or names:
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)

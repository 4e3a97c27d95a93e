"""Reading grows in line with the rows, and a file past a limit is refused at once."""

import io
import json
import resource
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import gmkit
from tests.benchmarks.figures import report, seconds
from tests.files.imports import EEL
from tests.games.twenty_below.play import EXAMPLES

GIGABYTE = 10**9


def save(path, size):
    """So many rows of the dock ambush, or creatures, each under a name of its own."""
    if path.suffix == ".json":
        path.write_text(json.dumps([EEL | {"name": f"Eel no. {n}"} for n in range(size)]))
        return path
    frame = gmkit.read_encounter(EXAMPLES / "dock-ambush.csv").frame()
    frame = frame.iloc[[n % len(frame) for n in range(size)]].assign(name=[f"Foe no. {n}" for n in range(size)])
    (frame.to_csv if path.suffix == ".csv" else frame.to_excel)(path, index=False)
    return path


READ = """
import pathlib, re, sys, time, gmkit
def peak(): return int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]) / 1000
gmkit.read_encounter(sys.argv[2])
start, before = time.process_time(), peak()
gmkit.read_encounter(sys.argv[1])
print(time.process_time() - start, peak() - before)
"""


def cost(path):
    """Processor time and the rise in peak memory, in a new process that has read a file of four rows. Linux only."""
    warm_up = save(path.with_stem("warm-up"), 4)
    return map(float, subprocess.check_output([sys.executable, "-c", READ, path, warm_up]).split())


def bomb(workbook):
    with zipfile.ZipFile(workbook) as old, zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            with new.open(name, "w") as part:
                part.write(old.read(name))
                for _ in range(1500 if "sheet1" in name else 0):
                    part.write(b" " * 10**6)
    return out.getvalue()


def refusal(path):
    """All of `gmkit check`, from its start, in a process that may not pass 1 GB."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    ran = []
    wall = seconds(
        lambda: ran.append(
            subprocess.run(
                [sys.executable, "-m", "gmkit", "check", path],
                capture_output=True,
                text=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (GIGABYTE, GIGABYTE)),
            )
        )
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    spent = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return spent, wall, ran[0].stderr if ran[0].returncode == 1 else ""


with tempfile.TemporaryDirectory() as temporary:
    folder = Path(temporary)
    for suffix in (".csv", ".xlsx", ".json"):
        small, large = (save(folder / f"{size}{suffix}", size) for size in (2_000, 20_000))
        for what, unit, few, many in zip(("time", "memory"), ("s", "MB"), cost(small), cost(large), strict=True):
            figures = f"{many:.2f} {unit}, {many / few:.1f}×", f"2,000 rows: {few:.2f} {unit}"
            report(f"Reading 20,000 rows of {suffix}: {what}", *figures, "at most 12×", many <= 12 * few)

    past = {
        "21-MB.csv": (b"name\n" + b"a" * 21_000_000, "20 MB"),
        "4-million-rows.csv": (b"name\n" + b"Wolf\n" * 3_900_000, "20,000 rows"),
        "wide-rows.csv": (b"name" + b",a" * 450 + (b"\nWolf" + b",1" * 450) * 20_001, "20,000 rows"),
        "empty-rows.csv": (b"name\n" + b"\n" * 19_000_000 + b"Wolf\n" * 20_001, "20,000 rows"),
        "9-million-columns.csv": (b"name" + b",a" * 9_000_000, "1,000 columns"),
        "count-of-201.csv": (b"name,count\nWolf,201", "maximum of 200"),
        "20001-rows.xlsx": (save(folder / "over.xlsx", 20_001).read_bytes(), "20,000 rows"),
        "unpacks-to-1.5-GB.xlsx": (bomb(folder / "2000.xlsx"), "unpacks"),
        "20001-creatures.json": (save(folder / "over.json", 20_001).read_bytes(), "20,000 rows"),
        "deep-lists.json": (b"[" * 19_000_000, "nested"),
        "deep-objects.json": (b'{"a":' * 400_000, "nested"),
        "6-million-lists.json": (b"[" + b"[]," * 6_000_000 + b"[]]", "500,000"),
    }
    for name, (data, cause) in past.items():
        (folder / name).write_bytes(data)
        spent, wall, message = refusal(folder / name)
        figures = f"{spent:.2f} s of processor", f"{wall:.2f} s by the clock"
        report(f"Refusing {name}", *figures, "2 s, cause named", spent <= 2 and cause in message)

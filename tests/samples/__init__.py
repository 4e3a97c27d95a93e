"""Files that several tests read."""

from pathlib import Path

SAMPLES = Path(__file__).parent
EFFECTS = SAMPLES / "effects.csv"

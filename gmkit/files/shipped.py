"""The example encounters and notebooks that come with gmkit."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
"""Holds `encounters/` and `notebooks/`: inside the package in a wheel, beside it in a clone."""


def examples(game_id: str) -> list[Path]:
    return sorted((SHIPPED / "encounters" / game_id).glob("*.csv"))

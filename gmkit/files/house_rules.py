"""House rules from a TOML file in the campaign."""

import tomllib
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from gmkit.core.errors import FileError, Problem, explain
from gmkit.core.game import Game


def read_house_rules(game: Game[Any], path: Path) -> Any:
    """The game's house rules as this file sets them."""
    try:
        return game.house_rules.model_validate(tomllib.loads(path.read_text("utf-8-sig")))
    except ValidationError as error:
        raise FileError(Problem(explain(error), source=path.name)) from error
    except (OSError, ValueError) as error:
        raise FileError(Problem(str(error), source=path.name)) from error

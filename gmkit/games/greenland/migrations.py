"""Bringing a stored Greenland table up to the present format."""

from typing import Any


def name_the_targets(state: dict[str, Any]) -> dict[str, Any]:
    """Format 1 to 2: an attack's `blows` are its `targets`, and the `target` of each is its `id`."""
    for step in state.get("stack", ()):
        if "blows" in step:
            step["targets"] = step.pop("blows")
            for target in step["targets"]:
                target["id"] = target.pop("target")
    return state


MIGRATIONS = (name_the_targets,)

"""The edits that a fit makes to an encounter's rows, and what it says of them."""

from collections.abc import Sequence
from dataclasses import replace

from gmkit.core import limits
from gmkit.files.encounter import Encounter
from gmkit.games.twenty_below.forecasts.participants import takes_part

Counts = tuple[int, ...]
_OURS = "Fit: "


def countable(encounter: Encounter) -> list[int]:
    """The places of the rows of unnamed foes."""
    members = (row.member for row in encounter.rows)
    return [place for place, m in enumerate(members) if m.side == "foe" and takes_part(m) and not (m.named or m.out)]


def recounted(encounter: Encounter, counts: dict[int, int]) -> Encounter:
    """With new counts for the rows at these places."""
    rows = [
        row
        if (count := counts.get(place, row.count)) == row.count
        else replace(row, count=count, cells=row.cells | {"count": str(count)})
        for place, row in enumerate(encounter.rows)
    ]
    return replace(encounter, rows=tuple(rows), read_from=dict(encounter.read_from))


def with_levels(encounter: Encounter, place: int, vital: str, levels: int) -> Encounter:
    """With so many Levels of a Vital, none of them lost, for the row at this place."""
    rows, row = list(encounter.rows), encounter.rows[place]
    cells = {name: text for name, text in row.cells.items() if name != f"{vital}_now"}
    cells["health_levels" if vital == "health" else vital] = str(levels)
    rows[place] = replace(row, cells=cells, member=encounter.game.rows.new(cells))
    return replace(encounter, rows=tuple(rows), read_from=dict(encounter.read_from))


def remarked(fitted: Encounter, remarks: Sequence[str]) -> Encounter:
    """With these among its warnings, in place of those of an earlier fit."""
    others = [each for each in fitted.warnings if not each.startswith(_OURS)]
    return replace(fitted, warnings=others + [_OURS + each for each in remarks if each])


def remarks_on(fitted: Encounter) -> list[str]:
    """What `fit` had to say of this result of its own."""
    return [each.removeprefix(_OURS) for each in fitted.warnings if each.startswith(_OURS)]


def in_proportion(given: Sequence[int], room: int) -> list[Counts]:
    """From no foes to the most allowed, one more at each step, through the counts given. Rows at 0 come last."""
    weights = given if any(given) else [1] * len(given)
    additions = sorted(
        ((number - 0.5) / (weight or 1e-9), number, row)
        for row, weight in enumerate(weights)
        for number in range(1, limits.COUNT + 1)
    )
    counts = [0] * len(given)
    path = [tuple(counts)]
    for *_, row in additions[:room]:
        counts[row] += 1
        path.append(tuple(counts))
    return path

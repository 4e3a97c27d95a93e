"""Who wins an opposed or a group roll, and the exact odds of each."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from gmkit.games.twenty_below.checks.results import PreparedCheck
from gmkit.games.twenty_below.rolls.core_roll import passes, totals


def wins(margin: int | None, resisting: int | None) -> bool:
    """A margin is how far under its TN a pass is, or None for a failure. Ties go to whoever resists."""
    return margin is not None and (resisting is None or margin > resisting)


def _margins(check: PreparedCheck) -> Counter[int | None]:
    margins: Counter[int | None] = Counter()
    for total, ways in totals(check.edge).items():
        margins[0 if check.automatic else check.tn - total if passes(total, check.tn) else None] += ways
    return margins


def opposed_odds(acting: PreparedCheck, resisting: PreparedCheck) -> Fraction:
    """The chance that the one who acts wins."""
    ours, theirs = _margins(acting), _margins(resisting)
    winning = sum(ours[one] * theirs[other] for one in ours for other in theirs if wins(one, other))
    return Fraction(winning, ours.total() * theirs.total())


def enough_pass(passed: int, rolling: int) -> bool:
    return 2 * passed >= rolling


def group_odds(checks: Sequence[PreparedCheck]) -> Fraction:
    """The chance that at least half pass and nobody rolls a 20."""
    passing, none = [Fraction(1)], Fraction(0)
    for odds in (check.odds for check in checks):
        failing = odds.failure - odds.catastrophe
        passing = [
            same * failing + fewer * odds.success
            for same, fewer in zip([*passing, none], [none, *passing], strict=True)
        ]
    return sum((chance for count, chance in enumerate(passing) if enough_pass(count, len(checks))), Fraction(0))

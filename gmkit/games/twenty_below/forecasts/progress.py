"""How long work tells of its progress."""

from contextlib import AbstractContextManager, nullcontext
from math import inf

from gmkit.core.displayable import Displayable
from gmkit.core.displayable import Progress as Progress

_LONG_WORK = 2_000_000


def reporting(progress: Progress | None, work: float = inf) -> AbstractContextManager[Progress]:
    """The caller's own callback; without one, a bar under the notebook cell while long work lasts.

    `work` is fights times combatants, where that is known beforehand.
    """
    if progress or work < _LONG_WORK:
        return nullcontext(progress or (lambda done, total: None))
    return Displayable.progress_bar()

"""Each evening's recap: as the GM wrote it, or drafted from its events."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from datetime import date
from typing import Any

from gmkit.core.campaign.events import RecapWritten, XpEarned, XpSet, XpSpent
from gmkit.core.campaign.people import people
from gmkit.core.campaign.recap import draft_recap
from gmkit.core.game import Game
from gmkit.core.pictures.showing import Shown
from gmkit.core.roster.state import State
from gmkit.core.text.markdown import escaped
from gmkit.table.log.evenings import title_of
from gmkit.table.storage.ledger import Ledger

_BOOKKEEPING = {each.kind for each in (RecapWritten, XpEarned, XpSet, XpSpent, Shown)}


class Recaps:
    """Get one as `table.recaps`."""

    def __init__(
        self,
        game: Game[Any],
        reading: Callable[[], AbstractContextManager[Ledger]],
        state: Callable[[Ledger], State[Any]],
    ) -> None:
        self._game, self._reading, self._state = game, reading, state

    def written(self) -> dict[date, str]:
        """Those of the evenings that the GM closed, as plain text that players may read."""
        with self._reading() as ledger:
            return ledger.log.recaps()

    def draft(self, day: date, public: bool = True) -> list[str]:
        with self._reading() as ledger:
            names = {each.name for each in people(self._state(ledger))}
            return draft_recap(ledger.log.events_of(day), self._game.moments, names, public)

    def tonight(self) -> date:
        with self._reading() as ledger:
            return ledger.log.tonight()

    def last(self) -> date | None:
        """The last evening with anything to tell. A day on which the GM only tidied up is none."""
        with self._reading() as ledger:
            days, written = ledger.log.days(), ledger.log.recaps()
        return next((day for day in reversed(days) if day in written or self.draft(day, public=False)), None)

    def to_close(self) -> date | None:
        """The last evening with anything to tell, or if that is closed, any later one on which there was play."""
        last = self.last()
        with self._reading() as ledger:
            if last and last not in ledger.log.recaps():
                return last
            newest = next(reversed(ledger.log.days()), None)
            events = ledger.log.events_of(newest) if newest else ()
            return newest if not last or any(e.get("kind") not in _BOOKKEEPING for _, e in events) else last

    def as_markdown(self, day: date, public: bool) -> str:
        """What the GM wrote, or else the draft. For the GM, the lines that players must not hear follow it."""
        written, draft = self.written().get(day), self.draft(day)
        secret = [] if public else [line for line in self.draft(day, public=False) if line not in draft]
        return markdown(day, draft if written is None else written.splitlines(), secret)


def markdown(day: date, lines: Iterable[str], secret: Iterable[str] = ()) -> str:
    items = [*(escaped(line) for line in lines if line.strip()), *(f"*(GM only)* {escaped(line)}" for line in secret)]
    return f"# {title_of(day)}\n\n" + "".join(f"- {item}\n" for item in items)

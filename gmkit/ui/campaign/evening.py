"""Closing the evening: each PC's XP, and a recap to edit. Afterwards, the recaps of earlier evenings."""

from datetime import date
from typing import Any

from gmkit.core.campaign.closing import close_evening, rewrite_recap, spend_xp
from gmkit.core.campaign.experience import MOST_XP, xp_of
from gmkit.core.errors import RuleError
from gmkit.core.roster.columns import read_number
from gmkit.core.roster.state import Member
from gmkit.core.setups import Setup
from gmkit.table.log.evenings import title_of
from gmkit.table.log.recaps import markdown
from gmkit.ui.part import Part, Window, intent
from gmkit.ui.parts.log.last_time import show_recap


class Closing(Setup):
    """What the GM has ticked and typed for the evening of `day`, by each PC's id."""

    key = "closing"
    day: date | None = None
    ticks: dict[str, frozenset[str]] = {}
    more: dict[str, int] = {}
    recap: str | None = None
    others: tuple["Closing", ...] = ()
    """What waits on other evenings."""

    def turned_to(self, day: date | None) -> "Closing":
        by_day = {each.day: each for each in (*self.others, self.but(others=())) if each.day}
        its = by_day.pop(day, Closing(day=day)) if day else Closing()
        return its.but(others=tuple(by_day.values()))


class Evening(Part):
    template = "evening.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.day: date | None = None
        """None for the last."""

    def context(self, state: Any) -> dict[str, Any]:
        recaps = self.table.recaps
        days, written = self.table.log_days(), recaps.written()
        day = self.day if self.day in days else recaps.to_close()
        closing = self._closing(day)
        draft = recaps.draft(day) if day else []
        pcs = [each for each in state.roster if each.is_pc]
        ticks = {pc.id: self._ticks(closing, pc.id) for pc in pcs}
        added = {closing.more.get(pc.id) for pc in pcs}
        kept = written[day] if day in written else "\n".join(draft)
        return {
            "day": day,
            "days": {str(each): f"{title_of(each)}{' ✓' if each in written else ''}" for each in reversed(days)},
            "closed": day in written,
            "pcs": pcs,
            "xp_of": xp_of,
            "experience": self.table.game.experience,
            "closing": closing,
            "ticks": ticks,
            "ticked_for_all": frozenset.intersection(*ticks.values()) if pcs else (),
            "added_for_all": added.pop() if len(added) == 1 else None,
            "earned": {pc.id: self._earned(closing, pc) for pc in pcs},
            "recap": kept if closing.recap is None else closing.recap,
            "edited": closing.recap not in (None, kept),
            "draft": "\n".join(draft),
            "left_out": [line for line in recaps.draft(day, public=False) if line not in draft] if day else [],
        }

    def _closing(self, day: date | None) -> Closing:
        return self.setup(Closing).turned_to(day)

    def _ticks(self, closing: Closing, pc: str) -> frozenset[str]:
        return closing.ticks.get(pc, frozenset(self.table.game.experience.awards[:1]))

    def _earned(self, closing: Closing, pc: Member) -> int:
        return len(self._ticks(closing, pc.id)) + closing.more.get(pc.id, 0)

    def _ids(self, who: str) -> list[str]:
        return [who] if who else [each.id for each in self.table.state.roster if each.is_pc]

    def _recap(self, day: date) -> str:
        recaps, typed = self.table.recaps, self._closing(day).recap
        return typed if typed is not None else recaps.written().get(day, "\n".join(recaps.draft(day)))

    @intent
    def turn_to(self, value: date) -> None:
        self.day = value

    @intent
    def tick(self, day: date, award: str, value: bool, who: str = "") -> None:
        """With no `who`, for everyone."""
        closing, change = self._closing(day), frozenset.union if value else frozenset.difference
        ticks = {pc: change(self._ticks(closing, pc), {award}) for pc in self._ids(who)}
        self.set_up(closing.but(ticks=closing.ticks | ticks))

    @intent
    def add(self, day: date, value: str, who: str = "") -> None:
        closing, amount = self._closing(day), read_number(value.strip() or "0", 0, MOST_XP)
        self.set_up(closing.but(more=closing.more | dict.fromkeys(self._ids(who), amount)))

    @intent
    def write(self, day: date, value: str | None = None) -> None:
        self.day = day
        self.set_up(self._closing(day).but(recap=value))

    @intent
    def close(self, day: date) -> None:
        if day in self.table.recaps.written():
            raise RuleError("That evening is closed already.")
        closing = self._closing(day)
        xp = {each.id: self._earned(closing, each) for each in self.table.state.roster if each.is_pc}
        self.table.do_with_setup((Closing(others=closing.others),), close_evening, day, self._recap(day), xp)
        self.window.say("The evening is closed.")

    @intent
    def save(self, day: date) -> None:
        if (closing := self._closing(day)).recap is not None:
            self.table.do_with_setup((Closing(others=closing.others),), rewrite_recap, day, self._recap(day))

    @intent
    def show(self, day: date) -> None:
        show_recap(self.table, day, self._recap(day))
        self.window.say("The recap is on the players' screen.")

    @intent
    def export(self, day: date) -> None:
        text = markdown(day, self._recap(day).splitlines())
        self.window.download(f"{self.table.game.id}-recap-{day}.md", text.encode())

    @intent
    def buy(self, who: str, held: int, advance: str = "", called: str = "", price: str = "") -> None:
        """`held` is the XP that the form was drawn with, so that a form sent twice pays once."""
        if xp_of(self.table.state.find(who)) not in (held, None):
            raise RuleError("Their XP has just changed. Look again before you buy.")
        cost = read_number(price, 0, MOST_XP) if price.strip() else None
        self.window.say(self.act(spend_xp, who, advance, called, cost).entries[0].text)

"""Everyone whom the party has met, as a list to search, with one of them open."""

from collections.abc import Iterator
from typing import Any

from gmkit.core.campaign.people import bring_back, forget, people
from gmkit.core.roster.cards import card_of
from gmkit.core.roster.state import Member, Sighting, State
from gmkit.core.text.search import finds
from gmkit.ui.part import Part, Window, intent

_LISTED = 60


def open_person(window: Window, member_id: str) -> None:
    """Turn the dashboard to this person, who is on the table or offstage."""
    window.turn_to("Campaign", member_id)


def when_and_where(sighting: Sighting) -> str:
    day = f"{sighting.day.day} {sighting.day:%b %Y}"
    return f"{sighting.where}, {day}" if sighting.where else day


def whereabouts(member: Member, state: State[Any]) -> str:
    """In a few words, for a list."""
    if state.get(member.id):
        return "On the table"
    if last := member.last_seen:
        return " · ".join(filter(None, [last.how, when_and_where(last)]))
    return "Never seen" if member.hidden else "Offstage"


def words_of(member: Member) -> Iterator[str]:
    """What a search finds them by."""
    yield from (member.name, member.alias, member.notes, *member.extra.values())
    for sighting in filter(None, (member.first_seen, member.last_seen)):
        yield from (when_and_where(sighting), sighting.how)


class People(Part):
    template = "people.html"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.words = ""
        self.chosen = ""
        """By name, since someone who is brought back gets a new id. Namesakes are told apart by `chosen_id`."""
        self.chosen_id = ""

    def context(self, state: Any) -> dict[str, Any]:
        everyone = people(state)
        found = [each for each in everyone if finds(self.words, *words_of(each))] if self.words.strip() else everyone
        chosen = self._chosen(state) or next(iter(found), None)
        here = bool(chosen and state.get(chosen.id))
        game = self.table.game
        return {
            "lines": [(each, whereabouts(each, state)) for each in found[:_LISTED]],
            "total": len(found),
            "anyone": bool(everyone),
            "who": chosen,
            "here": here,
            "worn": chosen and not here and game.rested(chosen) != chosen,
            "card_of": card_of,
            "when_and_where": when_and_where,
        }

    def _chosen(self, state: State[Any]) -> Member | None:
        everyone: list[Member] = [*state.roster, *reversed(state.offstage)]
        by_id = next((each for each in everyone if each.id == self.chosen_id), None)
        return by_id or next((each for each in everyone if each.name == self.chosen), None)

    @intent
    def search(self, value: str) -> None:
        self.words, self.chosen, self.chosen_id = value, "", ""

    @intent
    def pick(self, who: str) -> None:
        self.chosen_id = who
        self.chosen = member.name if (member := self._chosen(self.table.state)) else ""

    @intent
    def recall(self, who: str, rested: bool = False, hidden: bool = False) -> None:
        self.pick(who)
        self.act(bring_back, who, rested=rested, hidden=hidden)
        self.window.say(f"{self.chosen} is on the table{', hidden' if hidden else ''}.")

    @intent
    def drop(self, who: str) -> None:
        self.pick(who)
        self.act(forget, who)
        self.window.say(f"{self.chosen} is forgotten. Undo takes that back.")

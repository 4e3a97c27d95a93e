"""A game's part in seats, and the helpers that its rules for them share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, S
from gmkit.core.player_view import PlayerView
from gmkit.core.roster.state import M, Member, State
from gmkit.core.seats.stored import Rolled
from gmkit.core.seats.view import Option, Options, Prompt, picking


@dataclass(frozen=True)
class Seat(Generic[S, M]):
    """What a seat's prompts are made from. `state` is the true one, and `pc` is as their player knows them."""

    state: S
    pc: M
    rules: Any
    public: PlayerView
    picks: Mapping[str, Sequence[str]]
    odds: bool
    """Whether the GM lets players see their odds against foes."""

    @property
    def is_up(self) -> bool:
        """Whether the public marker is on them. It may be so during a hidden turn, which must not show."""
        name = self.pc.public_name
        return self.pc.seen and any(row.active and row.name == name for each in self.public.groups for row in each.rows)

    def picked(self, name: str, among: Iterable[str]) -> list[str]:
        return [each for each in among if each in self.picks.get(name, ())]

    def targets(self, among: Iterable[M], most: int | None = 1) -> tuple[list[M], tuple[Options, ...]]:
        """Those picked among the ones in sight, and the buttons that pick them. The party's own are folded away."""
        seen = {each.public_name: each for each in among if each.seen}
        words = {row.name: " · ".join(row.words) for group in self.public.groups for row in group.rows}
        picked = self.picked("at", seen)[:most]

        def button(name: str) -> Option:
            others = [each for each in picked if each != name]
            after = [name] if most == 1 else others if name in picked else [name, *others][:most]
            return picking("at", after, name, name in picked, words.get(name, ""), seen[name].public_portrait)

        heading = "At" if most == 1 else f"At, up to {most}" if most else "At, any number"
        mixed = not all(each.in_party for each in seen.values())
        folded = [name for name, each in seen.items() if mixed and each.in_party and name not in picked]
        return [seen[name] for name in picked], (
            Options(heading=heading, options=tuple(button(name) for name in seen if name not in folded)),
            Options(heading="One of the party", options=tuple(map(button, folded)), folded=True),
        )


@dataclass(frozen=True)
class Seating:
    known: Callable[[Any], Any]
    """A PC without what only the GM knows of them."""
    prompts: Callable[[Seat[Any, Any]], Iterable[Prompt]]
    """All that a seat may do now. Nothing else is accepted from it."""
    requests: Callable[[Any, Any], Iterable[Prompt]]
    """`requests(state, rules)`: what waits for the GM, in the GM's words."""
    rollable: Callable[[Any, Any], Sequence[str]]
    """`rollable(state, rules)`: what the GM can call for, the usual first. The game's `answer_call` rolls it."""
    difficulties: Mapping[str, str] = field(default_factory=dict)
    """Each with its label."""
    usual_difficulty: str = ""
    plain: tuple[str, ...] = ()
    """The calls that take no difficulty."""
    own_columns: tuple[str, ...] = ()
    """The columns of a PC's `extra` that are part of their player's sheet. Any other may be the GM's."""
    shows_notes: bool = False
    """Whether the note on a line of effects is its holder's to read."""


def in_sight(state: State[M], names: Iterable[str]) -> list[M]:
    """A seat names people as players know them. Their ids would show a gap where someone is hidden."""
    seen = {each.public_name: each for each in state.roster if each.seen}
    try:
        return [seen[name] for name in names]
    except KeyError:
        raise RuleError("Players can see nobody of that name.") from None


def rolled_by(state: State[Any], who: Member, occasion: str) -> Rolled:
    rolled = state.rolled.get(who.id)
    return rolled if rolled and rolled.occasion == occasion else Rolled(occasion=occasion)


def note_rolled(draft: Draft[Any], who: Member, rolled: Rolled) -> None:
    others = {pc: each for pc, each in draft.state.rolled.items() if each.occasion == rolled.occasion}
    draft.change(rolled=others | {who.id: rolled})

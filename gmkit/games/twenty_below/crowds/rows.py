"""Who belongs to a row, and which of them act together."""

from collections.abc import Iterable, Sequence

from gmkit.core.roster.state import split_label
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.state import TwentyBelow


def row_of(state: TwentyBelow, who: Combatant) -> list[Combatant]:
    """Those on their side who came from one row with them, themselves included. A PC is always alone."""
    if who.is_pc or not who.batch:
        return [who]
    return [each for each in state.roster if (each.batch, each.side) == (who.batch, who.side)]


def is_folded(state: TwentyBelow, who: Combatant) -> bool:
    return who.batch in state.folded and not who.is_pc


def can_fold(state: TwentyBelow, who: Combatant) -> bool:
    return not is_folded(state, who) and sum(each.takes_turns for each in row_of(state, who)) > 1


def acting_with(state: TwentyBelow, who: Combatant) -> list[Combatant]:
    """Those of a folded row who share their turn, from them on. Anyone else acts alone."""
    if not (is_folded(state, who) and who.takes_turns):
        return [who]
    same_turn = (e for e in row_of(state, who) if e.takes_turns and (e.acted, e.acts_in) == (who.acted, who.acts_in))
    return sorted(same_turn, key=lambda each: each.id != state.active)


def row_name(members: Sequence[Combatant]) -> str:
    """`Dock thug ×6`."""
    return f"{members[0].row or split_label(members[0].name)[0]} ×{len(members)}"


def in_lines(state: TwentyBelow, members: Iterable[Combatant]) -> list[list[Combatant]]:
    """The roster's lines: a folded row has one, where its first member stands."""
    lines: dict[object, list[Combatant]] = {}
    for each in members:
        lines.setdefault((each.batch, each.side) if is_folded(state, each) else each.id, []).append(each)
    return list(lines.values())


def shared_out(count: int, targets: Sequence[str]) -> list[str]:
    """A target for each of so many attackers, as evenly as can be. With one for each already, those."""
    return [targets[place] for place in sorted(number % len(targets) for number in range(count))]


def opponents(state: TwentyBelow, who: Combatant) -> list[Combatant]:
    """Those still standing on the other side."""
    other_side = (each for each in state.roster if (each.side == "foe" if who.in_party else each.in_party))
    return [each for each in other_side if each.takes_turns and each.seen]

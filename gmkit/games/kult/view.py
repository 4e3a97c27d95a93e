"""What the players may see of a KULT table, built by adding public facts."""

from gmkit.core.player_view import PlayerView, PublicChoice, PublicGroup, PublicRow, PublicTrack
from gmkit.core.text.words import counted
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves.choices import open_choices
from gmkit.games.kult.moves.options import OTHERWISE
from gmkit.games.kult.moves.outcomes import is_open
from gmkit.games.kult.narration import unnamed_modifier
from gmkit.games.kult.state import Kult
from gmkit.games.kult.tables import COMPOSED


def player_view(state: Kult) -> PlayerView:
    in_spotlight = state.get(state.spotlight)
    groups = (
        PublicGroup(rows=tuple(_pc(each, each is in_spotlight) for each in state.pcs if each.seen)),
        PublicGroup(heading="In the scene", rows=tuple(_other(each) for each in state.opponents if each.seen)),
    )
    return PlayerView(
        heading=f"Spotlight: {in_spotlight.public_name}"
        if in_spotlight and in_spotlight.seen
        else f"Scene {state.scene}",
        groups=tuple(group for group in groups if group.rows),
        roll=state.shown,
        choice=_choice(state),
    )


def _choice(state: Kult) -> PublicChoice | None:
    """The newest that is a player's to make."""
    for choice in open_choices(state):
        chooser = choice.decider
        if chooser and chooser.seen and is_open(choice.roll, choice.pc):
            offered = (each for each in choice.menu.options if each is not OTHERWISE and not each.barred(choice.pc))
            options = tuple(f"{each.name}: {each.does}" if each.does else each.name for each in offered)
            return PublicChoice(heading=f"{chooser.public_name} {choice.menu.prompt}", options=options)
    return None


def _pc(pc: Character, in_spotlight: bool) -> PublicRow:
    questions = sum(each.left for each in pc.questions if not each.secret)
    edges = sum(each.left for each in pc.edges if not each.secret)
    tags = (
        pc.out,
        *pc.wound_words,
        *(each.label for each in pc.conditions if not each.secret),
        *(unnamed_modifier(each.value, each.kind) for each in pc.modifiers if not each.secret),
        counted(questions, "question") if questions else "",
        counted(edges, "Edge") if edges else "",
    )
    return PublicRow(
        name=pc.public_name,
        side=pc.side,
        portrait=pc.public_portrait,
        active=in_spotlight,
        out=bool(pc.out),
        tracks=(PublicTrack(label=pc.composure, now=pc.stability, most=COMPOSED, tone="sanity"),),
        tags=tuple(filter(None, tags)),
    )


def _other(who: Character) -> PublicRow:
    """A word for their Wounds: one up to half marked, another past it. None if unhurt: this may be no fight."""
    hurt = "Badly hurt" if 2 * who.wounds_marked > who.wounds else "Hurt"
    return PublicRow(
        name=who.public_name,
        side=who.side,
        portrait=who.public_portrait,
        out=bool(who.out),
        words=(who.out or hurt,) if who.out or who.wounds_marked else (),
        tags=tuple(each.name for each in who.conditions if not each.secret),
    )

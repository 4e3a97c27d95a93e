"""What the players may see of a KULT table, built by adding public facts."""

from gmkit.core.player_view import PlayerView, PublicChoice, PublicGroup, PublicRow, PublicTrack
from gmkit.core.text.words import counted, signed
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves.choices import open_choices
from gmkit.games.kult.moves.options import OTHERWISE
from gmkit.games.kult.state import Kult
from gmkit.games.kult.tables import COMPOSED


def player_view(state: Kult) -> PlayerView:
    lit = state.get(state.spotlight)
    groups = (
        PublicGroup(rows=tuple(_pc(each, each is lit) for each in state.pcs if each.seen)),
        PublicGroup(heading="In the scene", rows=tuple(_other(each) for each in state.opponents if each.seen)),
    )
    return PlayerView(
        heading=f"Spotlight: {lit.public_name}" if lit and lit.seen else f"Scene {state.scene}",
        groups=tuple(group for group in groups if group.rows),
        roll=state.shown,
        choice=_choice(state),
    )


def _choice(state: Kult) -> PublicChoice | None:
    """The newest that is a player's to make."""
    for choice in open_choices(state):
        whose = choice.menu.whose
        chooser = state.get(choice.roll.lineup.target) if whose == "target" else choice.pc
        if whose != "GM" and chooser and chooser.seen and choice.pc.seen:
            offered = (each for each in choice.menu.options if each is not OTHERWISE and not each.barred(choice.pc))
            options = tuple(f"{each.name}: {each.does}" if each.does else each.name for each in offered)
            return PublicChoice(heading=f"{chooser.public_name} {choice.menu.prompt}", options=options)
    return None


def _pc(pc: Character, lit: bool) -> PublicRow:
    tags = (
        pc.out,
        *pc.wound_words,
        *(each.label for each in pc.conditions if not each.secret),
        *(f"{signed(each.value)} {'where it fits' if each.kind == 'scene' else each.kind}" for each in pc.modifiers),
        counted(pc.questions_left, "question") if pc.questions_left else "",
    )
    return PublicRow(
        name=pc.public_name,
        side=pc.side,
        active=lit,
        out=bool(pc.out),
        tracks=(PublicTrack(label=pc.composure, now=pc.stability, most=COMPOSED, tone="sanity"),),
        tags=tuple(filter(None, tags)),
    )


def _other(who: Character) -> PublicRow:
    """A word for their Wounds: one up to half marked, another past it."""
    hurt = "Badly hurt" if 2 * who.wounds_marked > who.wounds else "Hurt" if who.wounds_marked else "Unhurt"
    return PublicRow(
        name=who.public_name,
        side=who.side,
        out=bool(who.out),
        words=(who.out or hurt,) if who.out or who.wounds else (),
        tags=tuple(each.name for each in who.conditions if not each.secret),
    )

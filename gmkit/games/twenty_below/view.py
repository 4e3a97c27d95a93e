"""What the players may see of a 20 Below table, built by adding public facts."""

from collections.abc import Sequence

from gmkit.core.player_view import PlayerView, PublicGroup, PublicRow, PublicTrack, Tally
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import BRACKETS, Vital
from gmkit.games.twenty_below.turns import order

_HURT_WORDS: dict[Vital, tuple[str, str]] = {
    "health": ("Hurt", "Barely standing"),
    "poise": ("Rattled", "Losing face"),
    "sanity": ("Uneasy", "Fraying"),
}


def player_view(state: TwentyBelow) -> PlayerView:
    state = state.model_copy(update={"roster": tuple(as_seen(each) for each in state.roster if each.seen)})
    pcs = [each for each in state.roster if each.is_pc]
    spoken = state.spoken
    return PlayerView(
        heading=f"Round {state.round}{': declare' if state.declaring else ''}" if state.round else "",
        round=state.round,
        groups=tuple(group for group in _groups(state) if group.rows),
        roll=state.shown,
        tallies_heading="Fate Tokens",
        tallies=(
            *(Tally(name=each.public_name, count=each.fate) for each in pcs),
            Tally(name="The GM", count=state.pool),
        ),
        quote=spoken.words if spoken else "",
        quote_by=f"Kotodama, {spoken.by}" if spoken else "",
    )


def as_seen(who: Combatant) -> Combatant:
    """Without their secret conditions. Even the order is worked out so, or being Staggered in secret would show."""
    known = tuple(each for each in who.conditions if not each.secret)
    return who if known == who.conditions else who.model_copy(update={"conditions": known})


def _groups(state: TwentyBelow) -> list[PublicGroup]:
    """On an unseen combatant's turn the marker rests on the next who is seen, or on the last if none is."""
    seen, acting = order.by_initiative(state), order.in_order(state)
    ids = {each.id for each in acting}
    if not state.round:
        return [PublicGroup(rows=tuple(_outside_a_fight(_row(each)) for each in sorted(seen, key=_party_first)))]
    out = PublicGroup(heading="Out", rows=tuple(_row(each) for each in seen if each.id not in ids))
    if state.active is None:
        return [PublicGroup(rows=tuple(_row(each, declaring=state.declaring) for each in seen if each.id in ids)), out]
    to_come = sorted((each for each in acting if not each.acted), key=lambda each: each.id != state.active)
    marked = [each.id for each in to_come[:2] or acting[-1:]]
    return [
        *(
            PublicGroup(heading=bracket.title(), rows=tuple(_row(e, marked) for e in acting if e.acts_in == bracket))
            for bracket in BRACKETS
        ),
        out,
    ]


def _party_first(who: Combatant) -> bool:
    return not who.in_party


def _outside_a_fight(row: PublicRow) -> PublicRow:
    return row.but(words=()) if row.words == ("Unhurt",) else row


def _row(who: Combatant, marked: Sequence[str] = (), declaring: bool = False) -> PublicRow:
    return _new_row(who, marked, declaring) if who.id in marked or (declaring and who.is_pc) else who.once(_new_row)


def _new_row(who: Combatant, marked: Sequence[str] = (), declaring: bool = False) -> PublicRow:
    active = who.id in marked[:1]
    tags = list(dict.fromkeys(each.name for each in who.conditions))
    if who.is_pc:
        declared = [who.bracket.title()] if declaring and who.bracket != "normal" else []
        tags = [*declared, *filter(None, [who.empowered, who.out]), *who.afflictions, *tags]
    return PublicRow(
        name=who.public_name,
        side=who.side,
        portrait=who.public_portrait,
        tokens=who.fate if who.is_pc else None,
        active=active,
        up_next=who.id in marked[1:],
        done=who.acted and not active,
        out=bool(who.out),
        tracks=_tracks(who) if who.is_pc else (),
        words=() if who.is_pc else _words(who),
        tags=tuple(tags),
    )


def _tracks(pc: Combatant) -> tuple[PublicTrack, ...]:
    shown = {vital: most for vital, most in pc.figures.vitals.items() if vital == "health" or vital in pc.lost}
    tracks = [
        PublicTrack(label=vital.title(), now=pc.now(vital), most=most, tone=vital) for vital, most in shown.items()
    ]
    return (*tracks, PublicTrack(label="Ki", now=pc.ki, most=pc.figures.ki, tone="ki")) if tracks else ()


def _words(foe: Combatant) -> tuple[str, ...]:
    """A word for each Vital that is hurt: one down to half, another below it."""
    if foe.out:
        return ("Down" if foe.at_most("health", 0) else foe.out,)
    hurt = [vital for vital in _HURT_WORDS if vital in foe.lost and foe.now(vital) > 0]
    words = [_HURT_WORDS[vital][2 * foe.now(vital) < foe.figures.vitals[vital]] for vital in hurt]
    words += [word for word in foe.afflictions if not word.startswith("Exhausted")]
    return tuple(words) or (("Unhurt",) if foe.figures.vitals else ())

"""What the players may see of a Greenland table, built by adding public facts."""

from gmkit.core.player_view import PlayerView, PublicGroup, PublicRow, PublicTrack
from gmkit.games.greenland.character.combatant import Combatant
from gmkit.games.greenland.house_rules import HouseRules
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.turns import order


def player_view(state: Greenland, rules: HouseRules) -> PlayerView:
    seen = [each for each in order.in_order(state) if each.seen]
    marked = _marked(state, seen)
    to_come = [each for each in order.still_to_act(state, marked) if state.round and each.seen]
    up = marked or next(iter(to_come), None)
    sides: dict[str, list[PublicRow]] = {}
    for each in seen if state.round else sorted(seen, key=lambda each: (not each.in_party, each.turn_side)):
        sides.setdefault(each.turn_side, []).append(
            _row(each, each is marked, to_come[:1] == [each], bool(state.round), rules)
        )
    whose = f" · {order.side_title(up.turn_side)} to act" if up and not state.free_order else ""
    return PlayerView(
        heading=f"Round {state.round}{whose}" if state.round else "",
        round=state.round,
        groups=tuple(PublicGroup(heading=order.side_title(side), rows=tuple(rows)) for side, rows in sides.items()),
        roll=state.shown,
    )


def _marked(state: Greenland, seen: list[Combatant]) -> Combatant | None:
    """While someone unseen acts, the marker stays on the last who was seen to, or waits on the next."""
    active, last = state.get(state.active), state.get(state.marked)
    for each in (active, last):
        if each and each.seen:
            return each
    to_come = (each for each in order.still_to_act(state) if each.seen)
    return next(to_come, seen[-1] if seen else None) if active else None


def _row(who: Combatant, active: bool, up_next: bool, fighting: bool, rules: HouseRules) -> PublicRow:
    tags = [each.name for each in who.conditions if not each.secret]
    tracks, words = [], []
    if who.is_pc:
        tracks = [
            PublicTrack(label="Stamina", now=max(0, who.stamina(rules)), most=who.pool(rules), tone="ki"),
            PublicTrack(label="Reactions", now=who.reactions(rules), most=who.most_reactions(rules), tone="poise"),
        ]
        wounds = [f"{each.severity.title()} wound{each.location and ': '}{each.location}" for each in who.wounds]
        tags = [*filter(None, [who.out, "Winded" * who.winded, "Unaware" * (not who.aware)]), *wounds, *tags]
    elif who.out:
        words = ["Unconscious" if who.out == "Fatigued" else who.out]
    elif who.worst_wound or fighting:
        words = [f"{who.worst_wound.title()} wound" if who.worst_wound else "Unhurt"]
    return PublicRow(
        name=who.public_name,
        side=who.side,
        portrait=who.public_portrait,
        active=active,
        up_next=up_next,
        done=who.acted and not active,
        out=bool(who.out),
        tracks=tuple(track for track in tracks if track.most),
        words=tuple(words),
        tags=tuple(tags),
    )

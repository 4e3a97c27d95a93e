"""The words for stamina, wounds, gear and conditions."""

from gmkit.core.events import Event, Mention, Wording, announce, narrate, tell
from gmkit.games.greenland import events
from gmkit.games.greenland.character.combatant import Standing
from gmkit.games.greenland.character.gear import Wound
from gmkit.games.greenland.house_rules import MARK
from gmkit.games.greenland.tables import WEAR

_STANDINGS: dict[Standing, str] = {
    "in": "is back in.",
    "down": "is out of the fight.",
    "fled": "flees.",
    "surrendered": "surrenders.",
    "sitting out": "sits this one out.",
    "dead": "is dead.",
}


def _tell_if_pc(event: Event, who: Mention, what: str) -> Wording:
    """Players are told their own numbers, and not a foe's."""
    return tell(who, what, secret=event.secret or not who.is_pc)


def _change(track: str, change: tuple[int, int] | None) -> str:
    return f"{track} {change[0]} → {change[1]}".replace("-", "−") if change else ""


@narrate.register
def _(event: events.ActedWhileOut) -> Wording:
    return Wording(f"Warning: {event.actor.name} is out ({event.out}), and acts all the same.")


@narrate.register
def _(event: events.Paid) -> Wording:
    paid = filter(None, [_change("reactions", event.reactions), _change("stamina", event.stamina)])
    return _tell_if_pc(event, event.actor, f"pays: {', '.join(paid)}.")


@narrate.register
def _(event: events.Overexerted) -> Wording:
    return _tell_if_pc(event, event.actor, f"overexerts and is Winded: {event.amount} off the next refresh.")


@narrate.register
def _(event: events.Refreshed) -> Wording:
    changes = [
        _change("stamina", event.stamina),
        "reactions are back" * event.reactions_back,
        "no longer Winded" * event.winded_ended,
    ]
    return _tell_if_pc(event, event.actor, f"refreshes: {', '.join(filter(None, changes))}. {MARK}")


@narrate.register
def _(event: events.Collapsed) -> Wording:
    return tell(event.actor, "falls unconscious.", f"Fatigued for {event.rounds} rounds, counting this one.")


@narrate.register
def _(event: events.CameTo) -> Wording:
    return tell(event.actor, "comes to.", f"Stamina {event.amount}. {MARK}")


@narrate.register
def _(event: events.CaughtBreath) -> Wording:
    return announce("Everyone catches their breath: stamina and reactions are back.")


@narrate.register
def _(event: events.Wounded) -> Wording:
    where = f" ({event.location})" if event.location else ""
    return _tell_if_pc(event, event.target, f"takes a {event.severity} wound{where}.")


@narrate.register
def _(event: events.Healed) -> Wording:
    before = Wound(severity=event.before, location=event.location)
    after = before.but(severity=event.after) if event.after else "gone"
    return _tell_if_pc(event, event.target, f"heals: {before} → {after}.")


@narrate.register
def _(event: events.WearChanged) -> Wording:
    who, what = event.target, f"{event.using}: {WEAR[event.before]} → {WEAR[event.after]}."
    told = who.is_pc and who.seen and not event.secret
    return Wording(f"{who.name}, {what}", f"{who.public_name}, {what}" if told else "")


@narrate.register
def _(event: events.StandingChanged) -> Wording:
    return tell(event.target, _STANDINGS[event.standing], secret=event.secret)


@narrate.register
def _(event: events.AwarenessChanged) -> Wording:
    aware = "is now aware." if event.by_check else "is aware."
    return _tell_if_pc(event, event.target, aware if event.aware else "is unaware.")


@narrate.register
def _(event: events.RoomChanged) -> Wording:
    return tell(event.target, f"has {'' if event.room else 'no '}room to Dodge.")


@narrate.register
def _(event: events.ConditionAdded) -> Wording:
    timer = f"Rounds: {event.rounds}." if event.rounds else ""
    return tell(event.target, f"is {event.using}.", timer, secret=event.secret)


@narrate.register
def _(event: events.ConditionEnded) -> Wording:
    return tell(event.target, f"is no longer {event.using}.", secret=event.secret)

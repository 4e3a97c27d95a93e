"""The words for attacks and hazards: the log, the GM's summary, and the roll on the players' screen."""

from gmkit.core.events import Wording, narrate, tell
from gmkit.core.player_view import PublicDie, PublicRoll
from gmkit.core.text.words import counted
from gmkit.games.twenty_below.attacks.results import PreparedAttack
from gmkit.games.twenty_below.events.attacks import Attacked, ItemBroken
from gmkit.games.twenty_below.narration.rolls import edge_working
from gmkit.games.twenty_below.tables import BODY, MOST_ELEMENT_IN_TN


def tn_working(attack: PreparedAttack) -> str:
    """`TN 16 = Earth 8 + Defense 8`."""
    attribute = min(attack.attribute or 0, MOST_ELEMENT_IN_TN)
    return f"TN {attack.tn} = {attack.attribute_name} {attribute} + Defense {attack.defense}"


def summary(event: Attacked) -> str:
    """What it did, as in `2 Health: 6 → 4`."""
    change = f"{event.before} → {event.after}".replace("-", "−")
    broken = "" if event.after else ", broken"
    if not event.success:
        return "A miss"
    if event.armor:
        return f"{event.armor} stops it" + (f": {change}{broken}" if event.after < event.before else ", unharmed")
    if event.item:
        return f"{event.item}: {change}{broken}"
    if event.pushes:
        return f"Pushed {event.through} m" if event.through else "Not moved"
    if event.vital is None:
        return f"{counted(event.through, 'die', 'dice')} through"
    if not event.amount:
        return f"No {event.vital.title()} lost"
    return f"{event.amount} {event.vital.title()}: {change}{event.threshold and ', '}{event.threshold}"


def public_roll(event: Attacked) -> PublicRoll | None:
    """The attack as players see it: dice and result, with no TN or Wall. Nothing, if anyone in it is unseen."""
    actor, target = event.actor, event.target
    if event.secret or target is None or not target.seen or (actor and not actor.seen):
        return None
    verb = "hits" if event.success else "misses"
    headline = f"{actor.public_name if actor else event.using} {verb} {target.public_name}"
    if not event.success:
        faces = event.dice or ((event.total,) if event.total else ())
        return PublicRoll(headline=headline, dice=tuple(PublicDie(face=str(face)) for face in faces), result="Miss")
    if event.armor and (event.armor_secret or not target.is_pc):
        result = "Armor stops it"
    elif target.is_pc or event.pushes:
        result = summary(event)
    elif event.after <= 0 < event.before:
        result = "Down!" if event.vital == "health" else f"{event.threshold}!"
    else:
        result = f"{event.through} through"
    return PublicRoll(headline=headline, dice=_public_dice(event), result=result)


def _public_dice(event: Attacked) -> tuple[PublicDie, ...]:
    tones = [
        (
            str(face),
            "infused" if place in event.infused else "through" if face + event.bonus > event.wall else "stopped",
        )
        for place, face in enumerate(event.damage)
    ]
    tones += [("★", "through")] * event.unrolled
    return tuple(PublicDie(face=face, caption=tone, tone=tone) for face, tone in tones)


@narrate.register
def _(event: Attacked) -> Wording:
    verb = "critically hits" if event.critical else "hits" if event.success else "misses"
    target = event.target.name if event.target else event.item
    if event.actor:
        zone = "" if event.zone == BODY else f" ({event.zone})"
        opening = f"{event.actor.name} {verb} {target or 'it'}{zone} with {event.using}"
    else:
        opening = f"{event.using} {verb} {target}".strip()
    working = "; ".join(filter(None, [_to_hit(event), ", ".join(event.effects), _damage(event)]))
    text = f"{opening}{working and ': '}{working}." + (f" {summary(event)}." if event.success else "")
    return Wording(text, _for_players(event))


def _to_hit(event: Attacked) -> str:
    if event.total is None:
        return ""
    edge = edge_working(event.advantages, event.disadvantages)
    return f"{event.total} against TN {event.tn}" + (f" ({edge})" if edge else "")


def _damage(event: Attacked) -> str:
    added = (event.bonus + event.infusion * (place in event.infused) for place in range(len(event.damage)))
    faces = [f"{face}+{more}" if more else str(face) for face, more in zip(event.damage, added, strict=True)]
    if faces := faces + ["auto"] * event.unrolled:
        return f"{', '.join(faces)} against {event.wall_name} {event.wall}"
    return f"{event.through} through" if event.reported and event.success and not event.armor else ""


def _for_players(event: Attacked) -> str:
    """Players know what happens to a PC, even when they may not know its cause."""
    if roll := public_roll(event):
        return f"{roll.headline}. {roll.result.rstrip('!')}." if event.success else f"{roll.headline}."
    if event.target and event.target.is_pc and event.target.seen and event.after < event.before:
        if event.armor_secret:
            return ""
        return f"{event.target.public_name} is hit. {summary(event)}."
    return ""


@narrate.register
def _(event: ItemBroken) -> Wording:
    working = f"Potence {event.potence} against Hardness {event.hardness}."
    return tell(event.actor, f"breaks {event.item}.", working, secret=event.secret)

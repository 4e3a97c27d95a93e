"""The words for Vitals, Ki, armor, standing and the passing of time."""

from gmkit.core.events import Wording, announce, narrate, tell
from gmkit.games.twenty_below.character.combatant import Standing
from gmkit.games.twenty_below.events import character as events

MENTAL_SCAR_EFFECT = "a temporary Mental scar effect"
_KI_USES: dict[events.KiUse, str] = {
    "Infusion": "on Infusion",
    "Preserve": "to preserve {}",
    "check": "on it",
    "bump": "to bump to {}",
    "restore": "to restore {}",
    "steady": "to keep their feet",
}
_STANDINGS: dict[Standing, str] = {
    "in": "is back in.",
    "fled": "flees.",
    "surrendered": "surrenders.",
    "sitting out": "sits this one out.",
}
_SPANS: dict[events.Span, str] = {
    "short rest": "A Short Rest.",
    "night": "A full night's rest.",
    "sunrise": "The sun rises.",
    "milestone": "A Milestone.",
    "month": "A Month passes.",
}


def change(track: str, before: int, by: int) -> str:
    """`Health 4 → 1.`"""
    return f"{track} {before} → {before + by}.".replace("-", "−")


def ki_purpose(using: events.KiUse, on: str) -> str:
    """`to preserve Health`"""
    return _KI_USES[using].format(on.title())


@narrate.register
def _(event: events.VitalChanged) -> Wording:
    vital = event.vital.title()
    what = f"{'regains' if event.amount > 0 else 'loses'} {vital}{' and is stabilized' if event.stabilized else ''}."
    return tell(event.target, what, change(vital, event.before, event.amount))


@narrate.register
def _(event: events.ThresholdReached) -> Wording:
    effect = f", with {MENTAL_SCAR_EFFECT}" if event.threshold == "Overwhelmed" else ""
    return tell(event.target, f"is {event.threshold}{effect}.")


@narrate.register
def _(event: events.Scarred) -> Wording:
    return tell(event.target, f"takes a {event.scar} scar.")


@narrate.register
def _(event: events.FarEndReached) -> Wording:
    effect = f" with {MENTAL_SCAR_EFFECT}" if event.vital == "sanity" else ""
    return tell(event.target, f"reaches the far end of {event.vital.title()}, which returns to 0{effect}.")


@narrate.register
def _(event: events.KiSpent) -> Wording:
    what, detail = f"spends Ki {ki_purpose(event.using, event.on)}.", change("Ki", event.before, -event.ki)
    return tell(event.actor, what, detail, secret=event.secret or not event.actor.is_pc)


@narrate.register
def _(event: events.KiChanged) -> Wording:
    what = f"{'regains' if event.amount > 0 else 'spends'} Ki."
    return tell(event.target, what, change("Ki", event.before, event.amount), secret=not event.target.is_pc)


@narrate.register
def _(event: events.StandingChanged) -> Wording:
    return tell(event.actor, _STANDINGS[event.standing])


@narrate.register
def _(event: events.ArmorRepaired) -> Wording:
    detail = change(event.using, event.before, event.amount)
    return tell(event.target, "has armor repaired.", detail, secret=not event.target.is_pc)


@narrate.register
def _(event: events.SceneStarted) -> Wording:
    return announce(f"Scene {event.number}", "heading")


@narrate.register
def _(event: events.TimePassed) -> Wording:
    return announce(_SPANS[event.span])


@narrate.register
def _(event: events.AlreadyRested) -> Wording:
    return tell(event.target, "has had a Short Rest since the last full night, and regains nothing.")


@narrate.register
def _(event: events.ExhaustionEased) -> Wording:
    return tell(event.target, "is less tired.", change("Exhausted", event.before, -event.amount))


@narrate.register
def _(event: events.ResourcesRestored) -> Wording:
    return tell(event.target, "has their Resources back.", secret=not event.target.is_pc)

"""The words for abilities. Players hear the name of a PC's, and of nobody else's."""

from gmkit.core.events import Mention, Wording, narrate, tell
from gmkit.core.text.words import counted, listed
from gmkit.games.twenty_below.events import effects as events


def _of_a_pc(who: Mention, what: str, secret: bool) -> Wording:
    return tell(who, what, secret=secret or not who.is_pc)


@narrate.register
def _(event: events.EffectUsed) -> Wording:
    others = [each for each in event.targets if each.id != event.actor.id]
    more = " They take an extra action." if event.extra_action else ""

    def sentence(names: list[str], working: str = "") -> str:
        return f"uses {event.using}{working}{' on ' + listed(names) if names else ''}.{more}"

    working = f" ({event.option})" if event.option else f" (when {event.moment})" if event.moment else ""
    public = _of_a_pc(event.actor, sentence([each.public_name for each in others if each.seen]), event.secret)
    text = f"{event.actor.name} {sentence([each.name for each in others], working)} {event.note}"
    return Wording(text.strip(), public.for_players)


@narrate.register
def _(event: events.EffectStarted) -> Wording:
    armor = f"Hardness {event.armor[0]}, {counted(event.armor[1], 'Level')}." if event.armor else ""
    return tell(event.target, f"has {event.using} running.", armor, secret=event.secret)


@narrate.register
def _(event: events.EffectEnded) -> Wording:
    return tell(event.target, f"no longer has {event.using}.", secret=event.secret)


@narrate.register
def _(event: events.EffectFailed) -> Wording:
    return Wording(f"{event.using} of {event.actor.name} does not happen. {event.why}")


@narrate.register
def _(event: events.Offered) -> Wording:
    return Wording(f"{event.actor.name} may use {event.using}.")


@narrate.register
def _(event: events.OfferPassed) -> Wording:
    return Wording(f"{event.actor.name} passes on {event.using}.")


@narrate.register
def _(event: events.Immune) -> Wording:
    return Wording(f"{event.using} keeps {event.condition} off {event.target.name}.")


@narrate.register
def _(event: events.ChipSwitched) -> Wording:
    return Wording(f"{event.target.name}: “{event.using}” is {'on' if event.on else 'off'}.")


@narrate.register
def _(event: events.Refunded) -> Wording:
    return _of_a_pc(event.actor, f"takes back {event.using}.", event.secret)


@narrate.register
def _(event: events.AttackHeld) -> Wording:
    names = listed(each.name for each in (event.actor, *event.others))
    return Wording(f"{names} {'do' if event.others else 'does'} not attack. {event.why}")

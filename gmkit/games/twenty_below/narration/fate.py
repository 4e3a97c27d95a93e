"""The words for Fate Tokens, Kotodama and the GM's pool."""

from collections.abc import Iterable

from gmkit.core.events import Wording, announce, narrate, tell
from gmkit.core.text.words import counted, listed
from gmkit.games.twenty_below.events import fate as events
from gmkit.games.twenty_below.narration.character import change

POOL_USES: dict[events.PoolUse, str] = {"Claim": "a Claim", "Twist": "a Twist", "Hardening": "Hardening"}
_TOKEN_USES: dict[events.TokenUse, str] = {
    "": "",
    "automatic success": " on an automatic success",
    "shrug off": " to shrug off a condition",
    "overcome a Flaw": " to overcome a Flaw",
    "refill Ki": " to refill Ki",
    "get back up": " to get back up",
    "Corruption": " to burn off Corruption",
    "Kotodama": " on it",
}


def spoken_by(names: Iterable[str], tokens: int) -> str:
    """The line under a Kotodama on the players' screen."""
    return f"{listed(names)}, {counted(tokens, 'Token')}"


@narrate.register
def _(event: events.TokenEarned) -> Wording:
    who, secret = event.actor, event.secret or not event.actor.is_pc
    token = f"a Fate Token for {event.reason}"
    if not event.amount:
        return tell(who, f"would earn {token}, but holds the most: {event.before}.", secret=secret)
    return tell(who, f"earns {token}.", change("Fate", event.before, event.amount), secret=secret)


@narrate.register
def _(event: events.TokensSpent) -> Wording:
    what = f"spends {counted(event.amount, 'Fate Token')}{_TOKEN_USES[event.using]}."
    return tell(event.actor, what, change("Fate", event.before, -event.amount), secret=not event.actor.is_pc)


@narrate.register
def _(event: events.CorruptionBurned) -> Wording:
    return Wording(f"{event.actor.name}: {change('Corruption', event.before, -1)}")


@narrate.register
def _(event: events.Cleansed) -> Wording:
    return tell(event.target, "is cleansed of Corruption.")


@narrate.register
def _(event: events.KotodamaSpoken) -> Wording:
    (magnitude, _tokens), *others = event.parts
    working = ", ".join([magnitude, *(f"{part} {tokens:+}" for part, tokens in others if tokens)])
    quoted = f": “{event.words}”" if event.words else "."
    seen = [payer.public_name for payer in event.payers if payer.seen]
    return Wording(
        f"Kotodama by {listed(payer.name for payer in event.payers)}, for {event.amount} ({working}){quoted}",
        f"Kotodama by {listed(seen)}{quoted}" if seen else "",
    )


@narrate.register
def _(event: events.PoolSpent) -> Wording:
    spent = f"The GM spends {counted(event.amount, 'Fate Token')} on {POOL_USES[event.using]}."
    return announce(f"{spent} {change('Pool', event.before, -event.amount)}")


@narrate.register
def _(event: events.PoolSet) -> Wording:
    return announce(change("The GM's pool:", event.before, event.amount - event.before))


@narrate.register
def _(event: events.Claimed) -> Wording:
    return announce(f"The GM's Claim: “{event.words}”")


@narrate.register
def _(event: events.TwistNoted) -> Wording:
    return Wording(f"The Twist: {event.words}")

"""The words for checks: the log, the verdict, and the roll on the players' screen."""

from collections.abc import Sequence

from gmkit.core.events import Mention, Wording, narrate, tell
from gmkit.core.player_view import PublicDie, PublicRoll
from gmkit.games.twenty_below.checks.results import PreparedCheck, RolledCheck, Verdict
from gmkit.games.twenty_below.events import checks
from gmkit.games.twenty_below.narration.rolls import edge_working

VERDICTS: dict[Verdict, str] = {
    "automatic": "an automatic success",
    "critical": "a critical success",
    "pass": "a pass",
    "failure": "a failure",
    "catastrophe": "a catastrophic failure",
}


def tn_working(check: PreparedCheck | checks.CheckRolled) -> str:
    """`TN 11 = Moira 8 + Difficulty 3`."""
    if check.difficulty is None:
        return f"TN {check.tn} = current Ki"
    if not check.base_name:
        return f"TN {check.tn} = Difficulty {check.difficulty}, Untrained"
    return f"TN {check.tn} = {check.base_name} {check.base} + Difficulty {check.difficulty}"


def opposed_verdict(winner: str) -> str:
    return f"{winner} wins"


def group_verdict(event: checks.GroupRolled) -> str:
    count = f"{event.passed} of {event.rolled} pass{', with a 20' if event.twenty else ''}"
    return f"The group {'passes' if event.success else 'fails'}: {count}"


def gift_verdict(passed: bool, ki: int) -> str:
    return "It is free" if passed else "It costs 1 Ki" if ki else "It fails, with no Ki left to lose"


def resource_verdict(name: str, level: int, lowered: bool) -> str:
    return f"{name} drops to {level} for a Month" if lowered else f"{name} stays at {level}"


def public_roll(rolls: Sequence[RolledCheck], rollers: Sequence[Mention], verdict: str) -> PublicRoll:
    """One person's dice, or the total of each of several."""
    first = rolls[0]
    if len(rolls) == 1:
        headline = f"{rollers[0].public_name} {_rolls(rollers[0], first.check.name)}"
        faces, dropped = (first.roll.dice or (first.roll.total,), first.roll.dropped) if first.roll else ((), None)
        dice = [PublicDie(face=str(face), tone=_tone(place != dropped)) for place, face in enumerate(faces)]
    else:
        names = (each.check.name if who.is_pc else who.public_name for each, who in zip(rolls, rollers, strict=True))
        headline = " against ".join(dict.fromkeys(names))
        dice = [
            PublicDie(face=str(each.roll.total) if each.roll else "★", caption=who.public_name, tone=_tone(each.passed))
            for each, who in zip(rolls, rollers, strict=True)
        ]
    return PublicRoll(headline=headline, dice=tuple(dice), result=verdict or VERDICTS[first.verdict].capitalize())


def _rolls(who: Mention, what: str) -> str:
    """Players learn what a PC rolls, but not what anyone else does: it tells what they are up to."""
    return f"rolls {what}" if who.is_pc else "rolls"


def _tone(counts: bool) -> str:
    return "plain" if counts else "stopped"


@narrate.register
def _(event: checks.CheckRolled) -> Wording:
    verdict = VERDICTS[event.verdict]
    for_players = tell(event.actor, f"{_rolls(event.actor, event.using)}: {verdict}.", secret=event.secret).for_players
    told = Wording(f"{event.actor.name} rolls {event.using}: {verdict}.", for_players)
    if event.total is None:
        return told
    working = [
        f"{event.total} against {tn_working(event)}",
        edge_working(event.advantages, event.disadvantages),
        f"rerolled {event.reroll}" if event.reroll else "",
    ]
    return Wording(f"{told.text} {'; '.join(filter(None, working))}.", told.for_players)


@narrate.register
def _(event: checks.OpposedRollWon) -> Wording:
    return tell(event.actor, "wins the opposed roll.", secret=event.secret)


@narrate.register
def _(event: checks.GroupRolled) -> Wording:
    text = f"{group_verdict(event)}."
    return Wording(text, "" if event.secret else text)


@narrate.register
def _(event: checks.GiftUsed) -> Wording:
    return tell(event.actor, f"uses {event.using}.", secret=event.secret)


@narrate.register
def _(event: checks.ResourceLowered) -> Wording:
    verdict = resource_verdict(event.using, event.level, lowered=True)
    return tell(event.actor, f"strains a Resource: {verdict}.", secret=event.secret)


@narrate.register
def _(event: checks.FocusLost) -> Wording:
    return tell(event.actor, f"loses the benefit of {event.using}.", secret=event.secret)


@narrate.register
def _(event: checks.TokenOwed) -> Wording:
    return Wording(f"{event.actor.name} is owed a Fate Token for the Lucky Number. Give it once the roll is no secret.")

"""The words for attacks, defenses, checks and help: in the log, on the GM's panel and on the players' screen."""

from collections.abc import Iterable, Mapping, Sequence

from gmkit.core.events import Mention, Wording, narrate, tell
from gmkit.core.player_view import PublicDie, PublicRoll
from gmkit.core.text.words import counted, listed, signed
from gmkit.games.greenland import events
from gmkit.games.greenland.house_rules import MARK
from gmkit.games.greenland.state import RollSummary
from gmkit.games.greenland.tables import BACKFIRES

_VERBS = {None: "attacks", "riposte": "ripostes against", "reach": "cuts in against"}
_HOLDS = {
    "Parry": "parries.",
    "Deflect": "deflects it, though its force may still tell.",
    "Dodge": "dodges, and moves as far as a standing long jump.",
}


def _names(people: Iterable[Mention]) -> str:
    return listed(each.name for each in people)


def _itemised(modifiers: Iterable[tuple[str, int]]) -> list[str]:
    return [f"{name} {signed(dice)}" for name, dice in modifiers]


def _spaced(dice: Sequence[int]) -> str:
    return " ".join(map(str, dice))


def pool_working(modifiers: Mapping[str, int], dice: int, difficulty: int | None) -> str:
    """`Parry Expert 4, shield −1: 3d6, needs 5`. The first modifier is the ability."""
    (ability, own), *rest = modifiers.items()
    return f"{', '.join([f'{ability} {own}', *_itemised(rest)]) if rest else ability}: {dice}d6, needs {difficulty}"


def _working(event: events.Checked | events.Defended) -> str:
    if not event.dice:
        return ""
    return f"{pool_working(event.modifiers, len(event.dice), event.tn)}; rolled {_spaced(event.dice)}. {MARK}"


def _public_dice(event: events.Roll) -> tuple[PublicDie, ...]:
    return tuple(
        PublicDie(face=str(face), tone="plain" if face == event.total else "stopped", square=True)
        for face in event.dice
    )


@narrate.register
def _(event: events.Declared) -> Wording:
    names = _names(event.targets)
    seen = "" if event.secret else listed(each.public_name for each in event.targets if each.seen)
    if event.actor is None:
        return Wording(f"{event.using} threatens {names}.", seen and f"{event.using} threatens {seen}.")
    how = "; ".join(filter(None, [event.using, event.style, str(event.aim) and f"aimed: {event.aim}"]))
    verb = _VERBS[event.reaction]
    return Wording(f"{event.actor.name} {verb} {names} ({how}).", seen and f"{event.actor.public_name} {verb} {seen}.")


@narrate.register
def _(event: events.DamageQueued) -> Wording:
    return Wording(f"To follow: {event.using}, for {_names(event.targets)}.")


@narrate.register
def _(event: events.CalledOff) -> Wording:
    return Wording(f"{event.using}: called off.")


@narrate.register
def _(event: events.Defended) -> Wording:
    what = _HOLDS[event.using] if event.success else f"fails to {event.using.lower()}."
    return tell(event.actor, what, _working(event), secret=event.secret)


def public_defense(event: events.Defended) -> PublicRoll:
    result = "It holds" if event.success else "It fails"
    return PublicRoll(headline=f"{event.actor.public_name}: {event.using}", dice=_public_dice(event), result=result)


def effect(hit: events.Hit) -> str:
    """What a hit does, in a few words that name nobody."""
    if hit.result == "armor damaged":
        return f"{hit.piece} damaged"
    if hit.result in BACKFIRES:
        limb = "limb is hurt" if hit.result == "weapon damaged" else "limb breaks"
        return f"the attacker's {limb if hit.style == 'unarmed' else hit.result.replace('damaged', 'is damaged')}"
    return hit.result


def hit_summary(hit: events.Hit) -> RollSummary:
    text = f"{hit.actor.name if hit.actor else hit.using} hits {hit.target.name}: {effect(hit)}"
    return RollSummary(text=text, faces=hit.dice, kept=hit.total, house=hit.house)


def held_summary(attacker: str, defender: Mention, defense: str) -> RollSummary:
    return RollSummary(text=f"{defender.name}'s {defense.title()} holds against {attacker}")


def _public_headline(hits: Sequence[events.Hit]) -> str:
    by = hits[0].actor.public_name if hits[0].actor else hits[0].using
    return f"{by} hits {listed(each.target.public_name for each in hits)}"


def public_hits(hits: Sequence[events.Hit], saved: Sequence[tuple[Mention, str]]) -> PublicRoll:
    """The dice of a hit on one; or how it went for each of several, those `saved` by a defense too."""
    headline = _public_headline(hits)
    results = [f"{hit.target.public_name}: {effect(hit)}" for hit in hits]
    results += [f"{who.public_name}: {defense.title()} holds" for who, defense in saved]
    result = "; ".join(results) if results[1:] else effect(hits[0]).capitalize()
    return PublicRoll(headline=headline, dice=() if hits[1:] else _public_dice(hits[0]), result=result)


@narrate.register
def _(event: events.Hit) -> Wording:
    working = ", ".join(_itemised(event.modifiers.items()))
    rolled = f"Net {signed(event.net)}{working and f' ({working})'}; rolled {_spaced(event.dice)}."
    parts = [f"{hit_summary(event).text}.", rolled if event.dice else "", MARK if event.house else ""]
    told = f"{_public_headline([event])}: {effect(event)}." if event.target.seen and not event.secret else ""
    return Wording(" ".join(filter(None, parts)), told)


def _verdict(check: events.Checked) -> str:
    return f"{'passes' if check.success else 'fails'} {check.using}"


@narrate.register
def _(event: events.Checked) -> Wording:
    return tell(event.actor, f"{_verdict(event)}.", _working(event), secret=event.secret or not event.actor.is_pc)


def check_summary(check: events.Checked) -> RollSummary:
    text = f"{check.actor.name} {_verdict(check)}"
    return RollSummary(text=text, faces=check.dice, kept=check.total, house=bool(check.dice))


def public_checks(checks: Sequence[events.Checked]) -> PublicRoll:
    """The dice of one who checked, or the names of several who did."""
    headline = f"{listed(each.actor.public_name for each in checks)}: {checks[0].using}"
    failed = [each.actor.public_name for each in checks if not each.success]
    if len(checks) == 1:
        return PublicRoll(headline=headline, dice=_public_dice(checks[0]), result="Failed" if failed else "Passed")
    result = "All passed" if not failed else "All failed" if len(failed) == len(checks) else f"{listed(failed)} failed"
    return PublicRoll(headline=headline, result=result)


@narrate.register
def _(event: events.HelpedCheck) -> Wording:
    in_the_open = all(each.is_pc and each.seen for each in event.targets)
    return tell(event.actor, "helps.", secret=event.secret or not in_the_open)


@narrate.register
def _(event: events.SteppedIn) -> Wording:
    helper, other = event.actor, event.target
    told = f"{helper.public_name} steps in to help {other.public_name}." if helper.seen and other.seen else ""
    return Wording(f"{helper.name} steps in to help {other.name}.", told)


@narrate.register
def _(event: events.HelpGiven) -> Wording:
    gain = counted(event.amount, "more die", "more dice") if event.using == "dice" else f"difficulty −{event.amount}"
    return tell(event.target, f"has help on the next roll: {gain}. {MARK}", secret=not event.actor.seen)

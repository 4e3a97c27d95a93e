"""The words for KULT's events: the GM's, and what players are told."""

from gmkit.core.events import Mention, Wording, announce, narrate, tell
from gmkit.core.modifiers import net
from gmkit.core.player_view import PublicDie, PublicRoll
from gmkit.core.text.words import counted, listed, signed
from gmkit.games.kult import events
from gmkit.games.kult.character.sheet import Kind, Status
from gmkit.games.kult.tables import STABILITY, TIERS, tier_of

_STATUSES: dict[Status, str] = {
    "in": "is back in.",
    "knocked out": "is knocked out.",
    "dead": "dies.",
    "fled": "flees.",
    "surrendered": "surrenders.",
    "sitting out": "sits this out.",
}
_RELATION_EVENTS = {"comfort": "finds comfort in", "hurt": "learns of harm to", "death": "mourns"}


def cause(attacker: Mention | None, source: str) -> str:
    """Where Harm comes from, for the GM: `The Night Nurse's Shears`, or `a fall`."""
    return "'s ".join(filter(None, [attacker.name if attacker else "", source]))


def unnamed_modifier(value: int, kind: Kind) -> str:
    """All that players learn of a modifier."""
    return f"{signed(value)} {'where it fits' if kind == 'scene' else kind}"


def _total(event: events.MoveRolled) -> str:
    return signed(event.total).lstrip("+")


def _public_move(event: events.MoveRolled) -> str:
    return f"{event.using} on {event.target.public_name}" if event.target and event.target.seen else event.using


@narrate.register
def _(event: events.MoveRolled) -> Wording:
    """Players get the dice and the modifier, never its parts."""
    verb = "now has" if isinstance(event, events.MoveAmended) else "rolls"
    modifier, tier = net(event.modifiers), TIERS[tier_of(event.total)]
    added = f" {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else ""
    sum_ = f"{' + '.join(map(str, event.dice))}{added} = {_total(event)}"
    move = f"{event.using} ({source})" if (source := cause(event.attacker, event.source)) else event.using
    on = f" on {event.target.name}" if event.target else ""
    working = f" ({', '.join(map(str, event.modifiers))})" if event.modifiers else ""
    told = f"{event.actor.public_name} {verb} {_public_move(event)}: {sum_}. {tier}."
    return Wording(
        f"{event.actor.name} {verb} {move}{on}: {sum_}{working}. {tier}.",
        told if event.actor.seen and not event.secret else "",
    )


def dice_caption(dice: tuple[int, ...]) -> str:
    """For a sum, which would otherwise pass for one die."""
    return "2d10" if len(dice) == 1 else ""


def public_roll(event: events.MoveRolled) -> PublicRoll:
    """An open roll, for the players' screen."""
    dice = [PublicDie(face=str(face), caption=dice_caption(event.dice)) for face in event.dice]
    if modifier := net(event.modifiers):
        dice.append(PublicDie(face=signed(modifier), caption="modifier", tone="stopped"))
    return PublicRoll(
        headline=f"{event.actor.public_name}: {_public_move(event)}",
        dice=tuple(dice),
        result=f"{_total(event)}: {TIERS[tier_of(event.total)]}",
    )


@narrate.register
def _(event: events.EdgesChanged) -> Wording:
    words = f"{'banks' if event.amount > 0 else 'spends'} {counted(abs(event.amount), 'Edge')} from {event.using}."
    return Wording(f"{event.actor.name} {words}") if event.secret else tell(event.actor, words)


@narrate.register
def _(event: events.AdvantageUsed) -> Wording:
    return tell(event.actor, f"uses {event.using}.", event.note)


def chooser(by_gm: bool, pc: Mention | None) -> str:
    return "The GM" if by_gm else pc.name if pc else "The other PC"


@narrate.register
def _(event: events.OptionChosen) -> Wording:
    return Wording(f"{chooser(event.by_gm, event.actor)} chooses ({event.using}): {event.option}.")


@narrate.register
def _(event: events.GmMoveMade) -> Wording:
    occasion = f" ({event.after})" if event.after else f" on {event.target.name}" if event.target else ""
    return Wording(f"The GM makes a Move{occasion}: {event.using}.")


@narrate.register
def _(event: events.QuestionAsked) -> Wording:
    asks = f"asks a question ({event.using}): {event.question}."
    return tell(event.actor, asks, f"{event.left} left.", secret=event.secret)


@narrate.register
def _(event: events.Attacked) -> Wording:
    actor, target = event.actor, event.target
    told = f"{actor.public_name} attacks {target.public_name}."
    return Wording(f"{actor.name} attacks {target.name}: {event.using}.", told if target.seen else "")


@narrate.register
def _(event: events.HarmFaced) -> Wording:
    return Wording(f"{event.target.name} faces {event.amount} Harm from {cause(event.actor, event.using)}.")


@narrate.register
def _(event: events.HarmCalledOff) -> Wording:
    return Wording(f"{event.target.name} no longer faces Harm from {cause(event.actor, event.using)}.")


@narrate.register
def _(event: events.HarmDealt) -> Wording:
    return Wording(f"{event.actor.name} deals {event.amount} Harm.")


@narrate.register
def _(event: events.HarmReduced) -> Wording:
    armor = f" against armor {event.armor}" if event.armor else ""
    return Wording(f"{event.target.name} marks {counted(event.marked, 'Wound')} for {event.amount} Harm{armor}.")


@narrate.register
def _(event: events.WoundsMarked) -> Wording:
    finished = event.marked == event.most and not event.target.is_pc
    what = "is finished." if finished else "is hurt." if event.amount > 0 else "recovers."
    detail = f"Wounds marked: {event.marked - event.amount} → {event.marked} of {event.most}."
    if event.reactions:
        detail += f" May react: {listed(event.reactions, 'or')}."
    return tell(event.target, what, detail)


@narrate.register
def _(event: events.WoundTaken) -> Wording:
    if event.severity == "critical":
        return tell(event.target, "takes a Critical Wound.")
    if event.severity == "fifth serious":
        return tell(event.target, "takes a fifth Serious Wound, which is Critical.")
    return tell(event.target, "takes a Serious Wound.", f"That makes {event.serious_wounds}.")


@narrate.register
def _(event: events.WoundStabilized) -> Wording:
    if event.critical:
        return tell(event.target, "has the Critical Wound stabilized.")
    return tell(event.target, "has a Serious Wound stabilized.", f"{event.still_open} still open.")


@narrate.register
def _(event: events.WoundHealed) -> Wording:
    if event.critical:
        return tell(event.target, "heals the Critical Wound into a stabilized Serious one.")
    return tell(event.target, "heals a Serious Wound.", f"That leaves {event.serious_wounds}.")


@narrate.register
def _(event: events.StabilityChanged) -> Wording:
    before, after = event.stability - event.amount, event.stability
    what = f"{'regains' if event.amount > 0 else 'loses'} {abs(event.amount)} Stability."
    return tell(event.target, what, f"{STABILITY[before]} {before} → {STABILITY[after]} {after}.")


@narrate.register
def _(event: events.Broken) -> Wording:
    return Wording(f"{event.target.name} is Broken: the GM makes a Move.")


@narrate.register
def _(event: events.RelationChanged) -> Wording:
    """Players are not told, since a Relation may name someone hidden."""
    if event.amount is None:
        return Wording(f"{event.target.name} no longer has a Relation to {event.using}.")
    if event.before is None:
        return Wording(f"{event.target.name} gains a Relation to {event.using}, of strength {event.amount}.")
    return Wording(f"{event.target.name}: Relation to {event.using} {event.before} → {event.amount}.")


@narrate.register
def _(event: events.RelationAffected) -> Wording:
    what = f"{_RELATION_EVENTS[event.what]} {event.using}"
    return Wording(f"{event.target.name} {what}, a Relation of strength {event.strength}.")


@narrate.register
def _(event: events.ConditionAdded) -> Wording:
    return tell(event.target, f"has a condition: {event.using}.", secret=event.secret)


@narrate.register
def _(event: events.ConditionEnded) -> Wording:
    return tell(event.target, f"is rid of a condition: {event.using}.", secret=event.secret)


@narrate.register
def _(event: events.ModifierAdded) -> Wording:
    pc, what = event.target, f"takes {unnamed_modifier(event.amount, event.lasts)}"
    told = f"{pc.public_name} {what}." if pc.seen and not event.secret else ""
    return Wording(f"{pc.name} {what}: {event.using}.", told)


@narrate.register
def _(event: events.ModifierCleared) -> Wording:
    return Wording(f"{event.target.name} loses a modifier: {event.using}.")


@narrate.register
def _(event: events.HoldChanged) -> Wording:
    verb, change = "gains" if event.amount > 0 else "spends", f"{event.hold - event.amount} → {event.hold}"
    return Wording(f"The GM {verb} Hold on {event.target.name}, {event.using}: {change}.")


@narrate.register
def _(event: events.StatusChanged) -> Wording:
    return tell(event.target, _STATUSES[event.status])


@narrate.register
def _(event: events.ActedWhileOut) -> Wording:
    return Wording(f"{event.actor.name} acts, though out of the scene ({event.status}).")


@narrate.register
def _(event: events.CameRound) -> Wording:
    return tell(event.target, "comes round.")


@narrate.register
def _(event: events.SpotlightMoved) -> Wording:
    return tell(event.actor, "has the spotlight.")


@narrate.register
def _(event: events.SceneBegan) -> Wording:
    return announce(f"Scene {event.number}", "heading")

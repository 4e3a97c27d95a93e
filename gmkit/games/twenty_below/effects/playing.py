"""Playing an ability or an attack through: its cost, its dice, what it leaves behind, and what it sets off."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.events import Event
from gmkit.core.outcome import Draft
from gmkit.core.roster.secrecy import expose
from gmkit.games.twenty_below.attacks.damage import resolve
from gmkit.games.twenty_below.attacks.prepare import attack_in, check_targets, prepare_attacks
from gmkit.games.twenty_below.attacks.resolution import apply_all, roll_all
from gmkit.games.twenty_below.attacks.results import AttackResult, Pending, RolledAttack, Usage
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions, costs, holding
from gmkit.games.twenty_below.effects.effect import MOMENTS, UPKEEP, Ability, Part
from gmkit.games.twenty_below.effects.results import check_summons, inflict, take_effect
from gmkit.games.twenty_below.events.attacks import Attacked
from gmkit.games.twenty_below.events.character import VitalChanged
from gmkit.games.twenty_below.events.effects import EffectFailed, EffectUsed, Offered, OfferPassed
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.rolls.core_roll import Typed
from gmkit.games.twenty_below.state import Offer, TwentyBelow


class Play(NamedTuple):
    """An action's draft, with the rules and the dice that effects may call for at any step."""

    draft: Draft[TwentyBelow]
    rules: HouseRules
    roller: Roller
    secret: bool = False
    waits: bool = False
    """Whether a trigger's dice stay on the table when a PC could Preserve a Level."""
    saves: Mapping[str, Typed] = MappingProxyType({})
    """Real dice, by id, for those who roll to be spared a condition."""

    @property
    def state(self) -> TwentyBelow:
        return self.draft.state


def begin(play: Play, usage: Usage, ability: Ability, targets: Sequence[Combatant], check: Typed = None) -> Usage:
    """Refuse what cannot be done or paid for; else report it, count it and pay."""
    holder, part = play.state.find(usage.who), ability.parts[usage.part]
    costs.refuse_unless_able(play.state, holder, ability.name, part)
    if any(each.secret and each.name == ability.name for each in holder.conditions if each.by or not each.running):
        usage = usage.but(secret=True)  # It came from a foe or from the GM, and even its bearer does not know its name.
    check_summons(play.state, holder, ability, part)
    if not part.with_weapon:
        check_targets(ability, usage.part, len(targets))
    used = EffectUsed(
        actor=holder.mention,
        using=ability.name,
        targets=tuple(each.mention for each in targets),
        moment=usage.part if usage.part in MOMENTS else "",
        option=part.label,
        extra_action=part.extra_action,
        note=ability.note,
        secret=usage.secret,
    )
    if not (part.with_weapon and part.cost.free):
        play.draft.report(used)
    return costs.pay(play.draft, usage, ability, check, play.roller)


def finish(play: Play, usage: Usage, targets: Sequence[Combatant], reached: Sequence[Combatant]) -> None:
    """Do all but its attack, and offer its options. After an attack, `targets` were hit, and a die `reached` some."""
    holder = play.state.get(usage.who)
    ability = holder and holding.ability(holder, usage.name)
    if holder and ability and usage.part in ability.parts:
        take_effect(play.draft, usage, ability, targets, play.rules, play.roller, play.saves)
        _offer_options(play, holder, ability, ability.parts[usage.part].options, targets, reached, usage.secret)


def _offer_options(
    play: Play,
    holder: Combatant,
    ability: Ability,
    options: Sequence[str],
    hit: Sequence[Combatant],
    reached: Sequence[Combatant],
    secret: bool,
) -> None:
    """An option that inflicts is for those whom a die reached, unless it says `on a hit`."""
    for option in options:
        riders = ability.parts[option].riders
        if on := reached if riders and not any(each.on_hit for each in riders) else hit:
            _offer(play, holder, ability, option, on, secret)


def land(play: Play, attacks: Sequence[RolledAttack], usage: Usage | None = None, since: int | None = None) -> None:
    """Apply rolled attacks with all that follows. Triggers answer the events from `since` on."""
    draft = play.draft
    since = len(draft.events) if since is None else since
    attacker = draft.state.get(attacks[0].attack.attacker)
    results = apply_all(draft, attacks, play.rules)
    if attacker:
        _after_hits(play, attacker, results, usage)
    if not (usage and usage.reaction):
        react(play, since)


def _after_hits(play: Play, attacker: Combatant, results: Sequence[AttackResult], usage: Usage | None) -> None:
    """`attacker` is as they were for the roll."""
    if not (usage or attacker.effects or any(each.rolled.attack.riders for each in results)):
        return
    secret = results[0].rolled.attack.secret
    hit, reached, inflicted = [], [], {}
    for result in results:
        attack, target = result.rolled.attack, play.state.get(result.rolled.attack.target)
        if target and result.rolled.hit and not (attack.target_immune or attack.pushes):
            hit.append(target)
            reached += [target] if result.through else []
            for rider in attack.riders:
                if rider.on_hit or result.through:
                    inflicted[rider.name, attacker.id if rider.on_self else target.id] = rider
    for (_, victim), rider in inflicted.items():
        save = play.saves.get(victim)
        inflict(play.draft, rider, attacker, play.state.find(victim), secret, play.rules, play.roller, save)
    if usage:
        finish(play, usage, hit, reached)
    for held in attacker.effects:
        if held.ability:
            _offer_options(play, attacker, held.ability, held.effect.options, hit, reached, secret)


def apply_pending(play: Play) -> None:
    """Dice left on the table are applied as they stand when play moves on, so that no hit is lost."""
    if pending := play.state.pending:
        play.draft.change(pending=None)
        land(play._replace(saves=pending.saves), pending.attacks, pending.usage)


def react(play: Play, since: int = 0) -> None:
    """Set off the triggers that the events from `since` on call for. What those do sets off no other."""
    if play.draft.reports and any(held.effect.moments for who in play.state.roster for held in who.effects):
        for who, moment, attacker, ally in list(_moments(play.state, play.draft.events[since:])):
            trigger(play, who, moment, attacker, ally)
    conditions.tidy_up(play.draft)


def _moments(state: TwentyBelow, events: Sequence[Event]) -> Iterator[tuple[str, str, str, str]]:
    """Whose trigger, its moment, the attacker and the ally. One attack on several allies is one moment."""
    alerted: set[str] = set()
    for event in events:
        if isinstance(event, VitalChanged) and event.vital == "health":
            if event.before + event.amount <= 0 < event.before:
                yield event.target.id, "dropped", "", ""
        elif isinstance(event, Attacked) and event.target and (target := state.get(event.target.id)):
            attacker = event.actor.id if event.actor else ""
            if attacker not in ("", target.id):
                yield from ((target.id, moment, attacker, "") for moment in ("attacked", "hit")[: 1 + event.success])
                for ally in state.roster if event.success else ():
                    friends = ally.in_party if target.in_party else ally.side == target.side
                    if friends and ally.id not in (target.id, attacker, *alerted):
                        alerted.add(ally.id)
                        yield ally.id, "an ally is hit", attacker, target.id
            if event.vital == "health" and event.after <= 0 < event.before:
                yield target.id, "dropped", attacker, ""


def trigger(play: Play, who: str, moment: str, attacker: str = "", ally: str = "") -> None:
    """A free trigger happens, and one with a cost or a choice is offered. Whoever is out only answers `dropped`."""
    holder = play.state.find(who)
    if not holder.effects or holder.waiting or (holder.out and moment != "dropped"):
        return
    abilities = {held.name: held.ability for held in holder.effects if held.ability and moment in held.effect.moments}
    for ability in abilities.values():
        holder, part = play.state.find(who), ability.parts[moment]
        if costs.why_not(play.state, holder, ability.name, part):
            continue
        obvious = play.state.get({"self": who, "ally": ally}.get(part.on, attacker))
        targets = [obvious] if obvious and (part.on == "self" or part.most_targets == 1) else []
        if not (part.cost.free and targets):
            _offer(play, holder, ability, moment, targets, play.secret)
        elif not _idle(play.state.find(targets[0].id), part):
            _run_free_trigger(
                play, Usage(who=who, name=ability.name, part=moment, reaction=True, secret=play.secret), targets
            )


def _idle(target: Combatant, part: Part) -> bool:
    """Whether all that it would do is heal someone who is whole."""
    more = part.strike or part.duration or part.riders or part.cures or part.extra_action or part.options or part.also
    return bool(part.heals) and not more and not any(vital in target.lost for vital in part.heals)


def _run_free_trigger(play: Play, usage: Usage, targets: Sequence[Combatant]) -> None:
    """A free trigger that the rules refuse is logged, and never refuses the action that set it off."""
    state, reported = play.state, len(play.draft.events)
    try:
        if rolled := perform(play, usage, targets):
            pcs = (each for each in rolled[1] if play.state.find(each.attack.target).is_pc)
            if (
                play.waits
                and not play.state.pending
                and any(resolve(play.state, e, play.rules).most_preserve for e in pcs)
            ):
                play.draft.change(
                    pending=Pending(ticket=play.roller.ticket(), attacks=tuple(rolled[1]), usage=rolled[0])
                )
            else:
                land(play, rolled[1], rolled[0])
                play.draft.change(applied=state.applied or play.state.applied)
    except RuleError as error:
        play.draft.state = state
        del play.draft.events[reported:]
        play.draft.report(EffectFailed(actor=state.find(usage.who).mention, using=usage.name, why=str(error)))


def perform(
    play: Play,
    usage: Usage,
    targets: Sequence[Combatant],
    *,
    check: Typed = None,
    to_hit: Typed = None,
    damage: Sequence[int] | None = None,
    switch: Sequence[str] = (),
) -> tuple[Usage, list[RolledAttack]] | None:
    """Pay for a part and do it. If it is an attack, only roll it: the caller lands it or leaves it on the table."""
    ability = holding.held(play.state.find(usage.who), usage.name)
    if attack := attack_in(ability, usage.part):
        ids = [each.id for each in targets]
        prepared = prepare_attacks(play.state, usage.who, ids, attack, switch=switch, rules=play.rules)
        usage = begin(play, usage, ability, targets, check)
        if not usage.secret:
            expose(play.draft, play.state.find(usage.who), targets)
        return usage, roll_all([each.but(secret=usage.secret) for each in prepared], play.roller, to_hit, damage)
    finish(play, begin(play, usage, ability, targets, check), targets, targets)
    return None


def _offer(play: Play, holder: Combatant, ability: Ability, part: str, on: Sequence[Combatant], secret: bool) -> None:
    """It replaces an unanswered offer of the same thing. What they could not pay for is not offered."""
    holder = play.state.find(holder.id)
    if not costs.why_not(play.state, holder, ability.name, ability.parts[part]):
        ids = tuple(each.id for each in on)
        _put(
            play, Offer(ticket=play.roller.ticket(), who=holder.id, name=ability.name, part=part, on=ids, secret=secret)
        )
        if part in MOMENTS:
            play.draft.report(Offered(actor=holder.mention, using=ability.name))


def _put(play: Play, offer: Offer) -> None:
    same = (offer.who, offer.name, offer.part)
    play.draft.change(offers=[*(e for e in play.state.offers if (e.who, e.name, e.part) != same), offer])


def part_offered(state: TwentyBelow, offer: Offer) -> Part | None:
    """None for an upkeep, and once the line no longer has that part."""
    holder = state.get(offer.who)
    ability = holder and holding.ability(holder, offer.name)
    return ability.parts.get(offer.part) if ability else None


def start_turn(play: Play, who: Combatant) -> None:
    """Ask for the upkeep of all that they keep running, and set off what waits for their turn."""
    if play.state.with_conditions:
        kept = (each.name for each in conditions.running(play.state, who) if each.running and each.running.upkeep)
        for name in dict.fromkeys(kept):
            _put(play, Offer(ticket=play.roller.ticket(), who=who.id, name=name, part=UPKEEP, secret=play.secret))
    trigger(play, who.id, "turn starts")


def keep_up(play: Play, offer: Offer, dice: Typed = None) -> None:
    """A failed check costs 1 Ki. With none left to pay, the ability ends."""
    who = play.state.find(offer.who)
    secret = play.secret or any(each.secret for each in conditions.running(play.state, who) if each.name == offer.name)
    if not (who.figures.ki and costs.gift_check(play.draft, who, offer.name, dice, play.roller, secret)):
        stop(play.draft, who, offer.name)


def stop(draft: Draft[TwentyBelow], who: Combatant, name: str) -> None:
    """End an ability of theirs, on whomever it runs."""
    conditions.end(draft, lambda on, e: bool(e.running) and e.name == name and conditions.owner(on, e) == who.id)
    conditions.tidy_up(draft)


def close_offers(play: Play, offers: Sequence[Offer]) -> None:
    """Play has moved on: an upkeep that was not answered is rolled, and any other offer is passed."""
    for offer in offers:
        if offer in play.state.offers:
            play.draft.change(offers=[each for each in play.state.offers if each != offer])
            if offer.part == UPKEEP:
                keep_up(play, offer)
            else:
                play.draft.report(OfferPassed(actor=play.state.find(offer.who).mention, using=offer.name))

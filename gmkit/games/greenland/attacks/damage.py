"""Step 8: the damage roll, and what its result does to people and gear."""

from collections.abc import Mapping

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.modifiers import net
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import listed, one_of
from gmkit.games.greenland import events
from gmkit.games.greenland.attacks import stack
from gmkit.games.greenland.attacks.modifiers import modifiers_against, piece_struck
from gmkit.games.greenland.character import wounds
from gmkit.games.greenland.character.gear import Wound, one_item
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.narration.rolls import held_summary, hit_summary, public_hits
from gmkit.games.greenland.rolls.dice import TypedDice, roll_pools
from gmkit.games.greenland.rolls.odds import by_name, damage_dice, kept_die, read_roll
from gmkit.games.greenland.state import Attack, Greenland, Target
from gmkit.games.greenland.tables import BACKFIRES, BROKEN, RESULTS, WOUNDS


@action
def roll_damage(
    state: Greenland,
    dice: TypedDice | None = None,
    *,
    result: str | None = None,
    secret: bool = False,
    ticket: str | None = None,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """Roll against every target whom no defense saved. Nothing is taken until `apply`.

    `dice` is one list, or one for each target. A shared roll has the largest pool, and each target reads as
    many of its dice as they need. `result` enters the outcome, with no roll and no house table.
    """
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, attack = Draft(state), stack.top_attack(state, secret)
    if attack.rolled or not attack.landing:
        raise RuleError("The damage is already rolled." if attack.rolled else "Every defense held: there is no damage.")
    pools = roll_pools(pools_to_roll(state, attack, rules), dice, roller, "This damage roll") if result is None else []
    for place, target in enumerate(attack.landing):
        if result is None:
            added = net(modifiers_against(state, attack, target, rules), "dice")
            faces = pools[0 if attack.shared else place][: damage_dice(added)]
            target = target.but(net=added, faces=faces, result=read_roll(added, faces, rules))
        else:
            target = target.but(result=one_of(result, RESULTS, "a result"))
        attack = attack.with_target(target)
    stack.replace_top(draft, attack.but(interrupted=False), roller)
    return draft.done(f"Roll damage: {attack.name}")


def pools_to_roll(state: Greenland, attack: Attack, rules: HouseRules) -> list[int]:
    """The dice in each damage roll: one for every target that is hit, or the largest alone if it is shared."""
    sizes = [damage_dice(net(modifiers_against(state, attack, each, rules), "dice")) for each in attack.landing]
    return [max(sizes)] if attack.shared else sizes


@action
def overrule(state: Greenland, who: str | None, result: str, *, ticket: str | None = None) -> Outcome[Greenland]:
    """Change a rolled result before it is applied."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, attack = Draft(state), stack.top_attack(state)
    rolled = (each for each in attack.targets if each.result)
    target = stack.find_target(state, attack, who, rolled, "has no result to change")
    if (chosen := one_of(result, RESULTS, "a result")) != target.result:
        target = target.but(result=chosen, faces=())
    stack.replace_top(draft, attack.with_target(target))
    return draft.done("Overrule the result")


def hit_on(state: Greenland, attack: Attack, target: Target, rules: HouseRules) -> events.Hit:
    """What a rolled result comes to for this target. Where there is no such gear to damage, the house table says."""
    by, defender, result = state.get(attack.by), state.find(target.id), target.result or "no effect"
    piece = piece_struck(defender, attack.aim, target) if result == "armor damaged" else None
    if result == "armor damaged" and piece is None:
        result = rules.damage.unarmored
    elif attack.style is None and result in BACKFIRES:
        result = "no effect"
    return (events.Hit if by else events.HazardHit)(
        actor=by.mention if by else None,
        target=defender.mention,
        using=attack.name,
        style=attack.style,
        modifiers=by_name(modifiers_against(state, attack, target, rules)) if target.faces else {},
        net=target.net,
        dice=target.faces,
        total=kept_die(target.net, target.faces) if target.faces else None,
        result=result,
        piece=piece,
        house=bool(target.faces) or result != target.result or (attack.style == "unarmed" and result in BACKFIRES),
    )


@action
def apply(
    state: Greenland,
    *,
    death: bool | None = None,
    location: str | Mapping[str, str] = "",
    secret: bool = False,
    ticket: str | None = None,
    rules: HouseRules = DEFAULTS,
) -> Outcome[Greenland]:
    """Apply the rolled results, and return to whatever the attack interrupted.

    A death is refused until the GM says: `death=True` confirms it, and False makes it a heavy wound.
    `location` places the wounds, as one text or one for each target, in place of any that was aimed at.
    """
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, attack = Draft(state), stack.top_attack(state, secret)
    if attack.landing and not attack.rolled:
        raise RuleError("Roll the damage first.")
    dying = [state.find(each.id).name for each in attack.landing if each.result == "death"]
    if dying and death is None:
        raise RuleError(f"That would kill {listed(dying)}. Confirm the death, or make it a heavy wound.")
    given = {each.id: location for each in attack.targets} if isinstance(location, str) else location
    places = {state.find(who).id: one_item(text) for who, text in given.items()}
    hits = []
    for target in attack.landing:
        spared = target.result == "death" and not death
        hits.append(hit_on(draft.state, attack, target.but(result="heavy wound") if spared else target, rules))
        _take(draft, hits[-1], places.get(target.id) or target.location)
    breaks = sorted(hit.result == "weapon breaks" for hit in hits if hit.result in BACKFIRES)
    for broken in breaks[-1:] if attack.shared else breaks:
        _backfire(draft, attack, broken, rules)
    by = draft.state.get(attack.by)
    if hits and by:
        draft.update(by, aid=[aid for aid in by.aid if aid.how != "dice"])
    saved = [(state.find(each.id).mention, each.defense or "") for each in attack.targets if each.held]
    summaries = [hit_summary(hit) for hit in hits]
    draft.change(last=summaries or [held_summary(by.name if by else attack.name, *each) for each in saved])
    if not attack.secret and (seen := [hit for hit in hits if hit.target.seen]):
        draft.change(shown=public_hits(seen, [(who, defense) for who, defense in saved if who.seen]))
    stack.pop(draft)
    label = f"Apply: {'; '.join(each.text for each in summaries)}" if hits else "Finish the attack"
    return events.kept_secret(draft.done(label), attack.secret)


def _take(draft: Draft[Greenland], hit: events.Hit, location: str) -> None:
    defender = draft.state.find(hit.target.id)
    draft.report(hit)
    if hit.result in WOUNDS:
        wounds.inflict(draft, defender, Wound(severity=WOUNDS[hit.result], location=location))
    elif hit.result == "death":
        wounds.change_standing(draft, defender, "dead")
    elif hit.piece == "weapon" and defender.in_hand:
        wounds.wear_down(draft, defender, defender.in_hand.name)
    elif hit.piece:
        wounds.wear_down(draft, defender, hit.piece)


def _backfire(draft: Draft[Greenland], attack: Attack, breaks: bool, rules: HouseRules) -> None:
    """The attacker's weapon takes it; unarmed, the limb does."""
    by = draft.state.find(attack.by)
    if attack.style == "unarmed":
        severity = rules.damage.limb_broken if breaks else rules.damage.limb_damaged
        location = "striking limb, broken" if breaks else "striking limb"
        wounds.inflict(draft, by, Wound(severity=severity, location=location))
    elif attack.weapon in wounds.gear_of(by):
        wounds.wear_down(draft, by, attack.weapon, BROKEN if breaks else 1)

"""Step 8: the damage roll, and what its result does to people and gear."""

from collections.abc import Mapping

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.player_view import PublicRoll
from gmkit.core.text.words import listed, one_of, signed
from gmkit.games.greenland.attacks import stack
from gmkit.games.greenland.attacks.setup import piece_struck, terms_of
from gmkit.games.greenland.character import wounds
from gmkit.games.greenland.character.gear import Wound, one_item
from gmkit.games.greenland.house_rules import DEFAULTS, MARK, HouseRules
from gmkit.games.greenland.rolls.dice import Typed, public_dice, roll_pools, spaced
from gmkit.games.greenland.rolls.odds import damage_dice, kept_die, read_roll, total
from gmkit.games.greenland.state import Attack, Blow, Greenland, Recap
from gmkit.games.greenland.tables import BACKFIRES, BROKEN, RESULTS, WOUNDS, Result


def roll_damage(
    state: Greenland,
    dice: Typed | None = None,
    *,
    result: str | None = None,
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
    draft, attack = Draft(state), stack.top(state, Attack)
    if attack.rolled or not attack.landing:
        raise RuleError("The damage is already rolled." if attack.rolled else "Every defense held: there is no damage.")
    pools = roll_pools(pools_to_roll(state, attack, rules), dice, roller, "This damage roll") if result is None else []
    for place, blow in enumerate(attack.landing):
        if result is None:
            net = total(terms_of(state, attack, blow, rules))
            faces = pools[0 if attack.shared else place][: damage_dice(net)]
            blow = blow.but(net=net, faces=faces, result=read_roll(net, faces, rules))
        else:
            blow = blow.but(result=one_of(result, RESULTS, "a result"))
        attack = attack.with_blow(blow)
    stack.replace_top(draft, attack.but(interrupted=False), roller)
    return draft.done(f"Roll damage: {attack.name}")


def pools_to_roll(state: Greenland, attack: Attack, rules: HouseRules) -> list[int]:
    """The dice in each damage roll: one for every blow that lands, or the largest alone if it is shared."""
    sizes = [damage_dice(total(terms_of(state, attack, blow, rules))) for blow in attack.landing]
    return [max(sizes)] if attack.shared else sizes


def overrule(state: Greenland, who: str | None, result: str, *, ticket: str | None = None) -> Outcome[Greenland]:
    """Change a rolled result before it is applied."""
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, attack = Draft(state), stack.top(state, Attack)
    blow = stack.blow_on(state, attack, who, (each for each in attack.blows if each.result), "has no result to change")
    if (chosen := one_of(result, RESULTS, "a result")) != blow.result:
        blow = blow.but(result=chosen, faces=())
    stack.replace_top(draft, attack.with_blow(blow))
    return draft.done("Overrule the result")


def effect(state: Greenland, attack: Attack, blow: Blow, rules: HouseRules) -> Result:
    """What a result comes to for this target: with no armor to damage, the house table says."""
    if blow.result == "armor damaged" and piece_struck(state.find(blow.target), attack.aim, blow) is None:
        return rules.damage.unarmored
    if attack.style is None and blow.result in BACKFIRES:
        return "no effect"
    return blow.result or "no effect"


def _left_to_the_house(state: Greenland, attack: Attack, blow: Blow, rules: HouseRules) -> bool:
    """Whether a result needs a house default even when the GM entered it: there is no such gear to damage."""
    return effect(state, attack, blow, rules) != blow.result or (attack.style == "unarmed" and blow.result in BACKFIRES)


def summary(state: Greenland, attack: Attack, blow: Blow, rules: HouseRules) -> str:
    """The effect in a few words that name nobody."""
    result = effect(state, attack, blow, rules)
    if result == "armor damaged":
        return f"{piece_struck(state.find(blow.target), attack.aim, blow)} damaged"
    if result in BACKFIRES:
        limb = "limb is hurt" if result == "weapon damaged" else "limb breaks"
        return f"the attacker's {limb if attack.style == 'unarmed' else result.replace('damaged', 'is damaged')}"
    return result


def apply(
    state: Greenland,
    *,
    death: bool | None = None,
    location: str | Mapping[str, str] = "",
    ticket: str | None = None,
    rules: HouseRules = DEFAULTS,
) -> Outcome[Greenland]:
    """Apply the rolled results, and return to whatever the attack interrupted.

    A death is refused until the GM says: `death=True` confirms it, and False makes it a heavy wound.
    `location` places the wounds, as one text or one for each target, in place of any that was aimed at.
    """
    if stack.is_stale(state, ticket):
        return Outcome(state)
    draft, attack = Draft(state), stack.top(state, Attack)
    if attack.landing and not attack.rolled:
        raise RuleError("Roll the damage first.")
    dying = [state.find(blow.target).name for blow in attack.landing if blow.result == "death"]
    if dying and death is None:
        raise RuleError(f"That would kill {listed(dying)}. Confirm the death, or make it a heavy wound.")
    given = {blow.target: location for blow in attack.blows} if isinstance(location, str) else location
    places = {state.find(who).id: text for who, text in given.items()}
    told: list[Recap] = []
    backfires: list[Result | None] = []
    for blow in attack.landing:
        spared = blow.result == "death" and not death
        where = one_item(places.get(blow.target, "")) or blow.location
        blow = blow.but(result="heavy wound" if spared else blow.result, location=where)
        told.append(_tell(draft, attack, blow, rules))
        if blow.result not in BACKFIRES:
            _strike(draft, attack, blow, rules)
        elif attack.style:
            backfires.append(blow.result)
    breaks = sorted(result == "weapon breaks" for result in backfires)
    for broken in breaks[-1:] if attack.shared else breaks:
        _backfire(draft, attack, broken, rules)
    by = draft.state.get(attack.by)
    if told and by:
        draft.update(by, aid=[aid for aid in by.aid if aid.how != "dice"])
    draft.change(last=told or [Recap(text=f"{by.name if by else attack.name}: every defense held")])
    stack.pop(draft)
    return draft.done(f"Apply: {'; '.join(each.text for each in told)}" if told else "Finish the attack")


def _tell(draft: Draft[Greenland], attack: Attack, blow: Blow, rules: HouseRules) -> Recap:
    state = draft.state
    by, target, what = state.get(attack.by), state.find(blow.target), summary(state, attack, blow, rules)
    kept = kept_die(blow.net, blow.faces) if blow.faces else None
    working = ", ".join(map(str, terms_of(state, attack, blow, rules)))
    rolled = f" Net {signed(blow.net)}{working and f' ({working})'}; rolled {spaced(blow.faces)}."
    house = bool(blow.faces) or _left_to_the_house(state, attack, blow, rules)
    text = f"{by.name if by else attack.name} hits {target.name}: {what}"
    headline = f"{by.public_name if by else attack.name} hits {target.public_name}"
    line = f"{text}.{rolled if blow.faces else ''}"
    draft.log(f"{line} {MARK}" if house else line, f"{headline}: {what}." if target.seen else "")
    if target.seen:
        draft.change(shown=PublicRoll(headline=headline, dice=public_dice(blow.faces, kept), result=what.capitalize()))
    return Recap(text=text, faces=blow.faces, kept=kept, house=house)


def _strike(draft: Draft[Greenland], attack: Attack, blow: Blow, rules: HouseRules) -> None:
    target, result = draft.state.find(blow.target), effect(draft.state, attack, blow, rules)
    if result in WOUNDS:
        wounds.inflict(draft, target, Wound(severity=WOUNDS[result], location=blow.location))
    elif result == "death":
        wounds.stand(draft, target, "dead")
    elif result == "armor damaged" and (piece := piece_struck(target, attack.aim, blow)):
        wounds.wear_down(draft, target, target.in_hand.name if piece == "weapon" and target.in_hand else piece)


def _backfire(draft: Draft[Greenland], attack: Attack, breaks: bool, rules: HouseRules) -> None:
    """The attacker's weapon takes it; unarmed, the limb does."""
    by = draft.state.find(attack.by)
    if attack.style == "unarmed":
        severity = rules.damage.limb_broken if breaks else rules.damage.limb_damaged
        wounds.inflict(
            draft, by, Wound(severity=severity, location="striking limb, broken" if breaks else "striking limb")
        )
    elif attack.weapon in wounds.gear_of(by):
        wounds.wear_down(draft, by, attack.weapon, BROKEN if breaks else 1)

"""Lining up an attack: its target number, its dice and the Wall that they face."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.text.words import listed, match, one_of
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.character.gear import Attack, read_attack
from gmkit.games.twenty_below.effects.conditions import AUTOMATIC, FULL_DEFENSE
from gmkit.games.twenty_below.house_rules import BOOK, HouseRules
from gmkit.games.twenty_below.rolls.modifiers import as_judged, attack_sources
from gmkit.games.twenty_below.rolls.odds import AttackOdds, attack_odds, wall_odds
from gmkit.games.twenty_below.state import Strike, TwentyBelow
from gmkit.games.twenty_below.tables import BODY, ELEMENTS, KINDS, SKILLS, SOCIAL_SKILLS, ZONES, Kind

_AT_ZERO = {"health": "to drop", "poise": "to Fluster", "sanity": "to Overwhelm"}


def attacks_of(who: Combatant) -> list[Attack]:
    """What is on their sheet, then what anyone can use: Fists and the Social Skills."""
    own = list(who.sheet.attacks)
    anyone = [Attack(name="Fists"), *(Attack(name=skill, kind="social") for skill in SOCIAL_SKILLS)]
    anyone.sort(key=lambda attack: attack.kind == "social" and attack.name not in who.sheet.skills)
    return own + [attack for attack in anyone if all(attack.name != each.name for each in own)]


def pick_attack(who: Combatant, using: str | None) -> Attack:
    """One of their attacks by name; or, with its dice, one made up on the spot, as in `Chair 2`."""
    options = attacks_of(who)
    if using is None:
        return options[0]
    for label in (str, lambda attack: attack.name):
        if found := match(using, map(label, options)):
            return next(attack for attack in options if label(attack) == found)
    try:
        improvised = read_attack(using)
    except RuleError:
        improvised = None
    if improvised is None or improvised.dice is None:
        has = listed([attack.name for attack in who.sheet.attacks] or ["no weapon"])
        raise RuleError(
            f"{who.name} has no attack called “{using}”, only {has}, Fists and the Social Skills."
            + did_you_mean(using, (attack.name for attack in options))
        )
    return improvised


def elements_for(who: Combatant, attack: Attack) -> dict[str, int]:
    """What can carry this attack, the default first. Moira never carries a Physical one."""
    figures = who.figures
    if figures.form != "person":
        return {"attack": figures.attack or 0}
    scores = figures.elements
    best = max((name for name in ELEMENTS if name != "moira"), key=scores.__getitem__)
    usual = SKILLS[attack.name] if attack.kind == "social" and attack.name in SKILLS else best
    allowed = {name: scores[name] for name in (usual, *ELEMENTS) if name != "moira" or attack.kind != "physical"}
    return allowed if figures.attack is None else {"attack": figures.attack} | allowed


def wall_of(target: Combatant, kind: Kind) -> tuple[int, str]:
    if KINDS[kind].vital not in target.figures.vitals:
        if target.figures.form == "name":
            raise RuleError(f"{target.name} has no tracks to lose. Edit it and give it Health Levels first.")
        raise RuleError(f"{target.name} has no Presence, and ignores Social attacks.")
    return target.figures[KINDS[kind].wall], KINDS[kind].wall.title()


def line_up(
    state: TwentyBelow,
    attacker: str,
    target: str,
    using: str | None = None,
    *,
    element: str | None = None,
    edge: str | None = None,
    switch: Iterable[str] = (),
    zone: str | None = None,
    sure: bool = False,
    rules: HouseRules = BOOK,
) -> Strike:
    """An attack as the rules set it up, with the GM's choices. A `sure` one skips the roll to hit."""
    by, on = state.find(attacker), state.find(target)
    attack = pick_attack(by, using)
    wall, wall_name = wall_of(on, attack.kind)
    defense = on.sheet.defense(attack.kind, rules)
    return swing(by, attack, on, element=element, edge=edge, switch=switch, sure=sure, rules=rules).but(
        target=on.id,
        defense=max(0, defense - FULL_DEFENSE) if on.has("Full Defense") else defense,
        wall=wall,
        wall_name=wall_name,
        zone=one_of(zone or BODY, ZONES, "an armor zone") if attack.kind == "physical" else None,
    )


def swing(
    by: Combatant,
    attack: Attack,
    on: Combatant | None,
    *,
    element: str | None = None,
    edge: str | None = None,
    switch: Iterable[str] = (),
    sure: bool = False,
    rules: HouseRules = BOOK,
) -> Strike:
    """The attacker's half of a strike."""
    carriers = elements_for(by, attack)
    if element and match(element, ["moira"]) and attack.kind == "physical":
        raise RuleError("Moira never carries a Physical attack.")
    carrier = one_of(element, carriers, "an Element of theirs") if element else next(iter(carriers))
    rolls = not (sure or by.has(AUTOMATIC))
    return Strike(
        name=attack.name,
        kind=attack.kind,
        attacker=by.id,
        attribute=carriers[carrier] if rolls else None,
        attribute_name=carrier.title(),
        sources=as_judged(attack_sources(by, on, attack.kind), edge, switch) if rolls else (),
        dice=by.sheet.dice(attack, rules),
        wall=0,
        bonus=by.figures["ferocity"] if attack.natural and attack.kind == "physical" else 0,
        klotho=by.figures["klotho"],
        infusion=by.figures[KINDS[attack.kind].infusion],
    )


def line_up_numbers(
    attribute: int | None, defense: int, dice: int, wall: int, edge: str | None = None, **more: int
) -> Strike:
    """A strike with nobody behind it or before it. `more` is as for `attack_odds`, which checks it all."""
    attack_odds(attribute or 0, defense, dice, wall, edge, **more)
    sources = as_judged((), edge, ())
    return Strike(name="Wall check", attribute=attribute, defense=defense, dice=dice, wall=wall, sources=sources).but(
        **more
    )


def cautions(who: Combatant) -> list[str]:
    """Why the book would not let them attack. The GM outranks it, so these warn and never refuse."""
    reasons = [f"{who.name} is {name} and cannot attack." for name in ("Prone",) if who.has(name)]
    reasons += [f"{who.name} is in Full Defense and makes no attacks."] if who.has("Full Defense") else []
    reasons += [f"{who.name} is Shattered and cannot act."] if who.at_most("sanity", -1) else []
    return [*reasons, f"{who.name} takes no turns: {who.out}."] if who.out else reasons


def armor_in_the_way(state: TwentyBelow, strike: Strike) -> int | None:
    """The place on the target's sheet of the first unbroken piece on the zone."""
    target = state.get(strike.target)
    pieces = target.sheet.armor if target else ()
    return next((place for place, piece in enumerate(pieces) if piece.left and strike.zone in piece.zones), None)


def infusions_available(state: TwentyBelow, strike: Strike) -> int:
    attacker = state.get(strike.attacker)
    return attacker.ki // attacker.ki_price if attacker else strike.ki


@dataclass(frozen=True)
class Prospects:
    """The odds of a strike. Against armor, `through` counts dice over its Hardness and `needed` is 1, a dent."""

    plain: AttackOdds
    infused: AttackOdds
    needed: int | None
    """Dice through that would take the target's Vital to 0, if this strike can."""
    aim: str
    """What `needed` dice would do, as in `to drop`."""
    armor: str = ""

    @property
    def decisive(self) -> tuple[Fraction, Fraction]:
        """The chance of at least `needed` dice (or of any), without Ki and with it."""
        return self.plain.at_least(self.needed or 1), self.infused.at_least(self.needed or 1)


def prospects(state: TwentyBelow, strike: Strike) -> Prospects:
    def odds(wall: int, ki: int) -> AttackOdds:
        if strike.attribute is None:
            return wall_odds(strike.dice, wall, strike.bonus, strike.infusion, ki)
        to_hit = (strike.attribute, strike.defense)
        return attack_odds(*to_hit, strike.dice, wall, strike.edge, strike.bonus, strike.klotho, strike.infusion, ki)

    target, place = state.get(strike.target), armor_in_the_way(state, strike)
    if target and place is not None:
        piece = target.sheet.armor[place]
        return Prospects(dents := odds(piece.hardness, 0), dents, 1, "to dent", piece.name)
    vital = KINDS[strike.kind].vital
    left = strike.item.left if strike.item else target.now(vital) if target and not strike.pushes else 0
    needed = left if 0 < left <= strike.dice else None
    infused = odds(strike.wall, infusions_available(state, strike))
    if strike.item:
        aim = "to break" if needed else "to damage"
    else:
        aim = "to push" if strike.pushes else _AT_ZERO[vital] if needed else "to hurt"
    return Prospects(odds(strike.wall, 0), infused, needed, aim)

"""Every source of Advantage and Disadvantage on a roll, and what a roll leaves behind."""

from collections.abc import Iterable, Iterator

from gmkit.core.outcome import Draft
from gmkit.core.text.words import one_of
from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.effects.conditions import CONDITIONS, SHRUGGING, STUDYING
from gmkit.games.twenty_below.fate.tokens import earn
from gmkit.games.twenty_below.rolls.core_roll import Source, read_edge
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import HINDERED_FROM, Kind

PHYSICAL_HANDICAPS = ("Partial cover", "Long range", "Off hand", "On the run")
VOLUNTARY = "Voluntary Disadvantage"
GMS_CALL = "GM's call"


def own_sources(
    who: Combatant, kind: Kind | None, against: Combatant | None = None, attack: bool = False
) -> list[Source]:
    """What their own state does to a roll of this kind. One condition is one source, whatever its level."""
    applies = {"all": True, "attacks": attack, "sight": attack and kind == "physical", kind: True}
    found = {}
    for each in who.conditions:
        if (rule := CONDITIONS.get(each.name)) and rule.own:
            on = applies.get(rule.on, False)
            aimed_at_it = against is not None and each.about == against.id
            if each.name == "Grabbed":
                on = not aimed_at_it
            elif each.name == "Frightened" and each.about:
                on = aimed_at_it
            found[each.name] = Source(name=each.name, sign=rule.own, on=on)
    if who.at_most("poise", -1):
        found["Flustered"] = Source(name="Flustered", sign=-1, on=kind == "social")
    if who.at_most("sanity", 0):
        found["Overwhelmed"] = Source(name="Overwhelmed", sign=-1)
    if who.exhausted:
        found["Exhausted"] = Source(name="Exhausted", sign=-1, on=who.exhausted >= HINDERED_FROM or kind == "physical")
    sources = [source.but(on=False) if who.has(SHRUGGING + name) else source for name, source in found.items()]
    return [*sources, Source(name=VOLUNTARY, sign=-1, on=False)] if who.keeps_fate else sources


def attack_sources(attacker: Combatant, target: Combatant | None, kind: Kind) -> Iterator[Source]:
    if attacker.benefit == "Aim":
        yield Source(name="Aim", sign=1)
    study = attacker.has(STUDYING)
    if study and target and study.about == target.id and study.left == 1:
        yield Source(name="Studied", sign=1)
    yield from own_sources(attacker, kind, target, attack=True)
    for each in target.conditions if target else ():
        if (rule := CONDITIONS.get(each.name)) and rule.attackers and each.name != "In cover":
            yield Source(name=f"Target {each.name}", sign=rule.attackers)
    if kind == "physical":
        covered = target is not None and target.has("In cover") is not None
        yield from (Source(name=n, sign=-1, on=covered and n == "Partial cover") for n in PHYSICAL_HANDICAPS)


def as_judged(sources: Iterable[Source], edge: str | None, switch: Iterable[str]) -> tuple[Source, ...]:
    """The sources after the GM's say: those in `switch` are turned on or off, and `edge` adds one more."""
    listed = list(sources)
    names = [source.name for source in listed]
    flipped = {one_of(name, names, "a source of Advantage or Disadvantage here") for name in switch}
    judged = [source.but(on=not source.on) if source.name in flipped else source for source in listed]
    if called := read_edge(edge):
        judged.append(Source(name=GMS_CALL, sign=1 if called == "advantage" else -1))
    return tuple(judged)


def edge_working(sources: Iterable[Source]) -> str:
    """`Advantage: Aim; Disadvantage: Flustered`."""
    on = [source for source in sources if source.on]
    sides = {word: [s.name for s in on if s.sign == sign] for word, sign in (("Advantage", 1), ("Disadvantage", -1))}
    return "; ".join(f"{word}: {', '.join(names)}" for word, names in sides.items() if names)


def is_lucky(who: Combatant, total: int) -> bool:
    return who.keeps_fate and total == who.figures["klotho"]


def after_roll(
    draft: Draft[TwentyBelow],
    who: Combatant,
    sources: Iterable[Source],
    *,
    lucky: bool,
    twenty: bool,
    secret: bool = False,
) -> None:
    """Use up what lasted one roll, pay out Tokens earned, and unbalance whoever rolled a 20 in a fight."""
    used = {source.name for source in sources if source.on}
    conditions.end(
        draft,
        lambda bearer, each: (
            bearer.id == who.id and (each.ends == "roll" or (each.name == STUDYING and "Studied" in used))
        ),
    )
    if used & {"Aim", "Careful Work"}:
        draft.update(who, empowered="")
    if VOLUNTARY in used:
        earn(draft, who, "taking Disadvantage", secret)
    if lucky and secret and who.is_pc:  # A Token on the players' screen would tell them the roll's total.
        draft.log(f"{who.name} is owed a Fate Token for the Lucky Number. Give it once the roll is no secret.")
    elif lucky:
        earn(draft, who, "the Lucky Number", secret)
    if twenty and draft.state.round:
        conditions.start(draft, who, "Off Balance", secret=secret)

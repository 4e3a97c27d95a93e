"""A Move lined up: its Attribute, its Harm, and every part of its modifier."""

from collections.abc import Iterable, Iterator

from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.modifiers import Modifier, net, switched
from gmkit.core.text.words import match, one_of, whole
from gmkit.games.kult.advantages.lines import advantage, bonuses
from gmkit.games.kult.character.conditions import disadvantage_of
from gmkit.games.kult.character.harm import weapon
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.files.notation import plain_name
from gmkit.games.kult.moves import catalog
from gmkit.games.kult.moves.catalog import Move
from gmkit.games.kult.moves.helping import amendable
from gmkit.games.kult.scenes.spotlight import find_pc
from gmkit.games.kult.state import Kult, Lineup
from gmkit.games.kult.tables import ATTRIBUTES, MOST_HARM, MOST_MODIFIER, stability_modifier

NO_ATTRIBUTE = "none"


def line_up(
    state: Kult,
    who: str,
    name: str,
    *,
    target: str | None = None,
    harm: int | None = None,
    using: str | None = None,
    attribute: str | None = None,
    disadvantage: str | None = None,
    modifier: int = 0,
    tick: Iterable[str] = (),
    untick: Iterable[str] = (),
    after: bool = False,
) -> Lineup:
    """What `move` would roll, with its `.items`, `.modifier` and `.odds`. It changes nothing."""
    pc = find_pc(state, who, "only PCs roll. Use attack for what they do")
    if attribute is None and (own := match(str(name), pc.disadvantages)) and not match(own, catalog.SPELLINGS):
        name, disadvantage = catalog.DISADVANTAGE.name, own
    rolled = None if match(str(name), catalog.SPELLINGS) else advantage(pc, str(name))
    if rolled and rolled.attribute:
        rolled.refuse_if_used_up(pc)
        name, attribute = rolled.name, attribute or rolled.attribute
    else:
        rolled = None
    move, title = _named(str(name), attribute)
    other = _target(state, pc, move, target)
    fields: dict[str, object] = {"who": pc.id, "move": move.name, "title": title, "target": other.id if other else ""}
    if move is catalog.INFLUENCE_OTHER and other and other.is_pc:
        fields["move"] = catalog.ON_A_PC
    if move is catalog.DISADVANTAGE:
        fields["source"] = disadvantage_of(pc, disadvantage)
    if after:
        if move is not catalog.HELP_OR_HINDER or other is None:
            raise RuleError("Only Help or Hinder comes after a roll.")
        amended = amendable(state, other)
        fields["amends"], attribute = amended.id, attribute or amended.lineup.attribute or NO_ATTRIBUTE
    fields |= _harm(state, pc, move, harm, using)
    if rolled:
        fields |= {"note": rolled.note, "edges": rolled.edges, "uses": [rolled.name] * bool(rolled.per)}
    lineup = Lineup.model_validate(fields | {"attribute": _attribute(move, attribute)})
    bonus = whole(modifier, "The GM's modifier", -MOST_MODIFIER, MOST_MODIFIER)
    adds_harm = move.harm == "dealt" and harm is None
    about = [move.name, title, lineup.attribute]
    foe = other or (state.get(lineup.attacker.id) if lineup.attacker else None)
    offered = list(bonuses(pc, about, lineup.source if adds_harm else "", foe))
    items = switched([*modifiers_for(pc, move, lineup, bonus), *(line for line, _ in offered)], _names(tick), on=True)
    items = switched(items, _names(untick), on=False)
    counted = (its.name for line, its in offered if its and line.but(on=True) in items)
    return lineup.but(
        items=items,
        uses=list(dict.fromkeys([*lineup.uses, *counted])),
        harm=max(0, min(MOST_HARM, (lineup.harm or 0) + net(items, "harm"))) if adds_harm else lineup.harm,
    )


def _names(names: Iterable[str]) -> Iterable[str]:
    return [names] if isinstance(names, str) else names


def _named(name: str, attribute: str | None) -> tuple[Move, str]:
    if known := match(name, catalog.SPELLINGS):
        move = catalog.MOVES[catalog.SPELLINGS[known]]
        return move, move.name
    if attribute is None:
        fix = did_you_mean(name, catalog.MOVES) or " For a Move of your own, name its Attribute."
        raise RuleError(f"“{name}” is not a Move.{fix}")
    return catalog.OWN_MOVE, plain_name(name, "the Move")


def _attribute(move: Move, given: str | None) -> str:
    if given is not None:
        chosen = one_of(given, (*ATTRIBUTES, NO_ATTRIBUTE), "an Attribute")
        return "" if chosen == NO_ATTRIBUTE else chosen
    if not (move.attribute or move.secret):
        whose = "that the other PC rolls" if move is catalog.HELP_OR_HINDER else "to roll"
        raise RuleError(f"Name the Attribute {whose}.")
    return move.attribute


def _target(state: Kult, pc: Character, move: Move, target: str | None) -> Character | None:
    if move.target == "another PC" and not target:
        raise RuleError("Say which PC to help or hinder.")
    if not target:
        return None
    other = find_pc(state, target, "has no roll to change") if move.target == "another PC" else state.find(target)
    if other.id == pc.id:
        raise RuleError(f"{pc.name} cannot be their own target.")
    return other


def _harm(state: Kult, pc: Character, move: Move, harm: int | None, using: str | None) -> dict[str, object]:
    if harm is not None:
        harm = whole(harm, "Harm", 0, MOST_HARM)
        if not move.harm:
            raise RuleError(f"{move.name} takes no Harm.")
    if move.harm == "dealt":
        used = weapon(pc, using)
        return {"harm": used.harm if harm is None else harm, "source": used.name}
    if move.harm and (threat := state.threat_to(pc.id)):
        return {
            "harm": threat.harm if harm is None else harm,
            "source": threat.source,
            "attacker": threat.attacker,
            "threat": threat.ticket,
        }
    if harm is None and move is catalog.ENDURE_INJURY:
        raise RuleError(f"No Harm is on its way to {pc.name}. Say how much there is to endure.")
    return {"harm": harm}


def modifiers_for(pc: Character, move: Move, lineup: Lineup, gms_call: int) -> Iterator[Modifier]:
    """Every line that bears on this roll, or is offered for it."""
    yield from _fixed(pc, move, lineup)
    yield from _optional(pc, move, lineup)
    if gms_call:
        yield Modifier(name="GM's call", value=gms_call)


def _fixed(pc: Character, move: Move, lineup: Lineup) -> Iterator[Modifier]:
    if lineup.attribute:
        yield Modifier(name=lineup.attribute.title(), value=pc.attribute(lineup.attribute))
    injury = {"Harm": -(lineup.harm or 0), "Armor": pc.armor} if move is catalog.ENDURE_INJURY else {}
    hurt = {
        pc.composure: stability_modifier(move.name, pc.stability),
        "Serious Wounds": -bool(pc.open_wounds),
        "Critical Wound": -pc.critical_wound,
    }
    yield from (Modifier(name=name, value=value) for name, value in (injury | hurt).items() if value)


def _optional(pc: Character, move: Move, lineup: Lineup) -> Iterator[Modifier]:
    """A Disadvantage roll leaves forward modifiers alone, since players would see them go."""
    for each in pc.modifiers:
        if not (move.secret and each.kind == "forward"):
            on = each.kind != "scene" and each.against in ("", lineup.target)
            yield Modifier(name=each.name, value=each.value, on=on, optional=True)
    taken = {each.name for each in pc.modifiers}
    for condition in pc.conditions:
        if condition.value:
            name = f"{condition.name} (condition)" if condition.name in taken else condition.name
            yield Modifier(name=name, value=condition.value, on=False, optional=True)

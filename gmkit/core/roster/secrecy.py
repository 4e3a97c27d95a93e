"""What players know of the roster: public names, and the actions that hide and reveal."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.player_view import PublicText
from gmkit.core.roster import events
from gmkit.core.roster.state import Member, split_label
from gmkit.core.text.words import listed


def _stem(member: Member) -> str:
    """What players call them, before any number that counts them."""
    own = member.row or member.name
    return member.alias or (member.name if member.is_pc else own if member.keeps_number else split_label(own)[0])


def _series(member: Member) -> tuple[str, int]:
    """The stem and number of their row's name, or else of their own."""
    stem, number = split_label(member.row or member.name)
    return stem, number or split_label(member.name)[1] or 1


def _keeps_number(member: Member, roster: Sequence[Member]) -> bool:
    """`Subject 13` is a name. A run of numbers is a count if it starts at 1, or if keeping it would show a gap."""
    stem, number = split_label(member.row or member.name)
    if number is None or any(each.known_as == f"{stem} {number}" and not each.keeps_number for each in roster):
        return False
    kin = [(_series(each)[1], each) for each in roster if _series(each)[0] == stem and not each.is_pc]
    numbers = {its for its, _ in kin} | {number}
    first = next(each for each in count(number, -1) if each - 1 not in numbers)
    last = next(each for each in count(number) if each + 1 not in numbers)
    others = [each for its, each in kin if first <= its <= last and its != number]
    return first > 1 and all(e.seen and not e.alias and (e.keeps_number or not e.known_as) for e in others)


def introduce(draft: Draft[Any]) -> None:
    """Give a public name to everyone whom players now see for the first time.

    Numbers go by the order of meeting, and the first of a kind has none until a second appears,
    so that neither a gap nor a lone `1` hints at someone hidden. Call it after any change to who is seen.
    """
    strangers: dict[str, list[Member]] = defaultdict(list)
    for member in draft.state.roster:
        if member.seen and not member.known_as:
            stranger = member.but(keeps_number=not member.alias and _keeps_number(member, draft.state.roster))
            strangers[_stem(stranger)].append(stranger)
    if not strangers:
        return
    met = dict(draft.state.met)
    named = [each.but(known_as=f"{each.known_as} 1") for each in draft.state.roster if _needs_number(each, strangers)]
    taken = {_stem(each) for each in draft.state.roster if each.keeps_number and each.known_as} | strangers.keys()
    pcs = {each.known_as for each in draft.state.roster if each.is_pc}
    for stem, members in strangers.items():
        for member in members:
            if member.is_pc and not member.alias:
                named.append(member.but(known_as=stem))
                continue
            number = met[stem] = next(n for n in count(met.get(stem, 0) + 1) if f"{stem} {n}" not in taken)
            alone = number == 1 and len(members) == 1 and stem not in pcs  # Seats tell people apart by these names.
            named.append(member.but(known_as=stem if alone else f"{stem} {number}"))
    draft.put(*named)
    draft.change(met=met)


def _needs_number(member: Member, strangers: dict[str, list[Member]]) -> bool:
    return not member.is_pc and member.known_as in strangers and member.known_as == _stem(member)


def recast(draft: Draft[Any], before: Member, after: Member) -> None:
    """Put a changed combatant on the roster, taking back a public name that is now hidden or replaced."""
    renumbered = not after.alias and before.row != after.row and _keeps_number(after, draft.state.roster)
    renamed, withdrawn = renumbered or _stem(before) != _stem(after), before.seen and not after.seen
    draft.put(after.but(known_as="") if renamed else after)
    if before.hidden != after.hidden:
        _drop_reveal_offer(draft, [before])
    if before.known_as and (renamed or withdrawn):
        _retract(draft, _stem(before))
        if renamed and before.keeps_number and before.known_as == _stem(before):
            draft.change(met={name: number for name, number in draft.state.met.items() if name != before.known_as})
        if not draft.state.under_way:
            _number_afresh(draft, split_label(_stem(before))[0] if before.keeps_number else _stem(before))
    introduce(draft)


def _retract(draft: Draft[Any], name: str) -> None:
    quoted = json.dumps(name, ensure_ascii=False)[1:-1]
    told = {field: value for field, value in draft.state if isinstance(value, PublicText)}
    draft.change(**{field: None for field, value in told.items() if quoted in value.model_dump_json()})


def _number_afresh(draft: Draft[Any], stem: str) -> None:
    """Outside a fight the GM is setting the stage, and players must find no gap. In one, numbers stay put."""
    kin = [e for e in draft.state.roster if _stem(e) == stem or (e.keeps_number and _series(e)[0] == stem)]
    draft.put(*(each.but(known_as="") for each in kin))
    draft.change(met={name: number for name, number in draft.state.met.items() if name not in {stem, *map(_stem, kin)}})


def met_among(members: tuple[Member, ...]) -> dict[str, int]:
    """The public numbers still in use once only these are left."""
    met: dict[str, int] = {}
    for member in members:
        if member.known_as and (member.alias or not member.is_pc):
            stem = _stem(member)
            number = 1 if member.known_as == stem else split_label(member.known_as)[1] or 1
            met[stem] = max(met.get(stem, 0), number)
    return met


@action
def reveal(state: S, *who: str) -> Outcome[S]:
    """Show these combatants to the players, or everyone hidden if none is named."""
    draft = Draft(state)
    hidden = [each for each in map(state.find, who) if each.hidden] if who else [m for m in state.roster if m.hidden]
    if not hidden:
        raise RuleError("Nobody there is hidden.")
    draft.put(*(member.but(hidden=False) for member in hidden))
    _drop_reveal_offer(draft, hidden)
    introduce(draft)
    for member in hidden:
        draft.report(events.Revealed(target=draft.state.find(member.id).mention))
    return draft.done()


def expose(draft: Draft[Any], attacker: Member, targets: Iterable[Member]) -> None:
    """Offer to reveal someone hidden who attacks anyone whom players see. Call it only for an attack in the open."""
    if attacker.hidden and attacker.id not in draft.state.exposed and any(each.seen for each in targets):
        draft.change(exposed=[*draft.state.exposed, attacker.id])


def _drop_reveal_offer(draft: Draft[Any], members: Iterable[Member]) -> None:
    if draft.state.exposed:
        ids = {each.id for each in members}
        draft.change(exposed=[each for each in draft.state.exposed if each not in ids])


@action
def keep_hidden(state: S, *who: str) -> Outcome[S]:
    """Turn down the offer to reveal these attackers, until they attack again."""
    draft, members = Draft(state), [state.find(each) for each in who]
    _drop_reveal_offer(draft, members)
    return draft.done(f"Keep {listed(each.name for each in members)} hidden")


@action
def hide(state: S, who: str) -> Outcome[S]:
    """Take a combatant off the players' screen."""
    draft, member = Draft(state), state.find(who)
    recast(draft, member, member.but(hidden=True))
    draft.report(events.Hidden(target=member.mention))
    return draft.done()


@action
def show_portrait(state: S, who: str, shown: bool = True) -> Outcome[S]:
    """Let players see the portrait of someone under an alias, for as long as they keep that alias."""
    draft, member = Draft(state), state.find(who)
    if not member.alias:
        raise RuleError(f"{member.name} has no alias, so players see any portrait that they have.")
    draft.update(member, portrait_alias=member.alias if shown else "")
    return draft.done(f"{'Show' if shown else 'Hide'} the portrait of {member.name}")

"""What players know of the roster: public names, and the actions that hide and reveal."""

import json
from collections import defaultdict
from typing import Any

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome, S
from gmkit.core.player_view import PublicText
from gmkit.core.roster import events
from gmkit.core.roster.state import Member, split_label


def _stem(member: Member) -> str:
    """What players call them, before any number. A number in a row's own name could betray a gap."""
    return member.alias or (member.name if member.is_pc else split_label(member.row or member.name)[0])


def introduce(draft: Draft[Any]) -> None:
    """Give a public name to everyone whom players now see for the first time.

    Numbers go by the order of meeting, and the first of a kind has none until a second appears,
    so that neither a gap nor a lone `1` hints at someone hidden. Call it after any change to who is seen.
    """
    strangers: dict[str, list[Member]] = defaultdict(list)
    for member in draft.state.roster:
        if member.seen and not member.known_as:
            strangers[_stem(member)].append(member)
    if not strangers:
        return
    met = dict(draft.state.met)
    named = [each.but(known_as=f"{each.known_as} 1") for each in draft.state.roster if _joined(each, strangers)]
    for stem, members in strangers.items():
        for member in members:
            if member.is_pc and not member.alias:
                named.append(member.but(known_as=stem))
                continue
            number = met[stem] = met.get(stem, 0) + 1
            alone = number == 1 and len(members) == 1
            named.append(member.but(known_as=stem if alone else f"{stem} {number}"))
    draft.put(*named)
    draft.change(met=met)


def _joined(member: Member, strangers: dict[str, list[Member]]) -> bool:
    return not member.is_pc and member.known_as in strangers and member.known_as == _stem(member)


def recast(draft: Draft[Any], before: Member, after: Member) -> None:
    """Put a changed combatant on the roster, taking back a public name that is now hidden or replaced."""
    renamed, withdrawn = _stem(before) != _stem(after), before.seen and not after.seen
    draft.put(after.but(known_as="") if renamed else after)
    if before.known_as and (renamed or withdrawn):
        _retract(draft, _stem(before))
        if not draft.state.under_way:
            _number_afresh(draft, _stem(before))
    introduce(draft)


def _retract(draft: Draft[Any], name: str) -> None:
    quoted = json.dumps(name, ensure_ascii=False)[1:-1]
    told = {field: value for field, value in draft.state if isinstance(value, PublicText)}
    draft.change(**{field: None for field, value in told.items() if quoted in value.model_dump_json()})


def _number_afresh(draft: Draft[Any], stem: str) -> None:
    """Outside a fight the GM is setting the stage, and players must find no gap. In one, numbers stay put."""
    draft.put(*(each.but(known_as="") for each in draft.state.roster if _stem(each) == stem))
    draft.change(met={name: count for name, count in draft.state.met.items() if name != stem})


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
    introduce(draft)
    for member in hidden:
        draft.report(events.Revealed(target=draft.state.find(member.id).mention))
    return draft.done()


@action
def hide(state: S, who: str) -> Outcome[S]:
    """Take a combatant off the players' screen."""
    draft, member = Draft(state), state.find(who)
    recast(draft, member, member.but(hidden=True))
    draft.report(events.Hidden(target=member.mention))
    return draft.done()

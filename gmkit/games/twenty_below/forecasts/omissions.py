"""What a forecast leaves out, by name."""

from collections.abc import Iterator, Mapping

from gmkit.games.twenty_below.character.combatant import Combatant
from gmkit.games.twenty_below.effects import holding
from gmkit.games.twenty_below.effects.effect import NO_EFFECT, USE
from gmkit.games.twenty_below.forecasts.participants import left_out, some_names, takes_part
from gmkit.games.twenty_below.forecasts.policy.policy import Policy
from gmkit.games.twenty_below.forecasts.results import Omission

_TAUGHT = ("Gift", "Move", "Adder", "Limiter", "Boon", "Flaw", "trait")
"""The sorts of holding that do something. An item or a choice mostly does not."""
_WAYS = ("Move", "choice")
"""A Gift that works through one of these needs no line of its own."""
_UNTAUGHT = "has no effect taught"


def omissions(policy: Policy, unplayed: Mapping[tuple[str, str], list[Combatant]]) -> tuple[Omission, ...]:
    """`unplayed` is what the engine cannot play. What could be taught comes first."""
    holders: dict[tuple[str, str], list[Combatant]] = {}
    fighters = {policy.matchups.row(e): e for e in reversed(policy.state.roster) if policy.stakes.levels(e)}
    for who in reversed(fighters.values()):
        for each in _of_one(policy, who):
            holders.setdefault(each, []).append(who)
    found = []
    for (name, why), theirs in (holders | dict(unplayed)).items():
        text = f"{name} ({some_names(theirs)}) {why}." if name else f"{why}: {some_names(theirs)}."
        found.append(Omission(text, name, theirs[0], unplayed=(name, why) in unplayed, untaught=why == _UNTAUGHT))
    return tuple(sorted(found, key=lambda each: not each.untaught))


def _of_one(policy: Policy, who: Combatant) -> Iterator[tuple[str, str]]:
    """The name of each thing of theirs that is left out, and why. With no name, it is about them."""
    working = {each.gift for each in who.holdings if each.sort in _WAYS and holding.ability(who, each.name)}
    for each in who.holdings:
        if each.sort in _TAUGHT and not (each.name in working or holding.ability(who, each.name)):
            yield each.name, _UNTAUGHT
    for condition in who.conditions:
        if condition.effect is NO_EFFECT and not holding.ability(who, condition.name):
            yield condition.name, _UNTAUGHT
    attacks = policy.matchups.attacks(who)
    played = {each.ability for each in attacks} | {each.name for each in policy.supports(who)}
    for name, ability in who.abilities.items():
        if ability.problem:
            yield name, "has a line that cannot be read"
        elif not ability.line.strip():
            yield name, "has only a note"
        elif (ability.buttons or USE in ability.parts) and name not in played:
            yield name, "is not used: it does too little in this fight"
        yield from ((name, f"counts as off “{chip}”") for chip in ability.chips if chip not in who.chips)
    kinds = {each.attack.kind for each in attacks if not each.ability}
    for attack in who.sheet.attacks:
        if attack.kind not in (*kinds, "physical") and attack.name not in played:
            yield "", f"Listed {attack.kind.title()} attacks are not used in this {policy.stakes.kind.title()} fight"
    if not attacks:
        yield "", f"With no {policy.stakes.kind.title()} attack, and so making none"
    elif all(each.attack.name == "Fists" for each in attacks if each.attack.kind == "physical") and "physical" in kinds:
        yield "", "Fighting bare-handed"


def remarks(policy: Policy) -> Iterator[str]:
    state = policy.state
    yield from left_out(state)
    if aside := [each for each in state.roster if takes_part(each) and not each.out and not policy.stakes.levels(each)]:
        yield f"With nothing left to lose in it, these take no part: {some_names(aside)}."
    for name in sorted({c.name for who in state.roster for c in who.conditions if c.effect.ends_by_action}):
        yield f"{name} is taken as ended with a spare action."

"""Checks on any ability, in or out of an encounter."""

from collections.abc import Iterable, Mapping, Sequence

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.modifiers import Modifier
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.roster.events import CounterSet
from gmkit.core.text.words import listed, one_of
from gmkit.games.greenland import events
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.character.abilities import ability_named, offered
from gmkit.games.greenland.character.combatant import Aid, Combatant
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.narration.rolls import check_summary, public_checks
from gmkit.games.greenland.rolls.dice import TypedDice, roll_pools
from gmkit.games.greenland.rolls.odds import Pool, dice_modifiers
from gmkit.games.greenland.state import Greenland
from gmkit.games.greenland.tables import DIFFICULTIES, VARIANTS, DiceAdded, Face


def pool_for(who: Combatant, ability: str, difficulty: str | int, rules: HouseRules, added: Mapping[str, int]) -> Pool:
    """Their dice for an ability, with any help that is waiting for their next roll."""
    if isinstance(difficulty, str):
        difficulty = int(getattr(rules.checks, one_of(difficulty, DIFFICULTIES, "a difficulty")))
    hows = [aid.how for aid in who.aid]
    own = rules.checks.dice[who.rank(ability, rules) - 1]
    modifiers = (
        Modifier(name=f"{ability} {who.tier(ability, rules)}", value=own, to="dice"),
        *dice_modifiers({**added, "help": hows.count("dice") * rules.checks.help}),
    )
    return Pool(modifiers=modifiers, difficulty=max(1, difficulty - hows.count("difficulty") * rules.checks.help))


def helped_by(who: Combatant, helpers: Iterable[Combatant], how: str) -> Combatant:
    chosen = one_of(how, ("dice", "difficulty"), "a way to help")
    aid = [{"helper": each.id, "how": chosen} for each in helpers if each.id != who.id]
    return who.but(aid=[*who.aid, *map(Aid.model_validate, aid)])


def _reactions_to_help(state: Greenland, helper: Combatant) -> int:
    return int(state.round > 0 and helper.id != state.active)


def cannot_help(state: Greenland, helper: Combatant, rules: HouseRules) -> str:
    """Why not, as words that follow their name; or nothing, if they can help with a check."""
    return stamina.cannot_react(helper, rules) if _reactions_to_help(state, helper) or not helper.takes_turns else ""


def _known_ability(state: Greenland, text: str, rules: HouseRules) -> str:
    """Any name is an ability, unless it is so near a known one that it must be a slip."""
    known = [*offered(rules), *VARIANTS, *(name for each in state.roster for name in each.abilities)]
    ability = ability_named(text, known)
    if not ability:
        raise RuleError("Name the ability to check.")
    if ability not in known and (suggestion := did_you_mean(ability, known)):
        raise RuleError(f"Nobody has “{ability}”.{suggestion} If not, list it under abilities.added in greenland.toml.")
    return ability


@action
def check(
    state: Greenland,
    who: str | Sequence[str],
    ability: str,
    difficulty: str | Face = "standard",
    *,
    helpers: str | Sequence[str] = (),
    help_with: str = "dice",
    modifier: DiceAdded = 0,
    dice: TypedDice | None = None,
    passed: bool | None = None,
    counter: str = "",
    surprise: bool = False,
    secret: bool = False,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """A check by one or by each of several: "easy", "standard", "hard", or the face to reach.

    `dice` is one list, or one for each of them.
    `helpers` add "dice" or lower the "difficulty"; in an encounter, helping out of turn takes a reaction.
    `passed` enters the outcome with no roll. A pass adds 1 to the named `counter`, and a pass on Awareness
    makes the unaware aware; with `surprise`, whoever fails is left unaware.
    Players see only the PCs' checks, and none that is `secret`.
    """
    draft, rolling, helping = Draft(state), state.find_all(who), state.find_all(helpers)
    ability = _known_ability(state, ability, rules)
    if not rolling:
        raise RuleError("Pick someone first.")
    for helper in helping:
        stamina.refuse(helper, "cannot help with their own check" * ([helper] == rolling))
        stamina.refuse(helper, cannot_help(state, helper, rules))
        draft.report(events.HelpedCheck(actor=helper.mention, targets=tuple(each.mention for each in rolling)))
        stamina.pay(draft, helper, 0, rules, _reactions_to_help(state, helper))
    more = {"GM": modifier}
    pools = [pool_for(helped_by(each, helping, help_with), ability, difficulty, rules, more) for each in rolling]
    sizes = [pool.dice for pool in pools]
    rolls = roll_pools(sizes, dice, roller, f"This {ability} check") if passed is None else [()] * len(pools)
    checks = [
        events.Checked(actor=each.mention, using=ability, **pool.facts(faces, passed))
        for each, pool, faces in zip(rolling, pools, rolls, strict=True)
    ]
    for checked in checks:
        _settle(draft, checked, counter.strip(), surprise)
    draft.change(last=[check_summary(each) for each in checks])
    if not secret and (seen := [each for each in checks if each.actor.is_pc and each.actor.seen]):
        draft.change(shown=public_checks(seen))
    return events.kept_secret(draft.done(f"{ability} check: {listed(each.name for each in rolling)}"), secret)


def _settle(draft: Draft[Greenland], checked: events.Checked, counter: str, surprise: bool) -> None:
    who = draft.update(draft.state.find(checked.actor.id), aid=())
    draft.report(checked)
    stamina.warn_if_out(draft, who)
    settles_awareness = checked.using == "Awareness" if checked.success else surprise
    if settles_awareness and who.aware != checked.success:
        draft.update(who, aware=checked.success)
        draft.report(events.AwarenessChanged(target=who.mention, aware=checked.success, by_check=True))
    if checked.success and counter:
        count = who.counters.get(counter, 0)
        draft.update(who, counters=who.counters | {counter: count + 1})
        draft.report(CounterSet(target=who.mention, using=counter, before=count, amount=count + 1))

"""Checks on any ability, in or out of an encounter."""

from collections.abc import Iterable, Sequence

from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError, did_you_mean
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.player_view import PublicRoll
from gmkit.core.text.words import listed, one_of, whole
from gmkit.games.greenland.attacks.setup import read_modifier
from gmkit.games.greenland.character import stamina
from gmkit.games.greenland.character.abilities import ability_named, offered
from gmkit.games.greenland.character.combatant import Aid, Combatant
from gmkit.games.greenland.house_rules import DEFAULTS, MARK, HouseRules
from gmkit.games.greenland.rolls.dice import Typed, public_dice, roll_pools, spaced
from gmkit.games.greenland.rolls.odds import Pool, Term
from gmkit.games.greenland.state import Greenland, Recap
from gmkit.games.greenland.tables import DIFFICULTIES, VARIANTS


def members(state: Greenland, who: str | Iterable[str]) -> list[Combatant]:
    """One name or several, each once."""
    named = who if isinstance(who, Iterable) and not isinstance(who, str) else [who]
    return list({each.id: each for each in map(state.find, named)}.values())


def pool_for(who: Combatant, ability: str, difficulty: str | int, rules: HouseRules, more: Iterable[Term] = ()) -> Pool:
    """Their dice for an ability, with any help that is waiting for their next roll."""
    if isinstance(difficulty, str):
        difficulty = int(getattr(rules.checks, one_of(difficulty, DIFFICULTIES, "a difficulty")))
    hows = [aid.how for aid in who.aid]
    own = Term(why=f"{ability} {who.tier(ability, rules)}", dice=rules.checks.dice[who.rank(ability, rules) - 1])
    terms = [*more, Term(why="help", dice=hows.count("dice") * rules.checks.help)]
    needs = whole(difficulty, "A difficulty", 1, 6) - hows.count("difficulty") * rules.checks.help
    return Pool(terms=(own, *(term for term in terms if term.dice)), difficulty=max(1, needs))


def helped_by(who: Combatant, helpers: Iterable[Combatant], how: str) -> Combatant:
    chosen = one_of(how, ("dice", "difficulty"), "a way to help")
    aid = [{"helper": each.id, "how": chosen} for each in helpers if each.id != who.id]
    return who.but(aid=[*who.aid, *map(Aid.model_validate, aid)])


def _known_ability(state: Greenland, text: str, rules: HouseRules) -> str:
    """Any name is an ability, unless it is so near a known one that it must be a slip."""
    known = [*offered(rules), *VARIANTS, *(name for each in state.roster for name in each.abilities)]
    ability = ability_named(str(text), known)
    if not ability:
        raise RuleError("Name the ability to check.")
    if ability not in known and (suggestion := did_you_mean(ability, known)):
        raise RuleError(f"Nobody has “{ability}”.{suggestion} If not, list it under abilities.added in greenland.toml.")
    return ability


def check(
    state: Greenland,
    who: str | Sequence[str],
    ability: str,
    difficulty: str | int = "standard",
    *,
    helpers: str | Sequence[str] = (),
    help_with: str = "dice",
    modifier: int = 0,
    dice: Typed | None = None,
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
    draft, rolling, helping = Draft(state), members(state, who), members(state, helpers)
    ability = _known_ability(state, ability, rules)
    if not rolling:
        raise RuleError("Pick someone first.")
    for helper in helping:
        stamina.refuse(helper, "cannot help with their own check" * ([helper] == rolling))
        stamina.refuse(helper, "" if helper.takes_turns else stamina.cannot_react(helper, rules))
        draft.tell(helper, "helps.", secret=secret or not all(each.is_pc and each.seen for each in rolling))
        stamina.pay(draft, helper, 0, rules, reactions=int(state.round > 0 and helper.id != state.active))
    more = [Term(why="GM", dice=read_modifier(modifier))]
    pools = [pool_for(helped_by(each, helping, help_with), ability, difficulty, rules, more) for each in rolling]
    sizes = [pool.dice for pool in pools]
    rolls = roll_pools(sizes, dice, roller, f"This {ability} check") if passed is None else [()] * len(pools)
    told, in_the_open = [], []
    for each, pool, faces in zip(rolling, pools, rolls, strict=True):
        success = pool.passes(faces) if faces else bool(passed)
        told.append(_settle(draft, each, ability, pool, faces, success, secret or not each.is_pc))
        if each.is_pc and each.seen and not secret:
            in_the_open.append((each.public_name, faces, success))
        if surprise and not success and each.aware:
            draft.tell(draft.update(each, aware=False), "is unaware.", secret=secret or not each.is_pc)
        if success and (name := counter.strip()):
            count = each.counters.get(name, 0)
            draft.update(each, counters=each.counters | {name: count + 1})
            draft.log(f"{each.name}: {name} {count} → {count + 1}.")
    draft.change(last=told, shown=_shown(ability, in_the_open) if in_the_open else state.shown)
    return draft.done(f"{ability} check: {listed(each.name for each in rolling)}")


def _settle(
    draft: Draft[Greenland], who: Combatant, ability: str, pool: Pool, faces: Sequence[int], passed: bool, secret: bool
) -> Recap:
    verdict, kept = f"{'passes' if passed else 'fails'} {ability}", max(faces, default=None)
    draft.tell(who, f"{verdict}.", f"{pool.working}; rolled {spaced(faces)}. {MARK}" if faces else "", secret=secret)
    draft.update(who, aid=())
    if passed and ability == "Awareness" and not who.aware:
        draft.tell(draft.update(who, aware=True), "is now aware.", secret=secret)
    return Recap(text=f"{who.name} {verdict}", faces=tuple(faces), kept=kept, house=bool(faces))


def _shown(ability: str, rolls: Sequence[tuple[str, Sequence[int], bool]]) -> PublicRoll:
    """For the players' screen: the dice of one who checked, or the names of several who did."""
    if len(rolls) == 1:
        name, faces, passed = rolls[0]
        dice = public_dice(faces, max(faces, default=None))
        return PublicRoll(headline=f"{name}: {ability}", dice=dice, result="Passed" if passed else "Failed")
    failed = [name for name, _, passed in rolls if not passed]
    result = "All passed" if not failed else "All failed" if len(failed) == len(rolls) else f"{listed(failed)} failed"
    return PublicRoll(headline=f"{listed(name for name, *_ in rolls)}: {ability}", result=result)

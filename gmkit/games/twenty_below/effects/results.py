"""What an ability does once it is paid for: conditions, barriers, healing and summons."""

from collections.abc import Mapping, Sequence

from gmkit.core import limits
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft
from gmkit.core.roster.events import Joined
from gmkit.core.roster.secrecy import introduce
from gmkit.core.roster.state import Labels
from gmkit.core.text.words import match
from gmkit.effects.clauses import Inflict
from gmkit.effects.formulas import evaluate, names_in
from gmkit.effects.lines import read_cell
from gmkit.effects.parser import parse
from gmkit.games.twenty_below.attacks.results import Usage
from gmkit.games.twenty_below.character import vitals
from gmkit.games.twenty_below.character.combatant import Combatant, Condition, Running
from gmkit.games.twenty_below.checks.prepare import prepare_check
from gmkit.games.twenty_below.checks.resolution import roll_check
from gmkit.games.twenty_below.checks.results import PreparedCheck
from gmkit.games.twenty_below.effects import conditions, holding
from gmkit.games.twenty_below.effects.book import condition_effect
from gmkit.games.twenty_below.effects.effect import NO_EFFECT, Ability, Part, Rider
from gmkit.games.twenty_below.effects.language import LANGUAGE
from gmkit.games.twenty_below.events.effects import EffectStarted
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.rolls.core_roll import Typed
from gmkit.games.twenty_below.rolls.modifiers import gather
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import ELEMENTS, MOST_ELEMENT_IN_TN, SUB_STATS


def inflict(
    draft: Draft[TwentyBelow],
    rider: Rider,
    by: Combatant,
    victim: Combatant,
    secret: bool,
    rules: HouseRules,
    roller: Roller,
    dice: Typed = None,
) -> None:
    """Put a rider's condition on someone, unless they are immune or pass its roll."""
    victim = draft.state.find(victim.id)
    if (rider.versus and not holding.is_now(victim, rider.versus)) or conditions.spared(draft, victim, rider.name):
        return
    if (
        rider.save
        and roll_check(draft, saving_check(rider, victim, rules), roller, dice, secret or not victim.seen).passed
    ):
        return
    given = conditions.timer(rider.duration, by, victim) if rider.duration else {}
    other = "" if by.id == victim.id else by.id
    about = other if condition_effect(rider.name).has_source else ""
    private = rider.on_self and not by.is_pc and condition_effect(rider.name) is NO_EFFECT
    own = read_cell(by.sheet.effects, LANGUAGE).get(rider.name)
    given |= {"by": other if rider.marks or rider.tied_to else "", "tied_to": rider.tied_to}
    conditions.start(
        draft, victim, rider.name, **given, about=about, line=own.text if own else "", secret=secret or private
    )


def saving_check(rider: Rider, victim: Combatant, rules: HouseRules) -> PreparedCheck:
    """The roll that spares them. It counts as one on the first Element or sub-stat in its formula."""
    does = parse(rider.save, LANGUAGE).last(Inflict)
    assert does
    assert does.unless is not None
    tn = evaluate(does.unless, rider.level, lambda name: min(MOST_ELEMENT_IN_TN, holding.score(victim, name)))
    stat = next((name for name in names_in(does.unless) if name in (*ELEMENTS, *SUB_STATS)), "")
    check = prepare_check(victim, stat or "stamina", 0, rules=rules)
    if not stat:
        check = check.but(name=f"against {rider.name}", base=0, base_name="", modifiers=gather(victim, {"check"}))
    tn = max(0, min(99, tn + victim.bonuses[stat]))
    return check.but(tn=tn, difficulty=tn - check.base)


def take_effect(
    draft: Draft[TwentyBelow],
    usage: Usage,
    ability: Ability,
    targets: Sequence[Combatant],
    rules: HouseRules,
    roller: Roller,
    saves: Mapping[str, Typed] | None = None,
    upkeep: bool = False,
) -> None:
    """All of a part but its attack. Its riders land on `targets`, and the rest too unless it `helps_holder`."""
    holder, part = draft.state.find(usage.who), ability.parts[usage.part]
    for rider in part.riders:
        for victim in [holder] if rider.on_self else targets:
            inflict(draft, rider, holder, victim, usage.secret, rules, roller, (saves or {}).get(victim.id))
    for each in [holder] if part.helps_holder else targets:
        _heal_and_cure(draft, draft.state.find(each.id), part)
        if part.duration:
            _start(draft, usage, ability, draft.state.find(each.id), upkeep or part.cost.upkeep)
    for count, name in part.summons:
        _summon(draft, draft.state.find(holder.id), ability.name, count, name)
    for other in part.also:
        take_effect(draft, usage.but(part=other), ability, targets, rules, roller, saves, part.cost.upkeep)


def _heal_and_cure(draft: Draft[TwentyBelow], who: Combatant, part: Part) -> None:
    for vital, levels in part.heals.items():
        if vital in who.figures.vitals and not who.dead:
            vitals.shift(draft, who, vital, levels)
    if cured := [each.name for each in who.conditions if match(each.name, part.cures)]:
        conditions.end_on(draft, who, *cured)


def _start(draft: Draft[TwentyBelow], usage: Usage, ability: Ability, bearer: Combatant, upkeep: bool) -> None:
    """It replaces the same ability on them, and a barrier starts whole."""
    holder, part = draft.state.find(usage.who), ability.parts[usage.part]
    assert part.duration
    running = Running(part=usage.part, upkeep=upkeep)
    if bearer.id != holder.id:
        running = running.but(line=ability.line, level=ability.level, scores=holding.scores(holder, ability.line))
    fields = conditions.timer(part.duration, holder, bearer) | {"by": "" if bearer.id == holder.id else holder.id}
    secret = usage.secret or not (holder.is_pc and holder.seen)
    condition = Condition.model_validate(fields | {"name": ability.name, "running": running, "secret": secret})
    others = [
        e for e in bearer.conditions if not (e.running and (e.name, e.running.part) == (ability.name, usage.part))
    ]
    wear = {name: worn for name, worn in bearer.barrier_wear.items() if name != ability.name or not part.lasting.armor}
    draft.update(bearer, conditions=[*others, condition], barrier_wear=wear)
    draft.report(EffectStarted(target=bearer.mention, using=ability.name, armor=part.lasting.armor, secret=secret))


def check_summons(state: TwentyBelow, holder: Combatant, ability: Ability, part: Part) -> None:
    """Refuse, before anything is paid, a summons that could not happen."""
    summons = [each for it in (part, *(ability.parts[name] for name in part.also)) for each in it.summons]
    for _, name in summons:
        holder.taught.find_npc(name)
    if len(state.roster) + sum(count for count, _ in summons) > limits.COMBATANTS:
        raise RuleError(f"A table holds at most {limits.COMBATANTS} combatants.")


def _summon(draft: Draft[TwentyBelow], holder: Combatant, using: str, count: int, name: str) -> None:
    """They take their summoner's side, Initiative and bracket, and are hidden if their summoner is."""
    state, model = draft.state, holder.taught.find_npc(name)
    labels = Labels(state.labels, (each.name for each in state.roster))
    shared = model.but(
        side="ally" if holder.in_party else holder.side,
        hidden=not holder.seen,
        arrives=None,
        waiting=False,
        batch=f"#{state.serial + 1}",
        taught=holder.taught,
        summoner=holder.id,
        summoned_with=using,
        initiative=holder.initiative,
        bracket=holder.bracket,
        acted=holder.acted,
    )
    names = enumerate(labels.give(model.name, count), state.serial + 1)
    summoned = [shared.but(id=f"#{serial}", name=label) for serial, label in names]
    draft.change(roster=[*state.roster, *summoned], serial=state.serial + count, labels=labels.highest)
    introduce(draft)
    draft.report(Joined(newcomers=tuple(draft.state.find(each.id).mention for each in summoned)))

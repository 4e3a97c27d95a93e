"""A seat's attack, defense and rolls. Costs, added dice and secrecy are the GM's to set."""

from gmkit.core.actions import action
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.seats import calls
from gmkit.core.seats.events import Proposed, SentBack, Tapped
from gmkit.core.seats.seating import in_sight
from gmkit.core.seats.stored import Answer
from gmkit.core.seats.view import ROLL, RealDice
from gmkit.games.greenland import events
from gmkit.games.greenland.attacks import stack
from gmkit.games.greenland.attacks.actions import attack, riposte
from gmkit.games.greenland.attacks.damage import roll_damage
from gmkit.games.greenland.attacks.defenses import defend
from gmkit.games.greenland.attacks.weapons import build_attack
from gmkit.games.greenland.checks.actions import check
from gmkit.games.greenland.house_rules import DEFAULTS, HouseRules
from gmkit.games.greenland.seats.stored import AttackProposal
from gmkit.games.greenland.state import Greenland


def waiting(state: Greenland) -> list[AttackProposal]:
    return [each for each in state.proposals if state.get(each.who) and state.get(each.target)]


@action(player="who")
def seat_attack(
    state: Greenland, who: str, using: str, at: str, *, rules: HouseRules = DEFAULTS, roller: Roller
) -> Outcome[Greenland]:
    """Propose an attack. The GM says whether it is defended, and the player then rolls its damage."""
    draft, pc, (target,) = Draft(state), state.find(who), in_sight(state, [at])
    name = build_attack(pc, [target], rules, using).name
    proposal = AttackProposal(ticket=roller.ticket(), who=pc.id, target=target.id, using=name)
    draft.change(proposals=[*waiting(state), proposal])
    draft.report(Proposed(actor=pc.mention, using=name, targets=(target.mention,)))
    return draft.done()


@action
def apply_proposal(
    state: Greenland, ticket: str, defended: bool = False, *, rules: HouseRules = DEFAULTS, roller: Roller
) -> Outcome[Greenland]:
    """Declare a seat's attack. Unless it is to be `defended`, its player can roll the damage at once."""
    draft = Draft(state)
    for it in (each for each in waiting(state) if each.ticket == ticket):
        draft.follow(attack(state, it.who, it.target, using=it.using, rules=rules, roller=roller))
        undefended = "" if defended else draft.state.stack[-1].ticket
        draft.change(proposals=[each for each in waiting(state) if each != it], undefended=undefended)
    return draft.done()


@action
def send_back(state: Greenland, ticket: str) -> Outcome[Greenland]:
    """Let the player pick again. Nothing was paid."""
    draft = Draft(state)
    for it in (each for each in waiting(state) if each.ticket == ticket):
        draft.change(proposals=[each for each in waiting(state) if each != it])
        draft.report(SentBack(actor=state.find(it.who).mention, using=it.using))
    return draft.done()


@action(player="who")
def seat_defense(
    state: Greenland,
    who: str,
    ticket: str,
    defense: str,
    *,
    dice: RealDice | None = None,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """Pay for a defense at its usual cost, and roll it."""
    return defend(state, who, defense, dice=(dice or {}).get(ROLL), ticket=ticket, rules=rules, roller=roller)


@action(player="who")
def seat_riposte(
    state: Greenland, who: str, ticket: str, *, rules: HouseRules = DEFAULTS, roller: Roller
) -> Outcome[Greenland]:
    """Strike back after their Parry held. Its damage waits for the GM like any other."""
    return riposte(state, who, ticket=ticket, rules=rules, roller=roller)


@action(player="who")
def seat_damage(
    state: Greenland,
    who: str,
    ticket: str,
    *,
    dice: RealDice | None = None,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """Roll the damage of their own attack. Nothing is taken until the GM applies it."""
    draft, pc = Draft(state), state.find(who)
    if stack.is_stale(state, ticket):
        return draft.done()
    if stack.top_attack(state).by != pc.id:
        raise RuleError(f"That attack is not by {pc.name}.")
    faces = (dice or {}).get(ROLL)
    draft.follow(roll_damage(state, faces and list(faces), rules=rules, roller=roller))
    rolled = " ".join(map(str, stack.top_attack(draft.state).landing[0].faces))
    draft.report(Tapped(actor=pc.mention, using=f"a damage roll of {rolled}"))
    return draft.done()


@action(player="who")
def answer_call(
    state: Greenland,
    who: str,
    ticket: str,
    *,
    dice: RealDice | None = None,
    rules: HouseRules = DEFAULTS,
    roller: Roller,
) -> Outcome[Greenland]:
    """Roll the check that the GM called for. A second answer does nothing."""
    draft, pc, faces = Draft(state), state.find(who), (dice or {}).get(ROLL)
    if call := calls.owed(state, pc, ticket):
        draft.follow(
            check(state, pc.id, call.what, call.difficulty, dice=faces and list(faces), rules=rules, roller=roller)
        )
        rolled = next(each for each in draft.events if isinstance(each, events.Checked))
        text = f"{' '.join(map(str, rolled.dice))}: {'a pass' if rolled.success else 'a failure'}"
        calls.record(draft, call, pc, Answer(text=text, passed=rolled.success))
    return draft.done()

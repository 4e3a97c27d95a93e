"""20 Below's seats, as the table knows them, and the GM's list of what waits."""

from collections.abc import Iterator

from gmkit.core.seats.seating import Seating
from gmkit.core.seats.view import Option, Options, Prompt, across
from gmkit.core.text.words import listed
from gmkit.games.twenty_below.attacks.resolution import preview
from gmkit.games.twenty_below.house_rules import HouseRules
from gmkit.games.twenty_below.seats import actions, calls, ki, ki_prompts, pledges, proposals, turn_prompts
from gmkit.games.twenty_below.seats.stored import SeatProposal
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import DIFFICULTIES, MODERATE
from gmkit.games.twenty_below.turns.initiative import FOR_A_FIGHT
from gmkit.games.twenty_below.view import as_seen

SEAT_ACTIONS = (actions, calls, ki, pledges, proposals)


def _prompts(seat: turn_prompts.Own) -> list[Prompt]:
    """The most pressing first."""
    pressing = (ki_prompts.choices, ki_prompts.offers, calls.prompts, pledges.prompts, ki_prompts.with_the_gm)
    return [prompt for each in (*pressing, turn_prompts.prompts, ki_prompts.at_any_time) for prompt in each(seat)]


def _requests(state: TwentyBelow, rules: HouseRules) -> Iterator[Prompt]:
    """One Apply takes all that one player has finished."""
    waiting = proposals.waiting(state)
    for who in dict.fromkeys(each.who for each in waiting):
        own = [each for each in waiting if each.who == who]
        choosing = any(each.choosing for each in own)
        tickets = [each.ticket for each in own if proposals.appliable(state, each)]
        apply = Option(label="Apply", action="apply_proposals" * bool(tickets), primary=not choosing and bool(tickets))
        last = across(apply.but(arguments={"tickets": tickets}), note="Still choosing Infusion" * choosing)
        yield Prompt(
            key=who,
            banner="Ready" * apply.primary,
            heading=state.find(who).name,
            groups=(*(_line(state, each, rules) for each in own), last),
        )
    yield from pledges.requests(state, rules)


def _line(state: TwentyBelow, proposal: SeatProposal, rules: HouseRules) -> Options:
    if proposal.dice:
        aimed = (each for each in proposal.dice.attacks if state.get(each.attack.target))
        results = [preview(state, each, rules)[0] for each in aimed]
        ki = sum(each.infusions for each in results) * state.find(proposal.who).ki_price
        text = f"{proposal.name}{f', {ki} Ki infused' * bool(ki)} → " + "; ".join(
            f"{e.target}: {e.summary}" for e in results
        )
    elif proposal.ends_turn:
        text = "Ends their turn" + ("" if proposals.appliable(state, proposal) else ", once it has come")
    else:
        text = f"{proposal.name} → {listed(each.name for who in proposal.on if (each := state.get(who)))}"
    back = Option(label="Send back", detail=f"Send back {proposal.name}", action="send_back")
    return across(back.but(arguments={"ticket": proposal.ticket}), heading=text)


SEATING = Seating(
    known=as_seen,
    prompts=_prompts,
    requests=_requests,
    rollable=calls.rollable,
    difficulties={str(level): f"Difficulty {level}" for level in range(len(DIFFICULTIES))},
    usual_difficulty=str(MODERATE),
    plain=(FOR_A_FIGHT,),
    own_columns=(
        *("gear", "attack notes", "gift notes", "flavor items"),
        *("concept", "age", "height", "appearance", "backstory"),
    ),
)

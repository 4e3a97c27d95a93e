"""KULT's seats, as the table knows them: what a seat is offered, and what waits for the GM."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gmkit.core.errors import RuleError
from gmkit.core.player_view import PublicDie
from gmkit.core.seats import calls
from gmkit.core.seats.seating import Seat, Seating, rolled_by
from gmkit.core.seats.view import Dice, Option, Options, Prompt, across, picking
from gmkit.core.text.words import counted, percent, signed
from gmkit.games.kult.advantages.lines import advantages
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves import catalog
from gmkit.games.kult.moves.catalog import MOVES, Move
from gmkit.games.kult.moves.choices import open_choices
from gmkit.games.kult.moves.lineup import line_up
from gmkit.games.kult.moves.options import MENUS, OTHERWISE
from gmkit.games.kult.moves.outcomes import is_open, result_of
from gmkit.games.kult.seats.actions import lineup_of, occasion, public_id, waiting
from gmkit.games.kult.state import Kult, Lineup, Threat
from gmkit.games.kult.tables import ATTRIBUTES, TIERS, tier_of

Own = Seat[Kult, Character]
_DICE = Dice(count=2)
_UNPROMPTED = [move for move in MOVES.values() if move.harm != "taken" and (move.attribute or move.target)]


def _known(pc: Character) -> Character:
    """A modifier's name may tell its cause, so it goes by its amount, as on the players' screen."""
    modifiers = (each.but(name=each.kind.title(), roll="") for each in pc.modifiers if not each.secret)
    return pc.but(
        hold={},
        conditions=[each for each in pc.conditions if not each.secret],
        modifiers=list(modifiers),
        questions=[each for each in pc.questions if not each.secret],
        edges=[each for each in pc.edges if not each.secret],
    )


def _lineup(seat: Own, name: str, **choices: Any) -> Lineup:
    """As its player can work it out: of anyone else, only open conditions count."""
    others = (
        each.model_copy(update={"name": each.public_name, "conditions": _known(each).conditions})
        for each in seat.state.roster
        if each.id != seat.pc.id
    )
    return line_up(seat.state.with_members([seat.pc, *others]), seat.pc.id, name, **choices)


def _working(lineup: Lineup) -> str:
    odds = " · ".join(f"{label.split()[0]} {percent(getattr(lineup.odds, tier))}" for tier, label in TIERS.items())
    return f"{lineup.working or '+0'}. {odds}"


def _prompts(seat: Own) -> Iterator[Prompt]:
    state, pc = seat.state, seat.pc
    yield from _choices(seat)
    rolls = [each for each in state.rolls if each.lineup.who == pc.id and is_open(each, pc)]
    for roll in rolls[-1:]:
        dice = tuple(PublicDie(face=str(face)) for face in roll.dice)
        heading = f"{roll.lineup.title}: {roll.total}, {TIERS[roll.tier]}"
        yield Prompt(key="rolled", heading=heading, lines=(result_of(roll).says,), dice=dice)
    for proposal in (own := [each for each in waiting(state) if each.who == pc.id]):
        dice = tuple(PublicDie(face=str(face)) for face in proposal.dice)
        yield Prompt(key=proposal.ticket, heading=proposal.move, lines=("It waits for the GM.",), dice=dice)
    if any(MENUS[key].kind == "binding" for roll in rolls for key in roll.menus):
        return
    for call in calls.calls_to(state, pc):
        if pc.id not in call.answers:
            yield calls.asking(call, [_working(_lineup(seat, call.what))], "", _DICE)
    if threat := _threat(seat):
        yield _harm(seat, threat)
    elif not (own or pc.out):
        yield Prompt(
            key=f"move {state.scene}", banner="You have the spotlight" * seat.is_up, groups=tuple(_moves(seat))
        )


def _choices(seat: Own) -> Iterator[Prompt]:
    pc = seat.pc
    for choice in open_choices(seat.state):
        theirs = choice.decider and choice.decider.id == pc.id and choice.menu.kind != "questions"
        if theirs and is_open(choice.roll, choice.pc):
            options = (
                Option(
                    label=each.name,
                    detail=each.does,
                    action="" if each.barred(choice.pc) else "seat_choice",
                    arguments={"roll": public_id(choice.roll), "option": each.name},
                )
                for each in choice.menu.options
                if each is not OTHERWISE
            )
            heading = f"{choice.roll.lineup.title}: {pc.public_name} {choice.menu.prompt}"
            key = f"{public_id(choice.roll)} {choice.key}"
            yield Prompt(key=key, banner="Your choice", heading=heading, groups=(Options(options=tuple(options)),))
    spends = [
        *(
            Option(label=f"Spend an Edge: {name}", detail=f"{left} left", action="spend_edge", arguments={"name": name})
            for name, left in pc.edges_left.items()
        ),
        *(
            Option(label=each.name, detail=f"{uses} left", action="use_advantage", arguments={"name": each.name})
            for each in advantages(pc)
            if not each.attribute and (uses := each.uses_left(pc))
        ),
    ]
    if spends:
        yield Prompt(key="advantages", groups=(Options(options=tuple(spends)),))
    for place, left in enumerate(pc.questions):
        questions = (
            Option(label=e.name, action="ask", arguments={"question": e.name}) for e in MENUS[left.move].options
        )
        heading = f"{left.move}: {counted(left.left, 'question')} left"
        yield Prompt(key=f"questions {place}", heading=heading, groups=(Options(options=tuple(questions)),))


def _threat(seat: Own) -> Threat | None:
    """Harm from someone unseen, or from a secret roll, is the GM's to put to them."""
    state, threat = seat.state, seat.state.threat_to(seat.pc.id)
    if threat is None or (threat.attacker and not (state.get(threat.attacker.id) or threat.attacker).seen):
        return None
    cause = state.roll(threat.roll)
    return None if cause and not is_open(cause, state.find(cause.lineup.who)) else threat


def _harm(seat: Own, threat: Threat) -> Prompt:
    """How much Harm it is would give away the attack, so it shows only with the odds switch."""
    name = next(iter(seat.picked("answer", threat.answers)), threat.answers[0])
    tells = name == catalog.ENDURE_INJURY.name and not seat.odds
    roll = Option(label="Roll", action="seat_move", arguments={"name": name}, primary=True, dice=(_DICE,))
    groups = (
        across(*(picking("answer", [each], each, each == name) for each in threat.answers)),
        across(roll, note="Fortitude and armor, less the Harm." if tells else _working(_lineup(seat, name))),
    )
    return Prompt(key="harm", banner="Harm comes at you", groups=groups)


def _moves(seat: Own) -> Iterator[Options]:
    pc, rolled = seat.pc, rolled_by(seat.state, seat.pc, occasion(seat.state))
    own = (each for each in advantages(pc) if each.attribute and each.uses_left(pc) != 0)
    moves = [*_UNPROMPTED, *(replace(catalog.OWN_MOVE, name=e.name, attribute=e.attribute, when=e.note) for e in own)]
    able = {move.name: move for move in moves if move.name not in rolled.names}
    picked = next(iter(seat.picked("move", able)), "")

    def button(move: Move) -> Option:
        detail = f"{move.attribute.title()} {signed(pc.attribute(move.attribute))}" if move.attribute else ""
        option = picking("move", [] if move.name == picked else [move.name], move.name, move.name == picked, detail)
        return option if move.name in able else option.but(action="", detail="rolled")

    if picked:
        yield Options(heading="Move", options=(button(able[picked]),), note=able[picked].when)
        yield from _lined_up(seat, able[picked], bool(rolled.kept))
    others = tuple(button(move) for move in moves if move.name != picked)
    yield Options(heading="Another Move" if picked else "Move", options=others, folded=bool(picked))


def _lined_up(seat: Own, move: Move, kept: bool) -> Iterator[Options]:
    pc, given, target = seat.pc, dict[str, Any](), None
    if move.harm == "dealt":
        names = [each.name for each in pc.weapons]
        given["using"] = using = next(iter(seat.picked("with", names)), names[0])
        weapons = (picking("with", [e.name], e.name, e.name == using, f"Harm {e.harm}") for e in pc.weapons)
        yield Options(heading="With", options=tuple(weapons))
    if move.target:
        among = seat.state.pcs if move.target == "another PC" else seat.state.roster
        targets, at = seat.targets(each for each in among if each.id != pc.id and not each.finished)
        target = next(iter(targets), None)
        yield from at
    if not move.attribute:
        given["attribute"] = attribute = next(iter(seat.picked("attribute", ATTRIBUTES)), None)
        yield across(*(picking("attribute", [e], e.title(), e == attribute) for e in ATTRIBUTES), heading="Attribute")
    if None in given.values() or (target is None and (move.harm or move.target == "another PC")):
        yield across(Option(label="Pick a target" if target is None else "Pick the Attribute"))
        return
    roll = Option(
        label="Roll the same dice" if kept else "Roll",
        action="seat_move",
        arguments=given | {"name": move.name, "at": target.public_name if target else None},
        primary=True,
        dice=() if kept else (_DICE,),
    )
    yield across(roll, note=_working(_lineup(seat, move.name, target=target.id if target else None, **given)))


def _requests(state: Kult, _: object) -> Iterator[Prompt]:
    for each in waiting(state):
        try:
            lineup = lineup_of(state, each)
            total = sum(each.dice) + lineup.modifier
            line = f"{' + '.join(map(str, each.dice))}, {lineup.working} = {total}: {TIERS[tier_of(total)]}"
        except RuleError as error:
            line = str(error)
        arguments: dict[str, Any] = {"ticket": each.ticket}
        buttons = across(
            Option(label="Send back", action="send_back", arguments=arguments),
            Option(label="Apply", action="apply_proposal", arguments=arguments, primary=True),
        )
        using = f" with {each.using}" if each.using else ""
        heading = f"{state.find(each.who).name}: {each.move} on {state.find(each.target).name}{using}"
        yield Prompt(key=each.ticket, banner="Ready", heading=heading, lines=(line,), groups=(buttons,))


def _rollable(*_: object) -> list[str]:
    return [move.name for move in MOVES.values() if move.attribute and not move.harm]


SEATING = Seating(known=_known, prompts=_prompts, requests=_requests, rollable=_rollable, shows_notes=True)

"""Choosing among a roll's options, asking the questions that it earned, and the GM's Moves."""

from dataclasses import dataclass

from gmkit.core.actions import action
from gmkit.core.errors import RuleError
from gmkit.core.outcome import Draft, Outcome
from gmkit.core.text.words import listed, match, one_of
from gmkit.games.kult import events, narration
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.moves import helping
from gmkit.games.kult.moves.consequences import EffectContext
from gmkit.games.kult.moves.options import GM_MOVE, GM_MOVES, HELP_MENU, MENUS, Menu, Option
from gmkit.games.kult.scenes.spotlight import find_pc
from gmkit.games.kult.state import Kult, Lineup, Roll, revise


@dataclass(frozen=True)
class Choice:
    """A choice that is open now, and who makes it."""

    roll: Roll
    key: str
    pc: Character
    decider: Character | None
    """The PC whose player chooses, if it is not the GM and they are still on the table."""

    @property
    def chooser(self) -> str:
        return narration.chooser(self.menu.whose == "GM", self.decider.mention if self.decider else None)

    @property
    def menu(self) -> Menu:
        return MENUS[self.key]

    @property
    def names(self) -> list[str]:
        return [option.name for option in self.menu.options]

    @property
    def questions_left(self) -> int:
        return sum(each.left for each in self.pc.questions if each.roll == self.roll.id)


def open_choices(state: Kult) -> list[Choice]:
    """Every choice that waits, those of the newest roll first."""
    found = []
    for roll in reversed(state.rolls):
        pc, target = state.find(roll.lineup.who), state.get(roll.lineup.target)
        deciders = {"GM": None, "player": pc, "target": target}
        found += [Choice(roll, key, pc, deciders[MENUS[key].whose]) for key in roll.menus]
    return [each for each in found if each.menu.kind != "questions" or each.questions_left]


def holding_up(state: Kult, who: str) -> Choice | None:
    """The choice that must be made before this PC rolls again, since it may change the roll."""
    return next((each for each in open_choices(state) if each.pc.id == who and each.menu.kind == "binding"), None)


def owed_gm_move(state: Kult, who: str) -> Choice | None:
    """The GM Move that this PC's failure waits for."""
    return next((each for each in open_choices(state) if each.key == GM_MOVE and each.pc.id == who), None)


@action
def choose(
    state: Kult, option: str, *, about: str = "", ticket: str | None = None, foe: str | None = None
) -> Outcome[Kult]:
    """Pick an option of the newest roll that offers it, and apply it.

    `about` names the object of an obsession, or the Disadvantage to spend Hold on. With a roll's `ticket`,
    only that roll is meant, and a ticket that is out of date does nothing. `foe` is the opponent in a GM Move.
    """
    choices = [each for each in open_choices(state) if ticket in (None, each.roll.ticket)]
    if not choices:
        if ticket is not None:
            return Outcome(state)
        raise RuleError("No choice is open. Roll a Move first.")
    choice = next((each for each in choices if match(str(option), each.names)), choices[0])
    name = one_of(option, choice.names, f"an option of {choice.roll.lineup.title}")
    draft = Draft(state)
    take(draft, choice, name, str(about).strip(), state.find(foe).id if foe and choice.key == GM_MOVE else None)
    return draft.done()


def take(draft: Draft[Kult], choice: Choice, name: str, about: str = "", foe: str | None = None) -> None:
    roll, menu, pc = choice.roll, choice.menu, choice.pc
    option = menu.options[choice.names.index(name)]
    if menu.kind == "questions":
        _ask(draft, pc, roll.id, name)
        return
    left = [key for key in roll.menus if key != choice.key]
    revise(draft, roll, menus=[*filter(None, [option.then]), *left], chosen=[*roll.chosen, name], step=roll.step + 1)
    if choice.key == GM_MOVE:
        draft.report(events.GmMoveMade(target=pc.mention, using=name, after=roll.lineup.title))
    else:
        actor = choice.decider.mention if choice.decider else None
        draft.report(events.OptionChosen(actor=actor, by_gm=menu.whose == "GM", using=roll.lineup.title, option=name))
    _apply(option, EffectContext(draft, roll, about, foe))
    if choice.key == HELP_MENU and name in ("Help", "Hinder"):
        helping.help_or_hinder(draft, roll, name)


def _apply(option: Option, now: EffectContext) -> None:
    if why := option.barred(now.pc):
        raise RuleError(why)
    for effect in option.effects:
        effect(now)


def _ask(draft: Draft[Kult], pc: Character, roll_id: str, question: str) -> None:
    asked = next(each for each in pc.questions if each.roll == roll_id)
    left = [asked.but(left=asked.left - 1)] if asked.left > 1 else []
    draft.update(pc, questions=[*(each for each in pc.questions if each is not asked), *left])
    draft.report(
        events.QuestionAsked(
            actor=pc.mention, using=asked.move, question=question, left=asked.left - 1, secret=asked.secret
        )
    )
    if roll := draft.state.roll(roll_id):
        menus = [key for key in roll.menus if left or key != asked.move]
        revise(draft, roll, menus=menus, chosen=[*roll.chosen, question], step=roll.step + 1)


@action(player="who")
def ask(state: Kult, who: str, question: str, *, roll: str | None = None) -> Outcome[Kult]:
    """Use one of the questions that a PC has left in this scene; with `roll`, one that this roll gave."""
    draft, pc = Draft(state), state.find(who)
    left = [each for each in pc.questions if roll in (None, each.roll)]
    left.sort(key=lambda each: each.secret)  # Those that their player sees go first.
    if not left:
        raise RuleError(f"{pc.name} has no question left to ask.")
    by_question = {option.name: each.roll for each in reversed(left) for option in MENUS[each.move].options}
    name = one_of(question, by_question, f"a question of {listed(dict.fromkeys(each.move for each in left), 'or')}")
    _ask(draft, pc, by_question[name], name)
    return draft.done()


@action
def gm_move(state: Kult, name: str, who: str | None = None, target: str | None = None) -> Outcome[Kult]:
    """Make one of the GM's Moves, on a PC or on whoever has the spotlight. `target` is the opponent in it.

    If that PC's failure is waiting for a GM Move, this is it.
    """
    by_name = {option.name: option for option in GM_MOVES}
    draft, option = Draft(state), by_name[one_of(name, by_name, "one of the GM's Moves")]
    pc = find_pc(state, who, "the GM's Moves fall on PCs") if who else state.get(state.spotlight)
    foe = state.find(target).id if target else None
    if pc and (owed := owed_gm_move(state, pc.id)):
        take(draft, owed, option.name, foe=foe)
        return draft.done()
    if pc is None and option.effects:
        raise RuleError("Pick the PC that it falls on.")
    draft.report(events.GmMoveMade(target=pc.mention if pc else None, using=option.name))
    if pc:
        no_roll = Roll(id="", lineup=Lineup(who=pc.id, move=GM_MOVE, title=GM_MOVE), dice=())
        _apply(option, EffectContext(draft, no_roll, named=foe))
    return draft.done()

"""What an outcome, or the option chosen for it, does to the sheets."""

from collections.abc import Callable
from dataclasses import dataclass

from gmkit.games.kult.character import harm as harms
from gmkit.games.kult.character import wounds
from gmkit.games.kult.character.conditions import afflict, disadvantage_of, grant, shift_hold
from gmkit.games.kult.character.sheet import Character, Condition, Modifier, Questions, Status
from gmkit.games.kult.character.stability import bind, relation_to, shift_stability
from gmkit.games.kult.files.notation import plain_name
from gmkit.games.kult.state import Play, Roll, revise
from gmkit.games.kult.tables import CONDITIONS, MOST_RELATION, USUAL_HARM


@dataclass(frozen=True)
class Moment:
    """The draft and the roll whose consequence this is. `about` is what the table typed with the choice."""

    draft: Play
    roll: Roll
    about: str = ""
    named: str | None = None
    """The id of the opponent whom the GM named for their Move."""

    @property
    def pc(self) -> Character:
        return self.draft.state.find(self.roll.lineup.who)

    @property
    def target(self) -> Character | None:
        return self.draft.state.get(self.roll.lineup.target)

    @property
    def foe(self) -> Character | None:
        """Whose blow it would be. Another PC counts only if attacked: one who was helped or talked to does not."""
        target, fought = self.target, self.roll.lineup.move == "Engage in Combat"
        return self.draft.state.get(self.named) or (target if target and (fought or not target.is_pc) else None)

    @property
    def harm(self) -> int:
        return USUAL_HARM if self.roll.lineup.harm is None else self.roll.lineup.harm


Effect = Callable[[Moment], None]


def stability(by: int) -> Effect:
    return lambda now: shift_stability(now.draft, now.pc, by)


def condition(name: str) -> Effect:
    """One of Keep it Together's, which stays until they recuperate."""
    return lambda now: afflict(now.draft, now.pc, Condition(name=name, value=CONDITIONS[name]))


def setback(name: str, scene: bool = True) -> Effect:
    """A condition with no modifier, so that the table remembers it."""
    return lambda now: afflict(now.draft, now.pc, Condition(name=name, scene=scene))


def reminder(name: str) -> Effect:
    """Trouble that the GM owes them: a condition that players do not see."""
    return lambda now: afflict(now.draft, now.pc, Condition(name=name, secret=True))


def status(new: Status, words: str) -> Effect:
    return lambda now: now.draft.tell(now.draft.update(now.pc, status=new), words)


def serious_wound(now: Moment) -> None:
    wounds.take_serious(now.draft, now.pc)


def critical_wound(now: Moment) -> None:
    wounds.take_critical(now.draft, now.pc)


def obsession(now: Moment) -> None:
    name = plain_name(now.about or "Their obsession", "the Relation")
    old = relation_to(now.pc, name)
    bind(now.draft, now.pc, name, min(MOST_RELATION, old.strength + 1) if old else 1)


def gets_through(less: int = 0) -> Effect:
    """The Harm that they tried to avoid goes on to Endure Injury."""

    def effect(now: Moment) -> None:
        source = now.roll.lineup.source or "the blow"
        harms.threaten(now.draft, now.pc, source, max(0, now.harm - less), avoidable=False)

    return effect


def strike(less: int = 0) -> Effect:
    def effect(now: Moment) -> None:
        harm = max(0, now.harm - less)
        if now.target is None:
            now.draft.log(f"{now.pc.name} deals {harm} Harm.")
            return
        source = f"{now.pc.name}'s {now.roll.lineup.source}"
        marked = harms.deal_harm(now.draft, now.target, source, harm, avoidable=False, roll=now.roll.id)
        revise(now.draft, now.roll, marked=marked)

    return effect


def _foe_strikes(now: Moment, failing_that: str) -> None:
    if foe := now.foe:
        harms.threaten(now.draft, now.pc, f"{foe.name}'s {foe.weapons[0].name}", foe.weapons[0].harm)
    else:
        harms.threaten(now.draft, now.pc, failing_that, USUAL_HARM)


def counterattack(now: Moment) -> None:
    """With the foe's first attack. It comes even if the hit finished them: the two blows cross."""
    _foe_strikes(now, "a counterattack")


def trade_harm(now: Moment) -> None:
    counterattack(now)
    if now.foe:
        dealt = now.harm if now.roll.lineup.move == "Engage in Combat" else now.pc.weapons[0].harm
        harms.deal_harm(now.draft, now.foe, now.pc.name, dealt)


def deal_damage(now: Moment) -> None:
    """The Harm that they failed to avoid, if that is not yet on its way; else the foe's."""
    if "caught" in now.roll.menus:
        gets_through()(now)
        revise(now.draft, now.roll, menus=())
    else:
        _foe_strikes(now, "the GM's Move")


def spend_hold(now: Moment) -> None:
    """On the Disadvantage named, or the one with the most."""
    most = max(now.pc.hold, key=now.pc.hold.__getitem__)
    shift_hold(now.draft, now.pc, disadvantage_of(now.pc, now.about or most), -1)


def gain_hold(amount: int) -> Effect:
    return lambda now: shift_hold(now.draft, now.pc, now.roll.lineup.source, amount)


def questions(count: int) -> Effect:
    def effect(now: Moment) -> None:
        about = now.target.name if now.target else ""
        granted = Questions(move=now.roll.lineup.move, left=count, about=about, roll=now.roll.id)
        now.draft.update(now.pc, questions=[*now.pc.questions, granted])

    return effect


def insight(now: Moment) -> None:
    """A second look in one scene does not make it +2."""
    name = "Acting on the answers"
    if all(each.name != name for each in now.pc.modifiers):
        grant(now.draft, now.pc, Modifier(name=name, value=1, kind="scene", roll=now.roll.id))


def upper_hand(now: Moment) -> None:
    if now.target:
        grant(now.draft, now.target, Modifier(name="Upper hand", value=1, against=now.pc.id, roll=now.roll.id))


def _swayed(now: Moment, by: str) -> bool:
    return now.roll.tier == "full" or by in now.roll.chosen


def complies(now: Moment) -> None:
    if now.target and _swayed(now, "Motivated"):
        grant(now.draft, now.target, Modifier(name="Motivated", value=1))


def refuses(now: Moment) -> None:
    if now.target and _swayed(now, "Worried"):
        shift_stability(now.draft, now.target, -1)

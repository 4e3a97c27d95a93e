"""What an outcome, or the option chosen for it, does to the sheets."""

from collections.abc import Callable
from dataclasses import dataclass

from gmkit.core.outcome import Draft
from gmkit.games.kult import events
from gmkit.games.kult.character import wounds
from gmkit.games.kult.character.conditions import disadvantage_of, grant, put_condition, shift_hold
from gmkit.games.kult.character.edits import change_status
from gmkit.games.kult.character.harm import deal_harm, harm_with
from gmkit.games.kult.character.sheet import Character, Condition, Questions, SheetModifier, Status
from gmkit.games.kult.character.stability import put_relation, relation_to, shift_stability
from gmkit.games.kult.files.notation import plain_name
from gmkit.games.kult.state import Kult, Roll, revise
from gmkit.games.kult.tables import CONDITIONS, MOST_RELATION, USUAL_HARM


@dataclass(frozen=True)
class EffectContext:
    """The draft and the roll whose consequence this is. `about` is what the table typed with the choice."""

    draft: Draft[Kult]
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
        return self.draft.state.get(self.named) or self.draft.state.foe_in(self.roll)

    @property
    def harm(self) -> int:
        return USUAL_HARM if self.roll.lineup.harm is None else self.roll.lineup.harm


Effect = Callable[[EffectContext], None]


def stability(by: int) -> Effect:
    return lambda now: shift_stability(now.draft, now.pc, by)


def condition(name: str) -> Effect:
    """One of Keep it Together's, which stays until they recuperate."""
    return lambda now: put_condition(now.draft, now.pc, Condition(name=name, value=CONDITIONS[name]))


def setback(name: str, scene: bool = True) -> Effect:
    """A condition with no modifier, so that the table remembers it."""
    return lambda now: put_condition(now.draft, now.pc, Condition(name=name, scene=scene))


def reminder(name: str) -> Effect:
    """Trouble that the GM owes them: a condition that players do not see."""
    return lambda now: put_condition(now.draft, now.pc, Condition(name=name, secret=True))


def status(new: Status) -> Effect:
    return lambda now: change_status(now.draft, now.pc, new)


def serious_wound(now: EffectContext) -> None:
    wounds.take_serious(now.draft, now.pc)


def critical_wound(now: EffectContext) -> None:
    wounds.take_critical(now.draft, now.pc)


def obsession(now: EffectContext) -> None:
    name = plain_name(now.about or "Their obsession", "the Relation")
    old = relation_to(now.pc, name)
    put_relation(now.draft, now.pc, name, min(MOST_RELATION, old.strength + 1) if old else 1)


def gets_through(less: int = 0) -> Effect:
    """The Harm that they tried to avoid goes on to Endure Injury."""

    def effect(now: EffectContext) -> None:
        attacker = now.roll.lineup.attacker
        source = now.roll.lineup.source or ("" if attacker else "the blow")
        deal_harm(now.draft, now.pc, max(0, now.harm - less), attacker, source, avoidable=False)

    return effect


def hits(less: int = 0) -> Effect:
    def effect(now: EffectContext) -> None:
        harm = max(0, now.harm - less)
        if now.target is None:
            now.draft.report(events.HarmDealt(actor=now.pc.mention, amount=harm))
            return
        source = now.roll.lineup.source
        marked = deal_harm(now.draft, now.target, harm, now.pc.mention, source, avoidable=False, roll=now.roll.id)
        revise(now.draft, now.roll, marked=marked)

    return effect


def _foe_attacks(now: EffectContext, failing_that: str) -> None:
    if foe := now.foe:
        deal_harm(now.draft, now.pc, harm_with(foe, foe.weapons[0], now.pc), foe.mention, foe.weapons[0].name)
    else:
        deal_harm(now.draft, now.pc, USUAL_HARM, None, failing_that)


def counterattack(now: EffectContext) -> None:
    """With the foe's first attack. It comes even if the hit finished them: the two blows cross."""
    _foe_attacks(now, "a counterattack")


def trade_harm(now: EffectContext) -> None:
    counterattack(now)
    if now.foe:
        in_combat = now.roll.lineup.move == "Engage in Combat"
        dealt = now.harm if in_combat else harm_with(now.pc, now.pc.weapons[0], now.foe)
        deal_harm(now.draft, now.foe, dealt, now.pc.mention, "")


def deal_damage(now: EffectContext) -> None:
    """The Harm that they failed to avoid, if that is not yet on its way; else the foe's."""
    if "caught" in now.roll.menus:
        gets_through()(now)
        revise(now.draft, now.roll, menus=())
    else:
        _foe_attacks(now, "the GM's Move")


def spend_hold(now: EffectContext) -> None:
    """On the Disadvantage named, or the one with the most."""
    most = max(now.pc.hold, key=now.pc.hold.__getitem__)
    shift_hold(now.draft, now.pc, disadvantage_of(now.pc, now.about or most), -1)


def gain_hold(amount: int) -> Effect:
    return lambda now: shift_hold(now.draft, now.pc, now.roll.lineup.source, amount)


def questions(count: int) -> Effect:
    def effect(now: EffectContext) -> None:
        about = now.target.name if now.target else ""
        granted = Questions(
            move=now.roll.lineup.move, left=count, about=about, roll=now.roll.id, secret=now.roll.secret
        )
        now.draft.update(now.pc, questions=[*now.pc.questions, granted])

    return effect


def insight(now: EffectContext) -> None:
    """A second look in one scene does not make it +2."""
    name = "Acting on the answers"
    if all(each.name != name for each in now.pc.modifiers):
        grant(
            now.draft, now.pc, SheetModifier(name=name, value=1, kind="scene", roll=now.roll.id, secret=now.roll.secret)
        )


def upper_hand(now: EffectContext) -> None:
    if now.target:
        grant(
            now.draft,
            now.target,
            SheetModifier(name="Upper hand", value=1, against=now.pc.id, roll=now.roll.id, secret=now.roll.secret),
        )


def _swayed(now: EffectContext, by: str) -> bool:
    return now.roll.tier == "full" or by in now.roll.chosen


def complies(now: EffectContext) -> None:
    if now.target and _swayed(now, "Motivated"):
        grant(now.draft, now.target, SheetModifier(name="Motivated", value=1, secret=now.roll.secret))


def refuses(now: EffectContext) -> None:
    if now.target and _swayed(now, "Worried"):
        shift_stability(now.draft, now.target, -1)

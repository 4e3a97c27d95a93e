"""A seat's prompts for dice that wait, for offers, and for what Ki and Tokens can buy at any time."""

from collections.abc import Iterator

from gmkit.core.player_view import PublicDie
from gmkit.core.seats.view import Dice, Option, Options, Prompt, across
from gmkit.core.text.words import counted, listed
from gmkit.games.twenty_below.attacks.damage import resolve
from gmkit.games.twenty_below.attacks.resolution import preview
from gmkit.games.twenty_below.attacks.results import AttackResult, Pending, RolledAttack
from gmkit.games.twenty_below.character.vitals import steady_options
from gmkit.games.twenty_below.crowds.seats import open_hits_on
from gmkit.games.twenty_below.effects import conditions
from gmkit.games.twenty_below.effects.book import AUTOMATIC, SHRUGGING
from gmkit.games.twenty_below.effects.playing import part_offered
from gmkit.games.twenty_below.narration.attacks import public_roll
from gmkit.games.twenty_below.rolls.modifiers import hindrances
from gmkit.games.twenty_below.seats import proposals
from gmkit.games.twenty_below.seats.ki import dice_waiting, hits_on, infusable, is_open, ki_free, with_infusions
from gmkit.games.twenty_below.seats.proposals import GIFT_CHECK
from gmkit.games.twenty_below.seats.turn_prompts import Own, check_dice, price_of
from gmkit.games.twenty_below.state import TwentyBelow
from gmkit.games.twenty_below.tables import KINDS, MOST_CORRUPTION


def choices(seat: Own) -> Iterator[Prompt]:
    state, pc = seat.state, seat.pc
    own = {each.ticket: each for each in proposals.waiting(state) if each.who == pc.id}
    for dice in dice_waiting(state):
        hits = [each for each in dice.attacks if each.hit]
        theirs = dice.attacks[0].attack.attacker == pc.id and all(is_open(state, each, seat.rules) for each in hits)
        choosing = (
            own[dice.ticket].choosing if dice.ticket in own else infusable(state, dice, seat.rules) if theirs else 0
        )
        if theirs and choosing:
            yield _infusion(seat, dice, dice.ticket in own)
        for hit, place in enumerate(hits_on(state, dice, pc.id, seat.rules)):
            yield from _preserve(seat, state, dice.ticket, dice.attacks[place], hit, "choose_preserve")
    for hit, played in enumerate(open_hits_on(state, pc.id, seat.rules)):
        if state.row_attack and played.before and played.result:
            ticket, rolled = state.row_attack.ticket, played.result.rolled
            yield from _preserve(seat, played.before, ticket, rolled, hit, "choose_preserve_in_row")


def _faces(result: AttackResult, price: int) -> Iterator[PublicDie]:
    for die in result.dice:
        caption = f"{price} Ki" if die.outcome == "near" else die.outcome
        yield PublicDie(face=str(die.face or "★"), caption=caption, tone=die.outcome)


def _infusion(seat: Own, dice: Pending, from_seat: bool) -> Prompt:
    state, rules, price = seat.state, seat.rules, seat.pc.ki_price
    chosen = sum(len(each.infused) for each in dice.attacks)

    def option(count: int) -> Option:
        through = sum(resolve(state, each, rules).through for each in with_infusions(state, dice, count, rules).attacks)
        return Option(
            label=f"{count * price} Ki" if count else "No Ki",
            detail=f"{through} through",
            action="choose_infusion",
            arguments={"ticket": dice.ticket, "count": count},
            chosen=count == chosen,
        )

    label = f"Done: {max(0, ki_free(state, dice) - chosen * price)} Ki left"
    done = Option(label=label, action="done_choosing", arguments={"ticket": dice.ticket}, primary=True)
    options = Options(options=tuple(map(option, range(len(infusable(state, dice, rules)) + 1))))
    return Prompt(
        key=f"infuse {dice.ticket}",
        banner="A hit! Spend Ki?",
        dice=tuple(die for each in dice.attacks for die in _faces(resolve(state, each, rules), price)),
        groups=(options, across(done)) if from_seat else (options,),
    )


def _preserve(seat: Own, state: TwentyBelow, ticket: str, rolled: RolledAttack, hit: int, how: str) -> Iterator[Prompt]:
    """`state` is the table that the dice will meet, and `how` the action that takes the choice."""
    price = state.find(seat.pc.id).ki_price
    result, event = preview(state, rolled, seat.rules)
    roll, vital = public_roll(event), KINDS[rolled.attack.kind].vital.title()
    if roll is None or not result.most_preserve:
        return

    def option(levels: int, keep: bool = False) -> Option:
        after = resolve(state, rolled.but(preserve=levels), seat.rules).after
        ki = (levels + keep) * price
        return Option(
            label=f"{ki} Ki" if ki else "No Ki",
            detail=f"{vital} {result.before} → {after}".replace("-", "−") + ", and keep your Sanity" * keep,
            action=how,
            arguments={"ticket": ticket, "levels": levels, "keep_sanity": keep, "hit": hit},
            chosen=(levels, keep) == (result.preserve_chosen, rolled.keep_sanity),
        )

    options = [*map(option, range(result.most_preserve + 1))]
    options += [option(0, keep=True)] if resolve(state, rolled.but(preserve=0), seat.rules).collapses else []
    groups = (Options(options=tuple(options), note="The GM applies it as you have chosen."),)
    banner = "You are hit. Preserve?"
    yield Prompt(key=f"preserve {ticket} {hit}", banner=banner, heading=roll.headline, dice=roll.dice, groups=groups)


def offers(seat: Own) -> Iterator[Prompt]:
    """One that is secret, or whose targets are unseen or still to be chosen, is the GM's to answer."""
    state, pc = seat.state, seat.pc
    taken = {each.offer for each in proposals.waiting(state)}
    for offer in state.offers:
        part, targets = part_offered(state, offer), [state.get(each) for each in offer.on]
        known = offer.name in pc.abilities and all(each and each.seen for each in targets)
        if offer.who != pc.id or offer.secret or offer.ticket in taken or not known or (part and not targets):
            continue
        names = [each.public_name for each in targets if each and each.id != pc.id]
        take = Option(label="Use it" if part else "Keep it up", action="answer_offer", primary=True)
        dice = check_dice(part) if part else (Dice(name=GIFT_CHECK, count=2),)
        options = (
            Option(
                label="Pass" if part else "Drop it",
                action=take.action,
                arguments={"ticket": offer.ticket, "take": False},
            ),
            take.but(arguments={"ticket": offer.ticket, "take": True}, dice=dice),
        )
        lines = [part.label, f"On {listed(names)}" if names else "", *price_of(pc, part)] if part else [GIFT_CHECK]
        yield Prompt(
            key=f"offer {offer.ticket}",
            banner=f"{offer.name}?",
            heading=offer.name,
            lines=(" · ".join(filter(None, lines)),),
            groups=(across(*options),),
        )


def with_the_gm(seat: Own) -> Iterator[Prompt]:
    state = seat.state
    for each in proposals.waiting(state):
        if each.who == seat.pc.id and not (each.choosing or each.ends_turn):
            rolls = (
                public_roll(preview(state, one, seat.rules)[1]) for one in (each.dice.attacks if each.dice else ())
            )
            lines = (*(f"{roll.headline}: {roll.result}" for roll in rolls if roll), "It waits for the GM.")
            yield Prompt(key=f"waits {each.ticket}", heading=each.name, lines=lines)


def at_any_time(seat: Own) -> Iterator[Prompt]:
    state, pc = seat.state, seat.pc
    running = dict.fromkeys(e.name for e in conditions.running(state, pc) if not e.secret and e.name in pc.abilities)
    options = [
        *(
            Option(
                label=f"Steady: {what.title()}", detail=f"{pc.ki_price} Ki", action="steady", arguments={"what": what}
            )
            for what in steady_options(pc)
        ),
        *(Option(label=f"Drop {name}", action="drop", arguments={"name": name}) for name in running),
    ]
    if options:
        yield Prompt(key="own", groups=(Options(options=tuple(options)),))
    if untaught := [name for name in pc.sheet.gifts if name not in pc.abilities and pc.figures.ki and pc.takes_turns]:
        uses = (option for name in untaught for option in _untaught(seat, name))
        yield Prompt(
            key="gifts", groups=(Options(heading="Gifts that the GM rules on", options=tuple(uses), folded=True),)
        )
    yield _tokens(seat)


def _untaught(seat: Own, gift: str) -> Iterator[Option]:
    pc = seat.pc
    pays = "use_gift" if pc.ki >= pc.ki_price else ""
    yield Option(label=gift, detail=f"pay {pc.ki_price} Ki", action=pays, arguments={"gift": gift})
    yield Option(label=f"{gift}: {GIFT_CHECK}", detail=f"TN {pc.ki}", action="gift_check", arguments={"gift": gift})


def _tokens(seat: Own) -> Prompt:
    pc = seat.pc

    def spend(label: str, trigger: str, on: str = "") -> Option:
        return Option(label=label, action="spend_token" * bool(pc.fate), arguments={"trigger": trigger, "on": on})

    shrugs = (name for name in hindrances(pc) if not pc.has(SHRUGGING + name))
    options = [
        *([spend("Get back up", "get back up")] if pc.can_get_up else []),
        *([] if pc.has(AUTOMATIC) else [spend("An automatic success", "automatic success")]),
        *([spend("Refill Ki", "refill Ki")] if pc.ki_spent else []),
        *(spend(f"Shrug off {name}", "shrug off", name) for name in shrugs),
        *(spend(f"Overcome {it}", "overcome a Flaw", it) for it in pc.sheet.flaws if not pc.has(f"{it} overcome")),
        spend("Whatever the GM has ruled", ""),
    ]
    if 0 < pc.corruption < MOST_CORRUPTION:
        options.append(Option(label="Burn off Corruption", action="burn_corruption" * bool(pc.fate and pc.spends_left)))
    return Prompt(
        key="tokens",
        tab="Fate",
        heading=counted(pc.fate, "Fate Token"),
        lines=(f"{counted(pc.spends_left, 'counted spend')} left in this Scene, for a Kotodama or Corruption.",),
        groups=(Options(heading="Spend a Token on", options=tuple(options)),),
    )

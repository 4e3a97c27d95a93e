"""The book's conditions and Slow actions, each with all that it does."""

from functools import lru_cache

from gmkit.games.twenty_below.effects.effect import NO_EFFECT, PUSHED, Effect, Recovery, RollClause, Trigger
from gmkit.games.twenty_below.tables import HINDERED_FROM, MOST_EXHAUSTED

FULL_DEFENSE = 4
VENOM_DIFFICULTY = 8


def _disadvantage(*on: str, name: str = "") -> tuple[RollClause]:
    return (RollClause(-1, on=on, name=name, offered=True),)


CONDITIONS = {
    "Surprised": Effect(
        "Disadvantage on everything.",
        "The end of the round.",
        ends="round",
        rolls=_disadvantage(),
        starts_on="ambush",
    ),
    "Off Balance": Effect(
        "Disadvantage on everything.",
        "The end of their next turn.",
        ends="turn",
        rolls=_disadvantage(),
        starts_on="twenty",
        ends_by_shrug=True,
    ),
    "Distracted": Effect(
        "They roll Atropos + Difficulty; on a failure their Slow action is a Normal one, with no benefit.",
        "Once rolled.",
        ends="round",
        starts_on="interruption",
        recovery=Recovery("Keep focus", "atropos", forced=True),
    ),
    "Flustered": Effect(
        "Disadvantage on Social rolls.",
        "The end of the Scene, or an action and a passed Presence + Difficulty.",
        ends="scene",
        rolls=_disadvantage("social"),
        starts_on="no poise",
        recovery=Recovery("Shake off Flustered", "presence"),
    ),
    "Staggered": Effect(
        "Their bracket drops a step, and a Slow action loses its benefit.",
        "The end of their next turn, or 1 Ki.",
        ends="turn",
        drops_bracket=True,
        ends_by_ki=True,
    ),
    "Prone": Effect(
        "They cannot attack, and attackers have Advantage.",
        "One action.",
        rolls=(RollClause(1, attackers=True),),
        no_attacks="is Prone and cannot attack",
        ends_by_action=True,
    ),
    "Grabbed": Effect(
        "Movement 0. Disadvantage, except to escape or to attack the grabber.",
        "Escape.",
        rolls=(RollClause(-1, against="others", offered=True),),
        immobile=True,
        has_source=True,
        ends_if_source_drops=True,
    ),
    "Frightened": Effect(
        "Disadvantage against the source, which they cannot approach.",
        "The end of the Scene, or once the source is gone.",
        ends="scene",
        rolls=(RollClause(-1, against="source", offered=True),),
        has_source=True,
    ),
    "Blinded": Effect(
        "Disadvantage where sight matters.", "With its cause.", rolls=_disadvantage("sight"), outlasts_rest=True
    ),
    "Deafened": Effect(
        "Disadvantage where hearing matters.", "With its cause.", rolls=_disadvantage("hearing"), outlasts_rest=True
    ),
    "Envenomed": Effect(
        "Disadvantage on Physical rolls.",
        f"A daily Water + {VENOM_DIFFICULTY} roll or an antitoxin; never rest.",
        rolls=_disadvantage("physical"),
        recovery=Recovery("Fight off venom", "water", VENOM_DIFFICULTY),
        outlasts_rest=True,
    ),
    "Bleeding": Effect("1 die against Soak at the end of each round.", "An action.", burns=1, ends_by_action=True),
    "On fire": Effect("2 dice against Soak at the end of each round.", "An action.", burns=2, ends_by_action=True),
    "Reckless": Effect(
        "Advantage on their attacks, and on attacks against them.",
        "The end of the round.",
        ends="round",
        rolls=(RollClause(1, on=("attack",), offered=True), RollClause(1, attackers=True)),
    ),
    "Full Defense": Effect(
        f"They make no attacks. Attackers have Disadvantage, and Defense is {FULL_DEFENSE} lower, not below 0.",
        "The end of the round.",
        ends="round",
        rolls=(
            RollClause(-1, attackers=True),
            RollClause(-FULL_DEFENSE, "defense", attackers=True, name="Full Defense"),
        ),
        no_attacks="is in Full Defense and makes no attacks",
    ),
    "In cover": Effect(
        "Physical attackers have Disadvantage.",
        "When they leave it.",
        rolls=(RollClause(-1, on=("physical",), attackers=True, name="Partial cover"),),
    ),
    "Helped": Effect("Advantage from an ally.", "Their next roll.", ends="roll", rolls=(RollClause(1),)),
}

SLOW_ACTIONS = {
    "Aim": Effect("Advantage on the attack.", rolls=(RollClause(1, on=("attack",), used_up=True),)),
    "Called Shot": Effect("The attack picks its armor zone, with no Advantage.", picks_zone=True),
    "Study a Target": Effect("Advantage on next round's first attack against them.", studies=True),
    "Careful Work": Effect("Advantage on the task.", rolls=(RollClause(1, on=("task",), used_up=True),)),
    "Brace": Effect(
        "Cannot be pushed or knocked down.",
        prevents={PUSHED: "is Braced, and cannot be pushed", "Prone": "is Braced, and cannot be knocked down"},
        whole_round=True,
    ),
    "Bulldoze": Effect("Potence dice against Soak; each die over pushes 1 m.", pushes=True),
    "Sprint": Effect("Five times Movement."),
    "Spell": Effect("All spellcasting is Slow."),
}

AFFLICTIONS = {
    "Humiliated": Effect(rolls=_disadvantage("social", name="Flustered")),
    "Overwhelmed": Effect(rolls=_disadvantage()),
    "Shattered": Effect(rolls=_disadvantage(name="Overwhelmed"), no_attacks="is Shattered and cannot act"),
    **{
        f"Exhausted {level}": Effect(
            rolls=_disadvantage("physical", name="Exhausted")
            if level < HINDERED_FROM
            else _disadvantage(name="Exhausted")
        )
        for level in range(1, MOST_EXHAUSTED + 1)
    },
}
"""The conditions that follow from a track."""

STUDYING = "Studying"
AUTOMATIC = "Automatic success"
SHRUGGING = "Shrugging off "
"""These three come from a Slow action and from Fate Tokens, and are kept as conditions so that they show."""
_BOUGHT = {
    STUDYING: Effect(
        rolls=(RollClause(1, on=("attack",), against="source", last_round=True, name="Studied", used_up=True),)
    ),
    AUTOMATIC: Effect(automatic=True),
}


def started_by(cause: Trigger) -> dict[str, Effect]:
    return {name: effect for name, effect in CONDITIONS.items() if effect.starts_on == cause}


@lru_cache(maxsize=1024)
def condition_effect(name: str) -> Effect:
    """What the condition of this name does. One of the GM's own does nothing."""
    if name.startswith(SHRUGGING):
        return Effect(shrugs_off=name.removeprefix(SHRUGGING))
    return CONDITIONS.get(name) or _BOUGHT.get(name, NO_EFFECT)

"""Lines made of random clauses, which need make no sense together."""

import re
from random import Random

_WORDS = {
    "N": ["0", "1", "2", "level", "half psyche", "missing health", "by level 1,2,9", "(level - 3)"],
    "CONDITION": ["Prone", "Bleeding", "Grabbed", "Staggered", "Surprised", "Owed"],
    "DURATION": [
        *("for the next roll", "for 2 rounds", "until next turn", "until their next turn ends"),
        *("for the fight", "for the scene", "until dropped"),
    ],
    "ON": ["on self", "on an ally", "on a foe"],
    "MOMENT": ["turn starts", "fight starts", "attacked", "hit", "dropped", "an ally is hit"],
}
_DOES = [
    *("attack N + 2", "mental attack N", "social attack N against soak", "heal N health", "heal N poise"),
    *("inflict CONDITION", "inflict CONDITION on a hit", "inflict CONDITION unless they pass stamina + N"),
    *("+N dice", "-N soak", "-N defense", "critical on 2-9", "advantage", "attackers at disadvantage"),
    *("immune to CONDITION", "immune to physical attacks except area", "double dice from physical attacks"),
    *("armor hardness N, health N", "cure CONDITION", "extra action", "summon 1 Guard dog"),
    *("no roll to hit", "no damage", "drains", "area", "ignores armor"),
]
_BEFORE = ["", "", "", "when MOMENT: ", "when MOMENT: ", "may pay 1 ki to ", "from level 2 "]
_AFTER = ["", "", "", "", " DURATION", " ON", " while hurt", " while in fog", " against CONDITION"]
_TERMS = [
    *("N ki", "1 health", "1 sanity", "gift check", "gift check each turn", "once per round", "N per scene"),
    *("DURATION", "ON", "targets N", "any targets"),
]


def line(seed):
    random = Random(seed)
    clauses = ["".join(map(random.choice, (_BEFORE, _DOES, _AFTER))) for _ in range(random.randint(1, 3))]
    clauses = [each.replace("soak against ", "soak while ") if "social" in each else each for each in clauses]
    text = "; ".join([*clauses, *random.sample(_TERMS, random.randint(0, 3))])
    return re.sub(r"\b[A-Z]+\b", lambda word: random.choice(_WORDS.get(word[0], [word[0]])), text)

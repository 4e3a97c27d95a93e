"""A table with the sample effects, and a holder with Ferocity 5, Presence 4, Psyche 7, Soak 3 and 8 Health Levels."""

import shutil

from gmkit.files.encounter import from_values
from gmkit.games import twenty_below as tb
from tests.games.twenty_below.play import Play, prepare_attack
from tests.samples import EFFECTS

SCORES = {"ferocity": 5, "presence": 4, "psyche": 7, "soak": 3, "potence": 3, "health": 3, "stamina": 2, "atropos": 2}


class Gifted(Play):
    """Ann holds the Gifts, Bo is her ally, and Cy, Di and Ed are foes. They act in that order."""

    def __init__(self, gifts="", seed=1, **ann):
        super().__init__(seed=seed)
        shutil.copy(EFFECTS, self.table.effects.path)
        plain = SCORES | {"named": True, "gifted": True}
        foes = [plain | {"name": name, "psyche": 6} for name in ("Cy", "Di", "Ed")]
        party = [plain | {"name": "Ann", "side": "pc", "gifts": gifts} | ann, plain | {"name": "Bo", "side": "pc"}]
        self.table.load(from_values(tb.game.GAME, party + foes))

    def fight(self, **more):
        self.do(tb.start_fight, initiative={"Ann": 9, "Bo": 8, "Cy": 7, "Di": 6, "Ed": 5}, **more)
        self.next()
        return self

    def prepared(self, using="Fists", by="Ann", on="Cy", **choices):
        return prepare_attack(self.table.state, by, on, using, **choices)

    def spent(self, name="Ann"):
        return self[name].ki_spent

    @property
    def offers(self):
        return [each.name for each in self.table.state.offers]

    def said(self, words):
        return sum(words in each.text for each in self.table.log())


def holding(line, level=3, **ann):
    """The same, with one Gift of this line, called Knack."""
    return Gifted(f"Knack: {level}", effects=f"Knack: {line}", **ann)

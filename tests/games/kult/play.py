"""The night ward on a scratch table, with short ways to roll a given outcome and to read the sheets."""

from contextlib import contextmanager

import pytest

import gmkit
from gmkit.files.encounter import from_values
from gmkit.games import kult
from gmkit.games.kult.moves.choices import open_choices

DOC, RAY, ORDERLY, NURSE = "Dr. Lindqvist", "Ray Dacosta", "Orderly 1", "The Night Nurse"
TOTALS = {"full": 15, "partial": 12, "failure": 9}


class Ward:
    def __init__(self):
        self.table = gmkit.scratch_table("kult", seed=1)
        self.table.load("night-ward.csv")
        self.do = self.table.do

    def __getitem__(self, name):
        return self.state.find(name)

    @property
    def state(self):
        return self.table.state

    def add(self, name, **columns):
        self.table.load(from_values(kult.game.GAME, [{"name": name, **columns}]), again=True)

    def roll(self, who, move, outcome, **options):
        """Type the dice that give this outcome, or this total."""
        modifier = kult.line_up(self.state, who, move, **options).modifier
        return self.do(kult.move, who, move, total=TOTALS.get(outcome, outcome) - modifier, **options)

    def choose(self, *options, **more):
        for option in options:
            self.do(kult.choose, option, **more)

    def items(self, who, move, **options):
        return {item.name: item.value for item in kult.line_up(self.state, who, move, **options).items if item.on}

    @property
    def choices(self):
        return [(each.chooser, each.key) for each in open_choices(self.state)]

    def sheets(self):
        """Every fact that a Move can change."""
        state, facts = self.state, {}
        for each in state.roster:
            own = {
                **{name: getattr(each, name) for name in ("stability", "serious_wounds", "critical_wound", "status")},
                "marked": each.wounds_marked,
                "conditions": [(c.name, c.value) for c in each.conditions],
                "modifiers": [(m.value, m.kind) for m in each.modifiers],
                "relations": {r.name: r.strength for r in each.relations},
                "questions": sum(q.left for q in each.questions),
                "hold": each.hold,
                "faces": [threat.harm for threat in state.threats if threat.target == each.id],
            }
            facts |= {(each.name, name): value for name, value in own.items()}
        return facts

    def changes(self, before):
        return {key: value for key, value in self.sheets().items() if before[key] != value}

    @contextmanager
    def refuses(self, cause):
        history = self.table.status()
        with pytest.raises(gmkit.RuleError, match=cause):
            yield
        assert self.table.status() == history

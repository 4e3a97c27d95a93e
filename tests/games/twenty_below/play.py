"""A scratch table with short ways to set a scene and to read it."""

from contextlib import contextmanager

import pytest

import gmkit
from gmkit.files.encounter import from_values
from gmkit.files.shipped import SHIPPED
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.attacks.prepare import prepare_attacks

EXAMPLES = SHIPPED / "encounters" / "twenty-below"
MARA, TOBIAS, INES, YUKI = "Mara Okafor", "Tobias Renn", "Inés Valcárcel", "Yuki Harada"
THUG, HOUND, BOSS, SNIPER = "Dock thug 1", "Yard hound 1", "The Harbormaster", "Crane sniper"


class Play:
    def __init__(self, *files, seed=1):
        self.table = gmkit.scratch_table(seed=seed)
        self.do = self.table.do
        for name in files:
            self.table.load(EXAMPLES / name)

    def __getitem__(self, name):
        return self.table.state.find(name)

    def add(self, name, **columns):
        self.table.load(from_values(tb.game.GAME, [{"name": name, **columns}]), again=True)

    def house_rules(self, text):
        (self.table.folder / "gmkit.toml").write_text(text)

    def health(self, name):
        return self[name].now("health")

    def conditions(self, name):
        return [*self[name].afflictions, *(each.name for each in self[name].conditions)]

    @property
    def up(self):
        state = self.table.state
        return state.active and state.find(state.active).name

    def next(self, times=1):
        for _ in range(times):
            self.do(tb.next_turn)
        return self.up

    def rest_of_round(self):
        """Press Next until everyone declares again, and list who came up."""
        return list(iter(self.next, None))

    @contextmanager
    def refuses(self, cause):
        before = self.table.state, self.table.log()
        with pytest.raises(gmkit.RuleError, match=cause):
            yield
        assert (self.table.state, self.table.log()) == before


def prepare_attack(*args, **choices):
    (attack,) = prepare_attacks(*args, **choices)
    return attack


def lineup(**initiative):
    """A fight in round 1, declaring, among plain Named people with these Initiative totals."""
    play = Play()
    for name in initiative:
        play.add(name, named=True, gifted=True, earth=4, air=4, fire=4, water=4, moira=4)
    play.do(tb.start_fight, initiative=initiative)
    return play

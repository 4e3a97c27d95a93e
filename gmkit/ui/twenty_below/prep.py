"""20 Below's Prep tab."""

from gmkit.ui.prep.tab import PrepTab


class Prep(PrepTab):
    columns = ("health_levels", "defense", "soak", "attacks", "armor", "arrives", "hidden")

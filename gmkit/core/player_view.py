"""All that players may know. A game builds it by adding public facts; it has no field for a combatant's id."""

from gmkit.core.model import Frozen


class PublicTrack(Frozen):
    """A number that players may see, such as a PC's Health. `tone` names its colour."""

    label: str
    now: int
    most: int
    tone: str = "health"


class PublicRow(Frozen):
    """One combatant. `words` stand in for a foe's numbers; `tags` are open conditions and the like."""

    name: str
    side: str
    active: bool = False
    up_next: bool = False
    done: bool = False
    out: bool = False
    """Down, dead or gone."""
    tracks: tuple[PublicTrack, ...] = ()
    words: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    portrait: str = ""
    """The id of a picture."""
    tokens: int | None = None
    """A PC's own among the view's `tallies`."""


class PublicGroup(Frozen):
    heading: str = ""
    rows: tuple[PublicRow, ...] = ()


class PublicDie(Frozen):
    """`tone` is `plain`, `through`, `infused` or `stopped`."""

    face: str
    caption: str = ""
    tone: str = "plain"
    square: bool = False
    """Drawn as a d6, and not as a d10."""


class PublicText(Frozen):
    """Something that a state keeps, worded for players when it happened. It goes if a name in it turns secret."""


class PublicRoll(PublicText):
    """An open roll."""

    headline: str
    dice: tuple[PublicDie, ...] = ()
    result: str = ""


class Tally(Frozen):
    name: str
    count: int


class PublicChoice(Frozen):
    """Something that a player must decide now, so that they can read their options."""

    heading: str
    options: tuple[str, ...]


class Handout(Frozen):
    """A picture by its id, a passage in Markdown, or a picture with its caption."""

    picture: str = ""
    text: str = ""


class PublicClock(Frozen):
    name: str
    filled: int
    of: int


class PlayerView(Frozen):
    heading: str = ""
    round: int = 0
    blanked: bool = False
    groups: tuple[PublicGroup, ...] = ()
    roll: PublicRoll | None = None
    choice: PublicChoice | None = None
    tallies_heading: str = ""
    tallies: tuple[Tally, ...] = ()
    quote: str = ""
    quote_by: str = ""
    showing: Handout | None = None
    handouts: tuple[Handout, ...] = ()
    """In one player's own view, what was handed to them."""
    note: str = ""
    clocks: tuple[PublicClock, ...] = ()

    @property
    def rows(self) -> list[PublicRow]:
        return [row for group in self.groups for row in group.rows]

    @property
    def other_tallies(self) -> tuple[Tally, ...]:
        """Those that no row shows, which come last."""
        return self.tallies[sum(row.tokens is not None for row in self.rows) :]

    @property
    def pictures(self) -> set[str]:
        """The id of every picture that it shows."""
        portraits = {row.portrait for row in self.rows}
        return (portraits | {each.picture for each in (self.showing, *self.handouts) if each}) - {""}

"""What a game's state holds of its scenes."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field

from gmkit.core import limits
from gmkit.core.model import Frozen

Segments = Annotated[int, Field(ge=1, le=limits.CLOCK)]


class Clock(Frozen):
    name: str
    value: int = Field(default=0, ge=0)
    of: Segments
    public: bool = False


class SceneFile(Frozen):
    path: str
    """Within the campaign's folder if it is there, else absolute. An upload has only its name."""
    title: str


class Story(Frozen):
    """The text of the open scene is the state's `title` and `notes`."""

    scene: str = ""
    """The path of the open scene. Its notes outlast a fight, and an encounter's do not."""
    sources: tuple[str, ...] = ()
    """The files that the notes came from, beside which their pictures and links are looked for."""
    tonight: tuple[SceneFile, ...] = ()
    played: tuple[str, ...] = ()
    """The paths in `tonight` that have been open, the latest last."""
    ticks: dict[str, dict[str, bool]] = {}
    """By scene and by clue, those that differ from the file."""
    clocks: tuple[Clock, ...] = ()

    @property
    def up_next(self) -> SceneFile | None:
        """The first scene not yet played after the latest that was, or failing that before it."""
        paths = [each.path for each in self.tonight]
        start = paths.index(self.played[-1]) if self.played else 0
        return next((e for e in (*self.tonight[start:], *self.tonight[:start]) if e.path not in self.played), None)

    def following(self, renamed: Mapping[str, str]) -> Self:
        """The same story, once these files have new paths."""

        def now(path: str) -> str:
            return renamed.get(path, path)

        return self.but(
            scene=now(self.scene),
            sources=list(map(now, self.sources)),
            tonight=[each.but(path=now(each.path)) for each in self.tonight],
            played=list(map(now, self.played)),
            ticks={now(path): ticks for path, ticks in self.ticks.items()},
        )

    def clock(self, name: str) -> Clock | None:
        key = " ".join(name.split()).casefold()
        return next((each for each in self.clocks if each.name.casefold() == key), None)

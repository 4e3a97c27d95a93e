"""NPCs of any game, rolled into an Encounter: by options, by words, or as a group."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any

from gmkit.core import limits
from gmkit.core.dice import Roller
from gmkit.core.errors import RuleError
from gmkit.core.npcs.asking import Asking, Request
from gmkit.core.npcs.groups import Group, plan_group
from gmkit.core.npcs.kinds import NpcKind, Order, Wish
from gmkit.core.npcs.lists import NO_LISTS, OwnLists
from gmkit.core.roster.state import Cells
from gmkit.core.sheets import Sheets
from gmkit.core.text.words import listed, whole
from gmkit.files.encounter import Encounter, from_values

MOST_SEED = 2**63 - 1
USUAL_COST = 0.3


@dataclass(frozen=True)
class Made:
    """NPCs, with what each row was asked for as, which a reroll needs."""

    encounter: Encounter
    requests: Sequence[Request]
    remarks: Sequence[str] = ()
    cost: str = ""
    """What a fitted group costs, in a sentence."""


@dataclass(frozen=True)
class Target:
    """What a group is fitted to: this share of the party's Health and Ki."""

    party: Encounter
    cost: float = USUAL_COST
    rules: Any = None


def generate(
    game: Sheets,
    options: Mapping[str, object],
    *,
    kind: str | None = None,
    count: int = 1,
    seed: int | None = None,
    squad: bool = False,
    describe: str | None = None,
    lists: OwnLists | None = None,
) -> Encounter:
    """`count` different NPCs, or as a `squad` one row of that many alike. An option that is None is left out.

    What is given outright wins over the words of `describe`.
    """
    maker = Maker(game, seed, lists)
    given = {name: str(value) for name, value in options.items() if value is not None}
    count = whole(count, "The count", 1, limits.COUNT)
    if describe is None:
        return maker.make([Request(game.npcs.kind_for(given, kind).name, given, count=count, squad=squad)]).encounter
    requests = [
        replace(each, options={**each.options, **given}, squad=each.squad or squad)
        for each in maker.read(describe, kind)
    ]
    return maker.make([replace(each, count=count) for each in requests] if count > 1 else requests).encounter


def generate_group(
    game: Sheets,
    kind: str,
    *,
    seed: int | None = None,
    lists: OwnLists | None = None,
    party: Encounter | None = None,
    cost: float | None = None,
    rules: Any = None,
) -> Encounter:
    """The group that `kind` names, in words such as `gang` or `polish dock gang of 6`."""
    maker = Maker(game, seed, lists)
    requests = maker.read(kind)
    if not any(each.group for each in requests):
        raise RuleError(f"“{kind}” is not a kind of group. Use {listed(game.npcs.groups, 'or')}.")
    if party is None and cost is None:
        return maker.make(requests).encounter
    if not (isinstance(party, Encounter) and party.game.id == game.id):
        raise RuleError(f"Give the party as a {game.title} encounter, such as table.party() returns.")
    if cost is not None and (isinstance(cost, bool) or not isinstance(cost, Real) or not 0 < float(cost) <= 1):
        raise RuleError(f"The cost is a share above 0 and at most 1, such as 0.3, not “{str(cost)[:40]}”.")
    return maker.make(requests, Target(party, USUAL_COST if cost is None else float(cost), rules)).encounter


class Maker:
    """One batch, from one seed."""

    def __init__(self, game: Sheets, seed: int | None, lists: OwnLists | None = None) -> None:
        if not game.npcs.kinds:
            raise RuleError(f"{game.title} has no NPC generator.")
        if not isinstance(lists, OwnLists | None):
            raise RuleError("Give lists=table.lists.")
        self.game, self.lists = game, lists or NO_LISTS
        self.roller = Roller(None if seed is None else whole(seed, "The seed", -MOST_SEED, MOST_SEED))
        self.remarks: list[str] = []
        self.title = self.notes = self.cost = ""

    def read(self, words: str, kind: str | None = None) -> list[Request]:
        asking = Asking(self.game.npcs, self.lists, self.roller)
        requests = asking.read(words, kind)
        self.remarks += asking.remarks
        return requests

    def make(self, requests: Sequence[Request], target: Target | None = None) -> Made:
        batch, rows = Order({}, self.roller, lists=self.lists), list[tuple[Request, Cells]]()
        for request in requests:
            rows += self._group(request, target) if request.group else self._alone(request, batch)
        if len(requests) > 1 and self.cost:
            self.cost = ""
            self.remarks.append("Each group was fitted as if it were alone.")
        made = self._encounter(rows)
        encounter = replace(made, title=self.title, notes=self.notes, warnings=[*self.remarks, *made.warnings])
        return Made(encounter, [request for request, _ in rows], self.remarks, self.cost)

    def _encounter(self, rows: Iterable[tuple[Request, Cells]]) -> Encounter:
        return from_values(self.game, (_in_order(self.game, cells) for _, cells in rows))

    def _alone(self, request: Request, batch: Order) -> list[tuple[Request, Cells]]:
        kind, count = self.game.npcs.kind_wished(request.kind, request.wish), request.count or 1
        order = replace(batch, options=kind.settle(request.options), squad=request.squad, wish=request.wish)
        more = {"side": request.side} if request.side not in ("", "foe") else {}
        if request.squad:
            return [(request, kind.roll_cells(order) | more | {"count": str(count)})]
        return [(request, kind.roll_cells(order) | more) for _ in range(count)]

    def _group(self, request: Request, target: Target | None) -> list[tuple[Request, Cells]]:
        npcs = self.game.npcs
        group = plan_group(npcs, request, self.lists, self.roller)

        def cast(trial: Group) -> Encounter:
            return self._encounter(trial.rows(npcs, self.lists))

        if target and npcs.fit and not group.leader.side:
            group, cost, near = npcs.fit(group, cast, target, keep_size=request.count is not None)
            self.remarks += [] if near else [cost]
            self.cost = cost if near else self.cost
        if "tier" in request.options and not group.tier_asked:
            self.remarks.append(f"Left out, as not fitting the rest: “{request.options['tier']}”.")
        rows = list(group.rows(npcs, self.lists))
        leader = rows[0][1]
        notes = group.notes(", ".join(filter(None, [leader["name"], leader.get("trade", "").lower()])))
        self.notes = f"{self.notes}\n\n{notes}".strip()
        self.title = self.title or group.name
        return rows


def reroll(
    game: Sheets,
    kind: NpcKind,
    options: Mapping[str, object],
    cells: Cells,
    locks: Iterable[str],
    roller: Roller,
    wish: Wish | None = None,
    lists: OwnLists = NO_LISTS,
) -> Cells:
    """The row with its locked parts as they are and the others rolled again. Columns of no part stay too."""
    free = {column for part in kind.parts.keys() - set(locks) for column in kind.parts[part]}
    held = [*(column for columns in kind.parts.values() for column in columns), *cells]
    kept = {column: cells.get(column, "") for column in held if column not in free}
    squad = cells.get("count", "1") != "1"
    order = Order(kind.settle(options), roller, squad, game.rows.new(cells), kept, wish or Wish(), lists)
    return _in_order(game, kind.roll_cells(order) | kept)


def _in_order(game: Sheets, cells: Cells) -> Cells:
    """The cells that are filled, the game's own columns first."""
    return {name: cells[name] for name in (*game.rows.by_name, *cells) if cells.get(name)}

"""Groups that belong together: a leader and followers with one name, look and want, from a game's `groups.toml`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from gmkit.core.dice import Roller
from gmkit.core.npcs.asking import Asking, Request
from gmkit.core.npcs.kinds import Npcs, Order
from gmkit.core.npcs.lists import OwnLists
from gmkit.core.roster.state import Cells
from gmkit.core.text.words import capitalized


@dataclass(frozen=True)
class Group:
    """All that is settled before anyone's numbers are rolled, so that it can be rolled at several strengths."""

    name: str
    look: str
    want: str
    breaks: str
    leader: Request
    followers: tuple[Request, ...]
    size: int
    """How many followers."""
    seed: int
    leader_name: str = ""
    """For a leader who is no person."""
    leader_look: str = ""
    manner: str = ""
    """The followers', if not their own."""
    tier_asked: bool = False

    @property
    def talks(self) -> bool:
        """Whether each is someone to talk to, with a card and a want of their own."""
        return self.leader.wish.talk

    def at(self, leader: Mapping[str, str], followers: Mapping[str, str]) -> Self:
        """With these options changed."""
        return replace(
            self,
            leader=_with(self.leader, leader),
            followers=tuple(_with(each, followers) for each in self.followers),
        )

    def notes(self, leader: str) -> str:
        facts = {"Leader": leader, "Look": capitalized(self.look), "Want": self.want, "Breaks": self.breaks}
        return "\n".join(f"- **{label}:** {text}" for label, text in facts.items())

    def rows(self, npcs: Npcs, lists: OwnLists) -> Iterator[tuple[Request, Cells]]:
        """The leader, then a row for each sort of follower, or for each one if they are there to talk."""
        batch, rows = Order({}, Roller(self.seed), lists=lists), dict[str, tuple[Request, Cells]]()
        for place, (request, count) in enumerate([(self.leader, 1), *self._counts()]):
            kind = npcs.kind_wished(request.kind, request.wish)
            order = replace(batch, options=kind.settle(request.options), squad=request.squad, wish=request.wish)
            cells = kind.roll_cells(order)
            cells |= self._shared(cells, request) | ({} if place else self._leading(cells))
            if request.squad and cells["name"] in rows:  # A GM's short list of trades can give two rows one name.
                request, cells = rows[cells["name"]]
                count += int(cells["count"])
            key = cells["name"] if cells["name"] not in rows or request.squad else f"{cells['name']} ({place + 1})"
            rows[key] = request, cells | {"name": key, "count": str(count) if request.squad else ""}
        return iter(rows.values())

    def _counts(self) -> list[tuple[Request, int]]:
        if self.talks:
            return [(self.followers[place % len(self.followers)], 1) for place in range(self.size)]
        second = self.size // 3 if len(self.followers) > 1 else 0
        return [
            (each, count) for each, count in zip(self.followers, (self.size - second, second), strict=False) if count
        ]

    def _shared(self, cells: Cells, request: Request) -> Cells:
        shared = {"group": self.name, "side": request.side or cells.get("side", "")}
        if self.talks:
            return shared
        shared |= {"look": capitalized(self.look), "want": self.want, "breaks": self.breaks}
        if self.manner and request.squad:
            shared["manner"] = self.manner
        return shared | ({"name": capitalized(request.wish.subject)} if self.leader_name else {})

    def _leading(self, cells: Cells) -> Cells:
        """A leader keeps a feature of their own, and none of their trade's clothes, which might clash."""
        leading = {"group": f"{'Runs' if self.talks else 'Leads'} {self.name.replace('The ', 'the ', 1)}"}
        if not self.talks:
            feature = self.leader_look or cells["look"].partition("; ")[0]
            leading["look"] = capitalized("; ".join(filter(None, [feature, self.look])))
        if self.leader_name:
            leading |= {"name": self.leader_name, "trade": cells.get("trade") or capitalized(self.leader.wish.subject)}
        return leading | ({"named": "yes"} if "named" in cells else {})


def plan_group(npcs: Npcs, request: Request, lists: OwnLists, roller: Roller) -> Group:
    """The group that a request names. Its people are themselves asked for in words, in `groups.toml`."""
    group = npcs.groups[request.group]
    sort = group | (roller.choice(group["sorts"]) if request.sort is None else group["sorts"][request.sort])
    order, asking = Order({}, roller, lists=lists), Asking(npcs, lists, roller)
    side = request.side or sort.get("side", "foe")

    def ask(words: str, squad: bool) -> Request:
        (asked,) = asking.read(f"{side if sort.get('side') == 'neutral' else 'foe'} {words}")
        if "language" in sort and not lists.lines.get("names"):
            asked = _with(asked, {"language": sort["language"]})
        offered = set() if "leader_names" in sort else {each.name for each in npcs.kind_for({}, asked.kind).options}
        given = {name: value for name, value in request.options.items() if name in offered}
        if not squad and "tier" in given:
            tiers = next(each.choices for each in npcs.kind_for({}, asked.kind).options if each.name == "tier")
            given["tier"] = max(given["tier"], asked.options.get("tier", tiers[0]), key=tiers.index)
        side_written = side if side != "foe" else ""
        return replace(_with(asked, given), side=side_written, squad=squad and not asked.wish.talk)

    def line(name: str) -> str:
        return ("" if "leader_names" in sort else order.own(f"group_{name}")) or _pick(roller, sort[name])

    leader = ask(roller.choice(sort["leaders"]), squad=False)
    followers = roller.sample(sort["followers"], len(sort["followers"])) if side == "neutral" else sort["followers"]
    return Group(
        name=line("names"),
        look=line("looks"),
        want=line("wants"),
        breaks=_pick(roller, sort["breaks"]),
        leader=leader,
        followers=tuple(ask(each, squad=True) for each in followers),
        size=roller.randint(*sort["size"]) if request.count is None else request.count - 1,
        seed=roller.getrandbits(48),
        leader_name=_pick(roller, sort.get("leader_names", [""])),
        leader_look=_pick(roller, sort.get("leader_looks", [""])),
        manner=order.own("manners") or _pick(roller, sort["manners"]) if "manners" in sort else "",
        tier_asked="tier" in request.options and "leader_names" not in sort,
    )


def _pick(roller: Roller, lines: list[Any]) -> str:
    """One line; or from a list of lists, a piece of each."""
    if isinstance(lines[0], list):
        return " ".join(roller.choice(each) for each in lines)
    return str(roller.choice(lines))


def _with(request: Request, options: Mapping[str, str]) -> Request:
    return replace(request, options={**request.options, **options})

"""Short ways to play and to look at a Greenland table."""

from gmkit.games import greenland as gl

RAIDER, BEAR = "Toll raider 1", "White bear"


def of(table, name):
    return table.game.rows.stats(table.state.find(name), table.rules)


def up(table):
    return table.state.active and table.state.get(table.state.active).name


def hit(table, who, target, result, defense=None, **attack):
    """A whole attack with this result, for no stamina."""
    table.do(gl.attack, who, target, cost=0, **attack)
    if defense:
        table.do(gl.defend, target, defense, held=False, cost=0)
        table.do(gl.adjust, target, reactions_now=1)
    table.do(gl.roll_damage, result=result)
    table.do(gl.apply)


def until(table, name, round):
    for _ in range(60):
        if (up(table), table.state.round) == (name, round):
            return
        table.do(gl.next_turn)
    raise AssertionError(f"{name} had no turn in round {round}")


def house(table, text):
    (table.folder / "greenland.toml").write_text(text, "utf-8")

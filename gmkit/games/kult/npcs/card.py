"""A PC or an opponent as a stat card."""

from gmkit.core.card import Card, Stat
from gmkit.core.text.words import signed
from gmkit.games.kult.character.sheet import Character
from gmkit.games.kult.tables import ATTRIBUTES, level_name


def card(who: Character, _rules: object) -> Card:
    armor = (Stat("Armor", who.armor, "armor"),) if who.armor else ()
    attacks = Stat("Attacks", "\n".join(f"{each.name}: Harm {each.harm}" for each in who.attacks), "attacks")
    conditions = Stat("Conditions", ", ".join(each.label for each in who.conditions), "conditions")
    if who.is_pc:
        lists = ("advantages", "disadvantages", "dark_secrets", "relations", "modifiers")
        lines = (
            *(Stat(name.replace("_", " ").title(), "; ".join(map(str, getattr(who, name))), name) for name in lists),
            Stat("Wounds", "; ".join(who.wound_words), "serious_wounds"),
            Stat("Hold", "; ".join(f"{name} {hold}" for name, hold in who.hold.items()), "hold"),
        )
        return Card(
            who.name,
            (who.out,),
            (Stat("Stability", f"{who.stability} {who.composure}", "stability", tone="sanity"), *armor),
            tuple(Stat(name.title(), signed(who.attribute(name)), name) for name in ATTRIBUTES),
            (attacks, *lines, conditions),
        )
    wounds = f"{who.wounds_marked} of {who.wounds}" if who.wounds_marked else who.wounds
    tracks = (
        *([Stat("Wounds", wounds, "wounds", tone="health")] if who.wounds else []),
        *(Stat(arena.title(), f"{level} {level_name(level)}", arena) for arena, level in who.levels.items() if level),
    )
    moves = (Stat(f"{arena.title()} moves", "; ".join(names), f"{arena}_moves") for arena, names in who.moves.items())
    reactions = Stat("When hurt", "; ".join(who.when_hurt), "when_hurt")
    return Card(who.name, (who.out,), (*tracks, *armor), (), (attacks, *moves, reactions, conditions))

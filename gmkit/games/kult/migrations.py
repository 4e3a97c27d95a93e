"""Older snapshots of a KULT table, brought up to today's format."""

from typing import Any


def name_attackers(snapshot: dict[str, Any]) -> dict[str, Any]:
    """Format 1 to 2. The `source` of Harm read `Orderly 1's Restraints`, and now the attacker is kept apart.

    If the attacker has left the table, the source stays whole and reads as it did.
    """
    roster = sorted(snapshot.get("roster", ()), key=lambda each: -len(each["name"]))
    answered = [roll["lineup"] for roll in snapshot.get("rolls", ()) if roll["lineup"].get("threat")]
    for harm in (*snapshot.get("threats", ()), *answered):
        source = harm.get("source", "")
        if who := next((each for each in roster if f"{source}'s ".startswith(f"{each['name']}'s ")), None):
            harm["attacker"] = {"id": who["id"], "name": who["name"], "is_pc": who.get("side") == "pc"}
            harm["source"] = source.removeprefix(who["name"]).removeprefix("'s ")
    return snapshot

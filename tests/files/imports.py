"""Small files in the shapes that the official tools save."""

from base64 import b64encode

from tests.pictures import picture

CHARACTER = {
    "name": "Béa Tull",
    "concept": "Ferry engineer",
    "nature": {"picked": None, "custom": {"label": "Fixer"}},
    "attributes": {"Earth": 7, "Air": 5, "Fire": 3, "Water": 6, "Moira": 4},
    "subStats": {
        "Soak": 4, "Potence": 3, "Initiative": 5, "Psyche": 0, "Ferocity": 1,
        "Presence": 2, "Stamina": 2, "Health": 4, "Atropos": 1, "Klotho": 3,
    },
    "descriptors": {"Soak": ["Leathery", ""], "Psyche": []},
    "skills": {"Law": 0, "Swimming": 1, "Fishing": 2, "Charm": 3, "Mechanics": 4},
    "boons": [{"name": "Sea legs; steady", "points": 1}],
    "resources": {"Workshop": 2, "Wealth": 0},
    "gifts": [{"name": "Rust Touch", "level": 2, "adders": ["At range"]}, {"name": "Gills", "level": 0}],
    "flaws": [{"name": "Debts", "level": 1}, {"name": "Vertigo", "level": 0}],
    "gearPurchases": [
        {"name": "hatchet"},
        {"name": "Flare gun"},
        {"name": "Wrench No. 9", "damage": 3},
        {"name": "Boathook", "damage": "special"},
        {"name": "Gambeson"},
        {"name": "Welding apron", "hardness": 3, "health": 2, "zone": "Body (arms)"},
        {"name": "Diving suit", "hardness": "2", "health": "1", "zone": "All four"},
    ],
    "advancementPurchases": {"Ki": 2},
    "scars": ["Burnt thumb", {"id": 1, "kind": "Social", "text": "Known to the harbour police"}],
    "currentHealth": 0,
    "currentFateTokens": 0,
    "npc": None,
    "portrait": f"data:image/png;base64,{b64encode(picture()).decode()}",
}  # fmt: skip

EEL = {
    "kind": "creature",
    "name": "Bilge Eel",
    "pack": "Harbour",
    "family": "Fish",
    "description": "As long as a skiff.",
    "stats": {"Soak": 2, "Attack": 6, "Defense": 5, "Health Levels": 3, "Movement Rate": 7, "Ferocity": 2},
    "attacks": [
        {"name": "Bite, tearing", "when": "in water", "dice": 3, "kind": "Physical", "text": "It holds on; Grabbed."},
        {"name": "Stare", "dice": 2, "range": "Close", "kind": "Mental", "wall": "Psyche"},
        {"name": "Ink", "dice": None, "text": "Blinds."},
    ],
    "skills": "Swimming TN 9, Stealth 6",
    "traits": "- **Slick**: slips any grab.\n- <b>Cold</b>",
}
GNAT = {"kind": "creature", "name": "Gnat", "pack": "Marsh", "stats": {"Soak": 0, "Mental Defense": 8}, "attacks": []}


def bestiary(size):
    return [EEL, *(GNAT | {"name": f"Gnat no. {n}", "stats": {"Health Levels": n}} for n in range(1, size))]

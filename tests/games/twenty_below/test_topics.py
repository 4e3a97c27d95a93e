import re
from pathlib import Path

import gmkit
from gmkit.core.text.topics import look_up
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.effects.book import CONDITIONS
from gmkit.games.twenty_below.game import GAME

TOPICS = GAME.topics(tb.HouseRules())
GLOSSARY = """
Action Bracket; Adder; Advantage/Disadvantage; Air; Atropos; Attack; Attribute; Boon; Bump Action Bracket; Called
Shot; Carrying Capacity; Condition; Core Roll; Critical Hit; Critical Success / Catastrophic Failure; Defense;
Descriptor; Dice Notation; Difficulty; Discretionary Points; Distracted; Dying; Earth; Empowered Action; Everyman
Skills; Exhausted; Fast Action; Fate Token; Fate Triggers; Ferocity; Figured Characteristics; Fire; Flaw; Flustered;
The Fray; Game Master (GM); Gift; Gift Check; Hardness; Health; Health Levels; Humiliated; Initiative; Ki; Ki
Infusion; Klotho; Kotodama; Level; Limiter; Lucky Number; Milestone Award; Moira; Movement Rate; Named; Nature;
Normal Action; NPC; Overwhelmed; PC; Poise; Potence; Presence; Psyche; Resource; Resource Check; Rests; Sanity;
Scar; Scene; Shattered; Skill; Skill Training Tier; Slow Action; Soak; Stamina; Sub-stat; Surprised; Target Number
(TN); Time Bands; Untrained Roll; Vitals; Wall; Water
"""
UNKEYED = (
    "Opposed; Party; Secret; Lucky Number; Scene and rests; A Month passes; New Scene; Sunrise; Milestone; ⇅; ↑; "
    "Repair armor; Stabilize; Get up; to 1; Item; Exhausted; The GM's pool; + Add"
)


def topic(title, **rules):
    return look_up(GAME.topics(tb.HouseRules(**rules)), title)[0]


def test_each_word_of_the_rulebook_leads_first_to_a_topic_that_explains_it():
    for word in [*" ".join(GLOSSARY.split()).split("; "), *CONDITIONS]:
        first = look_up(TOPICS, word.lower())[0]
        assert word in (first.title, *first.terms)


def test_the_numbers_are_the_published_ones():
    assert [14, "79%"] in [row[:2] for row in topic("Core Roll").table]
    assert ["Expert", "Element + Difficulty", "Advantage", "2–3", 5] in topic("Skill tiers").table
    assert "3 × Stamina + 1" in topic("Fate Tokens").text
    assert "strongest Element + 8" in topic("Ki").text
    assert "Health Levels are 5 + Health" in topic("Vitals").text
    assert "Potence² × 10 kg" in topic("Carrying Capacity").text
    assert "25 points for the Elements, each 1 to 10, and 15 for Skills" in topic("Building a character").text
    assert "10 Discretionary Points" in topic("Building a character").text
    assert re.search(r"÷ \(10 − Soak\).* 0\.7 × .*÷ \(10 \+ .*10 at most", topic("Weighing an encounter").text)
    assert [far for _, far in topic("Movement and distance").table[1:]] == ["1 m", "10 m", "50 m", "Any further"]


def test_the_rest_table_is_the_published_rule():
    """Half the sub-stat, rounded up, and at least 1."""
    halves = {"0–2": "+1", "3–4": "+2", "5–6": "+3", "7–8": "+4", "9–10": "+5"}
    assert topic("Rests").table[1:] == [
        *((f"A Vital at 0 or more, with a sub-stat of {scores}", gain, "All") for scores, gain in halves.items()),
        ("Health below 0", "Nothing", "+1"),
        ("Poise or Sanity below 0", "To 1", "To 1"),
        ("Ki", "+Klotho, at least 1", "All"),
        ("Exhausted", "−1", "Gone"),
    ]


def test_the_topics_follow_the_house_rules():
    assert ("Shout: impossible", "+3") in topic("Kotodama").table
    assert ("Shout: impossible", "+7") in topic("Kotodama", kotodama={"shout": 7}).table
    assert "10 − Psyche" in topic("Defense", defense="split").text
    assert "Psyche" not in topic("Defense").text
    assert "cancel each die" in topic("Preserve", preserve="per-die").text
    assert topic("Everyman Skills", everyman=["Law"]).text.endswith(": Law.")


def test_search_reaches_into_the_tables():
    assert [each.title for each in look_up(TOPICS, "CHAINSAW")] == ["Weapons"]
    assert look_up(TOPICS, "chainsaw kotodama") == []


def test_each_control_that_a_topic_names_is_on_a_screen_under_that_name():
    ui = Path(gmkit.__file__).parent / "ui"
    drawn = [
        *(ui / "twenty_below").rglob("*.html"),
        *ui.glob("parts/**/*.html"),
        *ui.glob("twenty_below/wall_check/*.py"),
    ]
    screens = " ".join(path.read_text("utf-8") for path in drawn)
    named = " ".join(each.control for each in TOPICS)
    keyed = set(re.findall(r"(Start fight|\w+|⋯) \(([A-Z]|Enter)\)", named)) - {("dice", "T")}
    assert len(keyed) > 8
    for label, key in keyed:
        key = key if key == "Enter" else key.lower()
        assert label in screens
        assert f'key="{key}"' in screens or f'"{label}": "{key}"' in screens
    for label in UNKEYED.split("; "):
        assert label in named
        assert label in screens

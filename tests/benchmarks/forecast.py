"""The forecast's speed against a plain-Python loop of the same fight, how its time grows, and its memory.

Times are CPU time, the best of a few runs.
"""

import subprocess
import sys
import time
from itertools import pairwise
from random import choice, randint, seed
from statistics import median

import gmkit
from gmkit.core.dice import Roller
from gmkit.files.shipped import SHIPPED
from gmkit.games import twenty_below as tb
from gmkit.games.twenty_below.forecasts.review import forecast_opening
from gmkit.ui.drawing import Drawing
from gmkit.ui.part import Window
from gmkit.ui.twenty_below.prep.tab import Prep
from tests.benchmarks.figures import report
from tests.servers import until

FILES = [SHIPPED / "encounters" / "twenty-below" / name for name in ("party.csv", "dock-ambush.csv")]
GIFTED = [each.with_name(name) for each, name in zip(FILES, ("gifted-party.csv", "bell-foundry.csv"), strict=True)]
FIGHTS = 10_000


def plain_numbers(encounter):
    """For each combatant: party?, Initiative, attribute, dice, bonus, Klotho, Ferocity, Defense, Soak, Hardness,
    and then the Health, the armor Levels and the Ki that they start with."""
    rows = []
    for who in encounter.combatants():
        figures, weapon, armor = who.figures, who.sheet.attacks[0], who.sheet.armor
        attribute = figures.attack or max(score for name, score in figures.elements.items() if name != "moira")
        dice, ferocity = who.sheet.dice(weapon, tb.HouseRules()), figures["ferocity"]
        offense = (attribute, dice, ferocity * weapon.natural, figures["klotho"], ferocity)
        defense = (figures.defense, figures["soak"], armor[0].hardness if armor else 0)
        tracks = (who.now("health"), armor[0].levels if armor else 0, who.ki)
        rows.append((who.in_party, figures["initiative"], *offense, *defense, *tracks))
    return list(zip(*rows, strict=True))


def plain_wins(columns, fights, with_ki):
    """The share of the fights that the party wins, in lists and integers alone."""
    in_party, initiative, attribute, dice, bonus, klotho, ferocity, defense, soak, hardness, *tracks = columns
    everyone, wins = range(len(in_party)), 0
    all_party, all_foes = [i for i in everyone if in_party[i]], [i for i in everyone if not in_party[i]]
    for _ in range(fights):
        health, armor, ki = map(list, tracks)
        party, foes, unbalanced = all_party[:], all_foes[:], [0] * len(health)
        order = sorted(everyone, key=lambda i: (-randint(1, 10) - initiative[i], -initiative[i]))
        for number in range(1, 51):
            for who in order:
                if health[who] <= 0 or not (party and foes):
                    continue
                target = min(foes, key=health.__getitem__) if in_party[who] else choice(party)
                first, second = randint(1, 10), randint(1, 10)
                total = first + second
                if unbalanced[who] >= number:
                    total += (third := randint(1, 10)) - min(first, second, third)
                if total == 20:
                    unbalanced[who] = number + 1
                    continue
                if total > attribute[who] + defense[target] and total != 2:
                    continue
                wall = (hardness[target] if armor[target] else soak[target]) - bonus[who]
                through = near = 0
                if total == 2:
                    through, wall = (dice[who] + 1) // 2, wall - klotho[who]
                for _ in range(dice[who] - through):
                    face = randint(1, 10)
                    if face > wall:
                        through += 1
                    elif with_ki and face + ferocity[who] > wall:
                        near += 1
                if armor[target]:
                    armor[target] -= through > 0
                    continue
                if with_ki:
                    infused = min(near, ki[who], max(0, health[target] - through))
                    ki[who] -= infused
                    through += infused
                    if through >= health[target] and ki[target]:
                        ki[target] -= 1
                        through = health[target] - 1
                health[target] -= through
                if health[target] <= 0:
                    (party if in_party[target] else foes).remove(target)
            if not (party and foes):
                break
        wins += not foes
    return wins / fights


def best_of(*jobs, times=5):
    """The least CPU time of each job, and its result. They take turns, so that a busy spell hits them alike."""
    seconds, results = [float("inf")] * len(jobs), [None] * len(jobs)
    for _ in range(times):
        for place, job in enumerate(jobs):
            began = time.process_time()
            results[place] = job()
            seconds[place] = min(seconds[place], time.process_time() - began)
    return seconds, results


def speed_up(encounter, ki):
    columns = plain_numbers(encounter)
    (plain, ours), (wins, result) = best_of(
        lambda: plain_wins(columns, FIGHTS, ki == "spend"), lambda: tb.forecast(encounter, FIGHTS, seed=1, ki=ki)
    )
    assert abs(wins - result.party_wins) < 0.03, "The two do not play the same fight."
    figure, bound = f"{ours * 1000:.0f} ms, {plain / ours:.1f}× as fast", 20 if ki == "none" else 1
    what, baseline = f"10,000 dock ambushes, ki={ki}", f"plain Python {plain * 1000:.0f} ms"
    report(what, figure, baseline, f"at least {bound}×", plain / ours >= bound)


def with_gifts():
    """The plain loop plays the same cast with Ki, but with each one's first weapon alone: it knows no Gifts."""
    encounter = gmkit.read_encounter(*GIFTED)
    columns = plain_numbers(encounter)
    (plain, ours), (_, result) = best_of(
        lambda: plain_wins(columns, FIGHTS, True), lambda: tb.forecast(encounter, FIGHTS, seed=1, ki="spend")
    )
    assert result.engine == "numpy"
    figure, baseline = f"{ours * 1000:.0f} ms, {plain / ours:.1f}× as fast", f"plain Python {plain * 1000:.0f} ms"
    report("10,000 bell foundries, with Gifts", figure, baseline, "at least 10×", plain / ours >= 10)


def by_the_rules(encounter, ki, fights=300):
    columns = plain_numbers(encounter)
    (plain, ours), _ = best_of(
        lambda: plain_wins(columns, FIGHTS, ki == "spend"),
        lambda: tb.forecast(encounter, fights, seed=1, ki=ki, engine="rules"),
        times=3,
    )
    plain, ours = plain / FIGHTS, ours / fights
    figure, baseline = f"{ours * 1000:.1f} ms, 1/{ours / plain:.0f}", f"plain Python {plain * 1000:.2f} ms"
    report(f"A dock ambush by the rules, ki={ki}", figure, baseline, "at least 1/60", ours / plain <= 60)


def peak_megabytes(files, fights, engine):
    """Each run reports its own, as the peak of all children would hide a lower one behind an earlier."""
    code = (
        "import resource, sys, gmkit; from gmkit.games import twenty_below as tb; "
        f"tb.forecast(gmkit.read_encounter(*sys.argv[1:]), {fights}, seed=1, engine={engine!r}); "
        "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
    )
    peak = subprocess.run([sys.executable, "-c", code, *files], check=True, stdout=subprocess.PIPE).stdout
    return int(peak) / (1e6 if sys.platform == "darwin" else 1e3)


def memory(what, files, few, many, engine="numpy"):
    low, high = (peak_megabytes(files, fights, engine) for fights in (few, many))
    flat = high < 300 and high < 1.25 * low
    figure, baseline = f"{high:.0f} MB", f"{few:,}: {low:.0f} MB"
    report(f"Peak memory, {many:,} {what}", figure, baseline, "under 300 MB, and 1.25×", flat)


def first_figure(party, fight, line=""):
    """Seconds on the clock from a keystroke in Prep's grid to a drawn headline. `line` is taught to the whole party."""
    table = gmkit.scratch_table()
    table.load(party)
    for each in table.state.roster if line else ():
        table.do(tb.edit, each.id, effects=f"{each.sheet.effects} | {line}")
    prep, drawing, times = Prep(Window(table)), Drawing(), []
    prep.open(fight)
    for count in "343434":
        began = time.perf_counter()
        prep.grid.set(1, "count", count)
        for hook in prep.window.before_drawing:
            hook(table.state)
        drawing.draw(prep, table.state, table.rules)
        until(lambda: prep.aside.work.fresh, pause=lambda _: time.sleep(0.005))
        drawing.draw(prep, table.state, table.rules)
        times.append(time.perf_counter() - began)
    assert prep.aside.work.answer[1].forecast.engine == ("rules" if line else "numpy")
    prep.aside.work.stop()
    return median(times[1:])


def start_and_end():
    """CPU seconds to start the Gifted fight, and to end it once the forecast for the log has been played ahead."""
    table = gmkit.scratch_table()
    table.load(table.read(*GIFTED))
    before = table.state
    table.do(tb.start_fight)
    table.do(tb.adjust, "Dagny Roux", health_now=-3)
    forecast_opening(table.state, table.rules)
    jobs = (lambda: tb.start_fight(before, roller=Roller(1)), lambda: tb.end_fight(table.state, roller=Roller(1)))
    return best_of(*jobs)[0]


def main():
    seed(1)
    memory("fights", FILES, 2 * FIGHTS, 100 * FIGHTS)
    memory("with Gifts", GIFTED, 2 * FIGHTS, 20 * FIGHTS)
    memory("with Gifts, by the rules", GIFTED, 30, 300, "rules")
    encounter = gmkit.read_encounter(*FILES)
    for ki in ("none", "spend"):
        speed_up(encounter, ki)
        by_the_rules(encounter, ki)
    with_gifts()
    sizes = (FIGHTS, 10 * FIGHTS, 100 * FIGHTS)
    times, _ = best_of(*(lambda fights=fights: tb.forecast(encounter, fights, seed=1) for fights in sizes), times=3)
    for fights, (before, after) in zip(sizes[1:], pairwise(times), strict=True):
        figure, baseline = f"{after * 1000:.0f} ms, {after / before:.1f}×", f"a tenth: {before * 1000:.0f} ms"
        report(f"{fights:,} fights", figure, baseline, "at most 11×", after / before <= 11)
    for what, *case in (
        ("no effects", "party.csv", "dock-ambush.csv"),
        ("Gifts", "gifted-party.csv", "bell-foundry.csv"),
        ("Gifts, by the rules", "gifted-party.csv", "bell-foundry.csv", "Thorns: when hit: attack 2; no roll to hit"),
    ):
        seconds = first_figure(*case)
        report(f"Prep's first figure: {what}", f"{seconds * 1000:.0f} ms", "", "under 0.5 s", seconds < 0.5)
    for what, took in zip(("Starting", "Ending"), start_and_end(), strict=True):
        report(f"{what} a Gifted fight", f"{took * 1000:.1f} ms", "", "under 10 ms", took < 0.01)


if __name__ == "__main__":
    main()

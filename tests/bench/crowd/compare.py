"""Plays the crowds on today's runtime and on release 0.1's, in turns, and prints the ratios.

Usage: compare.py TODAY FIRST_RELEASE VILLAGE_BLOB COLONY_BLOB

A play is the same each time, so a frame's cost is its least over the runs. One that the machine
has disturbed then does not count as the worst.
"""

import json
import random
import statistics
import subprocess
import sys

RUNS = 7
BUDGET = 4000


def quickest(runs):
    frames = [min(each) for each in zip(*(run["frames"] for run in runs))]
    figures = {key: min(run[key] for run in runs) for key in runs[0] if key != "frames"}
    worst = max(frames)
    return figures | {"mean": statistics.fmean(frames), "worst": worst, "worst at": frames.index(worst)}


def play_all(plays):
    runs = {name: [] for name in plays}
    for _ in range(RUNS):
        # In a fixed order, a disturbance that comes regularly could fall on one play each time.
        for name, command in random.sample(list(plays.items()), len(plays)):
            runs[name].append(json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout))
    return {name: quickest(each) for name, each in runs.items()}


def print_figures(played):
    columns = ["mean", "inputs", "advance", "present", "worst", "worst at", "frames behind", "work", "import", "bytes"]
    print(f"\n{'times in ms':<22}", *(f"{column:>{max(len(column), 8)}}" for column in columns))
    for name, figures in played.items():
        print(f"{name:<22}", *(f"{figures[column]:>{max(len(column), 8)}.5g}" for column in columns))


def print_goals(played):
    def ratio(key, play, baseline):
        return played[play][key] / played[baseline][key]

    budgeted = played["with a budget"]
    goals = [
        ("mean frame, to 0.1's", ratio("mean", "village", "release 0.1"), 1 / 5),
        ("worst frame, to 0.1's", ratio("worst", "village", "release 0.1"), 1 / 10),
        ("import_world, to 0.1's", ratio("import", "village", "release 0.1"), 1 / 5),
        ("bytes a character, to 0.1's", ratio("bytes", "village", "release 0.1"), 1 / 2),
        ("worst frame of 100,000, to that of 10,000", ratio("worst", "village of 100,000", "village"), 12),
        ("worst frame with a budget, to its mean frame", budgeted["worst"] / budgeted["mean"], 4),
        ("mean frame with a journal, to one without", ratio("mean", "with a journal", "village"), 1.1),
    ]
    print(f"\n{'':<57} {'ratio':>9} {'goal':>9}")
    for name, found, goal in goals:
        print(f"{name:<57} {found:>9.3g} {goal:>9.3g}  {'met' if found <= goal else 'MISSED'}")


def main(today, first_release, village_blob, colony_blob):
    village = ["village", village_blob]
    colony = [today, "colony", colony_blob, "10000"]
    spread = ["together", f"budget={BUDGET}"]
    played = play_all(
        {
            "release 0.1": [first_release, *village, "10000"],
            "village": [today, *village, "10000"],
            "with a budget": [today, *village, "10000", *spread],
            "with a journal": [today, *village, "10000", "journal"],
            "with fitted limits": [today, *village, "10000", "fitted"],
            "village of 1,000": [today, *village, "1000"],
            "village of 100,000": [today, *village, "100000"],
            "colony": colony,
            "colony with a budget": colony + spread,
        }
    )
    print_figures(played)
    print_goals(played)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Train resources/alignment-weights.npz, and print the held-out scores of each set.

    python -m tools.train_alignment [--dry-run] [GOLD_DIRECTORY]

The directory contains sets named bi-*. The weights contain none of their text.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

import numpy as np

from termextract.alignment.words.voting import WEIGHTS_PATH, ModelWeights
from termextract.progress import Run
from termextract.suggestions.combining import combine_suggestions
from termextract.suggestions.search import search_memory
from tools.alignment.fitting import build_training_sets, fit_weights
from tools.alignment.trials import Trial, build_trials, normalize_translation

DIRECTIONS = {"Chinese to English": False, "English to Chinese": True}


def evaluate_weights(trials: Sequence[Trial], weights: ModelWeights, is_complete: bool) -> dict[str, float]:
    """Return fractions of terms. For a damaged memory, it is those with a confident suggestion."""
    outcomes = defaultdict(list)
    for damage, _, memory, answers in (trial for trial in trials if trial.is_complete == is_complete):
        by_term = combine_suggestions(
            [dict(zip(answers, search_memory(memory, "", list(answers), Run(), weights), strict=True))],
            memory.target.rules.language,
        )
        for term, suggestions in by_term.items():
            is_correct = [
                normalize_translation(suggestion.text) in set(map(normalize_translation, answers[term]))
                for suggestion in suggestions
            ]
            is_confident = any(not suggestion.weak for suggestion in suggestions)
            if damage != "none":
                outcomes[damage].append(is_confident)
                continue
            outcomes["first"].append(any(is_correct[:1]))
            outcomes["first three"].append(any(is_correct))
            outcomes["confident"].append(is_confident)
            if is_confident:
                outcomes["right if confident"].append(is_correct[0])
    return {name: mean(values) for name, values in outcomes.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument(
        "gold", nargs="?", type=Path, default=Path(__file__).resolve().parents[2] / "shared/gold"
    )
    parser.add_argument("--dry-run", action="store_true", help="leave the shipped weights as they are")
    arguments = parser.parse_args()
    directories = sorted(arguments.gold.glob("bi-*"))
    if len(directories) < 2:
        parser.error(f"{arguments.gold} must hold at least two sets named bi-*")
    trials = {
        directory.name: {name: build_trials(directory, reverse) for name, reverse in DIRECTIONS.items()}
        for directory in directories
    }
    training_sets = {
        name: [item for items in by_direction.values() for item in build_training_sets(items)]
        for name, by_direction in trials.items()
    }
    held_out = {
        name: fit_weights([item for other in training_sets if other != name for item in training_sets[other]])
        for name in training_sets
    }

    for is_complete in (True, False):
        rows = {
            f"{name}, {direction}": evaluate_weights(trials[name][direction], held_out[name], is_complete)
            for direction in DIRECTIONS
            for name in trials
        }
        measures = list(next(iter(rows.values())))
        title = "Whole memories" if is_complete else "Samples of 10 to 400 pairs"
        print(f"\n| {title} | {' | '.join(measures)} |")
        print("|---" * (len(measures) + 1) + "|")
        for label, row in rows.items():
            print(f"| {label} | {' | '.join(f'{row[name]:.3f}' for name in measures)} |")
    if not arguments.dry_run:
        np.savez(
            WEIGHTS_PATH,
            **fit_weights([item for items in training_sets.values() for item in items])._asdict(),
        )


if __name__ == "__main__":
    main()

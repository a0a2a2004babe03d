"""Retrain termhood from a directory of labelled sets and our own, and print the leave-one-set-out tables."""

from argparse import ArgumentParser
from collections.abc import Collection
from pathlib import Path

import numpy as np
import torch

from termextract.extraction.termhood import network
from termextract.extraction.termhood.network import Model
from termextract.languages.registry import get_language
from tools.termhood import metrics
from tools.termhood.datasets import LabelledSet, load_sets
from tools.termhood.fitting import rescale_network
from tools.termhood.metrics import Prediction
from tools.termhood.training import Trainer

SUBTAGS = ("zh", "en")
ENSEMBLE_SIZE, HELD_OUT_ENSEMBLE_SIZE = 4, 2


def predict_held_out(
    trainer: Trainer, sets: list[LabelledSet], excluded_groups: Collection[str] = ()
) -> list[Prediction]:
    """Return the predictions for each measured set, by a model that was trained on the other sets."""
    predictions = []
    for dataset in sets:
        if dataset.is_measured:
            model = trainer.train(
                members=HELD_OUT_ENSEMBLE_SIZE, held_out={dataset.name}, excluded_groups=excluded_groups
            )
            predictions += metrics.predict_set(dataset, model)
    return predictions


def print_table(title: str, rows: dict[str, dict[str, float]]) -> None:
    print(f"\n{title:30}" + "".join(f"{column:>12}" for column in next(iter(rows.values()))))
    for name, figures in rows.items():
        print(f"{name:30}" + "".join(f"{figure:12.3f}" for figure in figures.values()), flush=True)


def average_rows(rows: Collection[dict[str, float]]) -> dict[str, float]:
    return {column: np.mean([row[column] for row in rows]) for column in next(iter(rows))}


def measure_rankings(
    predictions: list[Prediction], calibration: tuple[float, float] = (1, 0)
) -> dict[str, dict[str, float]]:
    rows = {
        each.dataset.name: metrics.measure_ranking(each, *calibration)
        for each in predictions
        if not each.is_excerpt
    }
    return rows | {"mean": average_rows(rows.values())}


def print_evaluation(predictions: list[Prediction], calibration: tuple[float, float]) -> None:
    print_table("ranking", measure_rankings(predictions, calibration))
    for kind, is_excerpt in (("whole texts", False), ("excerpts", True)):
        selected = [
            each for each in predictions if each.dataset.is_exhaustive and each.is_excerpt == is_excerpt
        ]
        rows = {
            name: average_rows(
                [
                    metrics.measure_default_list(each, *calibration)
                    for each in selected
                    if each.dataset.name == name
                ]
            )
            for name in dict.fromkeys(each.dataset.name for each in selected)
        }
        print_table(f"default list, {kind}", rows | {"mean": average_rows(rows.values())})
        print_table("termhood", {"share of terms": metrics.measure_calibration(selected, *calibration)})


def print_ablation(trainer: Trainer, sets: list[LabelledSet]) -> None:
    groups = [group for group in dict.fromkeys(trainer.second_groups) if group != "first stage"]
    exclusions = {"nothing": []} | {group: [group] for group in groups}
    rows = {
        name: measure_rankings(predict_held_out(trainer, sets, each))["mean"]
        for name, each in exclusions.items()
    }
    print_table("without", rows)


def save_model(model: Model, calibration: tuple[float, float], directory: Path) -> None:
    assert model.second is not None
    assert model.screening is not None
    np.save(directory / "first.npy", model.first.weights)
    np.save(directory / "second.npy", rescale_network(model.second, *calibration).weights)
    np.save(directory / "screening.npy", model.screening)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="holds zh-*, en-* and bi-* sets: text.txt and terms.txt")
    parser.add_argument("--ablate", action="store_true", help="only measure, leaving out each feature group")
    parser.add_argument("--language", choices=SUBTAGS, help="retrain only this language")
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # the batches are too small to share
    subtags = [arguments.language] if arguments.language else SUBTAGS
    all_sets = {subtag: load_sets(arguments.directory, subtag) for subtag in subtags}
    trainers = {subtag: Trainer(sets, get_language(subtag).definition) for subtag, sets in all_sets.items()}
    if arguments.ablate:
        for subtag, trainer in trainers.items():
            print_ablation(trainer, all_sets[subtag])
        return
    models = {subtag: trainer.train(members=ENSEMBLE_SIZE) for subtag, trainer in trainers.items()}
    directories = {
        subtag: network.get_spec(trainer.definition).directory for subtag, trainer in trainers.items()
    }
    for subtag, model in models.items():  # measuring one language uses the other's weights on quoted text
        save_model(model, (1, 0), directories[subtag])
    for subtag, trainer in trainers.items():
        predictions = predict_held_out(trainer, all_sets[subtag])
        calibration = metrics.fit_calibration([each for each in predictions if each.dataset.is_exhaustive])
        save_model(models[subtag], calibration, directories[subtag])
        print_evaluation(predictions, calibration)


if __name__ == "__main__":
    main()

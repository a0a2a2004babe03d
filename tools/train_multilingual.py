"""Train the termhood model that the languages other than Chinese and English share.

Run `python -m tools.train_multilingual DIRECTORY`, where each subdirectory is named <subtag>-… and has
text.txt and terms.txt. With --evaluate, it only measures each set, with a model that did not see it.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from termextract.extraction.termhood.network import Network
from termextract.languages import multilingual
from termextract.languages.registry import get_language
from tools.termhood.datasets import OWN_SET_DIRECTORY
from tools.termhood.multilingual import TRAINING_ENGLISH, WITHHELD_LANGUAGE, Dataset, train_models

_EXCERPT_LENGTHS = (9_000, 9_000)
# A list with fewer terms per character is a glossary or an index, whose few positives need more weight.
_MAX_GLOSSARY_DENSITY, _GLOSSARY_WEIGHT = 0.0018, 3


def list_variants(dataset: Dataset) -> list[Dataset]:
    """Return `dataset`, and its copy for the generic mode unless it needs a segmenter."""
    if isinstance(dataset.language.definition, multilingual.SegmentedDefinition):
        return [dataset]
    return [dataset, dataset._replace(language=WITHHELD_LANGUAGE)]


def compute_set_weight(dataset: Dataset) -> float:
    return _GLOSSARY_WEIGHT if len(dataset.terms) < _MAX_GLOSSARY_DENSITY * len(dataset.text) else 1


def evaluate(datasets: Sequence[Dataset], models: Sequence[Network]) -> None:
    print(f"{'':16} P@100  R-prec F1     F1, excerpts; generic mode: P@100, R-precision")
    rows = []
    for dataset, model in zip(datasets, models, strict=True):
        excerpts = dataset.split_excerpts(_EXCERPT_LENGTHS)
        withheld = list_variants(dataset)[1:]
        rows.append(
            [
                *dataset.measure_precisions(model),
                dataset.measure_default_list(model),
                np.mean([excerpt.measure_default_list(model) for excerpt in excerpts]),
                *(withheld[0].measure_precisions(model) if withheld else (np.nan, np.nan)),
            ]
        )
        print(f"{dataset.name:16}", *(f"{value:.3f} " for value in rows[-1]), flush=True)
    print(f"{'mean':16}", *(f"{value:.3f} " for value in np.nanmean(rows, 0)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--evaluate", action="store_true", help="leave one set out at a time")
    parser.add_argument("--members", type=int, default=3, help="how many networks are averaged")
    arguments = parser.parse_args()
    directories = [path.parent for path in sorted(arguments.directory.glob("??-*/terms.txt"))]
    datasets = [
        Dataset.read(directory)
        for directory in directories
        if (language := get_language(directory.name[:2])).definition.termhood.is_multilingual
        and not language.is_generic
    ]
    examples = {
        dataset.name: [
            variant.build_examples(compute_set_weight(dataset)) for variant in list_variants(dataset)
        ]
        for dataset in datasets
    }
    examples["en"] = [
        Dataset.read(path.parent)._replace(language=TRAINING_ENGLISH).build_examples(weight)
        for directory, weight in ((arguments.directory, 0.7), (OWN_SET_DIRECTORY, 0.25))
        for path in sorted(directory.glob("en-*/terms.txt"))
    ]
    if arguments.evaluate:
        evaluate(datasets, train_models(examples, [dataset.name for dataset in datasets], arguments.members))
    else:
        (model,) = train_models(examples, [None], arguments.members)
        np.save(multilingual.DIRECTORY / "first.npy", model.weights)


if __name__ == "__main__":
    main()

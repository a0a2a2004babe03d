"""Train resources/languages/zh/names/classifier.npy on what the name tagger finds in Chinese texts.

    python -m tools.train_name_classifier TEXT_OR_DIRECTORY...

The shipped weights come from Wikipedia articles and the novel Water Margin; no human label is used.
"""

import sys
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import torch

from termextract.languages.registry import get_language
from termextract.languages.zh import named_entities_classifier as classifier
from termextract.languages.zh.named_entities_tagger import find_mentions
from termextract.progress import Run
from termextract.text.characters import HAN, encode_code_points
from tools.build_lexicon import read_package_table

CHUNK_LENGTH, RENAMING_INTERVAL = 100_000, 4_000  # characters
RENAMED_COPY_COUNT = 3
MAX_LENGTH = 8
SINGLE_FRACTION = 0.1  # of the n-grams that occur once
STEP_COUNT, BATCH_SIZE, L2_PENALTY = 2500, 2048, 2e-6


@cache
def read_person_names() -> list[str]:
    """Return the three-character names in jieba's dictionary: mostly a surname and a given name."""
    rows = read_package_table("jieba", "dict.txt")
    return [word for word, _, tag in rows if tag == "nr" and len(word) == 3]


def tag_text(text: str) -> dict[tuple[int, int], int]:
    """Return the category index of each name's span. Other names count as terms."""
    mentions = find_mentions(get_language("zh").normalize(text), Run())
    return {(mention.start, mention.end): mention.category_index % 4 for mention in mentions}


def replace_persons(text: str, category_by_span: dict[tuple[int, int], int], generator: Random) -> str:
    """Give each person an invented name of the same length: a novel's names are in no dictionary."""
    counts = Counter(text[start:end] for (start, end), index in category_by_span.items() if index == 1)
    characters, replacements = list(text), {}
    for (start, end), index in category_by_span.items():
        name = text[start:end]
        if index == 1 and len(name) in (2, 3) and counts[name] > 1:
            surname_source, given_source = generator.choices(read_person_names(), k=2)
            invented = surname_source[0] + given_source[1 - len(name) :]
            characters[start:end] = replacements.setdefault((name, start // RENAMING_INTERVAL), invented)
    return "".join(characters)


def build_examples(
    text: str, category_by_span: dict[tuple[int, int], int], generator: Random
) -> tuple[np.ndarray, np.ndarray]:
    """Return the features of a sample of n-grams, and the fraction of their occurrences in each category."""
    tokens = get_language("zh").tokenize(text)
    is_han = tokens.character_classes[tokens.start] == HAN
    spans, frequency = classifier.find_repeated_ngrams(tokens, is_han, is_han, 1, MAX_LENGTH)
    is_sampled = (frequency > 1) | (
        np.random.default_rng(generator.getrandbits(32)).random(len(frequency)) < SINGLE_FRACTION
    )
    occurrences = classifier.Occurrences(spans[np.repeat(is_sampled, frequency)], frequency[is_sampled])
    labels = [category_by_span.get(tuple(span), 0) for span in occurrences.spans.tolist()]
    targets = np.zeros((len(occurrences.frequency), 4), np.float32)
    np.add.at(targets, (np.repeat(np.arange(len(targets)), occurrences.frequency), labels), 1)
    features = classifier.compute_features(encode_code_points(text + "\n"), occurrences)
    return features.astype(np.int32), targets / targets.sum(1, keepdims=True)


def fit_weights(features: np.ndarray, targets: np.ndarray) -> np.ndarray:
    torch.manual_seed(0)
    weights = torch.zeros(1 << classifier.FEATURE_BITS, 4, requires_grad=True)
    optimizer = torch.optim.Adagrad([weights], 0.15, weight_decay=L2_PENALTY, initial_accumulator_value=1e-5)
    for _ in range(STEP_COUNT):
        batch = torch.randint(len(features), (BATCH_SIZE,)).numpy()
        scores = (
            weights.index_select(0, torch.from_numpy(features[batch].ravel())).view(BATCH_SIZE, -1, 4).sum(1)
        )
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(scores, torch.from_numpy(targets[batch])).backward()
        optimizer.step()
    return np.round(weights.detach().numpy() * classifier.WEIGHT_SCALE).clip(-127, 127).astype(np.int8)


def read_examples(paths: list[Path]) -> tuple[np.ndarray, np.ndarray]:
    files = [file for path in paths for file in (sorted(path.glob("*.txt")) if path.is_dir() else [path])]
    text = "\n".join(file.read_text("utf-8") for file in files)
    examples, generator = [], Random(0)
    for start in range(0, len(text), CHUNK_LENGTH):
        chunk = text[start : start + CHUNK_LENGTH]
        category_by_span = tag_text(chunk)
        renamed = [replace_persons(chunk, category_by_span, generator) for _ in range(RENAMED_COPY_COUNT)]
        examples += [build_examples(copy, category_by_span, generator) for copy in (chunk, *renamed)]
    features, targets = map(np.concatenate, zip(*examples, strict=True))
    return features, targets


if __name__ == "__main__":
    np.save(classifier.WEIGHTS_PATH, fit_weights(*read_examples(list(map(Path, sys.argv[1:])))))

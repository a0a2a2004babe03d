"""Fit and print the weights of termextract/alignment/sentences/weights.py, as a conditional random field.

Usage: python -m tools.train_sentence_alignment GOLD.tsv...

NN.gold.tsv has source line indexes, a tab and target line indexes, for NN.source.txt and NN.target.txt beside
it. Mismatched excerpts teach that nothing need align.
"""

import sys
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from termextract.alignment.sentences import aligner, weights
from termextract.alignment.sentences.anchors import find_anchors
from termextract.alignment.sentences.lattice import IMPOSSIBLE, GapScores, Lattice
from termextract.alignment.sentences.links import find_prior_links
from termextract.alignment.sentences.texts import analyze_sentences
from termextract.languages.detection import detect_language
from termextract.languages.pairs.base import Dictionary
from termextract.languages.pairs.registry import get_language_pair
from termextract.progress import Run

# The weights of a generative model, with the words' evidence discounted. Regularization pulls toward them.
INITIAL_WEIGHTS = weights.Weights(
    (1.5, 1, 0, 0, 0.3, 0.3, 0, -3.5, -0.5, 0.5, 0.7, 0.7, 1), GapScores(-4.5, -0.7)
)
REGULARIZATION = 3
STEP = 0.01  # of the finite difference that counts gaps
MISMATCH_SENTENCES = 40


def read_document_pair(path: Path) -> tuple[list[str], list[str], set]:
    """Return the source lines, the target lines, and the beads as pairs of index tuples."""
    source, target, rows = (
        path.with_name(path.name.replace("gold.tsv", name)).read_text("utf-8").rstrip("\n").split("\n")
        for name in ("source.txt", "target.txt", "gold.tsv")
    )
    sides = filter(all, (row.split("\t") for row in rows))
    return source, target, {tuple(tuple(sorted(map(int, side.split(",")))) for side in row) for row in sides}


def build_example(source: list[str], target: list[str], gold: set, has_dictionary: bool) -> tuple:
    languages = get_language_pair(detect_language("\n".join(source)), detect_language("\n".join(target)))
    left, left_stems = analyze_sentences(source, [True] * len(source), languages.source, Run())
    right, right_stems = analyze_sentences(target, [True] * len(target), languages.target, Run())
    links = find_prior_links(
        left_stems, right_stems, languages.dictionary if has_dictionary else Dictionary()
    )
    return left, right, links, find_anchors(left, right, links, Run()), gold


def build_gold_mask(lattice: Lattice, gold: set) -> np.ndarray:
    """Return the gold beads, and any bead among the sentences of those that `lattice` lacks."""
    mask = np.zeros(lattice.origins.shape, bool)
    shapes = {tuple(shape): index for index, shape in enumerate(lattice.shapes.tolist())}
    free_rows, free_columns = np.zeros(lattice.rows[-1] + 1), np.zeros(lattice.columns[-1] + 1)
    for source, target in gold:
        cells = np.flatnonzero((lattice.rows == source[-1] + 1) & (lattice.columns == target[-1] + 1))
        shape = shapes.get((source[-1] - source[0] + 1, target[-1] - target[0] + 1))
        if shape is not None and len(cells):
            mask[shape, cells] = True
        else:
            free_rows[np.add(source, 1)] = free_columns[np.add(target, 1)] = 1
    is_free = True
    for free, ends, sizes in zip(
        (free_rows, free_columns), (lattice.rows, lattice.columns), lattice.shapes.T, strict=True
    ):
        sums = np.cumsum(free)
        is_free &= sums[ends] - sums[np.maximum(ends - sizes[:, None], 0)] == sizes[:, None]
    return mask | is_free


def compute_expectations(lattice: Lattice, features: np.ndarray, scores: np.ndarray, gaps) -> tuple:
    """Return the log partition function, and its gradient for the features and the gap opening."""
    posteriors, log_total = lattice.compute_posteriors(scores, gaps)
    shifted = lattice.sum_paths(scores, gaps._replace(opening=gaps.opening + STEP))[-2]
    return log_total, np.append(np.tensordot(features, posteriors, 2), (shifted - log_total) / STEP)


def fit_weights(examples: list[tuple], previous_beads: list, start: weights.Weights) -> weights.Weights:
    initial = np.append(start.features, start.gaps.opening)
    problems, observed = [], 0
    for (*inputs, gold), beads in zip(examples, previous_beads, strict=True):
        model, lattice = aligner.prepare_pass(*inputs, beads)
        features = [np.broadcast_to(item, lattice.origins.shape) for item in model.iter_features(lattice)]
        problems.append((lattice, features := np.array(features, np.float32)))
        scores = np.where(
            build_gold_mask(lattice, gold), np.tensordot(initial[:-1], features, 1) + 50, IMPOSSIBLE
        )
        observed += compute_expectations(lattice, features, scores, start.gaps)[1]
    # Whitening by the covariance among plausible beads speeds up convergence.
    samples = np.hstack([item[:, np.tensordot(initial[:-1], item, 1) > -3] for _, item in problems])
    covariance = np.eye(len(initial)) * 0.1
    covariance[:-1, :-1] += samples @ samples.T / samples.shape[1]
    basis = np.linalg.inv(np.linalg.cholesky(covariance)).T / 20

    def compute_loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        change = basis @ point
        values = initial + change
        loss, gradient = (
            REGULARIZATION * change @ change - values @ observed,
            2 * REGULARIZATION * change - observed,
        )
        for lattice, features in problems:
            scores = np.tensordot(values[:-1].astype(np.float32), features, 1)
            log_total, expected = compute_expectations(
                lattice, features, scores, start.gaps._replace(opening=values[-1])
            )
            loss, gradient = loss + log_total, gradient + expected
        return loss, gradient @ basis

    result = minimize(
        compute_loss, np.zeros(len(initial)), jac=True, method="L-BFGS-B", options={"maxfun": 25}
    )
    *features, opening = (initial + basis @ result.x).round(2).tolist()
    return weights.Weights(tuple(features), start.gaps._replace(opening=opening))


def train_weights(paths: list[Path], has_dictionary: bool) -> tuple[weights.Weights, weights.Weights]:
    documents = list(map(read_document_pair, paths))
    mismatches = [
        (source[:MISMATCH_SENTENCES], target[-MISMATCH_SENTENCES:], set()) for source, target, _ in documents
    ]
    examples = [build_example(*document, has_dictionary) for document in documents + mismatches]
    first = fit_weights(examples, [None] * len(examples), INITIAL_WEIGHTS)
    beads = [aligner.run_pass(*aligner.prepare_pass(*example[:4], None), first) for example in examples]
    return first, fit_weights(examples, beads, INITIAL_WEIGHTS)


if __name__ == "__main__":
    for name, has_dictionary in (("WITH_DICTIONARY", True), ("WITHOUT_DICTIONARY", False)):
        print(name, *train_weights(list(map(Path, sys.argv[1:])), has_dictionary), sep="\n")

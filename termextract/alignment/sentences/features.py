"""The features of a bead. Its score is their weighted sum."""

from collections.abc import Iterator

import numpy as np

from termextract.alignment.sentences.lattice import Beads, Lattice
from termextract.alignment.sentences.lexical import WordEvidence, sum_both_matches
from termextract.alignment.sentences.links import Links, learn_links, merge_links
from termextract.alignment.sentences.texts import BOUNDARY_CLASS_COUNT, Text

# The prior probability of each (source, target) sentence count, and of its mirror image.
_PRIORS = {(1, 1): 0.75, (1, 2): 0.08, (2, 2): 0.015, (1, 3): 0.015, (1, 4): 0.005, (2, 3): 0.004}
_PRIORS |= {(1, 5): 0.001, (2, 4): 0.001, (3, 3): 0.001, (1, 6): 0.0004, (3, 4): 0.0003}
_PRIORS |= {shape[::-1]: prior for shape, prior in _PRIORS.items()}
_ALL_SHAPES, _SHAPE_PRIORS = np.array(list(_PRIORS)), np.array(list(_PRIORS.values()))
_MIN_SHAPE_PROBABILITY = 0.0009
_MIN_TRAINING_POSTERIOR = 0.5
_PRIOR_BEAD_COUNT = 20  # the weight of each prior against the beads of the previous pass
_PRIOR_VARIANCE = 7.0  # of the length difference, per letter
_PRIOR_LENGTH = 300  # letters; the weight of the prior length ratio, which is 1
_PRIOR_AGREEMENT = 0.5  # the probability that a translation copies a boundary class


class BeadModel:
    """The parameters of one pair of texts: priors, or estimates from the `beads` of a previous pass."""

    def __init__(self, source: Text, target: Text, links: Links, ratio: float, beads: Beads | None) -> None:
        """`ratio` is the expected target length per source letter, until there are `beads`."""
        self._source, self._target = source, target
        self._ratio, self._variance, priors = ratio, _PRIOR_VARIANCE, _SHAPE_PRIORS
        self._beads = Beads(*np.zeros((5, 0), np.intp)) if beads is None else beads
        if beads is not None:
            confident = beads.select(beads.posterior > _MIN_TRAINING_POSTERIOR)
            links = merge_links(links, learn_links(source, target, confident))
        self._forward = WordEvidence(source, target, links)
        self._backward = WordEvidence(target, source, links.reverse())
        if beads is not None and len(beads.posterior):
            self._forward.fit_reliability(confident[:2], confident[2:4])
            self._backward.fit_reliability(confident[2:4], confident[:2])
            self._fit_lengths(beads)
            sizes = np.c_[beads.source_end - beads.source_start, beads.target_end - beads.target_start]
            counts = (sizes[:, None] == _ALL_SHAPES).all(axis=2).sum(axis=0)
            priors = (counts + 5 * _PRIOR_BEAD_COUNT * priors) / (len(sizes) + 5 * _PRIOR_BEAD_COUNT)
        is_used = (priors > _MIN_SHAPE_PROBABILITY) | (_ALL_SHAPES.sum(axis=1) <= (5 if beads else 0))
        if beads is None:
            is_used &= priors > 0.003
        self.shapes, self._priors = _ALL_SHAPES[is_used], priors[is_used]

    def iter_features(self, lattice: Lattice) -> Iterator[np.ndarray]:
        """Yield arrays that broadcast to the shape of a score array, in the order of the weights."""
        source_sizes, target_sizes = self.shapes.T

        def gather(source_values: np.ndarray, target_values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            return (
                source_values.astype(np.float32).take(lattice.rows, axis=1),
                target_values.astype(np.float32).take(lattice.columns, axis=1),
            )

        yield np.ones((1, 1))
        yield np.log(self._priors)[:, None]
        yield (source_sizes + target_sizes - 2)[:, None]
        yield (np.minimum(source_sizes, target_sizes) - 1)[:, None]
        matches = sum_both_matches(self._forward, self._backward, lattice)
        source_misses, target_misses = gather(
            _sum_windows(self._backward.sum_misses(), source_sizes),
            _sum_windows(self._forward.sum_misses(), target_sizes),
        )
        misses = source_misses + target_misses
        yield matches
        yield misses
        yield (matches + misses) / np.sqrt(1 - misses)  # the words of a long bead are not independent
        source_lengths = _sum_windows(self._source.length_offsets * self._ratio**0.5, source_sizes) + 1
        target_lengths = _sum_windows(self._target.length_offsets / self._ratio**0.5, target_sizes) + 1
        left, right = gather(source_lengths, target_lengths)
        variance = (left + right) * np.float32(self._variance / 2)
        yield np.log(1 + (left - right) ** 2 / (6 * variance))  # Student's t distribution
        yield np.log(variance) - 6
        yield np.add(
            *gather(
                _compute_surprisal(source_lengths, source_sizes),
                _compute_surprisal(target_lengths, target_sizes),
            )
        )
        for kind in range(3):
            yield self._score_boundaries(kind, lattice)

    def _fit_lengths(self, beads: Beads) -> None:
        left = self._source.length_offsets[beads.source_end] - self._source.length_offsets[beads.source_start]
        right = (
            self._target.length_offsets[beads.target_end] - self._target.length_offsets[beads.target_start]
        )
        self._ratio = (right @ beads.posterior + _PRIOR_LENGTH) / (left @ beads.posterior + _PRIOR_LENGTH)
        left, right = left * self._ratio**0.5, right / self._ratio**0.5
        deviations = np.abs(left - right) / np.sqrt((left + right) / 2)
        deviation = (1.25 * deviations.sum() + _PRIOR_BEAD_COUNT * _PRIOR_VARIANCE**0.5) / (
            len(left) + _PRIOR_BEAD_COUNT
        )
        self._variance = deviation**2

    def _score_boundaries(self, kind: int, lattice: Lattice) -> np.ndarray:
        """Return the pointwise mutual information of the two sides' classes, as this text pair shows it."""
        source, target = self._source.boundary_classes[kind], self._target.boundary_classes[kind]
        if np.ptp(source) == 0 or np.ptp(target) == 0:
            return np.zeros((1, 1))
        left, right = (
            (np.bincount(classes, minlength=BOUNDARY_CLASS_COUNT) + 0.5)
            / (len(classes) + BOUNDARY_CLASS_COUNT / 2)
            for classes in (source, target)
        )
        independent = np.outer(left, right)
        agreement = 0.9 if kind == 2 else _PRIOR_AGREEMENT
        shared = agreement * np.minimum(left, right)
        joint = np.diag(shared) + np.outer(left - shared, right - shared) / (1 - shared.sum())
        counts = 2 * _PRIOR_BEAD_COUNT * joint
        beads, is_opening = self._beads, kind == 1
        rows, columns = (
            (beads.source_start, beads.target_start)
            if is_opening
            else (beads.source_end - 1, beads.target_end - 1)
        )
        np.add.at(counts, (source[rows], target[columns]), beads.posterior)
        table = np.log(0.97 * counts / counts.sum() / independent + 0.03).astype(np.float32)
        scores = table[
            source.take(lattice.rows - (not is_opening), mode="clip"),
            target.take(lattice.columns - (not is_opening), mode="clip"),
        ]
        return scores.take(lattice.origins, mode="clip") if is_opening else scores[None]


def _sum_windows(cumulative: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Return, for each of `sizes`, the sum over that many items before each boundary."""
    return cumulative - cumulative[np.maximum(np.arange(len(cumulative)) - sizes[:, None], 0)]


def _compute_surprisal(lengths: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Return the negative log density of window `lengths`, under a log-normal distribution for each size."""
    logs = np.log(lengths)
    variance = (logs.var(axis=1, keepdims=True) * logs.shape[1] + 5 / sizes[:, None]) / (logs.shape[1] + 10)
    return (logs - logs.mean(axis=1, keepdims=True)) ** 2 / (2 * variance) + np.log(variance) / 2 + logs - 4.5

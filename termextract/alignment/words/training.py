"""Word alignment, with both directions trained to agree (Liang, Taskar and Klein, 2006).

A memory is aligned in blocks, each initialized from the counts of the earlier ones. Time is therefore
linear in its size, and working memory is nearly constant.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from termextract.alignment.words import hmm
from termextract.alignment.words.segments import TokenizedSegments
from termextract.errors import Message
from termextract.languages.pairs.base import Dictionary
from termextract.model.terms import concatenate_ranges
from termextract.progress import Run
from termextract.text.hashing import find_sorted_indexes, group_values

_MAX_BLOCK_CELLS, _MAX_BATCH_CELLS = 8_000_000, 250_000  # a cell is a source token with a target token
_MAX_PIECE_LENGTH = 250  # tokens
_FIRST_BLOCK_MODELS = (
    hmm.compute_ibm1_posteriors,
    hmm.compute_hmm_posteriors,
    hmm.compute_hmm_posteriors,
    hmm.compute_hmm_posteriors,
)
_LATER_BLOCK_MODELS = (hmm.compute_ibm1_posteriors, hmm.compute_hmm_posteriors, hmm.compute_hmm_posteriors)
_MIN_LINK_PROBABILITY = 0.02

type _Model = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]


@dataclass
class Links:
    """One item for each link, sorted by source token. Probabilities and scores are scaled to 0-255."""

    source: np.ndarray
    target: np.ndarray
    forward: np.ndarray  # the probability that the target token links to the source token
    backward: np.ndarray  # the same in the reverse direction
    dictionary_prior: np.ndarray
    dice_score: np.ndarray  # the Dice coefficient of the two words' other links

    def find_outgoing(self, start: np.ndarray, length: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the span index and the link index of each link from the given source spans."""
        low, high = (self.source.searchsorted(token.astype(np.int32)) for token in (start, start + length))
        return np.repeat(np.arange(len(start)), high - low), concatenate_ranges(low, high - low)


class _PairTable(NamedTuple):
    """A sparse table with a value for each pair of stems."""

    pairs: np.ndarray  # sorted
    values: np.ndarray

    @classmethod
    def from_sums(cls, pairs: np.ndarray, values: np.ndarray) -> _PairTable:
        distinct, inverse = np.unique(pairs, return_inverse=True)
        return cls(distinct, np.bincount(inverse, values, len(distinct)))

    def look_up(self, pairs: np.ndarray) -> np.ndarray:
        """Return the value of each of the sorted `pairs`, or 0 if it is absent."""
        indexes = find_sorted_indexes(pairs, self.pairs)
        values = np.zeros(len(pairs), np.float32)
        values[indexes[indexes >= 0]] = self.values[indexes >= 0]
        return values


class _Batch(NamedTuple):
    """Segment pairs of similar length. Token -1 is padding."""

    source: np.ndarray  # (source length, pairs) tokens
    target: np.ndarray  # (target length, pairs)


def align_words(
    source: TokenizedSegments,
    source_words: list[str],
    target: TokenizedSegments,
    target_words: list[str],
    dictionary: Dictionary,
    run: Run,
) -> Links:
    aligner = _Aligner(source, source_words, target, target_words, dictionary)
    pieces = _split_segments(source.token_bounds, target.token_bounds)
    cells = np.cumsum(pieces[:, 1] * pieces[:, 3])
    if not len(pieces):
        no_tokens, no_scores = np.zeros(0, np.int32), np.zeros(0, np.uint8)
        return Links(no_tokens, no_tokens, no_scores, no_scores, no_scores, no_scores)
    block_count = int(cells[-1]) // _MAX_BLOCK_CELLS + 1
    edges = np.unique(cells.searchsorted(np.linspace(0, cells[-1], block_count + 1), "right"))
    link_columns = [
        aligner.align_block(
            list(_iter_batches(pieces[low:high])),
            _LATER_BLOCK_MODELS if index else _FIRST_BLOCK_MODELS,
            run.create_subrange(index / block_count, (index + 1) / block_count),
        )
        for index, (low, high) in enumerate(pairwise(edges))
    ]
    return Links(*map(np.concatenate, zip(*link_columns, strict=True)))


def _split_segments(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Return rows of (source start, length, target start, length). A very long pair is split evenly."""
    parts = (np.maximum(np.diff(source), np.diff(target)) + _MAX_PIECE_LENGTH - 1) // _MAX_PIECE_LENGTH
    segment, part = np.repeat(np.arange(len(parts)), parts), concatenate_ranges(np.zeros_like(parts), parts)
    columns = []
    for bounds in (source, target):
        low, high = (np.diff(bounds)[segment] * edge // parts[segment] for edge in (part, part + 1))
        columns += [bounds[segment] + low, high - low]
    pieces = np.stack(columns, axis=1)
    return pieces[pieces[:, 1::2].all(axis=1)]


def _iter_batches(pieces: np.ndarray) -> Iterator[_Batch]:
    """Yield batches whose lengths are within a third of their maximum, to limit padding."""
    length_bucket = (np.log(pieces[:, 1::2] + 6) / np.log(1.4)).astype(int)
    buckets = length_bucket[:, 0] * 100 + length_bucket[:, 1]
    for bucket in np.unique(buckets):
        bucket_pieces = pieces[buckets == bucket]
        cells = len(bucket_pieces) * bucket_pieces[:, 1].max() * bucket_pieces[:, 3].max()
        for batch in np.array_split(
            bucket_pieces[np.argsort(bucket_pieces[:, 1])], cells // _MAX_BATCH_CELLS + 1
        ):
            yield _Batch(_pad_tokens(batch[:, 0], batch[:, 1]), _pad_tokens(batch[:, 2], batch[:, 3]))


def _pad_tokens(start: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    offsets = np.arange(lengths.max())[:, None]
    return np.where(offsets < lengths, start + offsets, -1)


def _mask_inline_glosses(side: TokenizedSegments) -> np.ndarray:
    """Return a mask of the tokens in inline glosses, which would take the glossed word's link."""
    is_gloss = np.zeros(len(side.word_index), bool)
    if side.is_mostly_ideographic:
        for segment in range(len(side)):
            text, low, high = (
                side.get_text(segment),
                side.token_bounds[segment],
                side.token_bounds[segment + 1],
            )
            for span in side.rules.find_inline_glosses(text):
                start, end = low + side.start[low:high].searchsorted(span)
                is_gloss[start:end] = True
    return is_gloss


class _Stems:
    """The stems of one side's tokens. Stem 0 is never linked, and is also the stem of token -1."""

    def __init__(self, side: TokenizedSegments, words: list[str]) -> None:
        index = {"\n ": 0}
        word_stem = np.array(
            [index.setdefault(side.rules.stem_word(word), len(index)) for word in words], np.int32
        )
        self.token_stem = np.append(word_stem[side.word_index] * ~_mask_inline_glosses(side), np.int32(0))
        self.index = index
        self.names = list(index)
        self.relative_frequency = (np.bincount(self.token_stem) / len(self.token_stem)).astype(np.float32)
        self.seen_count = np.zeros(len(index))  # in the blocks so far


class _Aligner:
    def __init__(
        self,
        source: TokenizedSegments,
        source_words: list[str],
        target: TokenizedSegments,
        target_words: list[str],
        dictionary: Dictionary,
    ) -> None:
        self.source, self.target = _Stems(source, source_words), _Stems(target, target_words)
        self.target_stem_count = np.int64(len(self.target.names))
        self.dictionary_priors = self._look_up_priors(dictionary)
        self.link_counts = _PairTable(np.zeros(0, np.int64), np.zeros(0))

    def _look_up_priors(self, dictionary: Dictionary) -> _PairTable:
        """Return the dictionary's priors, and a prior of 1 for each stem that occurs on both sides."""
        priors = dictionary.look_up_priors(self.source.names, self.target.names)
        identical = [
            index * self.target_stem_count + self.target.index[name]
            for name, index in self.source.index.items()
            if index and name in self.target.index
        ]
        pairs = priors.source_index * self.target_stem_count + priors.target_index
        table = _PairTable.from_sums(
            np.concatenate([pairs, np.array(identical, np.int64)]),
            np.concatenate([priors.strength, np.ones(len(identical))]),
        )
        return table._replace(values=np.minimum(table.values, 1))

    def align_block(self, batches: list[_Batch], models: tuple[_Model, ...], run: Run) -> list[np.ndarray]:
        stage = Message("Aligning the memory")
        run.report_progress(0, stage)
        pairs, cells = self._index_pairs(batches)
        source, target = np.divmod(pairs, self.target_stem_count)
        for batch in batches:
            np.add.at(self.source.seen_count, self.source.token_stem[batch.source], 1)
            np.add.at(self.target.seen_count, self.target.token_stem[batch.target], 1)
        dictionary_priors, earlier_counts = (
            self.dictionary_priors.look_up(pairs),
            self.link_counts.look_up(pairs),
        )
        is_unpadded = (source > 0) & (target > 0)
        source_count, target_count = (
            stems.seen_count[stem_indexes].astype(np.float32)
            for stems, stem_indexes in ((self.source, source), (self.target, target))
        )
        prior = 3 * dictionary_priors * np.minimum(source_count, target_count) ** 0.3 + earlier_counts
        # Co-occurrence counts initialize the link counts.
        cooccurrences = np.bincount(np.concatenate([cell.ravel() for cell in cells]), minlength=len(pairs))
        cooccurrences = np.minimum(cooccurrences.astype(np.float32), np.minimum(source_count, target_count))
        counts = 0.3 * cooccurrences * (cooccurrences / (np.maximum(source_count, target_count) + 2))

        for index, model in enumerate(models):
            weights = (counts + prior + 0.003) * is_unpadded
            forward = weights / (source_count + 2)
            backward = weights / (target_count + 2)
            link_columns = []
            for batch_index, (batch, cell) in enumerate(zip(batches, cells, strict=True)):
                run.report_progress((index + batch_index / len(batches)) / len(models), stage)
                link_columns.append(self._link_batch(batch, cell, forward, backward, model))
            tokens, target_tokens, pair, forward_posterior, backward_posterior = map(
                np.concatenate, zip(*link_columns, strict=True)
            )
            agreement = np.sqrt(forward_posterior * backward_posterior)
            counts = np.bincount(pair, agreement, len(pairs)).astype(np.float32)

        retained = np.flatnonzero(counts > 0.05)
        self.link_counts = _PairTable.from_sums(
            np.append(self.link_counts.pairs, pairs[retained]),
            np.append(self.link_counts.values, counts[retained]),
        )
        other_link_count = np.maximum((counts + earlier_counts)[pair] - agreement, 0)
        dice_score = 2 * other_link_count / (source_count[pair] + target_count[pair] - 1)
        order = np.flatnonzero(np.maximum(forward_posterior, backward_posterior) >= _MIN_LINK_PROBABILITY)
        order = order[np.argsort(tokens[order], kind="stable")]
        measures = [
            (np.minimum(measure[order], 1) * 255 + 0.5).astype(np.uint8)
            for measure in (forward_posterior, backward_posterior, dictionary_priors[pair], dice_score)
        ]
        return [tokens[order].astype(np.int32), target_tokens[order].astype(np.int32), *measures]

    def _index_pairs(self, batches: list[_Batch]) -> tuple[np.ndarray, list[np.ndarray]]:
        """Return the distinct stem pairs, and each batch's indexes into them by (target, pair, source)."""
        codes = [
            self.source.token_stem[batch.source.T] * self.target_stem_count
            + self.target.token_stem[batch.target][:, :, None]
            for batch in batches
        ]
        distinct = group_values(np.concatenate([code.ravel() for code in codes]))
        parts = np.split(distinct.group_index, np.cumsum([code.size for code in codes[:-1]], dtype=int))
        return distinct.values, [part.reshape(code.shape) for part, code in zip(parts, codes, strict=True)]

    def _link_batch(
        self, batch: _Batch, cell: np.ndarray, forward: np.ndarray, backward: np.ndarray, model: _Model
    ) -> tuple[np.ndarray, ...]:
        """Return each likely link's two tokens, its stem pair, and its posterior in each direction."""
        source_lengths, target_lengths = ((tokens >= 0).sum(axis=0) for tokens in batch)
        position_prior = _compute_position_prior(
            batch.source.shape[0], source_lengths, batch.target.shape[0], target_lengths
        )
        forward_posterior = model(
            forward.take(cell) * position_prior,
            self._get_null_probabilities(self.target, batch.target),
            source_lengths,
        )
        transposed = np.ascontiguousarray((backward.take(cell) * position_prior).transpose(2, 1, 0))
        backward_posterior = model(
            transposed, self._get_null_probabilities(self.source, batch.source), target_lengths
        ).transpose(2, 1, 0)
        likely = np.flatnonzero(
            forward_posterior + backward_posterior
            >= _MIN_LINK_PROBABILITY * (1 if model is hmm.compute_hmm_posteriors else 3)
        )
        target_position, pair, source_position = np.unravel_index(likely, cell.shape)
        return (
            batch.source[source_position, pair],
            batch.target[target_position, pair],
            cell.take(likely),
            forward_posterior.take(likely),
            backward_posterior[target_position, pair, source_position],
        )

    @staticmethod
    def _get_null_probabilities(stems: _Stems, tokens: np.ndarray) -> np.ndarray:
        return np.where(
            tokens >= 0, 0.15 * stems.relative_frequency[stems.token_stem[tokens]] + 1e-4, np.float32(1)
        )


def _compute_position_prior(
    width: int, source_lengths: np.ndarray, height: int, target_lengths: np.ndarray
) -> np.ndarray:
    """Return a prior that favors similar relative positions, more sharply in longer segments."""
    sharpness = 0.35 * np.sqrt(source_lengths)[:, None]
    source_position = ((np.arange(width) + 0.5) / source_lengths[:, None] * sharpness).astype(np.float32)
    target_position = ((np.arange(height) + 0.5) / target_lengths[:, None] * sharpness).astype(np.float32)
    distance = source_position - target_position.T[:, :, None]
    distance *= distance
    distance += 0.5
    return np.reciprocal(distance, out=distance)

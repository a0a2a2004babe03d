"""A coarse alignment of chunks, refined level by level, which tells where to search for beads."""

from typing import NamedTuple

import numpy as np

from termextract.alignment.sentences.lattice import Band, GapScores, Lattice, build_band
from termextract.alignment.sentences.lexical import WordEvidence, sum_both_matches
from termextract.alignment.sentences.links import Links, list_bead_words
from termextract.alignment.sentences.texts import Text
from termextract.errors import Message
from termextract.progress import Run

_MIN_CHUNK_SENTENCES = 4
_LEVEL_FACTOR = 4
_MAX_TOP_CHUNKS = 400  # on each side, at the level that compares all chunks with all
_MIN_Z_SCORE = 3
_MAX_CHUNK_FRACTION, _MIN_COMMON_CHUNKS = 0.15, 10  # a word in more chunks than both is ignored
_MIN_LINK_STRENGTH = 0.3  # weaker links are numerous, and say little about whole chunks
_GAPS = GapScores(-2, -0.7)
_SHAPES = np.array([(1, 1)])


class Anchors(NamedTuple):
    """Approximately corresponding sentence boundaries, in order, including both corners of the grid."""

    rows: np.ndarray
    columns: np.ndarray


def find_anchors(source: Text, target: Text, links: Links, run: Run) -> Anchors:
    anchors = Anchors(np.array([0, len(source)]), np.array([0, len(target)]))
    lengths = source.length_offsets[-1], target.length_offsets[-1]
    sizes = [_MIN_CHUNK_SENTENCES * sum(lengths) // (len(source) + len(target))]
    while max(lengths) > sizes[-1] * _MAX_TOP_CHUNKS:
        sizes.append(sizes[-1] * _LEVEL_FACTOR)
    for level, size in enumerate(reversed(sizes)):
        run.report_progress(level / len(sizes), Message("Aligning sentences"))
        row_bounds, column_bounds = _split_chunks(source, size), _split_chunks(target, size)
        rows, columns = row_bounds.searchsorted(anchors.rows), column_bounds.searchsorted(anchors.columns)
        band = build_band(rows, columns, 12, _MAX_TOP_CHUNKS**2, 32)
        rows, columns = _match_chunks(
            _merge_chunks(source, row_bounds), _merge_chunks(target, column_bounds), links, band
        )
        anchors = Anchors(
            np.r_[0, (row_bounds[rows] + row_bounds[rows + 1]) // 2, len(source)],
            np.r_[0, (column_bounds[columns] + column_bounds[columns + 1]) // 2, len(target)],
        )
    return anchors


def _split_chunks(text: Text, length: int) -> np.ndarray:
    starts = text.length_offsets.searchsorted(np.arange(0, text.length_offsets[-1], length))
    return np.unique(np.append(starts, len(text)))


def _merge_chunks(text: Text, bounds: np.ndarray) -> Text:
    """Return the chunks between `bounds`. Repeated and common words are dropped, to bound the memory."""
    owners, words = list_bead_words(text, bounds[:-1], bounds[1:])
    is_rare = np.bincount(words)[words] <= max(_MAX_CHUNK_FRACTION * len(bounds), _MIN_COMMON_CHUNKS)
    offsets = owners[is_rare].searchsorted(np.arange(len(bounds)))
    return Text(
        words[is_rare], offsets, text.length_offsets[bounds], text.boundary_classes[:, bounds[1:] - 1]
    )


def _match_chunks(source: Text, target: Text, links: Links, band: Band) -> tuple[np.ndarray, np.ndarray]:
    """Return the indexes of the chunks that are far more similar to each other than to their neighbors."""
    lattice = Lattice(band, _SHAPES)
    scores = _compute_z_scores(source, target, links, lattice)
    beads = lattice.select_beads(lattice.compute_posteriors(np.minimum(scores, 8)[None] - 1, _GAPS)[0])
    cells = lattice.find_cells(beads.source_end, beads.target_end)
    is_similar = scores[cells] > _MIN_Z_SCORE
    # An isolated match is often a coincidence.
    is_near = np.diff(beads.source_start[is_similar]) + np.diff(beads.target_start[is_similar]) <= 8
    chosen = np.flatnonzero(is_similar)
    if len(chosen):
        chosen = chosen[np.r_[False, is_near] & np.r_[is_near, False]]
    return beads.source_start[chosen], beads.target_start[chosen]


def compare_items(source: Text, target: Text, links: Links) -> np.ndarray:
    """Return the similarity of each item of `source` to each of `target`, in standard deviations."""
    band = Band(np.zeros(len(source) + 1, np.intp), np.full(len(source) + 1, len(target)))
    return _compute_z_scores(source, target, links, Lattice(band, _SHAPES)).reshape(len(source) + 1, -1)[
        1:, 1:
    ]


def _compute_z_scores(source: Text, target: Text, links: Links, lattice: Lattice) -> np.ndarray:
    links = Links(*(column[links.strength >= _MIN_LINK_STRENGTH] for column in links))
    evidence = WordEvidence(source, target, links), WordEvidence(target, source, links.reverse())
    scores = sum_both_matches(*evidence, lattice)[0].astype(float)
    for index in (lattice.rows, lattice.columns):
        scores -= (np.bincount(index, scores) / np.maximum(np.bincount(index), 1))[index]
    scores /= 1.25 * np.abs(scores).mean() + 1e-6  # the standard deviation, less swayed by true matches
    return scores

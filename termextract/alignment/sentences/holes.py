"""Pairing of short stretches that stay unpaired on both sides, which are usually free translations."""

import numpy as np

from termextract.alignment.sentences.lattice import IMPOSSIBLE, Band, Beads, GapScores, Lattice

_MAX_HOLE_SENTENCES = 40  # on each side
_MAX_SIZE_RATIO = 4
_GAPS = GapScores(-6, -3)


def fill_holes(lattice: Lattice, scores: np.ndarray, posteriors: np.ndarray, beads: Beads) -> Beads:
    """Add the beads that costlier gaps give in each hole. They keep their low `posteriors`."""
    tops, lefts = np.r_[0, beads.source_end], np.r_[0, beads.target_end]
    heights = np.r_[beads.source_start, lattice.rows[-1]] - tops
    widths = np.r_[beads.target_start, lattice.columns[-1]] - lefts
    max_sizes = np.minimum(np.minimum(heights, widths) * _MAX_SIZE_RATIO, _MAX_HOLE_SENTENCES)
    is_hole = (heights > 0) & (np.maximum(heights, widths) <= max_sizes)
    shape_indexes = {tuple(shape): index for index, shape in enumerate(lattice.shapes.tolist())}
    parts = [beads]
    for top, left, height, width in np.c_[tops, lefts, heights, widths][is_hole].tolist():
        hole = Lattice(Band(np.zeros(height + 1, np.intp), np.full(height + 1, width)), lattice.shapes)
        cells = lattice.find_cells(hole.rows + top, hole.columns + left)
        hole_scores = np.where(cells >= 0, scores[:, cells], IMPOSSIBLE)
        found = hole.select_beads(hole.compute_posteriors(hole_scores, _GAPS)[0]).shift(top, left)
        sizes = np.c_[found.source_end - found.source_start, found.target_end - found.target_start]
        shapes = np.array([shape_indexes[tuple(size)] for size in sizes.tolist()], np.intp)
        parts.append(
            found._replace(
                posterior=posteriors[shapes, lattice.find_cells(found.source_end, found.target_end)]
            )
        )
    merged = Beads(*map(np.concatenate, zip(*parts, strict=True)))
    return merged.select(np.argsort(merged.source_start))

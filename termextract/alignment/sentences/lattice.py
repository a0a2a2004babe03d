"""The forward-backward algorithm over a band of the grid of source and target boundaries."""

from bisect import bisect
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from termextract.model.terms import concatenate_ranges

IMPOSSIBLE = -1e9  # a finite score, so that differences are defined
_MIN_POSTERIOR = 0.02


class Band(NamedTuple):
    """For each source boundary, the first and last target boundary to search. Neither decreases."""

    first: np.ndarray
    last: np.ndarray


class GapScores(NamedTuple):
    """The score of the first unpaired item of a run, and of each further one."""

    opening: float
    extension: float


class Beads(NamedTuple):
    """One item a bead, in order. Ends are exclusive, and no side is empty."""

    source_start: np.ndarray
    source_end: np.ndarray
    target_start: np.ndarray
    target_end: np.ndarray
    posterior: np.ndarray

    def select(self, index: np.ndarray) -> Beads:
        return Beads(*(column[index] for column in self))

    def shift(self, source_offset: int, target_offset: int) -> Beads:
        offsets = (source_offset, source_offset, target_offset, target_offset, 0)
        return Beads(*(column + offset for column, offset in zip(self, offsets, strict=True)))


def build_band(rows: np.ndarray, columns: np.ndarray, radius: int, max_area: int, min_width: int) -> Band:
    """Return the band through the anchors (`rows`, `columns`), which include both corners of the grid.

    Between two anchors it covers their rectangle, up to about `max_area` cells or `min_width` columns on
    each side of the diagonal. It is then dilated by `radius`.
    """
    row = np.arange(rows[-1] + 1)
    before, after = np.maximum(rows.searchsorted(row) - 1, 0), rows.searchsorted(row, "right")
    after = np.minimum(after, len(rows) - 1)
    width = np.maximum(max_area // np.maximum(rows[after] - rows[before], 1), min_width)
    diagonal = np.interp(row, rows, columns).astype(np.intp)
    first = np.maximum(columns[before], diagonal - width)
    last = np.minimum(columns[after], diagonal + width)
    first[0], last[-1] = 0, columns[-1]
    first, last = np.minimum.accumulate(first[::-1])[::-1], np.maximum.accumulate(last)
    first = np.maximum(first[np.maximum(row - radius, 0)] - radius, 0)
    last = np.minimum(last[np.minimum(row + radius, rows[-1])] + radius, columns[-1])
    last[:-1] = np.maximum(last[:-1], first[1:])
    return Band(first, last)


class Lattice:
    """The cells of a band, row by row. A score array has a row a shape, and a column for each end cell."""

    def __init__(self, band: Band, shapes: np.ndarray) -> None:
        self.band, self.shapes = band, shapes
        widths = band.last - band.first + 1
        self.offsets = np.append(0, np.cumsum(widths))
        self.rows = np.repeat(np.arange(len(widths)), widths)
        self.columns = concatenate_ranges(band.first, widths)
        self.cell_count = len(self.rows)
        # The start cell of each bead, or `cell_count` if it is outside the band.
        self.origins = np.empty((len(shapes), self.cell_count), np.intp)
        for row_count in np.unique(shapes[:, 0]):
            rows = np.maximum(self.rows - row_count, 0)
            index = np.where(self.rows >= row_count, self.columns - band.first[rows], -1)
            row_offsets, row_widths = self.offsets[rows], widths[rows]
            for shape in np.flatnonzero(shapes[:, 0] == row_count):
                start = index - shapes[shape, 1]
                is_inside = (start >= 0) & (start < row_widths)
                self.origins[shape] = np.where(is_inside, row_offsets + start, self.cell_count)

    def find_cells(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Return the index of each cell, or -1 if it is outside the band."""
        is_inside = (self.band.first[rows] <= columns) & (columns <= self.band.last[rows])
        return np.where(is_inside, self.offsets[rows] + columns - self.band.first[rows], -1)

    def compute_posteriors(self, scores: np.ndarray, gaps: GapScores) -> tuple[np.ndarray, float]:
        """Return the probability of each bead, and the log of the summed weight of all paths."""
        forward = self.sum_paths(scores, gaps)
        end = self.band.last[-1]
        mirror = Lattice(Band(end - self.band.last[::-1], end - self.band.first[::-1]), self.shapes)
        start_cells = np.maximum(self.cell_count - 1 - mirror.origins, 0)
        backward = mirror.sum_paths(np.take_along_axis(scores, start_cells, 1), gaps)[-2::-1]
        log_total = float(forward[-2])
        log_posteriors = (forward[self.origins] + (backward - log_total) + scores).astype(np.float32)
        return np.exp(np.clip(log_posteriors, -40, 0)), log_total

    def select_beads(self, posteriors: np.ndarray) -> Beads:
        """Return compatible beads, chosen by falling posterior. A bead must be likelier than a gap."""
        shape, cell = np.nonzero(posteriors > _MIN_POSTERIOR / 10)
        rows, columns, sizes = self.rows[cell], self.columns[cell], self.shapes[shape]
        beads = Beads(rows - sizes[:, 0], rows, columns - sizes[:, 1], columns, posteriors[shape, cell])
        gap_probability = (
            _compute_gap_probabilities(beads.source_start, rows, beads.posterior)
            + _compute_gap_probabilities(beads.target_start, columns, beads.posterior)
        ) / 2
        beads = beads.select(beads.posterior > np.maximum(gap_probability, _MIN_POSTERIOR))
        beads = beads.select(np.argsort(-beads.posterior, kind="stable"))
        chosen: list[tuple[int, ...]] = []
        for bead in zip(*(column.tolist() for column in beads[:4]), range(len(beads.posterior)), strict=True):
            index = bisect(chosen, bead)
            neighbors = [*chosen[max(index - 1, 0) : index], bead, *chosen[index : index + 1]]
            if all(a[1] <= b[0] and a[3] <= b[2] for a, b in pairwise(neighbors)):
                chosen.insert(index, bead)
        return beads.select(np.array([bead[4] for bead in chosen], np.intp))

    def sum_paths(self, scores: np.ndarray, gaps: GapScores) -> np.ndarray:
        """Return the log of the summed weight of the paths to each cell, followed by `IMPOSSIBLE`."""
        totals = np.full(self.cell_count + 1, IMPOSSIBLE)
        source_gaps = np.full(self.band.last[-1] + 1, IMPOSSIBLE)  # by column, for the next row
        source_gaps[0] = 0
        ramp = np.arange(len(source_gaps)) * gaps.extension
        opening_ramp = ramp + gaps.opening
        offsets = self.offsets.tolist()
        for start, end, first in zip(offsets, offsets[1:], self.band.first.tolist(), strict=False):
            gap, last_index = source_gaps[first : first + end - start], end - start - 1
            paths = totals.take(self.origins[:, start:end])
            paths += scores[:, start:end]
            peak = paths.max(axis=0)
            paths -= peak
            weights = np.exp(np.maximum(paths, -40, dtype=np.float32)).sum(axis=0)
            total = np.logaddexp(np.log(weights) + peak, gap, out=totals[start:end])
            target_gaps = np.logaddexp.accumulate(total[:-1] - ramp[:last_index])
            np.logaddexp(total[1:], target_gaps + opening_ramp[:last_index], out=total[1:])
            extended = gap + gaps.extension if start else IMPOSSIBLE
            np.logaddexp(total + gaps.opening, extended, out=gap)
        return totals


def _compute_gap_probabilities(starts: np.ndarray, ends: np.ndarray, posteriors: np.ndarray) -> np.ndarray:
    """Return for each range the mean probability that one of its items is in no bead."""
    size = ends.max(initial=0) + 1
    paired = np.cumsum(np.bincount(starts, posteriors, size) - np.bincount(ends, posteriors, size))
    sums = np.append(0, np.cumsum(1 - paired))
    return (sums[ends] - sums[starts]) / (ends - starts)

"""Alignment of two texts: anchors first, then passes over each section that learn from the pass before."""

from itertools import pairwise

import numpy as np

from termextract.alignment.sentences.anchors import Anchors, find_anchors
from termextract.alignment.sentences.features import BeadModel
from termextract.alignment.sentences.holes import fill_holes
from termextract.alignment.sentences.lattice import Band, Beads, Lattice, build_band
from termextract.alignment.sentences.links import Links
from termextract.alignment.sentences.texts import Text
from termextract.alignment.sentences.weights import Schedule, Weights
from termextract.errors import Message
from termextract.progress import Run

_SECTION_SENTENCES = 4_000  # of both sides together; this bounds the memory of a pass
_OVERLAP_SENTENCES = 400  # at a section's end, which the next section aligns again
_MIN_ANCHOR_POSTERIOR = 0.8
_MAX_LENGTH_RATIO = 1.8


def align_texts(source: Text, target: Text, links: Links, schedule: Schedule, run: Run) -> Beads:
    """Return the beads of two non-empty texts. The sentences between beads have no counterpart."""
    anchors = find_anchors(source, target, links, run.create_subrange(0, 0.2))
    distances, total = anchors.rows + anchors.columns, len(source) + len(target)
    sections, row, column = [], 0, 0
    while row < len(source) and column < len(target):
        run.report_progress(0.2 + 0.8 * (row + column) / total, Message("Aligning sentences"))
        is_last = row + column + _SECTION_SENTENCES + _OVERLAP_SENTENCES >= total
        end = total if is_last else row + column + _SECTION_SENTENCES
        end_row = min(max(round(np.interp(end, distances, anchors.rows)), row + 1), len(source))
        end_column = min(max(end - end_row, column + 1), len(target))
        is_inside = (anchors.rows > row) & (anchors.rows < end_row)
        is_inside &= (anchors.columns > column) & (anchors.columns < end_column)
        local = Anchors(
            np.r_[row, anchors.rows[is_inside], end_row] - row,
            np.r_[column, anchors.columns[is_inside], end_column] - column,
        )
        texts = source.select_range(row, end_row), target.select_range(column, end_column)
        beads = _align_section(*texts, links, local, schedule).shift(row, column)
        if not is_last:
            beads = beads.select(beads.source_end + beads.target_end <= end - _OVERLAP_SENTENCES)
        sections.append(beads)
        if is_last:
            break
        if (
            len(beads.posterior)
            and beads.source_end[-1] + beads.target_end[-1] > end - _SECTION_SENTENCES // 2
        ):
            row, column = int(beads.source_end[-1]), int(beads.target_end[-1])
        else:  # inside a long passage with no counterpart
            resume = end - _OVERLAP_SENTENCES
            resume_row = round(np.interp(resume, distances, anchors.rows))
            row = int(beads.source_end.max(initial=max(row, resume_row)))
            column = int(beads.target_end.max(initial=max(column, resume - resume_row)))
    return Beads(*map(np.concatenate, zip(*sections, strict=True)))


def prepare_pass(
    source: Text, target: Text, links: Links, anchors: Anchors, beads: Beads | None
) -> tuple[BeadModel, Lattice]:
    """Return the model and search space of the first pass, or of the pass that follows `beads`."""
    model = BeadModel(source, target, links, _estimate_length_ratio(source, target, anchors), beads)
    return model, Lattice(_build_pass_band(anchors, beads), model.shapes)


def run_pass(model: BeadModel, lattice: Lattice, weights: Weights) -> Beads:
    scores = np.zeros(lattice.origins.shape, np.float32)
    for weight, feature in zip(weights.features, model.iter_features(lattice), strict=True):
        scores += (weight * feature).astype(np.float32, copy=False)
    posteriors = lattice.compute_posteriors(scores, weights.gaps)[0]
    return fill_holes(lattice, scores, posteriors, lattice.select_beads(posteriors))


def _align_section(source: Text, target: Text, links: Links, anchors: Anchors, schedule: Schedule) -> Beads:
    beads = run_pass(*prepare_pass(source, target, links, anchors, None), schedule.first_pass)
    for _ in range(schedule.later_pass_count):
        beads = run_pass(*prepare_pass(source, target, links, anchors, beads), schedule.later_pass)
    return beads


def _build_pass_band(anchors: Anchors, beads: Beads | None) -> Band:
    if beads is None:
        return build_band(*anchors, radius=7, max_area=80_000, min_width=40)
    beads = beads.select(beads.posterior > _MIN_ANCHOR_POSTERIOR)
    rows = np.r_[0, beads.source_end, anchors.rows[-1]]
    columns = np.r_[0, beads.target_end, anchors.columns[-1]]
    return build_band(rows, columns, radius=4, max_area=20_000, min_width=20)


def _estimate_length_ratio(source: Text, target: Text, anchors: Anchors) -> float:
    """Return the median over stretches between anchors, which a missing chapter does not distort."""
    indexes = np.unique(np.linspace(0, len(anchors.rows) - 1, len(anchors.rows) // 6 + 2).astype(np.intp))
    ratios = [
        (target.length_offsets[anchors.columns[end]] - target.length_offsets[anchors.columns[start]] + 50)
        / (source.length_offsets[anchors.rows[end]] - source.length_offsets[anchors.rows[start]] + 50)
        for start, end in pairwise(indexes)
    ]
    return float(np.clip(np.median(ratios), 1 / _MAX_LENGTH_RATIO, _MAX_LENGTH_RATIO))

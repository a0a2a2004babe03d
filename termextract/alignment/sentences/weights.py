"""The weights of `BeadModel.iter_features`, as `tools.train_sentence_alignment` prints them."""

from typing import NamedTuple

from termextract.alignment.sentences.lattice import GapScores


class Weights(NamedTuple):
    features: tuple[float, ...]
    gaps: GapScores


class Schedule(NamedTuple):
    first_pass: Weights
    later_pass: Weights
    later_pass_count: int


WITH_DICTIONARY = Schedule(
    Weights(
        (-1.03, 1.0, -0.16, -0.97, 0.21, 0.23, 0.16, -3.15, 0.3, -0.17, 1.09, 0.93, 1.0),
        GapScores(-4.87, -0.7),
    ),
    Weights(
        (-1.04, 1.03, -0.11, -0.07, 0.18, 0.22, 0.05, -2.88, 0.21, -0.19, 0.64, 0.54, 1.0),
        GapScores(-4.49, -0.7),
    ),
    1,
)
WITHOUT_DICTIONARY = Schedule(
    Weights(
        (-0.53, 0.98, 0.11, -1.54, 0.19, 0.33, 0.21, -3.48, 0.56, -0.08, 1.6, 1.37, 1.0),
        GapScores(-5.77, -0.7),
    ),
    Weights(
        (-1.59, 1.17, -0.15, -0.08, 0.09, -0.1, 0.06, -3.32, 0.05, -0.07, 0.85, 0.82, 1.0),
        GapScores(-4.7, -0.7),
    ),
    2,
)

"""Posterior link probabilities for a batch of segment pairs.

`cells` has translation probabilities, shaped (generated words, pairs, generating words) and
padded with zeros.
"""

import numpy as np


def compute_ibm1_posteriors(
    cells: np.ndarray, null_probability: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    """Return the posteriors of IBM model 1. `null_probability` is that of a word having no link."""
    totals = cells @ np.ones(cells.shape[2], np.float32) + null_probability * lengths.astype(np.float32)
    return cells / totals[:, :, None]


def compute_hmm_posteriors(
    cells: np.ndarray, null_probability: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    """Return the posteriors of a hidden Markov model (Vogel, Ney and Tillmann, 1996).

    A word without a link leaves the position unchanged.
    """
    step_count, pair_count, width = cells.shape
    transitions = _build_transitions(width)
    position_mask = (np.arange(width) < lengths[:, None]).astype(np.float32)
    normalizer = 1 / (position_mask @ transitions.T)
    ones = np.ones(width, np.float32)
    posteriors, scale = np.empty_like(cells), np.empty((step_count, pair_count, 1), np.float32)
    null_probability = null_probability[:, :, None]

    forward = position_mask * transitions[0] * normalizer[:, :1]
    for step in range(step_count):
        np.multiply((forward * normalizer) @ transitions, cells[step], out=posteriors[step])
        forward *= null_probability[step]
        forward += posteriors[step]
        scale[step, :, 0] = 1 / (forward @ ones)
        forward *= scale[step]

    backward = position_mask.copy()
    for step in reversed(range(step_count)):
        backward *= scale[step]
        posteriors[step] *= backward
        backward = (backward * cells[step]) @ transitions.T * normalizer + backward * null_probability[step]
    return posteriors


def _build_transitions(width: int) -> np.ndarray:
    """Return the transition weight between each two positions. A step of +1 has the highest."""
    distance = np.arange(width) - np.arange(width)[:, None]
    weights = (1 + np.abs(distance - 1)) ** -1.4 * np.where(distance < 0, 0.8, 1)
    return (0.02 + np.where(distance == 0, 0.5, weights)).astype(np.float32)

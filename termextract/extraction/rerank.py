"""A new order for the undecided rows, learned from the user's decisions."""

from collections.abc import Sequence

import numpy as np

from termextract.extraction.termhood.network import sigmoid
from termextract.model.terms import TermTable
from termextract.text.hashing import get_string_lengths

_MAX_EXAMPLES = 150  # of each class; the cost grows with their number
_PRIOR_WEIGHT = 0.5  # of termhood, relative to the decisions
_NEWTON_STEPS = 6


def compute_rerank_scores(
    table: TermTable, accepted_rows: Sequence[int], rejected_rows: Sequence[int]
) -> np.ndarray:
    """Return a new score for every row; higher is better.

    Kernel logistic regression corrects termhood: a row rises when it resembles the accepted rows, in
    embedding or in form, and falls when it resembles the rejected rows.
    """
    accepted, rejected = (
        np.array(rows, np.intp)[:: len(rows) // _MAX_EXAMPLES + 1] for rows in (accepted_rows, rejected_rows)
    )
    decided = np.append(accepted, rejected)
    if not len(decided):
        return table.score
    termhood = table.termhood.clip(1e-4, 1 - 1e-4)
    logits = np.log(termhood / (1 - termhood))
    prior = _PRIOR_WEIGHT * (logits - logits[decided].mean())
    kernel = _compute_kernel(table, logits, decided)
    training_kernel, labels = kernel[decided], np.arange(len(decided)) < len(accepted)
    weights = np.zeros(len(decided))
    for _ in range(_NEWTON_STEPS):
        probability = sigmoid(prior[decided] + training_kernel @ weights)
        jacobian = (probability * (1 - probability))[:, None] * training_kernel + np.eye(len(decided))
        weights += np.linalg.solve(jacobian, labels - probability - weights)
    return prior + kernel @ weights.astype(np.float32)


def _compute_kernel(table: TermTable, logits: np.ndarray, decided: np.ndarray) -> np.ndarray:
    """Return (rows, decided): linear and RBF kernels on embedding and form, plus a constant for the bias."""
    has_capital = [term != term.lower() for term in table.term]
    sizes = np.log1p([table.frequency, get_string_lengths(table.term), table.word_count])
    form = np.array([logits, table.idf, *sizes, has_capital], np.float32).T
    form = (form - form.mean(0)) / (form.std(0) + 0.1)
    embeddings = table.embeddings.astype(np.float32)
    embeddings /= np.linalg.norm(embeddings, axis=1, keepdims=True) + 1e-6
    cosines, products, squares = embeddings @ embeddings[decided].T, form @ form[decided].T, (form**2).sum(1)
    form_similarity = np.exp((2 * products - squares[:, None] - squares[decided]) / 6)
    return 3 + 1.5 * cosines + 2 * np.exp(3 * (cosines - 1)) + 0.1 * products + 2 * form_similarity

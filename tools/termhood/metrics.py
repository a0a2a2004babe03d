"""Quality metrics of a model, on a set that it was not trained on."""

from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from termextract.app.extraction import extract_terms
from termextract.extraction.rerank import compute_rerank_scores
from termextract.extraction.termhood import network
from termextract.extraction.termhood.network import Model, sigmoid
from termextract.model.documents import Job
from termextract.model.options import Options
from termextract.model.request import ExtractionRequest
from termextract.model.terms import TermTable
from tools.termhood.datasets import LabelledSet, find_occurring_terms, normalize_term
from tools.termhood.fitting import fit_logistic_regression, rescale_network

EXCERPT_COUNT, DECISION_COUNT, MAX_ROW_COUNT = 3, 100, 10_000
MIN_CALIBRATED_LOGIT = -3  # most lower ones are the first stage's, which the calibration leaves alone
CUTOFFS = (0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5)
TERMHOOD_EDGES = (0, 0.03, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9, 1)


class Prediction(NamedTuple):
    """A text's ranked guesses: each row's term and each of its variants."""

    dataset: LabelledSet
    is_excerpt: bool
    logits: np.ndarray
    tfidf: np.ndarray
    is_hit: np.ndarray
    row_logits: np.ndarray
    is_row_hit: np.ndarray
    occurring_term_count: int
    review: dict[str, float]
    model: Model


def extract_table(dataset: LabelledSet, model: Model, options: Options) -> TermTable:
    """Run the product with `model` in place of the shipped one for the set's language."""
    load_shipped, own = network.load_model, dataset.language.definition
    with patch.object(network, "load_model", lambda other: model if other == own else load_shipped(other)):
        return extract_terms(ExtractionRequest(Job([dataset.document]), options)).table


def predict_terms(dataset: LabelledSet, model: Model, *, is_excerpt: bool = False) -> Prediction:
    options = Options(top=MAX_ROW_COUNT, min_freq=1, language=dataset.language.tag)
    table = extract_table(dataset, model, options)
    row_by_guess: dict[str, int] = {}
    for row, (term, variants) in enumerate(zip(table.term, table.variants, strict=True)):
        for form in (term, *variants):
            row_by_guess.setdefault(normalize_term(form), row)
    rows = np.array(list(row_by_guess.values()))
    is_hit = np.array([guess in dataset.terms for guess in row_by_guess])
    is_row_hit = np.bincount(rows, is_hit, len(table.term)) > 0
    termhood = table.termhood.clip(1e-6, 1 - 1e-6)
    logits = np.log(termhood / (1 - termhood))

    decided, rest = is_row_hit[:DECISION_COUNT], is_row_hit[DECISION_COUNT:500]
    scores = compute_rerank_scores(
        table.take(np.arange(500)), np.flatnonzero(decided), np.flatnonzero(~decided)
    )
    review = {
        "next 100": rest[:DECISION_COUNT].mean(),
        "re-ranked": rest[np.argsort(-scores[DECISION_COUNT:])[:DECISION_COUNT]].mean(),
    }
    terms = find_occurring_terms(dataset.listed_terms, dataset.document.text) if dataset.is_exhaustive else []
    term_count = len(set(map(normalize_term, terms)))
    return Prediction(
        dataset,
        is_excerpt,
        logits[rows],
        table.tfidf[rows],
        is_hit,
        logits,
        is_row_hit,
        term_count,
        review,
        model,
    )


def predict_set(dataset: LabelledSet, model: Model) -> list[Prediction]:
    """Return the prediction for the whole text and, if its list is exhaustive, those for excerpts."""
    excerpts = dataset.split_excerpts(EXCERPT_COUNT) if dataset.is_exhaustive else []
    return [
        predict_terms(dataset, model),
        *(predict_terms(part, model, is_excerpt=True) for part in excerpts),
    ]


def measure_ranking(prediction: Prediction, scale: float, offset: float) -> dict[str, float]:
    scores = sigmoid(scale * prediction.logits + offset) * prediction.tfidf
    is_hit = prediction.is_hit[np.argsort(-scores, kind="stable")]
    term_count = len(prediction.dataset.terms)
    return {
        "P@100": is_hit[:100].mean(),
        "R-precision": is_hit[:term_count].sum() / term_count,
    } | prediction.review


def fit_calibration(predictions: Sequence[Prediction]) -> tuple[float, float]:
    """Return the scale and offset that make the logits calibrated. Each text has the same total weight."""
    logits = np.concatenate([each.row_logits for each in predictions])
    labels = np.concatenate([each.is_row_hit for each in predictions])
    shares = [(1 / EXCERPT_COUNT if each.is_excerpt else 1) / each.is_row_hit.sum() for each in predictions]
    weights = np.repeat(shares, [len(each.row_logits) for each in predictions])
    weights[logits < MIN_CALIBRATED_LOGIT] = 0
    scale, offset = fit_logistic_regression(
        np.column_stack([logits, np.ones(len(logits))]), labels, weights, 0
    )
    return float(scale), float(offset)


def measure_default_list(prediction: Prediction, scale: float, offset: float) -> dict[str, float]:
    """Return the F1 of the product's default list, and of the unfiltered list at each of `CUTOFFS`."""
    dataset, model = prediction.dataset, prediction.model
    assert model.second is not None
    calibrated = model._replace(second=rescale_network(model.second, scale, offset))
    table = extract_table(dataset, calibrated, Options(language=dataset.language.tag))
    guesses = set(map(normalize_term, chain(table.term, *table.variants)))
    termhood = sigmoid(scale * prediction.logits + offset)
    lists = {"F1": np.array([guess in dataset.terms for guess in guesses])}
    lists |= {f"F1 at {cutoff}": prediction.is_hit[termhood >= cutoff] for cutoff in CUTOFFS}
    return {
        name: 2 * hits.sum() / (len(hits) + prediction.occurring_term_count) for name, hits in lists.items()
    }


def measure_calibration(predictions: Sequence[Prediction], scale: float, offset: float) -> dict[str, float]:
    """Return the fraction of terms among the rows of each termhood interval."""
    termhood = sigmoid(scale * np.concatenate([each.row_logits for each in predictions]) + offset)
    is_term = np.concatenate([each.is_row_hit for each in predictions])
    bands = {
        f"{low}-{high}": is_term[(termhood > low) & (termhood <= high)]
        for low, high in pairwise(TERMHOOD_EDGES)
    }
    return {name: hits.mean() if len(hits) else np.nan for name, hits in bands.items()}

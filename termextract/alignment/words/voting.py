"""Each occurrence of a term votes for the spans that translate it. Three linear models weight the votes."""

from functools import cache
from typing import NamedTuple

import numpy as np

from termextract.alignment.words.features import Features
from termextract.alignment.words.spans import CandidateSpans
from termextract.resources import RESOURCE_DIRECTORY

WEIGHTS_PATH = RESOURCE_DIRECTORY / "alignment-weights.npz"
MIN_STRONG_CONFIDENCE = 0.85


class ModelWeights(NamedTuple):
    span: np.ndarray  # which words translate the term in one sentence
    order: np.ndarray  # which phrase comes first
    confidence: np.ndarray  # whether a phrase is a translation at all


class VoteTally(NamedTuple):
    probability: np.ndarray  # one item for each span; those of an occurrence sum to 1
    # One item or column for each phrase
    votes: np.ndarray
    wins: np.ndarray  # occurrences where it has the highest probability
    mean_probability: np.ndarray  # over its spans
    rank_features: np.ndarray
    confidence_features: np.ndarray


@cache
def load_default_weights() -> ModelWeights:
    with np.load(WEIGHTS_PATH) as arrays:
        return ModelWeights(span=arrays["span"], order=arrays["order"], confidence=arrays["confidence"])


def tally_votes(
    spans: CandidateSpans, features: Features, sample_weights: np.ndarray, span_weights: np.ndarray
) -> VoteTally:
    """Return the votes. `sample_weights` is the number of occurrences that each sampled one represents."""
    odds = np.exp(span_weights @ features.span, dtype=np.float64)
    probability = odds / np.bincount(spans.occurrence, odds)[spans.occurrence]
    span_votes = probability * sample_weights[spans.occurrence] + 1e-12
    votes = np.bincount(spans.phrase, span_votes)

    def compute_means(*columns: np.ndarray) -> list[np.ndarray]:
        return [np.bincount(spans.phrase, span_votes * column) / votes for column in columns]

    mean_probability = votes / np.bincount(spans.phrase, sample_weights[spans.occurrence])
    shared_features = [np.log(votes), *compute_means(probability)]
    confidence_features = [
        np.ones(len(votes)),
        *shared_features,
        mean_probability,
        *compute_means(*features.context, *features.span),
    ]
    max_probability = np.zeros(len(sample_weights))
    np.maximum.at(max_probability, spans.occurrence, probability)
    wins = np.bincount(
        spans.phrase, (probability == max_probability[spans.occurrence]) * sample_weights[spans.occurrence]
    )
    return VoteTally(
        probability,
        votes,
        wins,
        mean_probability,
        np.array(shared_features + compute_means(*features.form)),
        np.array(confidence_features),
    )


def compute_confidence(tally: VoteTally, model: ModelWeights) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(model.confidence @ tally.confidence_features, -30, 30)))

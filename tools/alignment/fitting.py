"""Training of the three linear models of `alignment.words.voting`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from termextract.alignment.words.features import Features, compute_features
from termextract.alignment.words.occurrences import find_occurrences, sample_occurrences
from termextract.alignment.words.spans import CandidateSpans
from termextract.alignment.words.voting import ModelWeights, VoteTally, tally_votes
from tools.alignment.trials import Trial, normalize_translation


class TrainingSet(NamedTuple):
    is_damaged: bool
    spans: CandidateSpans
    features: Features
    sample_weights: np.ndarray  # one item for each occurrence
    terms: np.ndarray
    is_correct: np.ndarray  # one item for each phrase

    @property
    def phrase_terms(self) -> np.ndarray:
        return self.terms[self.spans.occurrence[self.spans.representative]]


def build_training_sets(trials: Sequence[Trial]) -> list[TrainingSet]:
    training_sets = []
    for damage, _, memory, answers in trials:
        occurrences = find_occurrences(memory, memory.source.rules.language.compute_term_keys(list(answers)))
        # `coverage` detects a missing word without weights.
        if damage == "word missing" or not len(occurrences.term):
            continue
        sampled_indexes, sample_weights = sample_occurrences(memory, occurrences)
        sampled_occurrences, target = occurrences.take(sampled_indexes), memory.target
        spans = CandidateSpans(memory, sampled_occurrences)
        features = compute_features(
            memory,
            sampled_occurrences,
            spans,
            sample_weights,
            np.bincount(occurrences.term)[sampled_occurrences.term],
        )
        expected = [set(map(normalize_translation, translations)) for translations in answers.values()]
        locations = (
            target.find_segments(spans.start),
            target.start[spans.start],
            target.end[spans.start + spans.length - 1],
        )
        is_span_correct = [
            normalize_translation(target.get_text(segment)[start:end]) in expected[term]
            for segment, start, end, term in zip(
                *locations, sampled_occurrences.term[spans.occurrence], strict=True
            )
        ]
        is_correct = np.bincount(spans.phrase, is_span_correct) > 0
        training_sets.append(
            TrainingSet(
                damage != "none", spans, features, sample_weights, sampled_occurrences.term, is_correct
            )
        )
    return training_sets


def fit_weights(training_sets: Sequence[TrainingSet]) -> ModelWeights:
    undamaged = [training_set for training_set in training_sets if not training_set.is_damaged]
    span = _fit_choice([_build_span_choices(training_set) for training_set in undamaged], penalty=0.002)
    tallies = [
        (
            training_set,
            tally_votes(training_set.spans, training_set.features, training_set.sample_weights, span),
        )
        for training_set in training_sets
    ]
    order = _fit_choice(
        [_build_order_choices(*pair) for pair in tallies if not pair[0].is_damaged], penalty=0.0003
    )
    return ModelWeights(span, order, _fit_confidence(tallies))


class _Choices(NamedTuple):
    """One item or row for each option. The options of a `group` compete."""

    features: np.ndarray
    group: np.ndarray
    is_correct: np.ndarray
    weight: np.ndarray  # of its group


def _build_span_choices(training_set: TrainingSet) -> _Choices:
    """Return the span options, weighted so that each term counts about once."""
    occurrence, is_correct = training_set.spans.occurrence, training_set.is_correct[training_set.spans.phrase]
    has_correct = np.bincount(
        training_set.terms, np.bincount(occurrence, is_correct, len(training_set.terms)) > 0
    )
    weight = np.maximum(has_correct[training_set.terms[occurrence]], 1) ** -0.8
    return _Choices(training_set.features.span.T, occurrence, is_correct, weight)


def _build_order_choices(training_set: TrainingSet, tally: VoteTally) -> _Choices:
    is_retained = tally.votes > 0.02
    return _Choices(
        tally.rank_features.T[is_retained],
        training_set.phrase_terms[is_retained],
        training_set.is_correct[is_retained],
        np.ones(is_retained.sum()),
    )


def _fit_choice(parts: Sequence[_Choices], penalty: float) -> np.ndarray:
    """Return softmax weights that maximize the probability of each group's correct options."""
    numbered = [part._replace(group=part.group + (index << 32)) for index, part in enumerate(parts)]
    features, group, is_correct, weight = map(np.concatenate, zip(*numbered, strict=True))
    has_correct = np.isin(group, group[is_correct])
    features, is_correct = features[has_correct].astype(np.float64), is_correct[has_correct]
    _, first, group = np.unique(group[has_correct], return_index=True, return_inverse=True)
    weight = weight[has_correct][first] / weight[has_correct][first].sum()
    penalties = penalty * np.maximum(features.std(axis=0), 0.3) ** 2

    def compute_loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(features @ weights)
        total, correct_total = np.bincount(group, odds), np.bincount(group, odds * is_correct)
        gradient = (odds / total[group] - odds * is_correct / correct_total[group]) * weight[group]
        return weight @ np.log(
            total / correct_total
        ) + penalties @ weights**2, gradient @ features + 2 * penalties * weights

    return minimize(compute_loss, np.zeros(features.shape[1]), jac=True, method="L-BFGS-B").x.astype(
        np.float32
    )


def _fit_confidence(tallies: Sequence[tuple[TrainingSet, VoteTally]]) -> np.ndarray:
    """Return logistic weights. Listed translations are the positive examples.

    The negative ones are the best phrases of damaged memories and the losing phrases of the others.
    A winning phrase that is not listed may be a synonym, so it is excluded.
    """
    rows, labels, weights = [], [], []
    for training_set, tally in tallies:
        terms = training_set.phrase_terms
        max_votes = np.zeros(terms.max(initial=0) + 1)
        np.maximum.at(max_votes, terms, tally.votes)
        is_retained = tally.votes >= 0.15
        if training_set.is_damaged:
            is_retained &= tally.votes >= 0.5 * max_votes[terms]
        else:
            is_retained &= training_set.is_correct | (tally.mean_probability < 0.5)
        rows.append(tally.confidence_features.T[is_retained, 1:])
        labels.append(training_set.is_correct[is_retained])
        weights.append(np.where(training_set.is_correct | training_set.is_damaged, 1, 0.3)[is_retained])
    features = np.concatenate(rows)
    scale = np.maximum(features.std(axis=0), 0.3)
    model = LogisticRegression(alpha=5, max_iter=1000)
    model.fit(features / scale, np.concatenate(labels), np.concatenate(weights))
    return np.append(model.intercept_, model.coef_[0] / scale).astype(np.float32)

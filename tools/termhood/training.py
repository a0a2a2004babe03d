"""Trains a language's termhood model, on features from the product's own code."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from termextract.extraction.termhood import screening
from termextract.extraction.termhood.cascade import map_cascade_batches
from termextract.extraction.termhood.features import Features, stack_features
from termextract.extraction.termhood.network import Model, Network
from termextract.languages.definition import Definition
from termextract.progress import Run
from tools.termhood.datasets import EXHAUSTIVE_SETS, LabelledSet, RowSet
from tools.termhood.fitting import Examples, average_networks, fit_logistic_regression, fit_network

UNIT_COUNT, EPOCH_COUNT = 48, 6  # of each member of the second stage
EXCERPT_COUNT = 4  # of each exhaustive public set, as examples of short jobs
SCREENING_RECALL = 0.8  # of once-only terms; the networks would reject most of the others too
# The features whose slope depends on the set, as (group, row): frequency, once only, capitals, one word
SET_FEATURES = (("dispersion", 0), ("dispersion", 5), ("case and number", 1), ("form", 0))


class ScreeningExamples(NamedTuple):
    table_indexes: np.ndarray  # a row each
    examples: Examples  # with the word features


def build_examples(
    dataset: LabelledSet, indexes: np.ndarray, singleton_rate: float
) -> tuple[np.ndarray, Examples]:
    """Return which of `indexes` are examples, and those without features. Once-only negatives are sampled."""
    count, is_term = dataset.extractor.candidates.frequency[indexes], dataset.is_term[indexes]
    is_row_set = isinstance(dataset, RowSet)
    rate = np.where(is_term | (count > 1) | is_row_set, 1, singleton_rate)
    kept = np.flatnonzero(
        (np.random.default_rng(0).random(len(indexes)) < rate) & dataset.is_labelled[indexes]
    )
    weights, labels = (np.sqrt(1 + np.log(count)) / rate)[kept], is_term[kept]
    weights *= (1 + weights[labels].sum()) ** -0.25  # a long list counts for more, but not in proportion
    return kept, Examples(np.empty(0), labels, weights, dataset.name, dataset.is_exhaustive)


def get_group_names(features: Features) -> list[str]:
    """Return the group of each row of `stack_features(features)`."""
    return [name for name, group in features.items() for values in group for _ in np.atleast_2d(values)]


class Trainer:
    """Computes the features of `sets` once, and trains models on any of them."""

    def __init__(self, sets: Sequence[LabelledSet], definition: Definition) -> None:
        self.definition = definition
        self._screening_examples = [
            self._build_screening_examples(each) for each in sets if each.is_exhaustive
        ]
        sets = [
            *sets,
            *(
                part
                for each in sets
                if each.name in EXHAUSTIVE_SETS
                for part in each.split_excerpts(EXCERPT_COUNT)
            ),
        ]
        self.first_groups = get_group_names(
            sets[0].extractor.compute_features(np.zeros(1, np.intp), definition)
        )
        self.second_groups: list[str] = []
        self._first_examples = list(map(self._build_first_examples, sets))
        # The second stage always learns from the candidates that this network retains.
        self._first = self._fit_first_network(())
        self._second_examples = list(map(self._build_second_examples, sets))

    def train(
        self, *, members: int, held_out: Collection[str] = (), excluded_groups: Collection[str] = ()
    ) -> Model:
        """Return a model trained without the sets named in `held_out`, and without `excluded_groups`."""
        first = (
            self._fit_first_network(held_out, excluded_groups) if held_out or excluded_groups else self._first
        )
        examples = [each for each in self._second_examples if each.set_name not in held_out]
        mask = ~np.isin(self.second_groups, list(excluded_groups))
        fitted = [
            fit_network(
                examples,
                mask,
                set_columns=self._get_set_columns(),
                units=UNIT_COUNT,
                epochs=EPOCH_COUNT,
                seed=seed,
            )
            for seed in range(members)
        ]
        return Model(first, average_networks(fitted), self._fit_screening_weights(held_out))

    def _get_set_columns(self) -> list[int]:
        return [self.first_groups.index(group) + row for group, row in SET_FEATURES]

    def _fit_first_network(self, held_out: Collection[str], excluded_groups: Collection[str] = ()) -> Network:
        examples = [each for each in self._first_examples if each.set_name not in held_out]
        mask = ~np.isin(self.first_groups, list(excluded_groups))
        return Network(
            fit_network(examples, mask, set_columns=self._get_set_columns(), units=32, epochs=3, seed=0)
        )

    def _fit_screening_weights(self, held_out: Collection[str]) -> np.ndarray:
        parts = [each for each in self._screening_examples if each.examples.set_name not in held_out]
        table_indexes = np.concatenate([each.table_indexes for each in parts])
        word_features, labels = (
            np.concatenate([getattr(each.examples, field) for each in parts])
            for field in ("features", "labels")
        )
        used, columns = np.unique(table_indexes, return_inverse=True)
        indicators = np.zeros((len(labels), len(used)), np.float32)
        np.put_along_axis(indicators, columns, 1, 1)
        scale = np.append(np.ones(len(used)), 1 / (word_features.std(0) + 0.3)).astype(np.float32)
        features = np.hstack([indicators, word_features]) * scale
        coefficients = fit_logistic_regression(features, labels, np.ones(len(labels)), 1e-4)
        weights = np.zeros(screening.TABLE_WEIGHT_COUNT + word_features.shape[1], np.float32)
        weights[np.append(used, np.arange(screening.TABLE_WEIGHT_COUNT, len(weights)))] = coefficients * scale
        # Every candidate has one weight of the last table, so that table takes the threshold.
        threshold = np.quantile((features @ coefficients)[labels], 1 - SCREENING_RECALL)
        weights[table_indexes[:, -1].min() : screening.TABLE_WEIGHT_COUNT] -= threshold
        return weights

    def _get_own_candidates(self, dataset: LabelledSet) -> np.ndarray:
        indexes = np.flatnonzero(dataset.extractor.candidates.is_well_formed)
        return dataset.extractor.group_by_language(indexes)[self.definition]

    def _build_screening_examples(self, dataset: LabelledSet) -> ScreeningExamples:
        extractor, indexes = dataset.extractor, self._get_own_candidates(dataset)
        indexes = indexes[extractor.candidates.frequency[indexes] == 1]
        kept, examples = build_examples(dataset, indexes, 0.06)
        first, length = extractor.candidates.first[indexes[kept]], extractor.candidates.length[indexes[kept]]
        by_token = extractor.word_features[extractor.tokens.word_index]
        sums = np.vstack([np.zeros_like(by_token[0]), by_token.cumsum(0, dtype=float)])
        features = np.hstack(
            [by_token[first], by_token[first + length - 1], sums[first + length] - sums[first]],
            dtype=np.float32,
        )
        table_indexes = np.column_stack(screening.get_table_indexes(extractor, first, length))
        return ScreeningExamples(table_indexes, examples._replace(features=features))

    def _build_first_examples(self, dataset: LabelledSet) -> Examples:
        indexes = self._get_own_candidates(dataset)
        kept, examples = build_examples(dataset, indexes, 0.12)
        features = stack_features(dataset.extractor.compute_features(indexes[kept], self.definition))
        return examples._replace(features=np.ascontiguousarray(features.T))

    def _build_second_examples(self, dataset: LabelledSet) -> Examples:
        indexes, columns = [], []
        batches = map_cascade_batches(
            lambda *batch: batch, dataset.extractor, dataset.split_candidates(), lambda _: self._first, Run()
        )
        for result, second_input in batches:
            if second_input and result.definition == self.definition:
                features = second_input.features
                indexes.append(result.indexes[result.retained])
                columns.append(stack_features(features))
                self.second_groups = self.first_groups + get_group_names(features)[len(self.first_groups) :]
        kept, examples = build_examples(dataset, np.concatenate(indexes), 0.4)
        return examples._replace(features=np.ascontiguousarray(np.hstack(columns)[:, kept].T))

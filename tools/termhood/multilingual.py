"""Training examples and measurements for the model that the other languages share."""

from collections.abc import Mapping, Sequence
from itertools import batched
from pathlib import Path
from typing import NamedTuple, override
from unittest.mock import patch

import numpy as np

from termextract.extraction import pipeline
from termextract.extraction.candidates import find_candidates
from termextract.extraction.listed import hash_listed_terms
from termextract.extraction.termhood import network
from termextract.extraction.termhood.extractors import create_feature_extractor
from termextract.extraction.termhood.features import stack_features
from termextract.formats.reading import text_document
from termextract.languages.base import Language
from termextract.languages.en.word_keys import compute_word_key
from termextract.languages.generic import Generic
from termextract.languages.multilingual import MultilingualDefinition
from termextract.languages.registry import UNDETERMINED, get_language
from termextract.model.documents import Job
from termextract.model.options import DEFAULT_WORD_RANGE, Options
from termextract.model.request import ExtractionRequest, WordLists
from termextract.progress import Run
from termextract.text.tokens import Tokens
from tools.termhood.datasets import normalize_term
from tools.termhood.fitting import Examples, average_networks
from tools.termhood.joint_fitting import fit_networks

UNIT_COUNT, EPOCH_COUNT = 48, 4
_MAX_EXAMPLE_COUNTS = (2_500, 2_500, 1_500)  # of one text: terms, repeated non-terms, other non-terms
_EXCERPT_LENGTHS = (3_000, 9_000, 9_000, 30_000)


class GenericWithoutTables(Generic):
    @override
    def look_up_frequencies(self, vocabulary: object) -> None:
        return None


class TrainingEnglish(MultilingualDefinition):
    """English as the shared model sees it, so that its many labelled sets add to the training data."""

    subtag = "en"
    lexicon_directory = get_language(subtag).definition.lexicon_directory

    @override
    def compute_word_key(self, surface_form: str) -> str:
        return compute_word_key(surface_form)

    @override
    def tag_tokens(self, tokens: Tokens) -> np.ndarray:
        return TRAINING_ENGLISH.look_up_entries(tokens.hashes)["tag"][tokens.word_index]


WITHHELD_LANGUAGE = Language(UNDETERMINED, (GenericWithoutTables(),))
TRAINING_ENGLISH = Language("en", (TrainingEnglish(),))


class Dataset(NamedTuple):
    name: str
    language: Language
    text: str
    terms: list[str]

    @classmethod
    def read(cls, directory: Path) -> Dataset:
        text = text_document((directory / "text.txt").read_text("utf-8"), directory.name).text
        terms = (directory / "terms.txt").read_text("utf-8").splitlines()
        return cls(directory.name, get_language(directory.name.partition("-")[0]), text, terms)

    def split_excerpts(self, lengths: Sequence[int]) -> list[Dataset]:
        """Return evenly spaced excerpts, each with the terms whose text it contains."""
        starts = np.linspace(0, len(self.text) - max(lengths), len(lengths) + 2, dtype=int)[1:-1]
        texts = [self.text[start : start + length] for start, length in zip(starts, lengths, strict=True)]
        return [
            self._replace(text=text, terms=[term for term in self.terms if term.lower() in lowered])
            for text, lowered in zip(texts, map(str.lower, texts), strict=True)
        ]

    def build_examples(self, weight: float = 1) -> Examples:
        """Return the examples of the whole text and of its excerpts. `weight` is relative to other sets."""
        excerpts = self.split_excerpts(_EXCERPT_LENGTHS) if len(self.text) > 2 * max(_EXCERPT_LENGTHS) else []
        parts = [self._sample_examples(self.text, 1 if excerpts else 0.15)]
        parts += [self._sample_examples(excerpt.text, 0.25) for excerpt in excerpts]
        features, labels, weights = map(np.concatenate, zip(*(part[:3] for part in parts), strict=True))
        return Examples(features, labels, weight * weights * (1 + weights[labels].sum()) ** -0.5)

    def list_guesses(self, model: network.Network, options: Options) -> list[str]:
        """Return the normalized terms and variants that the product lists with `model`."""
        with (
            patch.object(network, "load_model", return_value=network.Model(model, None)),
            patch.object(pipeline, "get_language", return_value=self.language),
        ):
            request = ExtractionRequest(Job([text_document(self.text, self.name)]), options)
            table = pipeline.run_pipeline(
                request, WordLists(), language=self.language.tag, reference=None, notices=(), run=Run()
            ).table
        forms = (
            form
            for term, variants in zip(table.term, table.variants, strict=True)
            for form in (term, *variants)
        )
        return list(dict.fromkeys(map(normalize_term, forms)))

    def measure_precisions(self, model: network.Network) -> tuple[float, float]:
        """Return P@100 and R-precision."""
        expected = set(map(normalize_term, self.terms))
        hits = [
            guess in expected
            for guess in self.list_guesses(model, Options(top=len(expected) + 100, min_freq=1))
        ]
        return sum(hits[:100]) / 100, sum(hits[: len(expected)]) / len(expected)

    def measure_default_list(self, model: network.Network) -> float:
        """Return the F1 of the list with no options."""
        actual, expected = set(self.list_guesses(model, Options())), set(map(normalize_term, self.terms))
        return 2 * len(actual & expected) / max(len(actual) + len(expected), 1)

    def _sample_examples(self, text: str, size_factor: float) -> Examples:
        language, empty = self.language, np.empty(0, np.intp)
        vocabulary = language.build_vocabulary(language.tokenize(text))
        candidates = find_candidates(
            vocabulary,
            language,
            min_frequency=1,
            max_words=DEFAULT_WORD_RANGE[1],
            listed_spans=(empty, empty),
            run=Run(),
        )
        is_term = np.isin(candidates.hashes, hash_listed_terms(self.terms, language))
        stratum = np.where(is_term, 0, np.where(candidates.frequency > 1, 1, 2))
        importance = (1 + np.log(candidates.frequency)) * candidates.is_well_formed
        scales = size_factor * np.array(_MAX_EXAMPLE_COUNTS) / np.bincount(stratum, importance**2, 3).clip(1)
        rate = (scales[stratum] * importance**2).clip(max=1)
        indexes = np.flatnonzero(np.random.default_rng(0).random(len(rate)) < rate)
        extractor = create_feature_extractor(vocabulary, candidates, language)
        features = stack_features(extractor.compute_features(indexes, language.definition)).T
        return Examples(features, is_term[indexes], importance[indexes] / rate[indexes])


def train_models(
    examples: Mapping[str, Sequence[Examples]], excluded_names: Sequence[str | None], member_count: int
) -> list[network.Network]:
    """Return a model for each of `excluded_names`, fitted to the labels of all the other sets."""
    names = [name for name, parts in examples.items() for _ in parts]
    is_included = np.array([[name != excluded for excluded in excluded_names] for name in names])
    members = fit_networks(
        [part for parts in examples.values() for part in parts],
        is_included.repeat(member_count, 1),
        unit_count=UNIT_COUNT,
        epoch_count=EPOCH_COUNT,
    )
    return [average_networks(group) for group in batched(members, member_count, strict=True)]

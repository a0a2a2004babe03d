"""Labelled sets: a directory named <subtag>-…, or bi-… for bilingual Chinese, with text.txt and terms.txt."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from termextract.extraction.candidates import find_candidates
from termextract.extraction.listed import hash_listed_terms
from termextract.extraction.termhood.embeddings import truncate_hashes
from termextract.extraction.termhood.features import FeatureExtractor
from termextract.formats.reading import text_document
from termextract.languages.registry import get_language
from termextract.model.options import DEFAULT_WORD_RANGE, get_default_min_freq
from termextract.progress import Run
from tools.termhood.rows import LabelledRows, load_labelled_rows

OWN_SET_DIRECTORY = Path(__file__).resolve().parents[1] / "labelled"
# The public sets whose annotators marked every term
EXHAUSTIVE_SETS = frozenset(
    {"en-blockchain", "en-compling", "en-corruption", "en-dressage", "en-wind"}
    | {"zh-hans-compsci-dev", "zh-hans-tcm-leaflets", "zh-hant-medicine-wiki"}
)
EXCERPT_LENGTHS = {"zh": 3_000, "en": 9_000}


def normalize_term(term: str) -> str:
    return re.sub(r"\s+", "", unicodedata.normalize("NFKC", term).lower())


def get_set_subtag(name: str) -> str:
    prefix = name.partition("-")[0]
    return "zh" if prefix == "bi" else prefix


class LabelledSet:
    """A text and its terms. A candidate that is not among them is a negative example."""

    def __init__(self, name: str, text: str, terms: Sequence[str], *, is_own: bool = False) -> None:
        self.name, self.listed_terms, self.is_own = name, terms, is_own
        self.language = get_language(get_set_subtag(name))
        self.is_exhaustive = is_own or name in EXHAUSTIVE_SETS
        self.is_measured = not is_own and not name.startswith("bi-")
        self.document = text_document(text, name)
        self.terms = set(map(normalize_term, terms))

    @cached_property
    def extractor(self) -> FeatureExtractor:
        vocabulary = self.language.build_vocabulary(self.language.tokenize(self.document.text))
        empty = np.empty(0, np.intp)
        candidates = find_candidates(
            vocabulary,
            self.language,
            min_frequency=1,
            max_words=DEFAULT_WORD_RANGE[1],
            listed_spans=(empty, empty),
            run=Run(),
        )
        return FeatureExtractor(vocabulary, candidates, self.language)

    @cached_property
    def is_term(self) -> np.ndarray:
        return np.isin(self.extractor.candidates.hashes, hash_listed_terms(self.listed_terms, self.language))

    @cached_property
    def is_labelled(self) -> np.ndarray:
        return self.extractor.candidates.is_well_formed

    def split_candidates(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the indexes of the candidates that determine the topic, and of the rarer ones."""
        candidates = self.extractor.candidates
        is_core = candidates.frequency >= get_default_min_freq(len(self.document.text))
        core, others = (np.flatnonzero(candidates.is_well_formed & each) for each in (is_core, ~is_core))
        return core, others

    def split_excerpts(self, count: int) -> list[LabelledSet]:
        """Return evenly spaced excerpts, each with the terms that occur in it."""
        text, length = self.document.text, EXCERPT_LENGTHS[self.language.tag]
        starts = np.linspace(0, len(text) - length, count + 2, dtype=int)[1:-1]
        excerpts = [text[start : start + length] for start in starts]
        return [
            LabelledSet(self.name, excerpt, find_occurring_terms(self.listed_terms, excerpt))
            for excerpt in excerpts
        ]


class RowSet(LabelledSet):
    """A text of which only some candidates are labelled: the product's own first rows."""

    def __init__(self, rows: LabelledRows) -> None:
        super().__init__(rows.name, rows.text, ())
        self.is_measured = False
        hashes = truncate_hashes(self.extractor.candidates.hashes)
        self.is_term = np.isin(hashes, rows.terms)
        self.is_labelled = self.is_term | np.isin(hashes, rows.scraps)


def find_occurring_terms(terms: Sequence[str], text: str) -> list[str]:
    lowered = unicodedata.normalize("NFKC", text).lower()
    return [
        term
        for term in terms
        if term.lower() in lowered
        and (not term.isascii() or re.search(rf"(?<![a-z0-9]){re.escape(term.lower())}(?![a-z0-9])", lowered))
    ]


def load_sets(directory: Path, subtag: str) -> list[LabelledSet]:
    """Return the sets of the language `subtag`: those in `directory`, our texts, and the labelled rows."""
    sets = [
        LabelledSet(
            path.parent.name,
            path.with_name("text.txt").read_text("utf-8"),
            path.read_text("utf-8").splitlines(),
            is_own=parent == OWN_SET_DIRECTORY,
        )
        for parent in (directory, OWN_SET_DIRECTORY)
        for path in sorted(parent.glob("*/terms.txt"))
        if get_set_subtag(path.parent.name) == subtag
    ]
    return sets + [
        RowSet(rows) for rows in load_labelled_rows(directory) if get_set_subtag(rows.name) == subtag
    ]

"""The result of an extraction: columns for speed, and rows on demand."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, NamedTuple

import numpy as np

from termextract.errors import Message
from termextract.model.documents import Job, find_sentence_span
from termextract.model.options import Options, RankOrder
from termextract.model.request import ExtractionRequest
from termextract.model.suggestions import Suggestion, SuggestionSet

Status = Literal["undecided", "accepted", "rejected"]
Category = Literal["term", "person", "location", "organization", "other_name"]

MIN_LIKELY_TERMHOOD = 0.2  # the threshold of the "likely terms" filter


@dataclass(kw_only=True)
class Term:
    """One row, as it is printed and exported."""

    term: str
    variants: list[str] = field(default_factory=list)
    frequency: int = 0
    doc_freq: int | None = None
    tf: float = 0.0
    idf: float = 0.0
    tfidf: float = 0.0
    termhood: float = 0.0
    score: float = 0.0
    log_likelihood: float | None = None
    chi_square: float | None = None
    context: str = ""
    file: str = ""  # the document that `context` is from
    full_form: str | None = None  # of an abbreviation that the text defines
    abbreviation: str | None = None
    suggestions: list[Suggestion] = field(default_factory=list)
    forbidden: list[str] = field(default_factory=list)  # translations that an attached file forbids
    category: Category = "term"
    definition: str | None = None
    status: Status = "undecided"
    translation: str = ""  # the preferred one
    synonyms: list[str] = field(default_factory=list)  # the other translations
    note: str = ""


@dataclass(kw_only=True)
class TermTable:
    """Every field has one item per row. Without a corpus, the four corpus columns are NaN."""

    key: list[str]  # shared by all surface forms of a term: see `Language.compute_term_keys`
    term: list[str]
    variants: list[tuple[str, ...]]
    category: list[Category]
    definition: list[str]  # the job's defining sentence, or empty
    word_count: np.ndarray
    frequency: np.ndarray
    doc_freq: np.ndarray
    corpus_freq: np.ndarray
    tf: np.ndarray
    idf: np.ndarray
    tfidf: np.ndarray
    termhood: np.ndarray
    score: np.ndarray
    log_likelihood: np.ndarray
    chi_square: np.ndarray
    example_span: np.ndarray  # (rows, 2): start and end of the occurrence with the best sentence
    embeddings: np.ndarray  # (rows, n) float16: the features for re-ranking
    spans: np.ndarray  # (start, end) of all occurrences, grouped by row

    def __post_init__(self) -> None:
        self._first_span = np.cumsum(self.frequency) - self.frequency

    @classmethod
    def create_empty(cls) -> TermTable:
        columns: dict[str, Any] = {
            column.name: np.empty(0) if column.type is np.ndarray else [] for column in fields(cls)
        }
        columns |= dict.fromkeys(("word_count", "frequency"), np.empty(0, np.intp))
        columns |= dict.fromkeys(("example_span", "spans"), np.empty((0, 2), np.int32))
        columns["embeddings"] = np.empty((0, 0), np.float16)
        return cls(**columns)

    def create_absent_rows(self, term_by_key: Mapping[str, str]) -> TermTable:
        """Return rows with frequency 0, whose arrays have the types and shapes of this table's."""
        row_count = len(term_by_key)
        columns: dict[str, Any] = {
            name: np.zeros((row_count, *column.shape[1:]), column.dtype)
            if isinstance(column, np.ndarray)
            else [""] * row_count
            for name, column in self._get_columns().items()
        }
        columns |= {
            "key": list(term_by_key),
            "term": list(term_by_key.values()),
            "variants": [()] * row_count,
            "category": ["term"] * row_count,
        }
        return TermTable(**columns, spans=self.spans[:0])

    def get_rank_column(self, rank: RankOrder) -> np.ndarray:
        return {
            "score": self.score,
            "tfidf": self.tfidf,
            "frequency": self.frequency,
            "log-likelihood": self.log_likelihood,
            "chi-square": self.chi_square,
        }[rank]

    def __len__(self) -> int:
        return len(self.key)

    def get_occurrences(self, row: int) -> np.ndarray:
        """Return the (start, end) offsets in the job's text, in order."""
        first = self._first_span[row]
        return self.spans[first : first + self.frequency[row]]

    def take(self, rows: Sequence[int] | np.ndarray) -> TermTable:
        rows = np.asarray(rows, np.intp)
        columns: dict[str, Any] = {
            name: [column[row] for row in rows.tolist()] if isinstance(column, list) else column[rows]
            for name, column in self._get_columns().items()
        }
        span_indexes = concatenate_ranges(self._first_span[rows], self.frequency[rows])
        return TermTable(**columns, spans=self.spans[span_indexes])

    def __add__(self, other: TermTable) -> TermTable:
        if not len(self) or not len(other):
            return self if len(self) else other
        others = other._get_columns()
        columns: dict[str, Any] = {
            name: column + others[name]
            if isinstance(column, list)
            else np.concatenate([column, others[name]])
            for name, column in self._get_columns().items()
        }
        return TermTable(**columns, spans=np.concatenate([self.spans, other.spans]))

    def _get_columns(self) -> dict[str, Any]:
        """Return the fields that have one item per row."""
        return {column.name: getattr(self, column.name) for column in fields(self) if column.name != "spans"}


class ReferenceInfo(NamedTuple):
    name: str
    documents: int
    words: int


@dataclass(frozen=True, kw_only=True)
class Extraction:
    """The result of `request`."""

    request: ExtractionRequest
    language: str  # a tag such as zh-Hans or de; the user's own if given; und if not identified
    target_language: str
    words: int  # the job's running words
    max_word_frequency: int
    reference: ReferenceInfo | None
    norm: float  # the divisor of tf × idf
    candidate_count: int  # rows before truncation to `top`
    notices: list[Message]  # of the documents, the skipped files, the word lists and the corpus
    table: TermTable
    known_keys: frozenset[str] = frozenset()  # the rows that are terms of `options.known`
    suggestion_set: SuggestionSet = field(default_factory=SuggestionSet)

    @property
    def job(self) -> Job:
        return self.request.job

    @property
    def options(self) -> Options:
        return self.request.options

    def add_suggestions(self, suggestion_set: SuggestionSet) -> Extraction:
        """Return a copy with `suggestion_set` and its notices."""
        notices = list(dict.fromkeys(self.notices + suggestion_set.notices))
        return replace(self, suggestion_set=suggestion_set, notices=notices)

    @property
    def terms(self) -> list[Term]:
        return list(self._iter_terms(slice(None)))

    def build_term(self, row: int) -> Term:
        return next(self._iter_terms(slice(row, row + 1)))

    def _iter_terms(self, rows: slice) -> Iterator[Term]:
        table, text, suggestion_set = self.table, self.job.text, self.suggestion_set
        has_reference = self.reference is not None
        scores = (table.tf, table.idf, table.tfidf, table.termhood, table.score)
        keyness = (table.doc_freq, table.log_likelihood, table.chi_square)
        for row, (start, end), frequency, (tf, idf, tfidf, termhood, score), corpus_values in zip(
            range(len(table))[rows],
            table.example_span[rows].tolist(),
            table.frequency[rows].tolist(),
            zip(*(column[rows].tolist() for column in scores), strict=True),
            zip(*(column[rows].tolist() for column in keyness), strict=True),
            strict=True,
        ):
            key = table.key[row]
            sentence_start, sentence_end = find_sentence_span(text, start, end)
            suggestions = suggestion_set.suggestions.get(key, [])
            accepts_suggestion = suggestions and self.options.accept_suggestions and not suggestions[0].weak
            yield Term(
                term=table.term[row],
                variants=list(table.variants[row]),
                frequency=frequency,
                doc_freq=int(corpus_values[0]) if has_reference else None,
                tf=float(tf),
                idf=float(idf),
                tfidf=float(tfidf),
                termhood=termhood,
                score=score,
                log_likelihood=corpus_values[1] if has_reference else None,
                chi_square=corpus_values[2] if has_reference else None,
                context=text[sentence_start:sentence_end].strip(),
                file=self.job.get_document(start).path,
                full_form=suggestion_set.full_forms.get(key),
                abbreviation=suggestion_set.abbreviations.get(key),
                suggestions=suggestions,
                forbidden=suggestion_set.forbidden.get(key, []),
                category=table.category[row],
                definition=suggestion_set.definitions.get(key) or table.definition[row] or None,
                translation=suggestions[0].text if accepts_suggestion else "",
            )


def make_key_unique(key: str, used_keys: Container[str]) -> str:
    """Append apostrophes to `key` until it is not in `used_keys`."""
    while key in used_keys:
        key += "'"
    return key


def concatenate_ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Return the concatenation of `range(start, start + length)` for each pair."""
    return np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())

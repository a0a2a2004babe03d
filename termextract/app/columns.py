"""The columns of the term table. To add one, define it here and list it in `COLUMNS`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import override

import numpy as np

from termextract.app.review import Review
from termextract.app.reviewed_rows import ACCEPTED, REJECTED, UNDECIDED, ReviewedRows
from termextract.errors import Message
from termextract.languages.registry import get_language
from termextract.model.documents import find_sentence_span
from termextract.model.review import Decision
from termextract.model.terms import Category, Extraction, TermTable

STATUS_LABELS = {
    UNDECIDED: Message("Undecided"),
    ACCEPTED: Message("Accepted"),
    REJECTED: Message("Rejected"),
}
CATEGORY_LABELS: dict[Category, Message] = {
    "term": Message("Term"),
    "person": Message("Person"),
    "location": Message("Location"),
    "organization": Message("Organization"),
    "other_name": Message("Other name"),
}


@dataclass(frozen=True, eq=False, kw_only=True)
class Column(ABC):
    name: str  # stored in the `hidden_columns` setting
    title: Message
    tooltip: Message
    width: int  # in digit widths
    is_hidden_by_default: bool = False
    requires_corpus: bool = False

    @abstractmethod
    def format_cell(self, rows: ReviewedRows, row: int) -> str | Message:
        """Return the cell's text, or a `Message` if it depends on the interface language."""

    @abstractmethod
    def compute_sort_keys(self, rows: ReviewedRows) -> np.ndarray:
        """Return one number per row. NaN sorts last in both directions."""

    def has_content(self, rows: ReviewedRows) -> bool:
        """Return whether the column is worth its width. If not, it is hidden until the user asks for it."""
        return True


class StatusColumn(Column):
    @override
    def format_cell(self, rows: ReviewedRows, row: int) -> Message:
        return STATUS_LABELS[rows.status[row]]

    @override
    def compute_sort_keys(self, rows: ReviewedRows) -> np.ndarray:
        return np.select([rows.status == ACCEPTED, rows.status == UNDECIDED], [0, 1], default=2)


class TermColumn(Column):
    @override
    def format_cell(self, rows: ReviewedRows, row: int) -> str:
        return rows.table.term[row]

    @override
    def compute_sort_keys(self, rows: ReviewedRows) -> np.ndarray:
        return get_language(rows.extraction.language).compute_collation_ranks(rows.table.term)


class CategoryColumn(Column):
    @override
    def format_cell(self, rows: ReviewedRows, row: int) -> Message:
        return CATEGORY_LABELS[rows.get_category(row)]

    @override
    def compute_sort_keys(self, rows: ReviewedRows) -> np.ndarray:
        ranks = {category: rank or np.nan for rank, category in enumerate(CATEGORY_LABELS)}
        return np.array([ranks[category] for category in rows.list_categories()])

    @override
    def has_content(self, rows: ReviewedRows) -> bool:
        return rows.list_categories().count("term") < len(rows.table)


class ExampleColumn(Column):
    @override
    def format_cell(self, rows: ReviewedRows, row: int) -> str:
        return "".join(self.split_sentence(rows, row))

    @override
    def compute_sort_keys(self, rows: ReviewedRows) -> np.ndarray:
        return rows.table.example_span[:, 0]

    def split_sentence(self, rows: ReviewedRows, row: int) -> tuple[str, str, str]:
        """Return the example sentence as (text before the term, term, text after the term)."""
        span = rows.get_example_span(row)
        if span is None:
            return "", "", rows.get_decision(row).context
        text = rows.extraction.job.text
        start, end = span
        sentence_start, sentence_end = find_sentence_span(text, start, end)
        return text[sentence_start:start].lstrip(), text[start:end], text[end:sentence_end]


@dataclass(frozen=True, eq=False, kw_only=True)
class NumberColumn(Column):
    get_values: Callable[[TermTable], np.ndarray]
    number_format: str
    fraction_format: str = ""  # overrides `number_format` if all values are below 1
    requires_occurrences: bool = True  # the cell is empty if the term's frequency is 0

    @override
    def format_cell(self, rows: ReviewedRows, row: int) -> str:
        values = self.get_values(rows.table)
        value = float(values[row])
        if np.isnan(value) or (self.requires_occurrences and not rows.table.frequency[row]):
            return ""
        if self.fraction_format and abs(value) < 1 and values.max() < 1:
            return format(value, self.fraction_format)
        return format(value, self.number_format)

    @override
    def compute_sort_keys(self, rows: ReviewedRows) -> np.ndarray:
        return self.get_values(rows.table)


@dataclass(frozen=True, eq=False, kw_only=True)
class EditableColumn(Column):
    """A text field of `Decision`. `name` also identifies it to `Review.edit_cells` and `Review.set_draft`."""

    get_text: Callable[[Decision], str]
    set_text: Callable[[Review, Sequence[int], str], None]
    get_language_tag: Callable[[Extraction], str] = lambda extraction: extraction.language  # for collation

    @override
    def format_cell(self, rows: ReviewedRows, row: int) -> str:
        return self.get_text(rows.get_decision(row))

    @override
    def compute_sort_keys(self, rows: ReviewedRows) -> np.ndarray:
        texts = self.get_texts_by_row(rows)
        language = get_language(self.get_language_tag(rows.extraction))
        sort_keys = np.full(len(rows.table), np.nan)
        sort_keys[list(texts)] = language.compute_collation_ranks(list(texts.values()))
        return sort_keys

    def get_texts_by_row(self, rows: ReviewedRows) -> dict[int, str]:
        """Return the text of each non-empty cell."""
        return {
            rows.row_by_key[key]: text
            for key, decision in rows.decisions.items()
            if (text := self.get_text(decision))
        }


class DefinitionColumn(EditableColumn):
    """It shows the extracted or attached definition until the user edits it."""

    @override
    def format_cell(self, rows: ReviewedRows, row: int) -> str:
        return rows.get_definition(row)

    @override
    def get_texts_by_row(self, rows: ReviewedRows) -> dict[int, str]:
        return rows.list_definitions()

    @override
    def has_content(self, rows: ReviewedRows) -> bool:
        return bool(rows.list_definitions())


STATUS = StatusColumn(
    name="status",
    title=Message("Status"),
    tooltip=Message("Accepted, rejected or undecided. Click to accept."),
    width=4,
)
TERM = TermColumn(
    name="term",
    title=Message("Term"),
    tooltip=Message("The term as the documents most often spell it."),
    width=22,
)
TRANSLATION = EditableColumn(
    name="translation",
    title=Message("Translation"),
    tooltip=Message("Just start typing. A translation accepts the term."),
    width=36,
    get_text=lambda decision: decision.translation_text,
    set_text=Review.set_translation,
    get_language_tag=lambda extraction: extraction.target_language,
)
FREQUENCY = NumberColumn(
    name="frequency",
    title=Message("Frequency"),
    tooltip=Message("How often the term occurs in the documents, inside longer terms too."),
    width=6,
    get_values=lambda table: table.frequency,
    number_format=",.0f",
    requires_occurrences=False,
)
SCORE = NumberColumn(
    name="score",
    title=Message("Score"),
    tooltip=Message("Termhood × TF-IDF. The best candidates score highest."),
    width=13,
    is_hidden_by_default=True,
    get_values=lambda table: table.score,
    number_format=".1f",
    fraction_format="#.2g",
)
TF = NumberColumn(
    name="tf",
    title=Message("TF"),
    tooltip=Message("Term frequency: the weight of how often the term occurs here."),
    width=6,
    is_hidden_by_default=True,
    get_values=lambda table: table.tf,
    number_format=".2f",
    fraction_format="#.2g",
)
IDF = NumberColumn(
    name="idf",
    title=Message("IDF"),
    tooltip=Message("Inverse document frequency: high when the term is rare in the reference corpus."),
    width=6,
    is_hidden_by_default=True,
    get_values=lambda table: table.idf,
    number_format=".2f",
)
TFIDF = NumberColumn(
    name="tfidf",
    title=Message("TF-IDF"),
    tooltip=Message("TF × IDF: high when a term is common here and rare elsewhere."),
    width=6,
    is_hidden_by_default=True,
    get_values=lambda table: table.tfidf,
    number_format=".1f",
    fraction_format="#.2g",
)
TERMHOOD = NumberColumn(
    name="termhood",
    title=Message("Termhood"),
    tooltip=Message("How likely this is to be a whole term, and not a fragment or an everyday phrase."),
    width=6,
    is_hidden_by_default=True,
    get_values=lambda table: table.termhood,
    number_format=".0%",
)
DOC_FREQ = NumberColumn(
    name="doc_freq",
    title=Message("Ref. docs"),
    tooltip=Message("How many documents of the reference corpus hold the term."),
    width=6,
    requires_corpus=True,
    get_values=lambda table: table.doc_freq,
    number_format=",.0f",
)
LOG_LIKELIHOOD = NumberColumn(
    name="log_likelihood",
    title=Message("Keyness"),
    tooltip=Message(
        "Log-likelihood: how much commoner the term is here than in the corpus. Negative if rarer."
    ),
    width=7,
    requires_corpus=True,
    get_values=lambda table: table.log_likelihood,
    number_format=",.1f",
)
CHI_SQUARE = NumberColumn(
    name="chi_square",
    title=Message("Chi-square"),
    tooltip=Message("Keyness by chi-square, which favours rare terms more than log-likelihood does."),
    width=8,
    is_hidden_by_default=True,
    requires_corpus=True,
    get_values=lambda table: table.chi_square,
    number_format=",.1f",
)
EXAMPLE = ExampleColumn(
    name="context",
    title=Message("Example"),
    tooltip=Message("The sentence that is exported. Sorts in document order."),
    width=30,
)
NOTE = EditableColumn(
    name="note",
    title=Message("Note"),
    tooltip=Message("Your own note, exported with the term."),
    width=12,
    get_text=lambda decision: decision.note,
    set_text=Review.set_note,
)
CATEGORY = CategoryColumn(
    name="category",
    title=Message("Category"),
    tooltip=Message("A term, or the kind of name. Click a cell to correct it."),
    width=14,
)
DEFINITION = DefinitionColumn(
    name="definition",
    title=Message("Definition"),
    tooltip=Message("From the documents, an attached glossary or you. Double-click a cell to edit it."),
    width=20,
    get_text=lambda decision: decision.definition,
    set_text=Review.set_definition,
)

COLUMNS = (
    STATUS,
    TERM,
    TRANSLATION,
    CATEGORY,
    FREQUENCY,
    SCORE,
    TF,
    IDF,
    TFIDF,
    TERMHOOD,
    DOC_FREQ,
    LOG_LIKELIHOOD,
    CHI_SQUARE,
    EXAMPLE,
    NOTE,
    DEFINITION,
)
SCORE_COLUMNS = (SCORE, TF, IDF, TFIDF)  # one button shows and hides these
TAB_COLUMNS = (TRANSLATION, NOTE)  # these are searched, and Tab and paste traverse them
EDITABLE_COLUMNS = tuple(column for column in COLUMNS if isinstance(column, EditableColumn))

"""The tabs of the options dialog. Each edits some fields of `Options`."""

from collections.abc import Mapping
from typing import Any, override

from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QLineEdit, QSpinBox, QWidget

from termextract.gui.corpora.picker import CorpusPicker
from termextract.gui.dialogs.file_list import FileList
from termextract.gui.dialogs.forms import (
    create_combo_box,
    create_spin_box,
    set_column_layout,
    set_form_layout,
)
from termextract.gui.dialogs.pair_chooser import PairList
from termextract.gui.encoding_box import EncodingComboBox
from termextract.gui.files import build_glossary_filter
from termextract.gui.language_names import get_source_language_names, get_target_language_names
from termextract.gui.localization import tr
from termextract.gui.review.explanation import IDF_FORMULAS, TF_FORMULAS
from termextract.gui.widgets import create_muted_label
from termextract.model.options import DEFAULT_TOP, Options
from termextract.storage.projects import PROJECT_SUFFIX

_MAX_WORD_COUNT = 12


class OptionPage(QWidget):
    def get_values(self) -> dict[str, Any]:
        """Return the values of this page's controls, as keyword arguments of `Options`."""
        raise NotImplementedError


class TermsPage(OptionPage):
    def __init__(self, options: Options) -> None:
        super().__init__()
        self.corpus_picker = CorpusPicker(self)
        self.corpus_picker.set_corpus(options.corpus)
        source_labels: dict[str | None, str] = {None: tr("Detect")} | get_source_language_names()
        target_labels: dict[str | None, str] = {None: tr("As last time")} | get_target_language_names()
        self.language = create_combo_box(source_labels, options.language)
        self.target_language = create_combo_box(target_labels, options.target_language)
        row_modes = {
            "likely": tr("Likely terms"),
            "count": tr("The best candidates"),
            "all": tr("All candidates"),
        }
        row_mode = "likely" if options.top is None else "count" if options.top else "all"
        self.row_mode = create_combo_box(row_modes, row_mode)
        self.top = QSpinBox(minimum=1, maximum=1_000_000, singleStep=100, value=options.top or DEFAULT_TOP)
        self.top.setEnabled(row_mode == "count")
        self.row_mode.currentIndexChanged.connect(
            lambda: self.top.setEnabled(self.row_mode.currentData() == "count")
        )
        self.min_freq = create_spin_box(options.min_freq or 0, tr("Automatic"))
        min_words, max_words = options.words
        self.min_words = QSpinBox(minimum=1, maximum=_MAX_WORD_COUNT, value=min_words)
        self.max_words = QSpinBox(minimum=min_words, maximum=_MAX_WORD_COUNT, value=max_words)
        self.min_words.valueChanged.connect(self.max_words.setMinimum)
        self.case_sensitive = QCheckBox(tr("Keep spellings that differ in case apart"))
        self.case_sensitive.setChecked(options.case_sensitive)
        self.names_only = QCheckBox(tr("Every name, also one that occurs once, and nothing else"))
        self.names_only.setChecked(options.names_only)
        rows = {
            tr("Reference corpus"): self.corpus_picker,
            tr("Source language"): self.language,
            tr("Target language"): self.target_language,
            tr("Names only"): self.names_only,
            tr("Rows"): self.row_mode,
            tr("Number of rows"): self.top,
            tr("Least frequency"): self.min_freq,
            tr("Fewest words in a term"): self.min_words,
            tr("Most words in a term"): self.max_words,
            "": self.case_sensitive,
        }
        set_form_layout(self, rows)

    @override
    def get_values(self) -> dict[str, Any]:
        return {
            "corpus": self.corpus_picker.get_corpus(),
            "language": self.language.currentData(),
            "target_language": self.target_language.currentData(),
            "top": {"likely": None, "count": self.top.value(), "all": 0}[self.row_mode.currentData()],
            "min_freq": self.min_freq.value() or None,
            "words": (self.min_words.value(), self.max_words.value()),
            "case_sensitive": self.case_sensitive.isChecked(),
            "names_only": self.names_only.isChecked(),
        }


class ReadingPage(OptionPage):
    def __init__(self, options: Options) -> None:
        super().__init__()
        self.encoding = EncodingComboBox(options.encoding)
        self.columns = QLineEdit("; ".join(options.column), placeholderText=tr("All"))
        self.use_ocr = QCheckBox(tr("Read scans and pictures by OCR"))
        self.use_ocr.setChecked(not options.no_ocr)
        rows = {
            tr("Encoding of text files"): self.encoding,
            tr("Columns of sheets, such as Source; C"): self.columns,
            "": self.use_ocr,
        }
        set_form_layout(self, rows)

    @override
    def get_values(self) -> dict[str, Any]:
        return {
            "encoding": self.encoding.currentData(),
            "column": tuple(filter(None, map(str.strip, self.columns.text().split(";")))),
            "no_ocr": not self.use_ocr.isChecked(),
        }


class GlossariesPage(OptionPage):
    def __init__(self, options: Options) -> None:
        super().__init__()
        self.memory = FileList(
            tr("Suggest translations from"),
            tr("Translation memories, bilingual glossaries and earlier projects. They serve this job only."),
            build_glossary_filter(PROJECT_SUFFIX),
            options.memory,
        )
        self.accept_suggestions = QCheckBox(tr("Put each confident suggestion in the Translation column"))
        self.accept_suggestions.setChecked(options.accept_suggestions)
        self.known = FileList(
            tr("Known terms"),
            tr("The terms of these glossaries are marked in the list, and a filter hides them."),
            build_glossary_filter(),
            options.known,
        )
        self.memory_pair = PairList(options.memory_pair)
        set_column_layout(self, self.memory, self.memory_pair, self.accept_suggestions, self.known)

    @override
    def get_values(self) -> dict[str, Any]:
        return {
            "memory": self.memory.get_paths(),
            "memory_pair": self.memory_pair.get_pairs(),
            "accept_suggestions": self.accept_suggestions.isChecked(),
            "known": self.known.get_paths(),
        }


class WordListsPage(OptionPage):
    def __init__(self, options: Options) -> None:
        super().__init__()
        self.stopwords = FileList(
            tr("More stop words"),
            tr("No term starts or ends with one of them."),
            build_glossary_filter(),
            options.stopwords,
        )
        self.only = FileList(
            tr("Only these terms"),
            tr("Count and score the terms of these lists, and look for no others."),
            build_glossary_filter(),
            options.only,
        )
        set_column_layout(self, self.stopwords, self.only)

    @override
    def get_values(self) -> dict[str, Any]:
        return {"stopwords": self.stopwords.get_paths(), "only": self.only.get_paths()}


class ScoringPage(OptionPage):
    def __init__(self, options: Options) -> None:
        super().__init__()
        rank_labels = {
            "score": tr("Score"),
            "tfidf": tr("TF-IDF"),
            "frequency": tr("Frequency"),
            "log-likelihood": tr("Keyness by log-likelihood (needs a corpus)"),
            "chi-square": tr("Keyness by chi-square (needs a corpus)"),
        }
        self.rank = create_combo_box(rank_labels, options.rank)
        self.tf = create_combo_box(_format_formula_labels(TF_FORMULAS), options.tf)
        self.idf = create_combo_box(_format_formula_labels(IDF_FORMULAS), options.idf)
        self.norm = create_combo_box({"none": tr("None"), "l1": "L1", "l2": "L2"}, options.norm)
        self.min_doc_freq = create_spin_box(options.min_doc_freq or 0, tr("Any"))
        max_percent = 100 if options.max_doc_share is None else options.max_doc_share * 100
        self.max_doc_percent = QDoubleSpinBox(maximum=100, decimals=1, suffix=" %", value=max_percent)
        legend = tr(
            "c is the term’s frequency, T the job’s words, max the commonest word’s frequency, "
            "N the corpus’s documents and df those that hold the term."
        )
        rows = {
            tr("Rank by"): self.rank,
            tr("TF"): self.tf,
            tr("IDF"): self.idf,
            "": create_muted_label(legend, wrap=True),
            tr("Normalise TF-IDF"): self.norm,
            tr("Least corpus documents with the term"): self.min_doc_freq,
            tr("Greatest share of them"): self.max_doc_percent,
        }
        set_form_layout(self, rows)

    @override
    def get_values(self) -> dict[str, Any]:
        max_percent = self.max_doc_percent.value()
        return {
            "rank": self.rank.currentData(),
            "tf": self.tf.currentData(),
            "idf": self.idf.currentData(),
            "norm": self.norm.currentData(),
            "min_doc_freq": self.min_doc_freq.value() or None,
            "max_doc_share": max_percent / 100 if max_percent < 100 else None,
        }


def _format_formula_labels(formulas: Mapping[str, str]) -> dict[str, str]:
    """Return a label for each of `formulas`, with symbols in place of its placeholders."""
    symbols = {symbol: symbol for symbol in ("c", "T", "max", "N", "df")}
    return {name: f"{name}:  {formula.format(**symbols)}" for name, formula in formulas.items()}

"""Adds a job's names and defined terms to its list, and gives each row its category and definition."""

from dataclasses import replace

import numpy as np

from termextract.extraction.definitions import find_defined_terms
from termextract.extraction.listed import compute_listed_keys
from termextract.extraction.names import genres
from termextract.languages.annotations import Vocabulary
from termextract.languages.base import Language
from termextract.model.options import DEFAULT_WORD_RANGE, Options
from termextract.model.request import WordLists
from termextract.model.terms import Category, Extraction, TermTable
from termextract.progress import Run


class RowAnnotator:
    """Call `extend_lists` before the rows are selected, and `annotate_rows` afterwards."""

    def __init__(
        self, text: str, vocabulary: Vocabulary, language: Language, options: Options, lists: WordLists
    ) -> None:
        self._text, self._language, self._options, self._lists = text, language, options, lists
        self._finder = language.definition.create_name_finder(text, vocabulary)
        self._defined_terms = find_defined_terms(text, language)
        self._names: dict[str, Category] = {}
        self._name_by_key: dict[str, str] = {}
        self._added_keys: set[str] = set()
        self._is_default_list = options.top is None and lists.only is None and not options.names_only

    def extend_lists(self, run: Run) -> WordLists:
        lists = self._lists
        self._names = self._find_all_names(run) if self._options.names_only else self._find_main_names()
        for key, name in zip(self._compute_keys(tuple(self._names)), self._names, strict=True):
            self._name_by_key.setdefault(key, name)
        if self._options.names_only:
            allowed = self._name_by_key if lists.only is None else set(self._compute_keys(lists.only))
            return replace(
                lists, only=tuple(name for key, name in self._name_by_key.items() if key in allowed)
            )
        term_by_key = self._name_by_key | {key: defined.term for key, defined in self._defined_terms.items()}
        if not self._is_default_list or not term_by_key:
            return lists
        self._added_keys = term_by_key.keys() - self._compute_keys(lists.hidden + lists.added)
        added = tuple(term for key, term in term_by_key.items() if key in self._added_keys)
        return replace(lists, added=lists.added + added)

    def annotate_rows(self, extraction: Extraction) -> Extraction:
        table = extraction.table
        if not len(table):
            return extraction
        keys = [key.partition("|")[0] for key in table.key] if self._options.case_sensitive else table.key
        categories = self._finder.categorize_rows(table)
        terms, variants, definitions = list(table.term), list(table.variants), list(table.definition)
        for row, key in enumerate(keys):
            if defined := self._defined_terms.get(key):
                definitions[row] = defined.sentence
            if name := self._name_by_key.get(key):
                categories[row] = self._names[name]
                if (
                    not self._options.case_sensitive and not name.islower()
                ):  # Rose, even if rose is more frequent
                    variants[row] = tuple(form for form in (terms[row], *variants[row]) if form != name)
                    terms[row] = name
        table = replace(table, term=terms, variants=variants, category=categories, definition=definitions)
        if self._is_default_list and (is_excluded := self._find_excluded_rows(table, keys)).any():
            table = table.take(np.flatnonzero(~is_excluded))
        return replace(extraction, table=table)

    def _find_all_names(self, run: Run) -> dict[str, Category]:
        names = self._finder.find_all_names(run)
        sample = genres.sample_text(self._text)
        is_story = genres.has_frequent_cue(sample, self._finder.narrative_cue)
        is_game = not is_story and genres.has_frequent_cue(sample, self._finder.player_cue)
        labels = genres.find_labels(self._text, self._finder, is_game=is_game)
        if labels and not is_story:
            # Descriptions capitalize many other words, so a name that has no line must have a category.
            names = {name: category for name, category in names.items() if category != "other_name"}
        return names | {label: names.get(label, "other_name") for label in labels}

    def _find_main_names(self) -> dict[str, Category]:
        sample = genres.sample_text(self._text)
        is_story = genres.has_frequent_cue(sample, self._finder.narrative_cue)
        names = self._finder.find_repeated_names() if is_story else {}
        if genres.has_frequent_cue(sample, self._finder.player_cue):
            for label in genres.find_labels(self._text, self._finder):
                names.setdefault(label, "other_name")
        return names

    def _find_excluded_rows(self, table: TermTable, keys: list[str]) -> np.ndarray:
        """Return a mask of the added rows that the user's filters exclude, and of phrases around a name."""
        options = self._options
        is_filtered = table.frequency < (options.min_freq or 0)
        if options.words != DEFAULT_WORD_RANGE:
            is_filtered |= (table.word_count < options.words[0]) | (table.word_count > options.words[1])
        is_excluded = is_filtered & np.array([key in self._added_keys for key in keys])
        if self._names:
            kept_keys = {*self._name_by_key, *self._defined_terms, *self._compute_keys(self._lists.added)}
            is_phrase = self._finder.find_name_phrases(table.term, self._names)
            is_excluded |= np.array(is_phrase) & np.array([key not in kept_keys for key in keys])
        return is_excluded

    def _compute_keys(self, terms: tuple[str, ...]) -> list[str]:
        return compute_listed_keys(terms, self._language) if terms else []

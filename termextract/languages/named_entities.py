"""`NameFinder`: the names in a text. The default finds runs of capitalized words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

import numpy as np

from termextract.languages import lexicon
from termextract.languages.annotations import Vocabulary
from termextract.model.terms import Category, TermTable
from termextract.progress import Run
from termextract.text.arrays import get_range_starts, shift_left, shift_right
from termextract.text.characters import slice_spans

Span = tuple[int, int]

CATEGORIES: tuple[Category, ...] = ("term", "person", "location", "organization", "other_name")
_SAMPLE_COUNT = 6  # occurrences whose context decides a category
_MAX_NAME_WORDS = 7
_MIN_CAPITALIZED_NOUN_FRACTION = 0.17  # of the words inside sentences: German has .25 and more, others .1
_DETERMINER = (
    r"\b(?i:d(?:e[rnms]|ie|as)|(?:[kmds]?ein|ihr|unser|dies|jed|all|viel)(?:e[rnms]?)?|[iav]m|zu[mr]|beim|vom|ins|\d+)"
    r"(?: [a-zäöüß]+e[rnms]?)* $"
)


def sample_occurrences(spans: np.ndarray, frequency: np.ndarray) -> np.ndarray:
    """Return a (rows, samples, 2) array of evenly spaced `spans`, of which `frequency` counts each row's."""
    steps = frequency[:, None] * np.arange(_SAMPLE_COUNT) // _SAMPLE_COUNT
    return spans[get_range_starts(frequency)[:, None] + steps]


class NameFinder:
    connectors: ClassVar[str] = (
        "de|del|de la|da|di|du|von|van|van der|al|bin|ibn"  # lower-case, inside a name
    )
    abbreviations: ClassVar[str] = "Dr|Prof|St|Sr|Sra|Mme"  # whose full stop does not end a name
    possessive: ClassVar[str] = ""  # an optional ending, after which a name continues
    # The end of a line of dialogue, in the conventions of most languages
    narrative_cue: ClassVar[str] = r"[.,!?…。！？][”“\"’»«」]|\n[—–] "
    player_cue: ClassVar[str | None] = None  # how a game's strings address the player
    max_label_length: ClassVar[int] = 40

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text, self.vocabulary = text, vocabulary

    def find_all_names(self, run: Run) -> dict[str, Category]:
        """Return every name, with its category."""
        return self.find_capitalized_names(1) | self._find_tagged_names(1)

    def find_repeated_names(self) -> dict[str, Category]:
        """Return the names that occur more than once. This runs in the default job, so it must be quick."""
        return self.find_capitalized_names(2) | self._find_tagged_names(2)

    def categorize_rows(self, table: TermTable) -> list[Category]:
        """Return the category of each row, judged by its surface form and its occurrences."""
        categories: list[Category] = ["term"] * len(table)
        for row, term in enumerate(table.term):
            if term[0].isupper() and term.rpartition(" ")[2].istitle() and term[-1].isalpha():
                spans = table.get_occurrences(row)[:_SAMPLE_COUNT].tolist()
                categories[row] = self.categorize_term(term, spans)
        return categories

    def find_name_phrases(self, terms: Sequence[str], names: Mapping[str, Category]) -> list[bool]:
        """Return a mask of the `terms` that are only one of `names` with a word of its sentence."""
        return [False] * len(terms)

    def is_label(self, line: str) -> bool:
        """Return whether a short line of a string table can be the name of something."""
        return line.count(" ") < 5

    def _find_tagged_names(self, min_frequency: int) -> dict[str, Category]:
        """Return the runs of words that the tokenizer tags as names, if the script has no capitals."""
        sample = self.text[:: max(len(self.text) // 1000, 1)]
        if sum(map(str.islower, sample)) > len(sample) / 3:
            return {}
        tokens = self.vocabulary.tokens
        is_name = (self.vocabulary.entry["tag"] == lexicon.TAGS.index("name"))[tokens.word_index]
        is_continued = is_name & shift_right(is_name) & (tokens.start == shift_right(tokens.end))
        starts, ends = tokens.start[is_name & ~is_continued], tokens.end[is_name & ~shift_left(is_continued)]
        counts = Counter(slice_spans(self.text, starts, ends))
        return {name: "other_name" for name, count in counts.items() if count >= min_frequency}

    # The steps of the search by capitals

    def categorize_term(self, term: str, spans: Sequence[Span]) -> Category:
        """Return the category of a capitalized row."""
        is_medial = not all(self.is_sentence_start(start) for start, _ in spans)
        return self.categorize_name(term, spans) if is_medial and self.is_name(term, spans) else "term"

    def categorize_name(self, name: str, spans: Sequence[Span]) -> Category:
        return "other_name"

    def is_name(self, name: str, spans: Sequence[Span]) -> bool:
        """Return whether a run of capitalized words, none of which is due to a sentence start, is a name."""
        if self._has_capitalized_nouns:
            noun_count = sum(
                bool(re.compile(_DETERMINER).search(self.text[max(start - 40, 0) : start]))
                for start, _ in spans
            )
            return (
                noun_count < len(spans) / 4
                and (len(spans) > 1 or " " in name)
                and not self.is_stop_word(name)
            )
        return len(name) > 1 and not name.isupper() and not self.is_stop_word(name)

    def is_common_word(self, word: str) -> bool:
        """Return whether `word`, which is capitalized only at sentence starts, is not a name."""
        return True

    def is_stop_word(self, word: str) -> bool:
        index = self.word_index_by_form.get(word)
        return index is not None and bool(self.vocabulary.is_stop[index])

    def is_sentence_start(self, offset: int) -> bool:
        before = self.text[max(offset - 4, 0) : offset]
        mark = before.rstrip(" ”’»)]_*")[-1:]
        return not mark.isalnum() and mark not in (",", ";", "&", "-")

    @cached_property
    def word_index_by_form(self) -> dict[str, int]:
        tokens = self.vocabulary.tokens
        indexes = np.zeros(len(tokens.surface_forms), np.intp)
        indexes[tokens.surface_index] = tokens.word_index
        return dict(zip(tokens.surface_forms, indexes.tolist(), strict=True))

    @cached_property
    def _has_capitalized_nouns(self) -> bool:
        vocabulary = self.vocabulary
        is_capitalized = (
            vocabulary.is_capitalized[vocabulary.tokens.surface_index] & ~vocabulary.starts_sentence
        )
        has_articles = "der" in self.word_index_by_form and "und" in self.word_index_by_form
        return has_articles and bool(is_capitalized.mean() > _MIN_CAPITALIZED_NOUN_FRACTION)

    def _find_runs(self) -> Iterator[re.Match[str]]:
        capitals = "".join({form[0] for form in self.word_index_by_form if form[0].isupper()}) or "A"
        word = rf"[{capitals}][^\W\d_]*(?:(?:-|['’](?=[{capitals}]))[^\W\d_]+)*"
        stops = "|".join(rf"(?<=\b{short})" for short in (*self.abbreviations.split("|"), "[A-HJ-Z]"))
        gap = rf"(?:{self.possessive} (?:(?:{self.connectors}) )?|(?=\.)(?:{stops})\. ?)"
        first = word.replace("]", r"](?<!\w.)", 1)
        return re.finditer(rf"{first}(?:{gap}{word})*", self.text)

    def find_capitalized_names(self, min_frequency: int) -> dict[str, Category]:
        medial: defaultdict[str, list[Span]] = defaultdict(list)
        initial: defaultdict[str, list[Span]] = defaultdict(list)
        for run in self._find_runs():
            start, end = run.span()
            (initial if self.is_sentence_start(start) else medial)[run[0]].append((start, end))
        medial_words = {word for name in medial for word in name.split()}
        spans_by_name: defaultdict[str, list[Span]] = defaultdict(list)
        for runs in (medial, initial):
            for name, spans in runs.items():
                words = name.split(" ")
                is_doubtful = runs is initial and name not in medial
                if is_doubtful and self.is_initial_capital(words, words[0] in medial_words):
                    del words[0]
                while words and (words[0].islower() or self.is_stop_word(words[0])):
                    del words[0]
                while words and (words[-1].islower() or words[-1] in ("I", "It", "The", "A")):
                    del words[-1]
                if 0 < len(words) <= _MAX_NAME_WORDS:
                    kept = " ".join(words)
                    shift = name.find(kept)
                    spans_by_name[kept] += [
                        (start + shift, start + shift + len(kept)) for start, _ in spans[:_SAMPLE_COUNT]
                    ]
        return {
            name: self.categorize_name(name, spans)
            for name, spans in spans_by_name.items()
            if len(spans) >= min_frequency and self.is_name(name, spans)
        }

    def is_initial_capital(self, words: list[str], is_medial_elsewhere: bool) -> bool:
        """Return whether the first of `words` has its capital only because it starts a sentence."""
        if words[0].endswith("."):
            return False
        if words[0].lower() in self.word_index_by_form:
            return len(words) == 1 or not is_medial_elsewhere
        return not is_medial_elsewhere and self.is_common_word(words[0])

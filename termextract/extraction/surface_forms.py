"""Selects the surface forms and the example occurrence that a row displays."""

from collections import Counter
from functools import cached_property
from itertools import groupby
from operator import itemgetter

import numpy as np

from termextract.extraction.scored_candidates import ScoredCandidates
from termextract.languages import lexicon
from termextract.languages.annotations import Vocabulary
from termextract.text.arrays import count_in_ranges, get_range_starts
from termextract.text.batching import split_batches
from termextract.text.characters import build_class_mask, encode_code_points, slice_spans
from termextract.text.hashing import Groups, group_values, hash_spans
from termextract.text.tokens import OPEN

_HASH_MULTIPLIER = np.uint64(0xD6E8FEB86659FD93)  # odd, so that it spreads small numbers over all the bits
_MIN_CONTEXT_LENGTH, _MAX_CONTEXT_LENGTH = 12, 160  # the characters of a good example, excluding the term


def get_case_pattern(form: str) -> str:
    """Return the indexes of the upper-case letters, which distinguish rows under `case_sensitive`."""
    letters = [letter for letter in form if letter.isalnum()]
    return ",".join(str(index) for index, letter in enumerate(letters) if letter.isupper())


class SurfaceFormSelector:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text, self.tokens, self.vocabulary = text, vocabulary.tokens, vocabulary

    def split_by_case(self, rows: ScoredCandidates) -> ScoredCandidates:
        groups = self._group_surface_forms(rows, 0)
        index: dict[str, int] = {}
        forms = slice_spans(self.text, *rows.spans[groups.first_index].T)
        part = [index.setdefault(get_case_pattern(form), len(index)) for form in forms]
        return rows.split(np.array(part, np.intp)[groups.group_index])

    def select_forms(
        self, rows: ScoredCandidates, *, keep_case: bool
    ) -> tuple[list[str], list[tuple[str, ...]]]:
        """Return each row's term and variants: uninflected first, then by frequency, then by position."""
        tokens, vocabulary = self.tokens, self.vocabulary
        first, last = self._get_edge_tokens(rows.spans)
        is_sentence_initial = (
            vocabulary.starts_sentence[first] & vocabulary.is_capitalized[tokens.surface_index[first]]
        )
        is_sentence_initial &= ~vocabulary.has_inner_capital[tokens.surface_index[first]] & (not keep_case)
        groups = self._group_surface_forms(rows, is_sentence_initial)
        order = np.argsort(groups.first_index)
        sample_spans = groups.first_index[order]
        first, last = first[sample_spans], last[sample_spans]
        form_counts = zip(
            rows.span_rows[sample_spans].tolist(),
            slice_spans(self.text, *rows.spans[sample_spans].T),
            groups.sizes[order].tolist(),
            is_sentence_initial[sample_spans].tolist(),
            self._may_lower_initial(first, last).tolist(),
            count_in_ranges(vocabulary.is_inflected[tokens.surface_index], first, last - first + 1).tolist(),
            strict=True,
        )
        terms, variants = [], []
        for listed, (_, row) in zip(
            rows.listed_form.tolist(), groupby(form_counts, itemgetter(0)), strict=True
        ):
            ranked = _rank_forms(list(row), listed)
            terms.append(ranked[0])
            variants.append(tuple(ranked[1:]))
        return terms, variants

    def select_examples(self, rows: ScoredCandidates) -> np.ndarray:
        """Return for each row the span of the first occurrence with the lowest penalty as an example."""
        tokens, vocabulary = self.tokens, self.vocabulary
        marks = np.flatnonzero(build_class_mask(b"\n.!?")[tokens.character_classes])
        is_inner = (tokens.character_classes[marks] == ord(".")) & (
            tokens.character_classes.take(marks + 1, mode="clip") > ord(" ")
        )
        terminators = np.append(-1, marks[~is_inner])
        lengths = np.diff(terminators)
        first_words = tokens.word_index.take(tokens.start.searchsorted(terminators[:-1]), mode="clip")
        is_heading = tokens.character_classes[terminators[1:]] == ord("\n")  # it has no full stop
        is_contents_entry = np.append(lengths[1:], 1) == 2  # dot leaders follow
        sentence_penalties = 2 * is_heading + 3 * is_contents_entry + vocabulary.is_number[first_words]

        is_noun = vocabulary.entry["tag"] <= lexicon.TAGS.index("technical")
        examples, offset = np.empty((len(rows), 2), rows.spans.dtype), 0
        for batch in split_batches(rows.frequency):
            frequency = rows.frequency[batch]
            spans = rows.spans[offset : offset + frequency.sum()]
            offset += len(spans)
            sentence = terminators.searchsorted(spans[:, 0]) - 1
            context_length = lengths[sentence] - (spans[:, 1] - spans[:, 0])
            penalties = (
                sentence_penalties[sentence]
                + 3 * (context_length < _MIN_CONTEXT_LENGTH)
                + (context_length > _MAX_CONTEXT_LENGTH)
            )
            first, last = self._get_edge_tokens(spans)
            for gap, neighbor in ((first, first - 1), (last + 1, last + 1)):  # penalize compounds
                link, neighbor = tokens.link.take(gap, mode="wrap"), neighbor % len(tokens)
                is_compound = is_noun[tokens.word_index[neighbor]] & ~vocabulary.is_stop_token[neighbor]
                penalties += 2 * ((link > OPEN) | ((link == OPEN) & is_compound))
            ranked = penalties << 32 | np.arange(len(penalties))
            best = np.minimum.reduceat(ranked, get_range_starts(frequency))
            examples[batch] = spans[best & (1 << 32) - 1]
        return examples

    @cached_property
    def _codes(self) -> np.ndarray:
        return encode_code_points(self.text)

    @cached_property
    def _token_by_offset(self) -> np.ndarray:
        """For each character, the token that holds it or else the next one."""
        token_end_counts = np.zeros(len(self.tokens.character_classes), np.int32)
        token_end_counts[self.tokens.end] = 1
        return np.cumsum(token_end_counts, out=token_end_counts).clip(max=len(self.tokens) - 1)

    def _get_edge_tokens(self, spans: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return self._token_by_offset[spans[:, 0]], self._token_by_offset[spans[:, 1] - 1]

    def _group_surface_forms(self, rows: ScoredCandidates, kind: np.ndarray | int) -> Groups:
        """Group the spans by row, exact surface form and `kind`."""
        lengths = rows.spans[:, 1] - rows.spans[:, 0]
        hashes = hash_spans(self._codes, rows.spans[:, 0], lengths)
        return group_values(hashes + (2 * rows.span_rows + kind).astype(np.uint64) * _HASH_MULTIPLIER)

    def _may_lower_initial(self, first: np.ndarray, last: np.ndarray) -> np.ndarray:
        """Return a mask of the spans whose initial capital would mark a sentence start, not a name."""
        tokens, vocabulary = self.tokens, self.vocabulary
        capital = vocabulary.is_capitalized[tokens.surface_index]
        size = len(tokens.words)
        lower_counts = np.bincount(tokens.word_index[~capital], minlength=size)
        medial_counts = np.bincount(tokens.word_index[capital & ~vocabulary.starts_sentence], minlength=size)
        word, entry = tokens.word_index[first], vocabulary.entry[tokens.word_index[first]]
        is_common_word = entry["flags"] & (lexicon.NOUN | lexicon.VERB | lexicon.ADJECTIVE) > 0
        is_common_word &= (entry["tag"] != lexicon.TAGS.index("name")) & (medial_counts[word] == 0)
        is_common_word &= (last > first) | (entry["flags"] & lexicon.NAME == 0)
        in_title = (last > first) & capital[last] & ~vocabulary.has_inner_capital[tokens.surface_index[last]]
        return (
            is_common_word & ~vocabulary.in_unspaced_paragraph[first]
            | (lower_counts[word] > medial_counts[word])
        ) & ~in_title


def _rank_forms(form_counts: list[tuple[int, str, int, bool, bool, int]], listed: str) -> list[str]:
    """Return the forms of one row, best first.

    `form_counts` has (row, form, count, is sentence-initial, may lower its initial, inflected words).
    """
    if len(form_counts) == 1 and not form_counts[0][3]:
        return [form_counts[0][1]]
    medial_forms = {form for _, form, _, is_sentence_initial, _, _ in form_counts if not is_sentence_initial}
    counts: Counter[str] = Counter()
    inflection_counts = {}
    for _, form, count, is_sentence_initial, may_lower_initial, inflection_count in form_counts:
        lowered = form[0].lower() + form[1:]
        is_name = form in medial_forms or form == listed or not may_lower_initial
        if is_sentence_initial and (lowered in medial_forms or not is_name):
            form = lowered
        counts[form] += count
        inflection_counts[form] = inflection_count
    return sorted(
        counts, key=lambda form: (inflection_counts[form], -counts[form], form != listed, not form.islower())
    )

"""The features of candidate spans. After a change here, run `tools.train_alignment`."""

from typing import NamedTuple

import numpy as np

from termextract.alignment.words.memory import AlignedMemory
from termextract.alignment.words.occurrences import Occurrences
from termextract.alignment.words.segments import FREQUENCY_STEPS, INNER, TokenizedSegments
from termextract.alignment.words.spans import CandidateSpans
from termextract.languages import lexicon
from termextract.text.tokens import BREAK, GLUED, GUESSED

_OPEN_CLASSES = (
    ("noun", "name", "place", "technical"),
    *((tag,) for tag in ("verb", "verbal noun", "participle", "adjective", "adverb")),
)
_CLOSED_CLASSES = (("number", "measure"), ("preposition", "position", "conjunction", "particle"))


class Features(NamedTuple):
    """Each array has the shape (features, spans)."""

    span: np.ndarray  # for choosing the span that translates the term in this segment
    form: np.ndarray  # for ranking its translations
    context: np.ndarray  # for estimating whether the segment translates it


def compute_features(
    memory: AlignedMemory,
    occurrences: Occurrences,
    spans: CandidateSpans,
    sample_weights: np.ndarray,
    term_counts: np.ndarray,
) -> Features:
    """Return the features of `spans`. `sample_weights` and `term_counts` are parallel to `occurrences`."""
    source, target = memory.source, memory.target
    start, end = (
        occurrences.start[spans.occurrence],
        (occurrences.start + occurrences.length)[spans.occurrence],
    )
    size = spans.term_size[spans.occurrence]
    ratio = np.log(spans.sum_values(target.word_size[spans.word]) / size)
    is_partial_word = (source.link[start] >= GUESSED) | (source.link.take(end, mode="wrap") >= GUESSED)
    is_source_ideographic = source.is_ideographic[source.word_index[start]]
    support_ratio = memory.statistics.support_ratio[source.find_segments(start)]
    shared_features = [
        np.maximum(ratio, 0),
        np.maximum(-ratio, 0),
        *_compute_overlap_features(memory, spans, start, end),
    ]
    span = [
        *shared_features,
        ratio**2,
        *_compute_link_features(memory, spans),
        *_compute_boundary_features(target, spans),
    ]
    span += _compute_frequency_features(target, spans, sample_weights, term_counts)
    form = [
        *shared_features,
        is_partial_word,
        *_compute_form_features(target, spans, is_source_ideographic, size),
    ]
    mean_support_ratio = np.full(len(support_ratio), memory.statistics.support_ratio.mean())
    context = [
        np.log(support_ratio + 0.02),
        np.log(mean_support_ratio + 0.02),
        np.log(size + 0.3),
        is_partial_word,
        is_source_ideographic,
    ]
    context.append(np.full(len(support_ratio), 3 / np.sqrt(len(memory) + 8)))
    return Features(*(np.array(columns, np.float32) for columns in (span, form, context)))


def _compute_link_features(memory: AlignedMemory, spans: CandidateSpans) -> list[np.ndarray]:
    """Return the link strengths of the span, its edges and its neighbors, to the term and to other words."""
    target, link_weights = memory.target, spans.link_weights
    window_weights = dict(spans.window_weights)
    window_weights["other"] = np.maximum(
        memory.statistics.target_coverage[spans.window] / np.float32(255) - window_weights["agreement"], 0
    )
    size, is_joined = target.word_size[spans.word], spans.link != BREAK
    span_size = spans.sum_values(size)
    columns = [spans.length == 1, span_size < 0.6]
    for name in ("forward", "agreement", "prior", "dice", "other"):
        values = window_weights[name]
        content_values, inside = values * np.minimum(2 * size, 1), spans.sum_values(values * size)
        columns += [
            inside / span_size,
            np.minimum(spans.take_first(values), spans.take_last(values)),
            spans.take_first(values) - spans.take_last(values),
            spans.take_before(content_values) * spans.take_first(is_joined),
            spans.take_after(content_values) * spans.take_after(is_joined),
        ]
        if name != "other":
            weighted = link_weights.measures[name] * target.word_size[target.word_index[link_weights.token]]
            columns.append(
                np.minimum(np.bincount(link_weights.occurrence, weighted)[spans.occurrence] - inside, 2)
            )
    covered = {
        name: spans.sum_values(window_weights[name])
        for name in ("backward", "backward_prior", "backward_dice", "first_word", "last_word")
    }
    min_edge_coverage = np.minimum(covered["first_word"], covered["last_word"])
    return [*columns, *covered.values(), min_edge_coverage, np.log(covered["backward"].clip(0) + 0.03)]


def _compute_overlap_features(
    memory: AlignedMemory, spans: CandidateSpans, start: np.ndarray, end: np.ndarray
) -> list[np.ndarray]:
    """Return how strongly the span is linked to the term's left and right neighbors."""
    source, links = memory.source, memory.links
    columns = []
    for neighbor, boundary in ((start - 1, start), (end, end)):
        is_open = source.link.take(boundary, mode="wrap") != BREAK
        is_open &= ~source.is_stop_word[source.word_index.take(neighbor, mode="wrap")]
        span, link = links.find_outgoing(neighbor, is_open)
        offset = links.target[link] - spans.start[span]
        inside = (offset >= 0) & (offset < spans.length[span])
        columns.append(np.bincount(span, inside * links.backward[link] / 255, len(start)))
    return columns


def _compute_boundary_features(target: TokenizedSegments, spans: CandidateSpans) -> list[np.ndarray]:
    """Return the indicators of a phrase boundary at the span's start and end."""
    word, left, right = spans.word, spans.take_first(spans.link), spans.take_after(spans.link)
    is_stop_word, is_ideographic, is_capitalized = (
        target.is_stop_word[word],
        target.is_ideographic[word],
        target.is_capitalized[spans.window],
    )
    open_left, open_right = left != BREAK, right != BREAK
    columns = [edge == link_type for edge in (left, right) for link_type in (BREAK, GUESSED, GLUED, INNER)]
    columns += [
        spans.take_before(is_stop_word) & open_left,
        spans.take_after(is_stop_word) & open_right,
        spans.take_first(is_stop_word) | spans.take_last(is_stop_word),
        spans.sum_values(is_stop_word),
        spans.take_first(is_capitalized) & spans.take_before(is_capitalized) & open_left,
        spans.take_last(is_capitalized) & spans.take_after(is_capitalized) & open_right,
        spans.take_first(is_ideographic) != spans.take_last(is_ideographic),
    ]
    masks = [
        is_ideographic & (target.lengths[word] == 1),
        target.classes.is_prefix[word],
        target.classes.is_suffix[word],
    ]
    masks += [_has_tag(target, tags)[word] for tags in _OPEN_CLASSES + _CLOSED_CLASSES]
    for mask in (mask & ~is_stop_word for mask in masks):
        columns += [spans.take_first(mask) & (spans.length > 1), spans.take_last(mask)]
        columns += [spans.take_before(mask) & open_left, spans.take_after(mask) & open_right]
    return columns


def _compute_frequency_features(
    target: TokenizedSegments, spans: CandidateSpans, sample_weights: np.ndarray, term_counts: np.ndarray
) -> list[np.ndarray]:
    """Return the phrase's association with the term, and its independence of adjacent tokens."""

    def get_frequency(start: np.ndarray, tokens: np.ndarray) -> np.ndarray:
        return np.exp(target.ngram_frequency[tokens - 1, start] / np.float32(FREQUENCY_STEPS))

    occurrence, start, length, phrase = spans.occurrence, spans.start, spans.length, spans.phrase
    phrase_count, term_count = get_frequency(start, length), term_counts[occurrence]
    _, unique_indexes = np.unique(occurrence << 32 | phrase, return_index=True)
    joint_count = np.minimum(
        np.bincount(phrase[unique_indexes], sample_weights[occurrence[unique_indexes]])[phrase], phrase_count
    )
    dice = 2 * joint_count / (phrase_count + term_count)
    columns = [
        dice,
        np.log(dice),
        joint_count / term_count,
        joint_count / phrase_count,
        (joint_count - 1) / term_count,
        (joint_count - 1) / phrase_count,
    ]
    columns += [1 / joint_count, 1 / phrase_count, 1 / term_count]
    for ngram_start, link in (
        (start - 1, spans.take_first(spans.link)),
        (start, spans.take_after(spans.link)),
    ):
        extended_count = get_frequency(ngram_start, length + 1) * (link != BREAK)
        columns += [
            (extended_count - 1).clip(0) / phrase_count,
            np.minimum(extended_count / (joint_count + 0.5), 1) * (extended_count > 1),
        ]
    for ngram_start in (start, start + (length > 1)):
        columns.append(
            (phrase_count - 1) / get_frequency(ngram_start, np.maximum(length - 1, 1)) * (length > 1)
        )
    return columns


def _compute_form_features(
    target: TokenizedSegments, spans: CandidateSpans, is_source_ideographic: np.ndarray, size: np.ndarray
) -> list[np.ndarray]:
    """Return the indicators of a glossary form: the target's script, a noun, and no acronym."""
    ideographic_ratio, last = (
        spans.sum_values(target.is_ideographic[spans.word]) / spans.length,
        spans.take_last(spans.word),
    )
    is_single, is_alphabetic = spans.length == 1, ~target.is_ideographic[last]
    is_acronym = is_single & target.is_capitalized[spans.start] & (target.lengths[last] <= 6) & (size > 1.2)
    columns = [
        np.where(is_source_ideographic, ideographic_ratio, 1 - ideographic_ratio),
        is_acronym,
        target.classes.is_suffix[last],
        is_single & (target.lengths[last] == 1),
    ]
    return columns + [_has_tag(target, tags)[last] & is_alphabetic for tags in _OPEN_CLASSES]


def _has_tag(target: TokenizedSegments, tags: tuple[str, ...]) -> np.ndarray:
    return np.isin(target.tags, [lexicon.TAGS.index(tag) for tag in tags])

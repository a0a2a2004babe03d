"""A memory's translations of each term, found by word alignment."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from termextract.alignment.words import voting
from termextract.alignment.words.coverage import CLIPPED_CONFIDENCE, TokenSpans, detect_clipped
from termextract.alignment.words.features import compute_features
from termextract.alignment.words.memory import AlignedMemory
from termextract.alignment.words.occurrences import Occurrences, sample_occurrences
from termextract.alignment.words.segments import TokenizedSegments
from termextract.alignment.words.spans import CandidateSpans
from termextract.alignment.words.voting import ModelWeights, VoteTally
from termextract.errors import Message
from termextract.languages import lexicon
from termextract.languages.pairs.base import WordRules
from termextract.languages.pairs.registry import get_draft_rules
from termextract.model.documents import find_sentence_span
from termextract.model.suggestions import MAX_EXAMPLES, MAX_SUGGESTIONS, Example, Suggestion
from termextract.model.terms import concatenate_ranges
from termextract.progress import Run
from termextract.suggestions.drafts.agreement import DraftAgreement

_CHUNK_SIZE = 4000  # sampled occurrences that are scored together
_MIN_VOTES = 0.15  # of a phrase that is suggested beside a better one
_MAX_CANDIDATES = MAX_SUGGESTIONS + 1  # one may be dropped for winning no occurrence
_MAX_SURFACE_FORMS = 8
_DRAFT_BONUS, _FRAGMENT_PENALTY = 1.0, 1.0  # added to the log odds of a phrase's rank


class _Candidates(NamedTuple):
    """One item for each phrase that may be suggested, sorted by term and then by rank."""

    phrase: np.ndarray
    term: np.ndarray
    confidence: np.ndarray


def suggest_aligned(
    memory: AlignedMemory,
    file_name: str,
    occurrences: Occurrences,
    keys: Sequence[str],
    run: Run,
    weights: ModelWeights | None = None,
) -> dict[int, list[Suggestion]]:
    """Return the translations of each term in `occurrences`, by index in `keys`."""
    if not len(occurrences.term):
        return {}
    weights = weights or voting.load_default_weights()
    agreement = DraftAgreement(
        get_draft_rules(memory.source.rules.language.tag, memory.target.rules.language.tag),
        {term: keys[term] for term in np.unique(occurrences.term).tolist()},
    )
    sampled_indexes, sample_weights = sample_occurrences(memory, occurrences)
    term_counts, sampled_terms = np.bincount(occurrences.term), occurrences.term[sampled_indexes]
    unsampled = occurrences.take(np.delete(np.arange(len(occurrences.term)), sampled_indexes))
    suggestions: dict[int, list[Suggestion]] = defaultdict(list)
    for terms in pairwise([*np.unique(sampled_terms[::_CHUNK_SIZE]).tolist(), len(term_counts)]):
        run.report_progress(terms[0] / len(term_counts), Message("Suggesting translations"))
        chunk = slice(*sampled_terms.searchsorted(terms))
        sampled_occurrences = occurrences.take(sampled_indexes[chunk])
        spans = CandidateSpans(memory, sampled_occurrences)
        if not len(spans.phrase):
            continue
        features = compute_features(
            memory, sampled_occurrences, spans, sample_weights[chunk], term_counts[sampled_occurrences.term]
        )
        tally = voting.tally_votes(spans, features, sample_weights[chunk], weights.span)
        phrases = (
            sampled_occurrences.term[spans.occurrence[spans.representative]],
            spans.hashes[spans.representative],
        )
        candidates = _select_candidates(
            phrases[0], tally, weights, agreement.is_draft(*phrases), agreement.is_fragment(*phrases)
        )
        best_spans, counts = _count_sampled(sampled_occurrences, spans, tally, candidates)
        chunk_unsampled = unsampled.take(slice(*unsampled.term.searchsorted(terms)))
        counts += _count_unsampled(memory.target, chunk_unsampled, spans, tally, candidates)
        confidences = _cap_clipped(memory, sampled_occurrences, spans, best_spans, candidates.confidence)
        for term, confidence, count, span_indexes in zip(
            candidates.term.tolist(), confidences.tolist(), counts.tolist(), best_spans, strict=True
        ):
            term_suggestions = suggestions[term]
            if term_suggestions and not count and not term_suggestions[0].weak:
                continue  # only a boundary variant of a confident translation
            excerpts = [_build_excerpt(memory, sampled_occurrences, spans, span) for span in span_indexes]
            text = _select_surface_form(memory.target, excerpts, int(spans.start[span_indexes[0]]))
            is_doubtful = _is_untranslated(text, excerpts[0], memory.source.rules) or (
                bool(term_suggestions) and not count
            )
            term_suggestions.append(
                Suggestion(
                    text=text,
                    source=file_name,
                    weak=confidence < voting.MIN_STRONG_CONFIDENCE or is_doubtful,
                    kind="memory",
                    count=max(int(count), 1),
                    confidence=round(confidence, 3),
                    examples=_build_examples(excerpts, file_name),
                )
            )
    return dict(suggestions)


def _select_candidates(
    term: np.ndarray, tally: VoteTally, weights: ModelWeights, is_draft: np.ndarray, is_fragment: np.ndarray
) -> _Candidates:
    confidence = voting.compute_confidence(tally, weights)
    is_likely = (tally.votes >= _MIN_VOTES) & (tally.mean_probability >= 0.1)
    score = weights.order @ tally.rank_features + _DRAFT_BONUS * is_draft - _FRAGMENT_PENALTY * is_fragment
    order = np.lexsort((-score, ~is_likely, term))
    best = order[term[order].searchsorted(term[order])]
    # An alternative needs support of its own, relative to the best phrase.
    votes, wins, sorted_confidence = tally.votes[order], tally.wins[order], confidence[order]
    is_rival = (
        (votes >= 0.08 * tally.votes[best])
        & (tally.mean_probability[order] >= 0.25)
        & (sorted_confidence >= 0.02)
    )
    is_rival |= (wins >= 2) & (sorted_confidence >= 0.05) & (tally.mean_probability[order] >= 0.2)
    is_rival |= (wins > 0) & (sorted_confidence >= 0.5)
    order = order[(order == best) | (is_rival & is_likely[order])]
    order = order[np.arange(len(order)) - term[order].searchsorted(term[order]) < _MAX_CANDIDATES]
    max_confidence = np.where(is_fragment[order], CLIPPED_CONFIDENCE, 1)
    return _Candidates(order, term[order], np.minimum(confidence[order], max_confidence))


def _cap_clipped(
    memory: AlignedMemory,
    sampled_occurrences: Occurrences,
    spans: CandidateSpans,
    best_spans: list[list[int]],
    confidence: np.ndarray,
) -> np.ndarray:
    """Return `confidence`, capped for each candidate whose best span omits a word of the term."""
    span = np.array([span_indexes[0] for span_indexes in best_spans])
    occurrence = spans.occurrence[span]
    is_clipped = detect_clipped(
        memory,
        TokenSpans(sampled_occurrences.start[occurrence], sampled_occurrences.length[occurrence]),
        TokenSpans(spans.start[span], spans.length[span]),
    )
    return np.where(is_clipped, np.minimum(confidence, CLIPPED_CONFIDENCE), confidence)


def _count_sampled(
    sampled_occurrences: Occurrences, spans: CandidateSpans, tally: VoteTally, candidates: _Candidates
) -> tuple[list[list[int]], np.ndarray]:
    """Return each candidate's best spans, and the number of occurrences where it is the most probable."""
    phrase_candidate = np.full(len(tally.votes), -1)
    phrase_candidate[candidates.phrase] = np.arange(len(candidates.phrase))
    candidate_spans = np.flatnonzero(phrase_candidate[spans.phrase] >= 0)
    candidate_spans = candidate_spans[np.argsort(-tally.probability[candidate_spans], kind="stable")]
    candidate, occurrence = phrase_candidate[spans.phrase[candidate_spans]], spans.occurrence[candidate_spans]
    wins = np.zeros(len(candidate_spans), bool)
    wins[np.unique(occurrence, return_index=True)[1]] = True
    wins &= tally.probability[candidate_spans] >= _MIN_VOTES / 3
    best_spans: list[list[int]] = [[] for _ in candidates.phrase]
    for span, index, is_winner in zip(
        candidate_spans.tolist(), candidate.tolist(), wins.tolist(), strict=True
    ):
        if len(best_spans[index]) < (_MAX_SURFACE_FORMS if is_winner else 1):
            best_spans[index].append(span)
    return best_spans, np.bincount(
        candidate, wins * sampled_occurrences.repeat_count[occurrence], len(best_spans)
    )


def _count_unsampled(
    target: TokenizedSegments,
    occurrences: Occurrences,
    spans: CandidateSpans,
    tally: VoteTally,
    candidates: _Candidates,
) -> np.ndarray:
    """Return each candidate's count. An occurrence counts for the most probable one around its anchor."""
    by_probability = np.lexsort((-tally.mean_probability[candidates.phrase], candidates.term))
    representative = spans.representative[candidates.phrase]
    low, high = (candidates.term.searchsorted(occurrences.term, side) for side in ("left", "right"))
    assignment = np.full(len(low), -1)
    for rank in range(_MAX_CANDIDATES):
        undecided = np.flatnonzero((assignment < 0) & (low + rank < high) & (occurrences.anchor >= 0))
        candidate = by_probability[low[undecided] + rank]
        length = spans.length[representative[candidate]]
        attempt = np.repeat(np.arange(len(candidate)), length)
        start = concatenate_ranges(occurrences.anchor[undecided] - length + 1, length).clip(
            0, len(target.word_index) - length[attempt]
        )
        matches = attempt[
            target.hash_spans(start, length[attempt]) == spans.hashes[representative[candidate[attempt]]]
        ]
        assignment[undecided[matches]] = candidate[matches]
    return np.bincount(assignment + 1, occurrences.repeat_count, len(candidates.term) + 1)[1:]


class _Excerpt(NamedTuple):
    source: str
    source_span: tuple[int, int]
    target: str
    target_span: tuple[int, int]


def _build_excerpt(
    memory: AlignedMemory, sampled_occurrences: Occurrences, spans: CandidateSpans, span: int
) -> _Excerpt:
    source, target = memory.source, memory.target
    occurrence, start = spans.occurrence[span], spans.start[span]
    source_start = sampled_occurrences.start[occurrence]
    segment = source.token_bounds.searchsorted(source_start, "right") - 1
    return _Excerpt(
        source.get_text(segment),
        (
            int(source.start[source_start]),
            int(source.end[source_start + sampled_occurrences.length[occurrence] - 1]),
        ),
        target.get_text(segment),
        (int(target.start[start]), int(target.end[start + spans.length[span] - 1])),
    )


def _select_surface_form(target: TokenizedSegments, excerpts: Sequence[_Excerpt], token: int) -> str:
    """Return the most frequent form, preferring lowercase and the singular, without sentence case."""
    is_common_word = target.occurs_in_lowercase[target.word_index[token]] or (
        lexicon.TAGS[target.tags[target.word_index[token]]] not in ("unknown", "name", "place")
    )
    form_counts: Counter[str] = Counter()
    for _, _, text, (start, end) in excerpts:
        form = text[start:end]
        starts_sentence = not start or text[max(start - 2, 0) : start] in (". ", "? ", "! ", ": ")
        is_capitalized = len(form) > 1 and form[0].isupper() and form[1:] == form[1:].lower()
        is_sentence_case = starts_sentence and is_common_word and form != text and is_capitalized
        form_counts[form.lower() if is_sentence_case else form] += 1
    return max(
        form_counts,
        key=lambda text: (text.islower(), target.rules.remove_plural_suffix(text) == text, form_counts[text]),
    )


def _is_untranslated(text: str, excerpt: _Excerpt, rules: WordRules) -> bool:
    """Return whether `text` is a copy of the term, although it is not a name or an acronym."""
    term = excerpt.source[slice(*excerpt.source_span)].lower()
    return text == text.lower() and rules.remove_plural_suffix(text) == rules.remove_plural_suffix(term)


def _build_examples(excerpts: Sequence[_Excerpt], file_name: str) -> tuple[Example, ...]:
    """Return the distinct excerpts as examples, each reduced to one sentence."""
    examples: dict[str, Example] = {}
    for source, (term_start, term_end), target, (phrase_start, phrase_end) in excerpts:
        (low, high), (start, end) = (
            find_sentence_span(source, term_start, term_end),
            find_sentence_span(target, phrase_start, phrase_end),
        )
        example = Example(
            source[low:high],
            target[start:end],
            (term_start - low, term_end - low),
            (phrase_start - start, phrase_end - start),
            file_name,
        )
        examples.setdefault(example.source, example)
        if len(examples) == MAX_EXAMPLES:
            break
    return tuple(examples.values())

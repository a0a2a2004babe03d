"""Scores a job's candidates, and selects those that the user's lists and filters allow."""

from typing import NamedTuple

import numpy as np

from termextract.extraction.bibliography import find_cited_tokens
from termextract.extraction.candidates import count_words, find_candidates
from termextract.extraction.fragments import find_fragments
from termextract.extraction.hidden_occurrences import add_hidden_occurrences
from termextract.extraction.likely_terms import find_likely_terms
from termextract.extraction.listed import find_listed_terms, has_stop_word_edge, hash_listed_terms
from termextract.extraction.scored_candidates import ScoredCandidates, build_scored_candidates
from termextract.extraction.surface_forms import SurfaceFormSelector, get_case_pattern
from termextract.extraction.termhood.cascade import estimate_termhood
from termextract.extraction.termhood.extractors import create_feature_extractor
from termextract.extraction.termhood.network import get_spec
from termextract.languages.base import Language
from termextract.model.options import DEFAULT_WORD_RANGE, Options, get_default_min_freq
from termextract.model.request import WordLists
from termextract.model.terms import concatenate_ranges
from termextract.progress import Run
from termextract.text.arrays import get_range_starts
from termextract.text.characters import slice_spans

_ENCLOSED_TERMHOOD_FACTOR = 0.1  # for a candidate that occurs only in a bibliography or inside a marked term


class Selection(NamedTuple):
    rows: ScoredCandidates
    is_added: np.ndarray  # the row is in `WordLists.added`
    is_extra: np.ndarray  # it is added, and the filters would exclude it
    omitted_count: int = 0  # of the candidates that are not likely terms, if only those are selected


def lists_likely_terms(options: Options, lists: WordLists) -> bool:
    """Return whether the rows are the likely terms, rather than the best `options.top` or `lists.only`."""
    return options.top is None and lists.only is None


def select_candidates(
    selector: SurfaceFormSelector, language: Language, options: Options, lists: WordLists, run: Run
) -> Selection:
    has_default_min_frequency = options.top is not None and lists.only is None
    min_frequency = options.min_freq or (
        get_default_min_freq(len(selector.text)) if has_default_min_frequency else 1
    )
    found, listed, omitted_count = _score_candidates(selector, language, options, lists, min_frequency, run)
    if lists.stopwords:
        stop_hashes = hash_listed_terms(lists.stopwords, language)
        found = found.take(~has_stop_word_edge(selector.tokens, found.first, found.length, stop_hashes))
        is_requested = np.isin(
            listed.hashes, hash_listed_terms((*(lists.only or ()), *lists.added), language)
        )
        listed = listed.take(
            is_requested | ~has_stop_word_edge(selector.tokens, listed.first, listed.length, stop_hashes)
        )
    rows = listed + found.take(~np.isin(found.hashes, listed.hashes)) if len(listed) else found
    rows = add_hidden_occurrences(rows, selector.vocabulary, language)
    if options.case_sensitive:
        rows = selector.split_by_case(rows)

    def is_in(terms: tuple[str, ...]) -> np.ndarray:
        hashes = hash_listed_terms(terms, language) if terms else np.empty(0, np.uint64)
        mask = np.isin(rows.hashes, hashes)
        if options.case_sensitive:
            expected = set(zip(hashes.tolist(), map(get_case_pattern, terms), strict=True))
            last_spans = rows.spans[(np.cumsum(rows.frequency) - 1)[mask]]
            patterns = map(get_case_pattern, slice_spans(selector.text, *last_spans.T))
            mask[mask] = [pair in expected for pair in zip(rows.hashes[mask].tolist(), patterns, strict=True)]
        return mask

    is_allowed = (rows.frequency >= min_frequency) & ~is_in(lists.hidden)
    if lists.only is not None:
        is_allowed &= is_in(lists.only)
    if options.words != DEFAULT_WORD_RANGE:  # by default, a title or a listed term may have any length
        word_counts = count_words(selector.tokens, rows.first, rows.length)
        is_allowed &= (word_counts >= options.words[0]) & (word_counts <= options.words[1])
    is_added = is_in(lists.added)
    is_extra = is_added & ~is_allowed
    is_allowed |= is_added
    rows = rows if is_allowed.all() else rows.take(is_allowed)
    return Selection(rows, is_added[is_allowed], is_extra[is_allowed], omitted_count)


def _score_candidates(
    selector: SurfaceFormSelector,
    language: Language,
    options: Options,
    lists: WordLists,
    min_frequency: int,
    run: Run,
) -> tuple[ScoredCandidates, ScoredCandidates, int]:
    """Return the generated candidates, the marked and listed terms, and `Selection.omitted_count`.

    The candidates that determine the topic are always scored, so that no option changes a term's termhood.
    """
    tokens, vocabulary = selector.tokens, selector.vocabulary
    default_min_frequency = get_default_min_freq(len(selector.text))
    marked = {
        term: termhood
        for definition in language.definitions
        for term, termhood in definition.find_marked_terms(selector.text).items()
    }
    listed_terms = (*marked, *(lists.only or ()), *lists.added)
    listed = find_listed_terms(selector.text, tokens, listed_terms, language, run.create_subrange(0, 0.1))
    candidates = find_candidates(
        vocabulary,
        language,
        min_frequency=min(min_frequency, default_min_frequency)
        if lists.only is None
        else default_min_frequency,
        max_words=max(options.words[1], DEFAULT_WORD_RANGE[1]),
        listed_spans=(listed.first, listed.length),
        run=run.create_subrange(0.1, 0.35),
    )
    starts = get_range_starts(listed.frequency)
    listed_first, listed_length = listed.first[starts], listed.length[starts]
    listed_candidates = candidates.listed_indexes[starts]
    is_scored = candidates.is_well_formed.copy()
    is_scored[listed_candidates] = True
    scored = np.flatnonzero(is_scored)
    extractor = create_feature_extractor(vocabulary, candidates, language)
    termhood, embeddings = estimate_termhood(
        extractor,
        scored,
        default_min_frequency,
        run.create_subrange(0.35, 1),
    )

    listed_hashes, listed_indexes = (
        hash_listed_terms(listed.terms, language),
        scored.searchsorted(listed_candidates),
    )
    minimum_by_hash = dict(
        zip(hash_listed_terms(list(marked), language).tolist(), marked.values(), strict=True)
    )
    min_termhood = np.array([minimum_by_hash.get(key_hash, 0) for key_hash in listed_hashes.tolist()])
    is_marked_span = np.repeat(min_termhood > 0, listed.frequency)
    is_enclosed = find_cited_tokens(tokens)
    is_enclosed[concatenate_ranges(listed.first[is_marked_span], listed.length[is_marked_span])] = True
    is_demoted = candidates.occur_only_in(scored, is_enclosed)
    is_demoted[listed_indexes[min_termhood > 0]] = False
    termhood[is_demoted] *= _ENCLOSED_TERMHOOD_FACTOR

    is_row = candidates.is_well_formed[scored] & (lists.only is None)
    row_count = int(np.count_nonzero(is_row))
    is_default_list = lists_likely_terms(options, lists)
    if is_default_list:
        is_row &= find_likely_terms(extractor, scored, termhood)
    del extractor  # frees its arrays
    is_strict = is_default_list and not get_spec(language.definition).is_multilingual
    is_row[is_row] = ~find_fragments(
        tokens, candidates, scored, termhood, scored[is_row], is_strict=is_strict
    )
    omitted_count = row_count - int(np.count_nonzero(is_row)) if is_default_list else 0
    # Filtering here saves `select_candidates` a copy of every row.
    is_row &= count_words(tokens, candidates.first[scored], candidates.length[scored]) <= options.words[1]
    listed_rows = ScoredCandidates(
        hashes=listed_hashes,
        first=listed_first,
        length=listed_length,
        frequency=listed.frequency,
        termhood=np.maximum(termhood[listed_indexes], min_termhood),
        embeddings=embeddings[listed_indexes],
        listed_form=np.array(listed.terms, object),
        spans=listed.spans,
    )
    embeddings = embeddings[is_row]  # frees the larger array
    found = build_scored_candidates(tokens, candidates, scored[is_row], termhood[is_row], embeddings)
    return found, listed_rows, omitted_count

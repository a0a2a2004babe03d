"""Corpus lookups: a term's sentences, its glosses, and the documents most similar to a job."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from termextract.app.corpora.names import get_display_path
from termextract.app.corpora.reference import CorpusReference, open_reference, open_stored_corpus
from termextract.corpus.shards import IndexShard, build_shard
from termextract.corpus.similarity import compute_similarities
from termextract.errors import Message
from termextract.languages.base import Language
from termextract.languages.detection import detect_language
from termextract.model.documents import find_sentence_span
from termextract.progress import Run
from termextract.storage.corpora.arrays import ArrayName
from termextract.text.hashing import find_sorted_indexes, hash_strings
from termextract.text.matching import TermMatcher

_MIN_SENTENCE_QUOTA = 3  # per document; it is higher if the corpus has few documents
_MAX_BLOCKS_PER_SENTENCE = 10  # bounds the search if thousands of documents share a sentence
_CONTEXT_CHARACTERS = 200
_MAX_GLOSSES_PER_TERM = 10
_PARENTHETICAL_PATTERN = r".[^)）\]］\n]{0,160}.?"


class CorpusSentence(NamedTuple):
    path: str
    text: str
    start: int  # of the term in `text`
    end: int


class SimilarDocument(NamedTuple):
    path: str
    similarity: float


def find_sentences(
    name_or_directory: str, terms: Sequence[str], limit: int = 100, run: Run | None = None
) -> list[CorpusSentence]:
    """Return up to `limit` distinct sentences that contain any of `terms`, a few from each document."""
    run = run or Run()
    with open_stored_corpus(name_or_directory, run) as corpus:
        matcher = TermMatcher(sorted(set(corpus.language.compute_term_keys(terms))))
        sentences = list(islice(_iter_sentences(corpus, matcher, limit, run), limit))
        paths = _get_display_paths(corpus, [digest for digest, *_ in sentences])
    return [CorpusSentence(paths[digest], text, start, end) for digest, text, start, end in sentences]


def find_glosses(
    name_or_directory: str, keys: Sequence[str], run: Run | None = None, *, language: Language | None = None
) -> list[tuple[str, str]]:
    """Return (path, sentence) for the brackets that change the script and follow or start with a key.

    `language` is that of `keys`, by default the corpus's.
    """
    gloss_counts: Counter[int] = Counter()
    glosses = []
    with open_stored_corpus(name_or_directory, run or Run(), language) as corpus:
        index = corpus.index
        key_hashes = np.unique(hash_strings(corpus.convert_keys(keys)))
        for record in index.list_shards():
            key_indexes = find_sorted_indexes(key_hashes, index.read_array(record.id, ArrayName.GLOSS_HASHES))
            rows = []
            for row in np.flatnonzero(key_indexes >= 0).tolist():
                gloss_counts[key_indexes[row]] += 1
                if gloss_counts[key_indexes[row]] <= _MAX_GLOSSES_PER_TERM:
                    rows.append(row)
            if not rows:
                continue
            documents = index.read_array(record.id, ArrayName.GLOSS_DOCUMENTS)[rows].tolist()
            offsets = index.read_array(record.id, ArrayName.GLOSS_OFFSETS)[rows].tolist()
            digests = index.read_array(record.id, ArrayName.DIGESTS).tolist()
            texts = _read_texts(corpus, record.id, documents)
            for document, offset in zip(documents, offsets, strict=True):
                glosses.append((digests[document], _get_gloss_sentence(texts[document], offset)))
        paths = _get_display_paths(corpus, [digest for digest, _ in glosses])
    return [(paths[digest], sentence) for digest, sentence in dict.fromkeys(glosses)]


def find_similar_documents(
    name_or_directory: str, text: str, top: int = 20, run: Run | None = None
) -> tuple[list[SimilarDocument], list[Message]]:
    """Return the `top` documents most similar to `text`, best first, and the corpus's notices.

    With `top` 0, return all that share a word with `text`.
    """
    run = run or Run()
    opening_run = run.create_subrange(0, 0.4)
    with open_reference(name_or_directory, detect_language(text), opening_run) as (corpus, notices):
        if not corpus:
            return [], notices
        job = build_shard({0: text}, corpus.language, run.create_subrange(0.4, 0.5))
        pass_runs = iter([run.create_subrange(0.5, 0.6), run.create_subrange(0.6, 1)])

        def iter_shards() -> Iterator[IndexShard]:
            return (shard for _, shard in corpus.iter_shards(next(pass_runs), Message("Comparing documents")))

        digests, cosines = compute_similarities(job, iter_shards)
        order = np.lexsort([digests, -cosines])[: np.count_nonzero(cosines)]
        best = order[: top or None]
        paths = _get_display_paths(corpus, digests[best].tolist())
    pairs = zip(digests[best].tolist(), cosines[best].tolist(), strict=True)
    return [SimilarDocument(paths[digest], cosine) for digest, cosine in pairs], notices


def _get_gloss_sentence(text: str, bracket_offset: int) -> str:
    parenthetical = re.compile(_PARENTHETICAL_PATTERN).match(text, bracket_offset)
    gloss_end = parenthetical.end() if parenthetical else bracket_offset
    start, end = find_sentence_span(text, bracket_offset - 1, gloss_end)
    return text[start:end]


def _iter_sentences(
    corpus: CorpusReference, matcher: TermMatcher, limit: int, run: Run
) -> Iterator[tuple[int, str, int, int]]:
    """Yield (document digest, sentence, term start, term end), with offsets in the sentence."""
    quota = max(_MIN_SENTENCE_QUOTA, limit // (corpus.info.documents or 1))
    seen: set[str] = set()
    sentence_counts: Counter[int] = Counter()
    remaining_blocks = limit * _MAX_BLOCKS_PER_SENTENCE
    for shard_id, shard in corpus.iter_shards(run, Message("Searching the corpus")):
        blocks = list(shard.iter_matching_blocks(matcher))
        texts = _read_texts(corpus, shard_id, (document for document, *_ in blocks))
        for document, block_start, block_end in blocks:
            digest, text = int(shard.digests[document]), texts[document]
            if sentence_counts[digest] == quota:
                continue
            if remaining_blocks <= 0:
                return
            remaining_blocks -= 1
            for start, end in _find_occurrences(text, block_start, block_end, matcher, corpus.language):
                sentence_start, sentence_end = find_sentence_span(text, start, end)
                sentence = text[sentence_start:sentence_end]
                if sentence_counts[digest] < quota and sentence not in seen:
                    seen.add(sentence)
                    sentence_counts[digest] += 1
                    yield digest, sentence, start - sentence_start, end - sentence_start


def _find_occurrences(
    text: str, block_start: int, block_end: int, matcher: TermMatcher, language: Language
) -> list[tuple[int, int]]:
    """Return the spans of the matches that start in the block, tokenizing only the text around it."""
    origin = max(block_start - _CONTEXT_CHARACTERS, 0)
    tokens = language.tokenize(text[origin : block_end + _CONTEXT_CHARACTERS])
    matches = matcher.find_matches(tokens)
    starts = origin + tokens.start[matches.first]
    ends = origin + tokens.end[matches.first + matches.length - 1]
    spans = zip(starts.tolist(), ends.tolist(), strict=True)
    return sorted((start, end) for start, end in spans if block_start <= start < block_end)


def _read_texts(corpus: CorpusReference, shard_id: int, documents: Iterable[int]) -> dict[int, str]:
    if not (distinct := sorted(set(documents))):
        return {}
    return dict(zip(distinct, corpus.index.read_texts(shard_id, distinct), strict=True))


def _get_display_paths(corpus: CorpusReference, digests: list[int]) -> dict[int, str]:
    paths = corpus.index.get_paths(digests)
    return {digest: get_display_path(corpus.entry, path) for digest, path in paths.items()}

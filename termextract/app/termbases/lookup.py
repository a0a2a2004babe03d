"""What a job needs from a termbase, a glossary or a project: its concepts in one language pair."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np

from termextract.app.termbases.locales import select_pair
from termextract.app.termbases.projects import read_project_concepts
from termextract.errors import Message, UserError
from termextract.formats.glossaries import ConceptList, read_concepts, read_terms
from termextract.formats.glossaries.concepts import read_glossary_concepts
from termextract.languages.locales import get_primary_subtag
from termextract.languages.registry import get_language
from termextract.model.concepts import Concept, is_termbase
from termextract.model.options import Options
from termextract.storage.termbases import TermbaseFile
from termextract.text.characters import encode_code_points
from termextract.text.hashing import compute_hash_scales, hash_substrings
from termextract.text.matching import TermMatcher

_SEPARATORS = re.compile(r"[^\w\n]+")
_NGRAM_LENGTHS = (3, 10)  # in characters; about two words of an unspaced and of a spaced script
_FILTER_BITS = 23


def read_pair_concepts(
    path: Path, language: str, target: str, *, text: str | None = None, encoding: str | None = None
) -> ConceptList:
    """Return the concepts of a glossary, termbase or project, with terms tagged `language` and `target`.

    With `text`, only those with a source term that may occur in it, which is fast for a large termbase.
    """
    if is_termbase(path):
        return _read_termbase(path, language, target, text)
    if path.suffix.lower() == ".termextract":
        concepts, notices = _read_project(path, language, target)
    else:
        concepts, notices = read_concepts(path, language, target=target, encoding=encoding)
        concepts = [_retag_translations(concept, language, target) for concept in concepts]
    return ConceptList(_filter_concepts(concepts, language, text), notices)


def find_keyed_concepts(path: Path, language: str, target: str, keys: Sequence[str]) -> ConceptList:
    """Return `read_pair_concepts` of a termbase, only for the source terms with term `keys`."""
    with TermbaseFile(path) as file:
        return _select_termbase_pair(file, file.find_by_keys(language, keys), language, target)


def list_attached_concepts(
    options: Options, language: str, target: str, text: str | None = None
) -> list[tuple[Path, Concept]]:
    """Return `read_pair_concepts` of the attachments, in their order, each concept with its file.

    Memories of sentences are left out, and so are unreadable files, which the suggestion sources report.
    """
    attached = []
    for name in dict.fromkeys(options.memory):
        path = Path(name)
        with suppress(UserError, OSError):
            if is_termbase(path) or path.suffix.lower() == ".termextract":
                concepts = read_pair_concepts(path, language, target, text=text).concepts
            else:
                concepts = read_attached_glossary(path, language, target, options.get_encoding(name))
                concepts = _filter_concepts(concepts, language, text)
            attached += [(path, concept) for concept in concepts]
    return attached


def list_attached_terms(options: Options, language: str, text: str) -> tuple[str, ...]:
    """Return the attached glossaries' source terms that may occur in `text`: a superset of those that do."""
    target = options.target_language or get_language(language).default_target_tag
    attached = list_attached_concepts(options, language, target, text)
    terms = (term.text for _, concept in attached for term in concept.terms if term.language == language)
    return tuple(dict.fromkeys(terms))


def read_listed_terms(
    path: Path, language: str, text: str, *, encoding: str | None = None, notices: list[Message] | None = None
) -> list[str]:
    """Return the terms of a word list or glossary, or those of a termbase that may occur in `text`."""
    if not is_termbase(path):
        return read_terms(path, language, encoding=encoding, notices=notices)
    concepts, termbase_notices = _read_termbase(path, language, "", text)
    if notices is not None:
        notices += termbase_notices
    return list(dict.fromkeys(term.text for concept in concepts for term in concept.terms))


def read_attached_glossary(path: Path, language: str, target: str, encoding: str | None) -> list[Concept]:
    """Return the concepts of a glossary file, or none if it is a memory of sentences. Raises `OSError`."""
    status = path.stat()
    return _read_cached_glossary(path, language, target, encoding, (status.st_mtime_ns, status.st_size))


def select_occurring_keys(keys: Sequence[str], text: str, language: str) -> set[str]:
    """Return the `keys` that are substrings of the keys of the words of `text`, ignoring separators."""
    if not keys:
        return set()
    tokens = get_language(language).tokenize(text, segment=False)
    words = np.array(_remove_separators(tokens.words).split("\n"), object)
    codes = encode_code_points("".join(words[tokens.word_index].tolist()) + "\n\n")
    keys = _discard_absent_keys(keys, codes)
    patterns = _remove_separators(keys).split("\n") if keys else []
    distinct_patterns = list(filter(None, dict.fromkeys(patterns)))
    if not distinct_patterns:
        return set()
    lengths = np.ones(int(codes.max()) + 1, np.intp)  # each character is one token
    hashes = hash_substrings(np.arange(len(lengths), dtype=codes.dtype), lengths)
    matches = TermMatcher(distinct_patterns).find_in_arrays(
        codes, np.ones(len(codes), bool), hashes, compute_hash_scales(lengths)
    )
    found = {distinct_patterns[index] for index in np.flatnonzero(np.bincount(matches.key)).tolist()}
    return {key for key, pattern in zip(keys, patterns, strict=True) if pattern in found}


def _remove_separators(keys: Sequence[str]) -> str:
    """Return `keys` one a line, in lower case."""
    return _SEPARATORS.sub("", "\n".join(keys).replace(" ", "").lower())


def _discard_absent_keys(keys: Sequence[str], text_codes: np.ndarray) -> list[str]:
    """Return the `keys` whose first and last n-grams are in a Bloom filter of those of `text_codes`."""
    codes = encode_code_points(_remove_separators(keys) + "\n")
    ends = np.flatnonzero(codes == ord("\n"))
    starts = np.append(0, ends[:-1] + 1)
    indexes = np.arange(len(keys))
    for length in _NGRAM_LENGTHS:
        is_present = np.zeros(1 << _FILTER_BITS, bool)
        is_present[_hash_ngrams(text_codes, np.arange(len(text_codes) - length + 1), length)] = True
        for offsets in (starts, ends - length):
            is_kept = ends[indexes] - starts[indexes] < length
            is_kept |= is_present[_hash_ngrams(codes, offsets[indexes], length)]
            indexes = indexes[is_kept]
    return [keys[index] for index in indexes.tolist()]


def _hash_ngrams(codes: np.ndarray, offsets: np.ndarray, length: int) -> np.ndarray:
    hashes = np.zeros(len(offsets), np.uint32)
    for step in range(length):
        hashes = (hashes + codes.take(offsets + step, mode="clip")) * np.uint32(0x9E3779B1)
    return hashes >> (32 - _FILTER_BITS)


@lru_cache(4)
def _read_cached_glossary(
    path: Path, language: str, target: str, encoding: str | None, fingerprint: tuple[int, int]
) -> list[Concept]:
    concepts = read_glossary_concepts(path, language, target, encoding)
    return [_retag_translations(concept, language, target) for concept in concepts]


def _read_termbase(path: Path, language: str, target: str, text: str | None) -> ConceptList:
    with TermbaseFile(path) as file:
        if text is None:
            return _select_termbase_pair(file, file.read_concepts(), language, target)
        keys = select_occurring_keys(file.list_keys(language), text, language)
        return _select_termbase_pair(file, file.find_by_keys(language, keys), language, target)


def _select_termbase_pair(
    file: TermbaseFile, concepts: list[Concept], language: str, target: str
) -> ConceptList:
    path, tags = file.path, file.list_languages()
    concepts, notices = select_pair(concepts, tags, language, target, path.name)
    subtags = set(map(get_primary_subtag, tags))
    missing_tags = [
        tag for tag in (language, target) if tags and tag and get_primary_subtag(tag) not in subtags
    ]
    notices += [
        Message("{name} has no terms in {language}.", name=path.name, language=tag) for tag in missing_tags
    ]
    return ConceptList(concepts, notices)


def _read_project(path: Path, language: str, target: str) -> tuple[list[Concept], list[Message]]:
    concepts = read_project_concepts(path)
    tags = list(dict.fromkeys(term.language for concept in concepts for term in concept.terms))
    return select_pair(concepts, tags, language, target, path.name)


def _retag_translations(concept: Concept, language: str, target: str) -> Concept:
    """Tag the terms of another target locale as `target`. The reader has reported the substitution."""
    if all(term.language in (language, target) for term in concept.terms):
        return concept
    terms = (term if term.language == language else term._replace(language=target) for term in concept.terms)
    return concept._replace(terms=tuple(terms))


def _filter_concepts(concepts: list[Concept], language: str, text: str | None) -> list[Concept]:
    if text is None or not concepts:
        return concepts
    sources = [
        (index, term.text)
        for index, concept in enumerate(concepts)
        for term in concept.terms
        if term.language == language
    ]
    keys = get_language(language).compute_term_keys([source for _, source in sources])
    occurring_keys = select_occurring_keys(keys, text, language)
    indexes = (index for (index, _), key in zip(sources, keys, strict=True) if key in occurring_keys)
    return [concepts[index] for index in dict.fromkeys(indexes)]

"""Whether a term that starts or ends inside one of the segmenter's words is a valid match."""

from functools import cache, lru_cache

from termextract.languages import lexicon
from termextract.languages.zh.tables import LEXICON_DIRECTORY
from termextract.resources import read_word_file
from termextract.text.hashing import hash_strings

# Differences of ln(count) in the segmenter's dictionary.
_FREE_MARGIN = 2.5  # by which a free character outnumbers the word that holds it
_COMPETITOR_MARGIN = 1.5  # by which a word across the split must outnumber the term's part to win


@lru_cache(maxsize=4096)
def is_valid_partial_match(prefix: str, parts: tuple[str, ...], suffix: str) -> bool:
    """Implement `Definition.is_valid_partial_match`.

    True for 电池 in 锂电池 and 器材室 in 器材|室内; false for 和服 in 和|服务 and 民法 in 人民法院.
    """
    term = "".join(parts)
    if len(term) == 1:
        return False
    if len(parts) == 1 and len(suffix) == 1 and _look_up_word(prefix + term + suffix)[1] == "name":
        return False  # 马克 in 马克思
    edges = ((prefix, parts[0], True), (suffix, parts[-1], False))
    return all(_can_split(term, inner, outer, is_start) for outer, inner, is_start in edges if outer)


def _can_split(term: str, inner: str, outer: str, is_start: bool) -> bool:
    """Return whether a token divides into `inner`, which belongs to `term`, and the remainder `outer`."""
    left, right = (outer, inner) if is_start else (inner, outer)
    outer_count, outer_tag = _look_up_word(outer)
    if not outer_count:
        return False
    if len(inner) > 1:
        competitors = (left[-1] + right[0], left + right[0], left[-1] + right)
        competitor_count = max(
            (_look_up_word(competitor)[0] for competitor in competitors if competitor != left + right),
            default=0,
        )
        return competitor_count <= max(_look_up_word(inner)[0], _look_up_word(term)[0]) + _COMPETITOR_MARGIN
    if _look_up_word(term)[0]:  # the segmenter knows the term, and preferred another reading
        return False
    is_function_word = outer in _load_function_words()
    is_free = len(outer) > 1 or outer_count >= _look_up_word(left + right)[0] + _FREE_MARGIN
    return is_function_word or outer_tag == "position" or is_free


@lru_cache(maxsize=4096)
def _look_up_word(word: str) -> tuple[float, str]:
    """Return ln(1 + count) in the segmenter's dictionary, and the most frequent part of speech."""
    entry = lexicon.read_entries(LEXICON_DIRECTORY, hash_strings([word]))[0]
    return float(entry["dictionary"]) / lexicon.STEPS, lexicon.TAGS[entry["tag"]]


@cache
def _load_function_words() -> frozenset[str]:
    return frozenset(
        read_word_file("languages/zh/stop-words.txt") + read_word_file("languages/zh/suffixes.txt")
    )

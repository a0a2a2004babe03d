"""Language detection. Chinese and English are measured first, so that their jobs load no other language."""

from typing import NamedTuple

import numpy as np

from termextract.languages.annotations import DetectionSample, count_by_paragraph
from termextract.languages.registry import UNDETERMINED, get_default_language, get_language
from termextract.text.characters import HAN, IS_FOREIGN

_EXCERPT_COUNT, _EXCERPT_LENGTH = 40, 500
_HAN_CHARACTERS_PER_WORD, _OTHER_LETTERS_PER_WORD = 1.6, 3
_MAX_STRAY_FRACTION = 0.1  # of the words; with more, the other languages are measured too
_MIN_STOP_WORD_FRACTION = 0.15  # of the words of English prose, counting stop words of three letters or more
_MAX_UNDETERMINED_RATIO = 1.5  # to the words in known languages
_MAX_KANJI_ONLY_LENGTH = 300  # a longer Japanese text has kana


class LanguageProfile(NamedTuple):
    """An estimate of the languages of a text."""

    language: str  # the tag of the main language, or `UNDETERMINED`
    word_count: float  # of the sample that was measured
    fractions: dict[str, float]  # of `word_count`, by primary subtag; `UNDETERMINED` is all other languages


def detect_language(text: str) -> str:
    """Return the tag of the main language of `text`, such as zh-Hant, or `UNDETERMINED`."""
    return measure_languages(text).language


def measure_languages(text: str) -> LanguageProfile:
    sample = _build_sample(text)
    counts = {subtag: float(get_language(subtag).definition.count_words(sample)) for subtag in ("en", "zh")}
    word_count = float((sample.han_word_counts + sample.latin_word_counts + sample.other_word_counts).sum())
    if not _is_chinese_or_english(sample, counts, word_count):
        from termextract.languages.language_counts import count_words_by_language

        counts = count_words_by_language(sample, counts["zh"])
    known_count = sum(counts.values())
    best = max(counts, key=lambda subtag: counts[subtag] * get_language(subtag).definition.detection_weight)
    counts[UNDETERMINED] = max(word_count - known_count, 0)
    if counts[UNDETERMINED] > _MAX_UNDETERMINED_RATIO * known_count:
        tag = UNDETERMINED
    elif best == "zh" and len(text) < _MAX_KANJI_ONLY_LENGTH and _has_japanese_kanji(text):
        tag, counts["ja"], counts["zh"] = "ja", counts["zh"], 0
    else:
        language = get_language(best)
        tag = best if language.is_generic else language.definition.detect_variant(sample.text)
    fractions = {subtag: count / (word_count or 1) for subtag, count in counts.items()}
    return LanguageProfile(tag, word_count, fractions)


def _is_chinese_or_english(sample: DetectionSample, counts: dict[str, float], word_count: float) -> bool:
    if word_count - sum(counts.values()) > _MAX_STRAY_FRACTION * word_count:
        return False
    if get_language("zh").definition.detection_weight * counts["zh"] >= counts["en"]:
        return True
    stop_words, tokens = get_default_language().stop_words, sample.tokens
    is_stop = np.array([len(word) > 3 and word[:-1] in stop_words for word in tokens.words], bool)
    stop_counts = np.bincount(tokens.word_index, minlength=len(is_stop))[is_stop]
    return np.count_nonzero(stop_counts) > 2 and stop_counts.sum() >= _MIN_STOP_WORD_FRACTION * counts["en"]


def _has_japanese_kanji(text: str) -> bool:
    """Return whether the Han characters of `text` fit the Japanese character set, and neither Chinese one."""
    han = "".join(character for character in text if "\u3400" <= character <= "\u9fff")
    if len(han.encode("shift_jis", "ignore")) < 2 * len(han):
        return False
    return any(not (kanji.encode("gb2312", "ignore") or kanji.encode("big5hkscs", "ignore")) for kanji in han)


def _build_sample(text: str) -> DetectionSample:
    if len(text) > _EXCERPT_COUNT * _EXCERPT_LENGTH:
        starts = range(0, len(text), len(text) // _EXCERPT_COUNT)
        text = "\n".join(text[start : start + _EXCERPT_LENGTH] for start in starts)
    tokens = get_default_language().tokenize(text, segment=False)
    classes = tokens.character_classes
    paragraph_index = np.cumsum(classes == ord("\n"))
    han_counts = count_by_paragraph(paragraph_index, np.flatnonzero(classes == HAN))
    other_counts = count_by_paragraph(paragraph_index, np.flatnonzero(IS_FOREIGN[classes]))
    return DetectionSample(
        text=text,
        tokens=tokens,
        paragraph_index=paragraph_index,
        latin_word_counts=count_by_paragraph(
            paragraph_index, tokens.start[classes[tokens.start] >= ord("A")]
        ),
        han_word_counts=han_counts / _HAN_CHARACTERS_PER_WORD,
        other_word_counts=other_counts / _OTHER_LETTERS_PER_WORD,
    )

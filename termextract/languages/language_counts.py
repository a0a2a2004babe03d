"""How many words of a sample are in each language: by script if that decides, else by word frequencies."""

from collections import Counter

import numpy as np

from termextract.languages import identification
from termextract.languages.annotations import DetectionSample, count_by_paragraph
from termextract.text.arrays import get_range_starts
from termextract.text.characters import encode_code_points

_KANA_RANGES = ((0x3041, 0x30FA), (0xFF66, 0xFF9D))
_HANGUL_RANGES = ((0xAC00, 0xD7A3), (0x1100, 0x11FF))
_LETTERS_PER_WORD = 3
_MIN_SCRIPT_RATIO = 0.2  # of a paragraph's kana or Hangul words to its Han words
_PARAGRAPH_COST = 8.0  # the log10 evidence that a paragraph needs to be in another language than the sample's
_MIN_RUNNING_WORDS, _MIN_WORDS_PER_PARAGRAPH = 25, 8  # of running text, as opposed to a list


def count_words_by_language(sample: DetectionSample, chinese_count: float) -> dict[str, float]:
    """Return the word counts by primary subtag. Words of an unidentified language are in none."""
    counts = {"en": 0.0, "zh": chinese_count}
    codes = encode_code_points(sample.text)
    for subtag, ranges in (("ja", _KANA_RANGES), ("ko", _HANGUL_RANGES)):
        is_in_script = np.any([(codes >= low) & (codes <= high) for low, high in ranges], 0)
        own = count_by_paragraph(sample.paragraph_index, np.flatnonzero(is_in_script)) / _LETTERS_PER_WORD
        is_own = (own > 0) & (own >= _MIN_SCRIPT_RATIO * sample.han_word_counts)
        if not is_own.any():
            continue
        counts[subtag] = float((own + sample.han_word_counts)[is_own].sum())
        if 2 * counts[subtag] > counts["zh"]:  # its headings and table cells may have only Han characters
            counts[subtag], counts["zh"] = counts[subtag] + counts["zh"], 0
    return counts | _count_spaced_words(sample)


def _count_spaced_words(sample: DetectionSample) -> dict[str, float]:
    paragraphs = list(map(identification.find_words, sample.text.split("\n")))
    indexes = [index for index, words in enumerate(paragraphs) if words]
    if not indexes:
        return {}
    row_by_word: dict[str, int] = {}
    rows = [row_by_word.setdefault(word, len(row_by_word)) for words in paragraphs for word in words]
    scores, zipf = identification.score_words(list(row_by_word))
    sizes = np.array([len(paragraphs[index]) for index in indexes])
    starts = get_range_starts(sizes)
    subtags = identification.list_subtags()
    costs = identification.compute_prior_costs()
    main = int((scores.sum(0) - costs).argmax())
    costs += _PARAGRAPH_COST * (np.arange(len(subtags)) != main)
    costs[main] = 0
    best = (np.add.reduceat(scores[rows], starts) - costs).argmax(1)
    # The sample's own counts include numbers, and are comparable with those of the other scripts.
    is_latin = np.array([word[0] < "\u0400" or "\u1e00" <= word[0] < "\u2000" for word in row_by_word])[rows]
    has_other_script = np.add.reduceat(~is_latin, starts, dtype=np.intp) > 0
    weights = sample.latin_word_counts[indexes] + sample.other_word_counts[indexes] * has_other_script
    counts: Counter[str] = Counter()
    for language in np.unique(best).tolist():
        is_own = best == language
        known_fraction = (zipf[rows, language] > 0)[np.repeat(is_own, sizes)].mean()
        is_running = (
            sizes[is_own].sum() >= _MIN_RUNNING_WORDS and sizes[is_own].mean() >= _MIN_WORDS_PER_PARAGRAPH
        )
        if known_fraction >= identification.MIN_KNOWN_FRACTION or not is_running:
            counts[subtags[language]] = weights[is_own].sum().item()
    return dict(counts)

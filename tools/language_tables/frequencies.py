"""The tables that derive from wordfreq: lexicons, and the tables of language identification."""

import re
import textwrap
from collections import Counter
from itertools import islice

import numpy as np
from wordfreq import available_languages, get_frequency_dict

from termextract.languages import identification, ja, lexicon
from termextract.languages.base import Language
from termextract.languages.registry import list_primary_subtags
from termextract.text.hashing import hash_strings

_LEXICON_SIZE, _MAX_LEXICON_FORMS = 60_000, 200_000
_WORD_COUNTS = {"en": 40_000}
_PACKAGE_WORD_COUNT, _OTHER_WORD_COUNT, _TRIGRAM_WORD_COUNT = 20_000, 3_000, 30_000
# Other pairs of three kana are often different words: バッタ and バッター.
_THREE_KANA_SPELLINGS = (
    *("サーバ", "ユーザ", "センサ", "モータ", "メモリ", "モニタ", "ルータ", "ヒータ", "メータ", "レーザ"),
    *("レーダ", "ボイラ", "タイマ", "ヘッダ", "フッタ", "レイヤ", "ローラ", "インタ", "ベンダ"),
    *("マスタ", "テスタ", "ビルダ", "ホルダ", "ダンパ", "ミキサ", "プーリ", "パーサ"),
)
_SUBTAG_BY_CODE = {"sh": "hr"}  # wordfreq has one list for Bosnian, Croatian and Serbian


def convert_to_steps(frequencies: np.ndarray) -> np.ndarray:
    """Return Zipf frequencies in `lexicon.STEPS`."""
    return ((np.log10(frequencies) + 9) * lexicon.STEPS).round().astype(np.uint8)


def write_lexicon(language: Language) -> None:
    """Write the summed frequency of each key's forms."""
    frequencies = dict(islice(get_frequency_dict(language.tag).items(), _MAX_LEXICON_FORMS))
    totals: Counter[str] = Counter()
    key_lists = [language.compute_term_keys(list(frequencies))]
    if language.tag == "de":  # wordfreq ignores case
        key_lists.append(language.compute_term_keys([word.capitalize() for word in frequencies]))
    for frequency, *keys in zip(frequencies.values(), *key_lists, strict=True):
        for key in dict.fromkeys(filter(None, keys)):
            totals[key] += frequency
    keys, values = zip(*totals.most_common(_LEXICON_SIZE), strict=True)
    hashes = hash_strings(keys)
    order = np.argsort(hashes)
    entries = np.zeros(len(keys) + 1, lexicon.ENTRY)  # the last is the entry of unknown keys
    entries["zipf"][:-1] = convert_to_steps(np.array(values))[order]
    np.save(language.definition.resource_directory / "lexicon-hashes.npy", hashes[order])
    np.save(language.definition.resource_directory / "lexicon.npy", entries)


def write_short_spellings() -> None:
    """Write the Japanese loanwords that occur both with and without a final ー (English -er, -or, -y)."""
    frequencies = get_frequency_dict("ja")
    words = sorted(
        word
        for word in frequencies
        if len(word) in ja.SHORT_SPELLING_LENGTHS
        and re.fullmatch("[ァ-ヶ][ァ-ヶー]+[アカガサザタダナバパマヤャラワァィリ]", word)
        and f"{word}ー" in frequencies
        and (len(word) > 3 or word in _THREE_KANA_SPELLINGS)
    )
    path = ja.DEFINITION.resource_directory / f"{ja.SHORT_SPELLINGS}.txt"
    path.write_text(textwrap.fill(" ".join(words), 60) + "\n", "utf-8")


def write_identification_tables() -> None:
    codes = sorted(available_languages().keys() - {"zh", "ja", "ko", "ms"})  # Malay is close to Indonesian
    items, trigram_costs = [], []
    for index, code in enumerate(codes):
        frequencies = get_frequency_dict(code)
        words = [word for word in islice(frequencies, 60_000) if identification.find_words(word) == [word]]
        default_count = _PACKAGE_WORD_COUNT if code in list_primary_subtags() else _OTHER_WORD_COUNT
        listed = words[: _WORD_COUNTS.get(code, default_count)]
        shift = np.uint64(identification.VALUE_BITS)
        steps = convert_to_steps(np.array([frequencies[word] for word in listed]))
        items.append(hash_strings(listed) >> shift << shift | np.uint64(index << 8) | steps)
        buckets, _ = identification.hash_trigrams(words[:_TRIGRAM_WORD_COUNT])
        counts = np.bincount(buckets, minlength=1 << identification.TRIGRAM_BITS) + 0.1
        trigram_costs.append(-np.log10(counts / counts.sum()) * identification.STEPS)
    np.save(identification.DIRECTORY / "words.npy", np.sort(np.concatenate(items)))
    np.save(
        identification.DIRECTORY / "trigrams.npy", np.column_stack(trigram_costs).round().astype(np.uint8)
    )
    subtags = " ".join(_SUBTAG_BY_CODE.get(code, code) for code in codes)
    (identification.DIRECTORY / "subtags.txt").write_text(f"{subtags}\n", "utf-8")

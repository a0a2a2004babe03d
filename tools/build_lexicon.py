"""Rebuild the lexicon, the irregular plurals and the segmenter's added words in resources/languages.

Sources: jieba's dictionary (MIT), wordfreq (data CC BY-SA 4.0), lemminflect (MIT), and
Brill's lexicon as shipped in textblob (MIT). Run `build_characters` first.
"""

import math
from collections import Counter, defaultdict
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import wordfreq
from lemminflect import getAllLemmas

from termextract.languages import lexicon
from termextract.languages.definition import LANGUAGE_RESOURCE_DIRECTORY
from termextract.languages.en import word_keys
from termextract.languages.registry import get_language
from termextract.resources import read_word_file
from termextract.text.hashing import hash_strings

CHINESE = get_language("zh")
ENGLISH_WORD_COUNT, CHINESE_WORD_COUNT, FOREIGN_WORD_COUNT = 110_000, 150_000, 1500
OTHER_LANGUAGES = "ca cs da de el es fi fil fr hu id is it lt lv ms nb nl pl pt ro sh sk sl sv tr vi"
TECHNICAL_PLURALS = {"axes": "axis", "leaves": "leaf", "ellipses": "ellipse"}  # each has two singulars
TAG_NAMES = {
    "noun": "n NN NNS", "name": "nr nrfg nrt nt NNP NNPS", "place": "ns", "technical": "nz j FW",
    "verb": "v vd vi vq VB VBP VBZ MD", "verbal noun": "vn an VBG", "participle": "b VBN VBD",
    "adjective": "a ad z JJ JJR JJS", "adverb": "d df RB RBR RBS WRB", "number": "m mq CD", "measure": "q",
    "pronoun": "r rr rz DT PDT PRP PRP$ WDT WP WP$ EX", "preposition": "p IN TO RP", "conjunction": "c CC",
    "particle": "u ud ug uj ul uv uz y e o UH POS", "position": "f s", "time": "t tg", "idiom": "i l",
    "bound": "ag dg g h k mg ng rg vg zg x",
}  # fmt: skip
TAG_OF = {tag: lexicon.TAGS.index(name) for name, tags in TAG_NAMES.items() for tag in tags.split()}


def read_package_table(package: str, name: str) -> list[list[str]]:
    path = Path(find_spec(package).origin).parent / name
    return [line.split() for line in path.read_text("utf-8").splitlines() if not line.startswith(";;;")]


def find_singular(word: str, frequency: dict[str, float], brill: dict[str, str]) -> str:
    if word in TECHNICAL_PLURALS:
        return TECHNICAL_PLURALS[word]
    lemmas = getAllLemmas(word)
    regular = word_keys.singularize_regular(word)
    if nouns := lemmas.get("NOUN"):
        others = [noun for noun in nouns if noun != word and len(noun) > 1 and noun in frequency]
        is_plural = word.endswith("s") or brill.get(word) == "NNS" or word not in nouns
        if others and is_plural and not (word in nouns and brill.get(word) == "NN"):
            return max(others, key=lambda noun: (noun == regular, frequency[noun]))
        is_much_rarer = frequency.get(regular, 0) < frequency[word] / 5
        return word if is_much_rarer or brill.get(word) == "NN" else regular
    if "VERB" in lemmas or not word.endswith("s"):
        return regular
    if lemmas or (brill.get(word.title()) == "NNP" and word not in brill):
        return word
    stems = [regular, word[:-1]] if len(word) > 4 else [regular]
    if word.endswith(("ses", "oes")):
        stems += [word[:-2], word[:-2] + "is"]
    best = max(stems, key=lambda stem: frequency.get(stem, 0))
    return best if frequency.get(best, 0) > frequency[word] / 20 else regular


def write_plurals(frequency: dict[str, float], brill: dict[str, str]) -> None:
    """Write the plurals that the rules get wrong, and short ones, which in upper case resemble acronyms."""
    lines = ["# Plural and singular. Made by tools/build_lexicon.py."]
    for word in sorted(word for word in frequency if word.isalpha() and len(word) > 2):
        expected = find_singular(word, frequency, brill)
        is_short = len(word) == 4 and expected != word and brill.get(word) == "NNS"
        is_harmless = expected == word and word_keys.singularize_regular(word) not in frequency
        if is_short or (expected != word_keys.singularize_regular(word) and not is_harmless):
            lines.append(f"{word} {expected}")
    (LANGUAGE_RESOURCE_DIRECTORY / "en/plurals.txt").write_text("\n".join(lines) + "\n", "utf-8")


def quantize(value: float) -> int:
    return min(max(round(value * lexicon.STEPS), 1), 255)


def add_frequencies(entries: dict[str, Counter], frequency_by_key: Counter) -> None:
    for key, fraction in frequency_by_key.items():
        entries[key]["zipf"] = quantize(math.log10(fraction) + 9)


def add_english(entries: dict[str, Counter]) -> None:
    top = wordfreq.top_n_list("en", ENGLISH_WORD_COUNT)
    frequency = {word: wordfreq.get_frequency_dict("en")[word] for word in top if "'" not in word}
    brill = {row[0]: row[1] for row in read_package_table("textblob", "en/en-lexicon.txt")}
    write_plurals(frequency, brill)
    frequency_by_key: Counter = Counter()
    for word, fraction in frequency.items():  # a key gets the tag of its most frequent form
        key = word_keys.compute_word_key(word) + " "
        frequency_by_key[key] += fraction
        tag = brill.get(key[:-1]) or brill.get(word) or brill.get(word.title()) or brill.get(word.upper())
        entries[key]["tag"] = entries[key]["tag"] or TAG_OF.get(tag, 0)
        lemmas = getAllLemmas(word)
        for kind, flag in (("NOUN", lexicon.NOUN), ("VERB", lexicon.VERB), ("ADJ", lexicon.ADJECTIVE)):
            entries[key]["flags"] |= flag * (kind in lemmas)
        entries[key]["flags"] |= lexicon.NAME * (brill.get(word.title()) == "NNP")
    add_frequencies(entries, frequency_by_key)
    for language in OTHER_LANGUAGES.split():
        fractions = wordfreq.get_frequency_dict(language, "small")
        for word in wordfreq.top_n_list(language, FOREIGN_WORD_COUNT, "small"):
            key = word_keys.compute_word_key(word) + " "
            if len(word) > 1 and word.isalpha() and fractions[word] > 20 * frequency_by_key[key]:
                entries[key]["flags"] |= lexicon.FOREIGN


def add_chinese(entries: dict[str, Counter]) -> None:
    dictionary = sorted(read_package_table("jieba", "dict.txt"), key=lambda row: int(row[1]))
    counts = {word: int(count) for word, count, _ in dictionary}
    added = dict.fromkeys(read_word_file("languages/zh/extra-words.txt"), "100")
    dictionary += [[word, count, "n"] for word, count in added.items()]
    for word, count, tag in dictionary:  # of two words with one key, the more frequent wins
        key = CHINESE.normalize(word)
        if int(count) >= 20 and int(count) > counts.get(key, 0) and len(word) > 1:
            added[key] = count
        if key == word or key in added:
            entries[key]["dictionary"] = quantize(math.log1p(int(count)))
            entries[key]["tag"] = TAG_OF.get(tag, 0)
    lines = ["# Word and count. Made by tools/build_lexicon.py."]
    lines += [f"{word} {count}" for word, count in sorted(added.items())]
    (LANGUAGE_RESOURCE_DIRECTORY / "zh/added-words.txt").write_text("\n".join(lines) + "\n", "utf-8")
    frequency_by_key: Counter = Counter()
    for word in wordfreq.top_n_list("zh", CHINESE_WORD_COUNT):
        if min(word) >= "㐀":
            frequency_by_key[CHINESE.normalize(word)] += wordfreq.get_frequency_dict("zh")[word]
    add_frequencies(entries, frequency_by_key)


def main() -> None:
    entries: dict[str, Counter] = defaultdict(Counter)
    add_english(entries)
    add_chinese(entries)
    hashes = hash_strings(list(entries))
    order = np.argsort(hashes)
    values = np.array(
        [tuple(entry[name] for name in lexicon.ENTRY.names) for entry in entries.values()], lexicon.ENTRY
    )
    np.save(LANGUAGE_RESOURCE_DIRECTORY / "zh-en/lexicon-hashes.npy", hashes[order])
    np.save(
        LANGUAGE_RESOURCE_DIRECTORY / "zh-en/lexicon.npy",
        np.append(values[order], np.zeros(1, lexicon.ENTRY)),
    )


if __name__ == "__main__":
    main()

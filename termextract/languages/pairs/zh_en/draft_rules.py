"""Drafts between Chinese and English, from the tables that `tools.build_draft_tables` derives."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import override

from termextract.languages.base import Language
from termextract.languages.pairs.draft_rules import DraftRules, Translation
from termextract.languages.pairs.phrase_table import PhraseTable, open_phrase_table
from termextract.languages.pairs.zh_en import dictionary
from termextract.languages.zh.names import is_traditional
from termextract.model.terms import Category
from termextract.resources import RESOURCE_DIRECTORY

TABLE_DIRECTORY = RESOURCE_DIRECTORY / "languages/zh-en/drafts"
# A value is the head's translations, and after a tab the modifier's if they differ.
# A translation is one character for its cost, then its text.
SEPARATOR, ZERO_COST = "|", ord(" ")
COMPLETION_KEY_LENGTH = 3
SURNAME_PREFIX = "surname "

_COPY_COST = 45  # of an ordinary English word in a Chinese draft
_CHINESE_PREFIXES, _CHINESE_SUFFIXES = "非不无無未可反超半子预預", "器者机機员員剂劑仪儀度率化力"
_LOCATION_TYPES = {
    **{"省": "Province", "市": "City", "县": "County", "区": "District", "镇": "Town", "乡": "Township"},
    **{"村": "Village", "山": "Mountain", "河": "River", "江": "River", "湖": "Lake", "岛": "Island"},
    **{"路": "Road", "街": "Street", "寺": "Temple", "桥": "Bridge", "港": "Port", "湾": "Bay"},
    **{"府": "Prefecture", "郡": "Commandery", "关": "Pass", "岭": "Ridge", "站": "Station"},
}
_TRADE_NAME_LENGTH = 2
_MAX_NAME_LENGTH = 4  # a longer name is usually a description, or a foreign name


def _open_table(name: str) -> PhraseTable:
    return open_phrase_table(TABLE_DIRECTORY / f"{name}.bin")


def _parse_translations(value: str, is_head: bool) -> Sequence[Translation]:
    heads, _, modifiers = value.partition("\t")
    items = (heads if is_head else modifiers or heads).split(SEPARATOR)
    return [(ord(item[0]) - ZERO_COST, item[1:]) for item in items]


class ChineseEnglishRules(DraftRules):
    dictionary_name = "CC-CEDICT"

    @override
    def split_inverted(self, text: str) -> tuple[str, str] | None:
        head, _, modifier = text.partition(" of ")
        modifier = modifier.removeprefix("the ")
        return (modifier, head + " ") if modifier else None


class EnglishToChineseRules(ChineseEnglishRules):
    def __init__(self, source: Language, target: Language) -> None:
        super().__init__(source, target)
        self._table = _open_table("en-hant" if is_traditional(target.tag) else "en-hans")

    @override
    def look_up(self, key: str, is_head: bool) -> Sequence[Translation]:
        value = self._table.look_up(key)
        return _parse_translations(value, is_head) if value else ()

    @override
    def get_copy_cost(self, word: str) -> int:
        return 0 if word[1:] != word[1:].lower() or len(word) == 1 or not word.isalpha() else _COPY_COST

    @override
    def remove_affixes(self, text: str) -> list[str]:
        if len(text) < 3:
            return []
        return [text[1:]] * (text[0] in _CHINESE_PREFIXES) + [text[:-1]] * (text[-1] in _CHINESE_SUFFIXES)


class ChineseToEnglishRules(ChineseEnglishRules):
    def __init__(self, source: Language, target: Language) -> None:
        super().__init__(source, target)
        self._table = _open_table("hans-en")
        self._overrides = _open_table("hant-en") if is_traditional(source.tag) else None

    @override
    def look_up(self, key: str, is_head: bool) -> Sequence[Translation]:
        value = (self._overrides and self._overrides.look_up(key)) or self._table.look_up(key)
        return _parse_translations(value, is_head) if value else ()

    @override
    def get_copy_cost(self, word: str) -> int:
        return 0

    @override
    def stem_translation(self, text: str) -> str:
        return stem_english(text)

    @override
    def remove_title_case(self, key: str, text: str) -> str:
        if text.islower():
            return text
        common_words = {word for _, sense in self.look_up(key, True) for word in sense.split()}
        common_words.update(*map(self.list_completions, text.lower().split()))
        return " ".join(
            word.lower() if word.istitle() and word.lower() in common_words else word for word in text.split()
        )

    @override
    def format_draft(self, text: str) -> str:
        """A prefix ends in a hyphen, and a particle's translation is empty, and synonyms repeat a word."""
        return " ".join(word for word, _ in groupby(text.split())).replace("- ", "-")

    @override
    def transliterate(self, key: str, category: Category) -> tuple[str, str] | None:
        table = _open_table("pinyin")
        syllables = [table.look_up(character) for character in key]
        if not all(syllables):
            return None
        if category == "person":
            for length in (2, 1):
                if surname := table.look_up(SURNAME_PREFIX + key[:length]):
                    return f"{surname} {_join_syllables(syllables[length:])}".strip(), ""
        elif category == "location" and len(key) > 2 and key[-1] in _LOCATION_TYPES:
            name = self._find_proper_name(key[:-1]) or _join_syllables(syllables[:-1])
            return f"{name} {_LOCATION_TYPES[key[-1]]}", ""
        elif category == "organization" and len(key) > _TRADE_NAME_LENGTH + 1:
            # 深圳|华泰|证券公司: an optional location, a trade name, and a description
            names = ((length, self._find_proper_name(key[:length])) for length in (3, 2))
            start, location = next((name for name in names if name[1]), (0, ""))
            end = start + _TRADE_NAME_LENGTH
            if end + 1 >= len(key):
                return location, key[start:]
            return f"{location} {_join_syllables(syllables[start:end])}".strip(), key[end:]
        return (_join_syllables(syllables), "") if len(key) <= _MAX_NAME_LENGTH else None

    @override
    def list_completions(self, prefix: str) -> Sequence[str]:
        words = _open_table("english-words").look_up(prefix[:COMPLETION_KEY_LENGTH]).split()
        return [word for word in words if word.startswith(prefix)]

    def _find_proper_name(self, key: str) -> str:
        return next((text for _, text in self.look_up(key, True)[:1] if text[:1].isupper()), "")


@lru_cache(maxsize=50_000)
def stem_english(text: str) -> str:
    words = text.lower().replace("-", " ").split()
    return "".join(dictionary.stem_word(word.removesuffix("s") + " ")[:-1] for word in words)


def _join_syllables(syllables: Sequence[str]) -> str:
    """Return one capitalized word, with an apostrophe before an inner a, e or o, as in Xi'an."""
    return "".join("'" * (text[0] in "aeo") + text for text in syllables).lstrip("'").capitalize()

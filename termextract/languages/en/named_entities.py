"""English names: runs of capitalized words, categorized by their titles, head words and contexts."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import override

from termextract.languages import lexicon
from termextract.languages.named_entities import NameFinder, Span
from termextract.model.terms import Category
from termextract.resources import read_word_file

_ABBREVIATIONS = "Mr|Mrs|Ms|Messrs|Dr|Prof|St|Mt|Rev|Capt|Col|Gen|Lt|Sgt|Mme|Mlle"
_TITLES = frozenset(read_word_file("languages/en/person-titles.txt"))
_HEAD_CATEGORIES: tuple[Category, ...] = ("organization", "location")
_HEADS = {name: frozenset(read_word_file(f"languages/en/{name}-heads.txt")) for name in _HEAD_CATEGORIES}
_NOT_A_NAME = (
    r"(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?|January|February|March|April|May|June|July|August"
    r"|(?:Septem|Octo|Novem|Decem)ber|\w+(?:lmas|tmas|ish|ism|ists?)|(?:Highness|Majesty|Excellency)|\w+-[a-z]+|Easter|God|Heavens?|Providence|Oh|Ah|OK|O|North|South|East|West"
    r"|(?:Chapter|Book|Part|Volume|Figure|Table|Section|Article)\b.*"
    r"|French|Dutch|Greek|Latin|Welsh|Scotch|Swiss|Arabs?|Jews?|Catholics?|Protestants?|Gothic|\w{4,}ese"
    r"|(?:Americ|Germ|Rom|Europe|Afric|Mexic|Purit|\w{3,}[^l]i|Ital?i|Indi|Asi|Australi)ans?|\w+(?:sh|ch)(?:wo)?m[ae]n)"
)
_PLACE_CUE = r"\b(?:in|at|near|from|into|towards?|across|through|around|reached) $"
_PERSON_CUE = r"(?:said|asked|replied|cried|answered|whispered|shouted|told|thought|dear)\b|['’]s\b|who\b"
_SPEECH_VERB = r"(?:said|asked|replied|cried|answered|whispered|shouted|says)"
_NAME_TAGS = (lexicon.TAGS.index("name"), lexicon.TAGS.index("unknown"))
_COMMON_FLAGS = lexicon.NOUN | lexicon.VERB | lexicon.ADJECTIVE


@cache
def _load_listed_categories() -> dict[str, Category]:
    categories: tuple[Category, ...] = ("person", "location")
    return {
        word: category for category in categories for word in read_word_file(f"languages/en/{category}s.txt")
    }


class EnglishNameFinder(NameFinder):
    connectors = f"of|of the|upon|{NameFinder.connectors}"
    abbreviations = _ABBREVIATIONS
    possessive = rf"(?:['’]s(?= (?:{'|'.join(_HEADS['location'])})\b))?"
    narrative_cue = (
        r"""[,!?][”"’'] (?:\w+ ){0,2}(?:said|asked|\w+ed)\b| (?:[Ss]he|[Hh]e|[Hh]er|him|his|my) """
    )
    player_cue = r"\b[Yy]our?\b"

    @override
    def find_capitalized_names(self, min_frequency: int) -> dict[str, Category]:
        names = super().find_capitalized_names(min_frequency)
        person_words = {word for name in names if names[name] == "person" for word in name.split()}
        surnames = [name for name in names if names[name] == "other_name" and name in person_words]
        return names | dict.fromkeys(surnames, "person")

    @override
    def is_name(self, name: str, spans: Sequence[Span]) -> bool:
        if name in _TITLES or re.compile(_NOT_A_NAME).fullmatch(name) or not super().is_name(name, spans):
            return False
        if " " in name:
            return not any(word.isupper() and word.isalpha() and len(word) > 3 for word in name.split())
        if name.lower() not in self.word_index_by_form and not self.is_common_word(name):
            return name in _load_listed_categories() or not all(
                self._is_countable(start) for start, _ in spans
            )
        # A common word is a name if it is used without a determiner, as Rose is and the Court is not.
        bare_count = sum(
            not self.is_sentence_start(start)
            and not re.search(
                r"\b(?:[Tt]he|an?|his|her|my|our|your|this|that|of) $", self.text[max(start - 6, 0) : start]
            )
            for start, _ in spans
        )
        return (
            bare_count >= (2 if name.lower() in self.word_index_by_form else 1)
            and bare_count > len(spans) / 3
        )

    def _is_countable(self, start: int) -> bool:
        """Return whether the context is that of a common noun or an adjective: a Quaker, his Cockney."""
        return bool(re.search(r"\b(?:an?|his|her|my|your|our|their) $", self.text[max(start - 7, 0) : start]))

    @override
    def is_initial_capital(self, words: list[str], is_medial_elsewhere: bool) -> bool:
        return words[0] not in _TITLES and super().is_initial_capital(words, is_medial_elsewhere)

    @override
    def is_common_word(self, word: str) -> bool:
        index = self.word_index_by_form.get(word.partition("-")[0])
        if index is None or word in _TITLES or word in _load_listed_categories():
            return False
        _, _, tag, flags = self.vocabulary.entry[index].item()
        return tag not in _NAME_TAGS or (bool(flags & _COMMON_FLAGS) and not flags & lexicon.NAME)

    @override
    def categorize_term(self, term: str, spans: Sequence[Span]) -> Category:
        category = super().categorize_term(term, spans)
        is_plain = category == "other_name" and any(map(self.is_common_word, term.split()))
        return "term" if is_plain else category  # such as a heading, or a contract's Order Form

    @override
    def categorize_name(self, name: str, spans: Sequence[Span]) -> Category:
        words = name.replace(".", "").split()
        if words[0] in _TITLES and len(words) > 1:
            return "person"
        heads = {name.partition(" of ")[0].split()[-1], words[-1]}
        if words[0] in ("Lake", "Mount", "Mt", "Fort", "Cape", "Port", "River"):
            heads.add(words[0])
        for head_category, head_words in _HEADS.items():
            if len(words) > 1 and heads & head_words:
                return head_category
        if category := _load_listed_categories().get(name):
            return category
        if _load_listed_categories().get(words[0]) == "person":
            return "person"
        place_count = person_count = article_count = 0
        for start, end in spans:
            before = self.text[max(start - 12, 0) : start]
            place_count += bool(re.compile(_PLACE_CUE).search(before))
            article_count += before.lower().endswith("the ")
            person_count += bool(
                re.compile(_PERSON_CUE).match(self.text[end : end + 12].lstrip(", "))
                or re.search(rf"{_SPEECH_VERB} $", before)
            )
        if person_count > place_count and not article_count:
            return "person"
        is_common = all(map(self.is_common_word, words))
        if place_count > max(person_count, len(spans) / 4) and not is_common:
            return "location"
        is_full_name = len(words) > 1 and not any(map(self.is_common_word, words))
        return (
            "person"
            if (person_count or is_full_name) and not is_common and article_count <= len(spans) / 2
            else "other_name"
        )

    @override
    def find_name_phrases(self, terms: Sequence[str], names: Mapping[str, Category]) -> list[bool]:
        return [
            (rest := re.sub(rf"^{_SPEECH_VERB} | {_SPEECH_VERB}$", "", term)) != term and rest in names
            for term in terms
        ]

    @override
    def is_label(self, line: str) -> bool:
        words = line.split()
        has_stop_edge = self.is_stop_word(words[-1]) or (words[0] != "The" and self.is_stop_word(words[0]))
        return (
            super().is_label(line)
            and not has_stop_edge
            and not re.search(r"\b(?:is|are|was|has|you|your|an?)\b", line)
        )

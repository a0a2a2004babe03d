"""Parsing of brackets that may contain a translation or an abbreviation of the preceding words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from termextract.languages.pairs.base import Bracket, Span
from termextract.languages.registry import get_language

_CLOSING_CHARACTERS = " \"'”’」』》*"
_TRIMMED_CHARACTERS = _CLOSING_CHARACTERS + "“‘「『《"
_LABEL = (
    r" *(?:(?:英[文语語]|中文)(?!缩|縮|简|簡)(?:全[称稱]|名[称稱]?)?|全[称稱]|(?:English|Chinese)(?=[:：])"
    r"|(?P<short>(?:以?下文?|英文)?(?:[简簡][称稱]|[缩縮简簡][写寫])|下[称稱]|abbreviated(?: as| to)?|abbr\."
    r"|hereinafter(?: referred to as| called)?(?: the)?)|or |the (?=[\"“'‘]))[为為作]?[:：]?"
)
_NAME = r"[^\W_](?:[^\W_]|[-‐‑–'’&/ ]|(?<=\d),(?=\d)|(?<=[A-Z])\.)*[+#]*"
_CITATION = (
    r"\b(?:1[89]|20)\d\d[a-z]?\b|et al|^(?:[Ss]ee|Fig|Figure|Table|cf|eg)\b|^(?:参?见|參?見|如|[图圖表第]\d)"
)
_QUANTITY = (
    r"[\d ]*(?:[kKMGTmμ]?(?:Wh?|Ah?|Hz|Pa|VA|B|bps|V|J|N)|dBm?|[kcmnμ]?(?:m|g|s|L|l|mol)[23²³]?|rpm|ppm|min)"
    r"|[IVX]+|[ivx]+|\d+ ?[^\W\d]{0,2}(?<!D|G)"
)
_REMARKS = ("optional", "required", "recommended", "default", "new", "continued", "deprecated")
_MAX_NAME_WORDS = 8


class BracketContent(NamedTuple):
    name: Span | None  # words that could be a term
    abbreviation: Span | None


def has_han(text: str) -> bool:
    return not text.isascii() and any("㐀" <= character <= "鿿" for character in text)


def find_brackets(text: str) -> Iterator[Bracket]:
    """Yield the brackets that follow a word, except Chinese remarks on Chinese words."""
    # A pattern that starts with one literal character is searched for many times faster.
    for match in re.finditer(r"\(([^()）\n]{2,160})[)）]", text.replace("（", "(")):
        start, end = match.span(1)
        context = text[max(start - 4, 0) : start - 1]
        head = context.rstrip(_CLOSING_CHARACTERS)
        if head[-1:].isalnum() and re.search("[A-Za-zＡ-Ｚａ-ｚ称稱写寫]", head[-1] + match[1]):
            yield Bracket(start - 1 - len(context) + len(head), start, end)


def parse_content(text: str, bracket: Bracket) -> BracketContent:
    """Return the parts of （英文：battery management system，简称BMS）. A citation or a unit has none."""
    name = abbreviation = None
    content = text[bracket.start : bracket.end]
    if re.search(_CITATION, content):
        return BracketContent(None, None)
    for index, part in enumerate(re.finditer(r"(?:\d,\d|[^,，;；、])+", content)):
        label = re.match(_LABEL, part[0])
        words = part[0][label.end() if label else 0 :].lstrip(_TRIMMED_CHARACTERS)
        start = bracket.start + part.end() - len(words)
        words = words.rstrip(_TRIMMED_CHARACTERS)
        if (
            len(words) < 2
            or not re.fullmatch(_NAME, words)
            or re.fullmatch(_QUANTITY, words.partition("/")[0])
        ):
            continue
        if is_acronym(words) or (label and label["short"]):
            abbreviation = abbreviation or (start, start + len(words))
        elif not name and (label or not index or abbreviation) and words.count(" ") < _MAX_NAME_WORDS:
            name = (start, start + len(words))
    return BracketContent(name, abbreviation)


def is_acronym(word: str) -> bool:
    capital_count = sum(map(str.isupper, word))
    return (
        capital_count >= max(2, sum(map(str.islower, word)))
        and len(word) <= 10
        and " " not in word
        and not has_han(word)
    )


def get_last_word(text: str) -> str:
    return re.split("[^A-Za-z0-9&-]", text[-12:])[-1]


def is_remark(gloss: str) -> bool:
    """Return whether `gloss` is a remark, as in (the latter), (see above) or （可选的）."""
    words = gloss.lower().split()
    is_sentence = (
        not get_language("en").stop_words.isdisjoint((words[0], words[-1])) and not gloss[-1].isupper()
    )
    return (
        is_sentence
        or words[0] in _REMARKS
        or bool(re.search("[了是]|的$|^(?:一[种種个個]|不[含包]|[已仅僅含]|可[选選])", gloss))
    )


def score_full_form(acronym: str, name: str) -> float:
    """Return the confidence that `name`, in a bracket after `acronym`, is its full form."""
    if not has_han(name):
        return 1 if find_full_form(acronym, name) == 0 else 0
    return 0.8 if 1.2 <= len(name) / sum(map(str.isupper, acronym)) <= 2.5 else 0.3


def find_full_form(abbreviation: str, words: str) -> int | None:
    """Return the start of the shortest suffix of `words` that `abbreviation` abbreviates, if any.

    Initials are tried first, and then letters anywhere (Schwartz and Hearst, 2003). Each Han character
    is an initial, so 发改委 matches 发展和改革委员会.
    """
    letters = [letter.lower() for letter in abbreviation.removesuffix("s") if letter.isalpha()]
    clause = re.split(r"[.;:!?()（），。；：、“「《\t]", words)[-1]
    lower = "".join(character.lower()[0] for character in clause)
    if has_han(abbreviation):
        starts = list(range(len(clause)))
    else:
        starts = [word.start() for word in re.finditer(r"(?<![a-z0-9'’])[a-z0-9]", lower)]
        starts = starts[-min(len(letters) + 5, 2 * len(letters)) :]
    for initials_only in (True, False) if letters else ():
        for index in reversed(range(len(starts))):
            suffix = lower[starts[index] :]
            remaining_letters = iter([lower[start] for start in starts[index:]] if initials_only else suffix)
            is_longer = len(suffix) > len(abbreviation) and not (
                suffix.isalpha() and suffix.startswith(abbreviation.lower())
            )
            if (
                is_longer
                and suffix[0] == letters[0]
                and all(letter in remaining_letters for letter in letters)
            ):
                return len(words) - len(suffix) if has_han(suffix) == has_han(abbreviation) else None
    return None

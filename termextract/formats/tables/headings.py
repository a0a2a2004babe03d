"""The meaning of a column's heading."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from termextract.formats.tables.statuses import FileStatus, parse_status
from termextract.languages.locales import (
    IDEOGRAPH,
    Locale,
    find_language,
    normalize_label,
    parse_locale,
    parse_tag,
    remove_locale_name,
)

_MAX_LABEL_LENGTH = 50


class Role(StrEnum):
    TERM = auto()
    TRANSLATION = auto()
    VARIANTS = auto()
    STATUS = auto()
    FLAG = auto()  # headed by a status, such as Forbidden
    TERM_INFO = auto()  # memoQ's Term_Info
    CONCEPT_ID = auto()
    NOTE = auto()
    TERM_NOTE = auto()  # describes the term on its left
    DEFINITION = auto()
    DOMAIN = auto()
    PART_OF_SPEECH = auto()
    OTHER = auto()
    UNKNOWN = auto()


_TERM_ROLES = (Role.TERM, Role.TRANSLATION)
# The first match wins.
_ROLE_PATTERNS = {
    Role.STATUS: r"(?:(?:term|usage|admin\w*|approval|review|client|process|translation|entry) )?"
    r"(?:status|state)|approval|decision|verdict|normative authorization"
    "|(?:[术術][语語]|使用|[审審][核批校]|[确確][认認]|管理|[译譯]文|翻[译譯])?[状狀][态態]|[审審][核批][结結]果",
    Role.TERM_INFO: "term info",
    Role.CONCEPT_ID: "cid|(?:concept|entry) id",
    Role.NOTE: "(?:entry |concept )?(?:note|comment|remark)s?|[备備附][注註]|[注註][释釋解]|[说說]明",
    Role.TERM_NOTE: "(?:term|usage) notes?",
    Role.VARIANTS: "variants?|synonyms?|同[义義][词詞]|[别別][名称稱]",
    Role.DEFINITION: "(?:entry |concept )?(?:def|definitions?|descriptions?)|定[义義]|[释釋][义義]|解[释釋]",
    Role.DOMAIN: "(?:entry |concept )?(?:domain|subject|field|category)|[领領]域|[类類][别別]|分[类類]",
    Role.PART_OF_SPEECH: "pos|part of speech|[词詞]性",
    Role.OTHER: r"#|no|nr|n°|number|index|row|t?id|code|key"
    r"|(?:string|resource|term) (?:id|key|name)|author|reviewer|reference|origin"
    r"|[序编編][号號]"
    r"|(?:entry|concept) \w+|term (?:example|type|source)|contexts?|examples?|pinyin"
    r"|suggestions|full form|abbreviation|abbr|acronym|frequency|count|score|termhood"
    r"|file|date|client|project"
    r"|例句|[语語]境|上下文|[词詞][频頻]|拼音"
    r"|[缩縮](?:[写寫]|略[语語])|[来來]源|出[处處]|[频頻][率次]|日期",
    Role.TRANSLATION: "(?:translation|target|tgt|tl|trg|translated|equivalent)s?"
    "(?: (?:term|text|language|segment))?"
    "|[译譯][文名法语語]|翻[译譯]|目[标標的][语語](?:言|文)?"
    "|目[标標](?:[术術][语語]|文本)",
    Role.TERM: "(?:source|src|sl|original)(?: (?:term|text|language|segment))?|(?:known )?terms?"
    "|terminology|name|text"
    "|(?:stop ?|key|head)?words?|[术術用][语語](?:名[称稱])?|原[文语語词詞]"
    "|源(?:[语語]言?|文本?|[术術][语語])"
    "|(?:停用)?[词詞][条條语語汇彙]?|名[词詞称稱]",
}
# These labels hold terms only if no other column does: "Source" is also provenance, "Name" a string ID.
_AMBIGUITY = {"source": 1, "src": 1, "original": 1, "name": 2, "text": 2, "名称": 2, "名稱": 2}


class Heading(NamedTuple):
    role: Role
    language: str = ""  # as in `Locale`
    region: str = ""
    status: FileStatus = FileStatus.UNSPECIFIED  # that the heading gives to its cells
    ambiguity: int = 0  # among columns of one language, the lowest wins

    @property
    def has_terms(self) -> bool:
        return self.role in _TERM_ROLES

    @property
    def locale(self) -> Locale:
        return Locale(self.language, self.region)


UNKNOWN_HEADING = Heading(Role.UNKNOWN)


def parse_heading(label: str) -> Heading:
    """Parse a header cell, such as Term (zh-Hans), 英文名称, Chinese_PRC, zh_cn, Source or 备注."""
    if len(label) > _MAX_LABEL_LENGTH:
        return UNKNOWN_HEADING
    words = normalize_label(re.sub("^>>[LET]<<", "", label))  # Glossary Converter's level prefixes
    if role := _match_role(words):
        return Heading(role, ambiguity=_AMBIGUITY.get(words, 0))
    name, _, qualifier = re.sub(r"[（\[【]", "(", label).partition("(")
    if qualifier and (role := _match_role(normalize_label(name))):
        status = parse_status(qualifier, is_exact=True) if role in _TERM_ROLES else None
        if status and not status.is_usable:
            return Heading(Role.FLAG, status=status)
        return Heading(role, *_parse_qualifier(qualifier), status or FileStatus.UNSPECIFIED)
    if (locale := _parse_qualifier(qualifier)).language and (
        status_heading := _parse_status_heading(normalize_label(name), locale)
    ):
        return status_heading
    locale = parse_locale(words)
    remainder = words
    if locale.language:
        remainder = remove_locale_name(words)
        if role := _match_role(remainder) if remainder else Role.TERM:
            return Heading(role, *locale)
    if status_heading := _parse_status_heading(remainder, locale):
        return status_heading
    first_word, _, other_words = words.partition(" ")
    if first_word in ("source", "target") and find_language(other_words):
        return Heading(Role.TERM if first_word == "source" else Role.TRANSLATION, *parse_locale(other_words))
    if _match_role(other_words) is Role.STATUS and find_language(first_word):
        return Heading(Role.STATUS, *parse_locale(first_word))
    return _parse_bilingual_heading(label)


def _parse_qualifier(qualifier: str) -> Locale:
    """Parse the text after a label's opening bracket. Any language's tag is accepted, as exports write it."""
    is_tag = re.fullmatch(r"[a-z]{2}(?:-\w+)*\)", qualifier)
    return parse_tag(qualifier[:-1]) if is_tag else parse_locale(qualifier)


def _parse_bilingual_heading(label: str) -> Heading:
    """Parse a label whose parts all have one meaning, such as 术语 Term."""
    parts = re.findall(f"{IDEOGRAPH}+|[A-Za-z][A-Za-z ]*", label)
    headings = {parse_heading(part)._replace(ambiguity=0) for part in parts if part != label}
    return headings.pop() if len(headings) == 1 and not re.search(r"\d", label) else UNKNOWN_HEADING


def _parse_status_heading(words: str, locale: Locale) -> Heading | None:
    """Parse headings such as "Forbidden", "Do not use", "Preferred translation" and 禁用译法."""
    noun = (
        r"\b(?:terms?|translations?|targets?|variants?|synonyms?)\b"
        "|的?(?:[译譯][文名法]|翻[译譯]|[术術用][语語]|[词詞])$"
    )
    status_words = re.sub(r"^is |^是否", "", re.sub(noun, "", words)).strip()
    status = parse_status(status_words, is_exact=True)
    if status is None or status in (FileStatus.UNSPECIFIED, FileStatus.PENDING):
        return None
    if status.is_usable and (locale.language or re.search(noun, words)):
        role = Role.TRANSLATION if re.search("transl|target|[译譯]", words) else Role.TERM
        return Heading(role, *locale, status)
    return None if status_words in ("standard", "标准", "標準") else Heading(Role.FLAG, *locale, status)


def _match_role(words: str) -> Role | None:
    return next((role for role, pattern in _ROLE_PATTERNS.items() if re.fullmatch(pattern, words)), None)

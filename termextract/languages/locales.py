"""Locales as glossary files and translation tools name them, also those that have no `Language`.

This module imports no `Language`, so that reading a file does not load numpy.
"""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from termextract.languages.locale_names import COMMON_REGIONAL_TAGS, LANGUAGE_NAMES, REGION_NAMES

IDEOGRAPH = "[\u3400-\u9fff]"
LANGUAGE_LABEL = (  # a cell that holds a language's tag or name
    r"(?i:(?:zh|en|ja|ko|fr|de|es|it|pt|nl|ru)(?:[-_][a-z]{2,4}){0,2}"
    "|english|chinese|french|german|japanese|korean|spanish|italian|portuguese|dutch|russian)"
)
DEFAULT_TARGETS = ("en", "zh")  # in order of preference, for a file that lacks the requested target
DEFAULT_GLOSSARY_LANGUAGES = ("zh-Hans", "zh-Hant", "en")  # their encodings are candidates in any job

# The patterns match the result of `normalize_label`. The first match wins.
_LANGUAGE_NAMES = {
    "zh-hant": "traditional|taiwan|hong kong|maca[ou]"
    "|[繁正][体體]|繁中|^zh (?:hant|tw|hk|mo)|^(?:cht|tc|tw)$",
    "zh-hans": "simplified|prc|singapore|[简簡][体體中]|^zh (?:hans|cn|sg)|^(?:chs|sc)$",
    "zh": r"chines(?:e|isch)|mandarin|中文|[汉漢华華][语語文]|中国語|중국어|китайский"
    r"|\b(?:chinois|chino|cinese|chinês|chinees)\b|^(?:zh|zho|cn|chi|chn|中)$",
    "en": r"englisc?h|anglais|\bingl[eéê]se?\b|\bengels\b|английский|영어|英[文语語译譯]"
    r"|^(?:en|eng|英)(?: [a-z]{2})?$",
    "ja": r"japan(?:ese|isch)|japonais|일본어|日本?[文语語]|^(?:ja|jp)(?: jp)?$",
    "ko": r"korean(?:isch)?|한국어|[韩韓]国?[文语語]|^ko(?: kr)?$",
    "fr": r"french|fran[cç]ais|französisch|\bfranc[eéê]se?\b|\bfrans\b|フランス語|法[文语語]"
    r"|^fr(?: [a-z]{2})?$",
    "de": r"german\b|deutsch\b|allemand|alem[aá]n\b|alemão|tedesco|\bduits\b|немецкий|ドイツ語|德[文语語]"
    r"|^de(?: [a-z]{2})?$",
    "es": r"spanisc?h|español|espagnol|espanhol|spagnolo|西班牙[文语語]|^es(?: [a-z]{2})?$",
    "it": r"italiano?|italien(?:isch)?\b|[意义義]大利[文语語]|^it (?:it|ch)$",
    "pt": r"portugu[eéê]se?|portugais|portugiesisch|葡萄牙[文语語]|^pt(?: [a-z]{2})?$",
    "nl": r"dutch|nederlands|niederländisch|néerlandais|荷[兰蘭][文语語]|^nl(?: [a-z]{2})?$",
    "ru": r"russian|russisch|\brusse\b|русский|俄[文语語]|^ru(?: ru)?$",
}
_LANGUAGE_NAMES |= {
    subtag: rf"^{name.lower()}\b" for subtag, name in LANGUAGE_NAMES.items() if subtag not in _LANGUAGE_NAMES
}
_REGION_NAMES = {
    "us": r"united states|american?|\busa?\b|\bu s\b|美[国國式]",
    "gb": r"united kingdom|brit(?:ish|ain)|\b(?:gb|uk)\b|英[国國式]",
    "au": "australian?",
    "ca": "canad(?:a|ian)",
    "cn": r"\b(?:prc|cn)\b|mainland|大[陆陸]",
    "tw": r"taiwan|\btw\b|[台臺][湾灣]",
    "hk": r"hong ?kong|\bhk\b|香港",
    "mo": r"maca[ou]|\bmo\b|澳[门門]",
    "sg": r"singapore|\bsg\b|新加坡",
    "br": "brazil(?:ian)?",
    "mx": "mexic(?:o|an)",
    **{
        code.lower(): rf"\b{REGION_NAMES[code].lower()}\b"
        for code in ("AR", "AT", "BE", "CH", "DE", "ES", "FR", "IT", "JP", "KR", "NL", "PT", "RU")
    },
}
_LOCALE_QUALIFIERS = (
    r"chinese|china|english|united (?:states|kingdom)|\b(?:us|uk|gb|in|zh|cn|tw|hk|han[st]|sar|l)\b"
    r"|中文|中[国國]|台[湾灣]|美[国國]"
)
# For the languages with several scripts: the script of each region. The first is the default.
_SCRIPTS_BY_REGION = {
    "zh": {"cn": "zh-hans", "sg": "zh-hans", "tw": "zh-hant", "hk": "zh-hant", "mo": "zh-hant"}
}
# A column is in the first language whose characters occur in more than this fraction of its cells.
_COLUMN_SCRIPTS = {
    "ja": ("[\u3040-\u30ff]", 0.2),
    "ko": ("[\uac00-\ud7af]", 0.3),
    "zh": (IDEOGRAPH, 0.3),
    "und": ("[āēīōūǎ-ǜ\u0e00-\u0e7f]", 0.3),  # pinyin, or Thai
}
_DEFAULT_COLUMN_LANGUAGE = "en"
_MAX_SCORED_CELLS = 300
_VERIFIED_LANGUAGES = ("zh", "en")  # files often label these two the wrong way round
_MAX_TERM_LENGTHS = {"zh": 10, "ja": 16, "ko": 16}
_DEFAULT_MAX_TERM_LENGTH = 35


class Locale(NamedTuple):
    """Both fields are in lower case, and empty if unknown."""

    language: str = ""  # with the script, for a language that has several: zh-hant
    region: str = ""

    @property
    def tag(self) -> str:
        """The BCP 47 tag. A region implies the script."""
        if self.region:
            return f"{get_primary_subtag(self.language)}-{self.region.upper()}"
        return format_tag(self.language)


class LocaleDistance(IntEnum):
    SAME = 0
    COMPATIBLE = 1
    UNSPECIFIED = 2  # the locale names no language, or no script where there are several
    OTHER_REGION = 3
    OTHER_SCRIPT = 4
    OTHER_LANGUAGE = 5


class ToolNames(NamedTuple):
    """The names of one locale in translation tools."""

    tag: str
    memoq: str
    trados: str

    @property
    def phrase(self) -> str:
        return self.tag.lower().replace("-", "_")


_TOOL_NAMES = (  # the others derive from `LANGUAGE_NAMES` and `REGION_NAMES`
    ToolNames("zh-CN", "Chinese_PRC", "Chinese (Simplified)"),
    ToolNames("zh-SG", "Chinese_Singapore", "Chinese (Singapore)"),
    ToolNames("zh-TW", "Chinese_Taiwan", "Chinese (Traditional)"),
    ToolNames("zh-HK", "Chinese_Hong_Kong", "Chinese (Hong Kong)"),
    ToolNames("zh-MO", "Chinese_Macao", "Chinese (Macao)"),
)
MEMOQ_LANGUAGES = tuple(LANGUAGE_NAMES.values())
TRADOS_NAMES = (
    *(names.trados for names in _TOOL_NAMES),
    *MEMOQ_LANGUAGES,
    *(f"{LANGUAGE_NAMES[tag[:2]]} ({REGION_NAMES[tag[3:]]})" for tag in COMMON_REGIONAL_TAGS),
)


def get_tool_names(tag: str) -> ToolNames:
    """Return the tools' names for `tag`. Tools identify a script by a region: zh-Hant is zh-TW."""
    language, *subtags = format_tag(tag).split("-")
    if scripts := _SCRIPTS_BY_REGION.get(language):
        script_regions = [
            region for region, script in scripts.items() if script.partition("-")[2].title() in subtags
        ]
        default_region = next(iter(script_regions or scripts)).upper()
        subtags = [subtag for subtag in subtags if len(subtag) == 2] or [default_region]
    tag = "-".join([language, *subtags])
    name, region = LANGUAGE_NAMES.get(language, tag), REGION_NAMES.get(subtags[-1]) if subtags else None
    derived = ToolNames(tag, name, name)
    if region and language in LANGUAGE_NAMES:
        derived = ToolNames(tag, f"{name} {region}".replace(" ", "_"), f"{name} ({region})")
    return next((names for names in _TOOL_NAMES if names.tag == tag), derived)


def get_primary_subtag(tag: str) -> str:
    """Return `zh` for zh-Hant or ZH_tw."""
    return tag.lower().replace("_", "-").partition("-")[0]


def get_max_term_length(tag: str) -> int:
    """Return the median cell length, in characters, above which a column can hold definitions."""
    return _MAX_TERM_LENGTHS.get(get_primary_subtag(tag), _DEFAULT_MAX_TERM_LENGTH)


def normalize_label(label: str) -> str:
    """Return the words of `label` in lower case, separated by spaces: SourceTerm becomes "source term"."""
    label = re.sub("(?<=[a-z]{2})(?=[A-Z])", " ", label)
    return " ".join(re.findall(r"[^\W_]+|#", label.lower()))


def parse_locale(label: str) -> Locale:
    """Parse a tag or a language's name. The result is empty for an unknown language."""
    words = normalize_label(label)
    language = find_language(words)
    if not language:
        return Locale()
    if tag := re.fullmatch("[a-z]{2}(?: [a-z]{4})? (?!uk)([a-z]{2})", words):
        region = tag[1]
    else:
        region = next((code for code, name in _REGION_NAMES.items() if re.search(name, words)), "")
    return Locale(_SCRIPTS_BY_REGION.get(language, {}).get(region, language), region)


def parse_tag(tag: str) -> Locale:
    """Parse a tag that a file declares. Unlike `parse_locale`, accept any code of two or three letters."""
    if (locale := parse_locale(tag)).language:
        return locale
    subtag = get_primary_subtag(tag).partition(" ")[0]
    if len(subtag) not in (2, 3) or subtag == "und":
        return Locale()
    region = re.search("[-_]([a-z]{2})$", tag.lower())
    return Locale(subtag, region[1] if region else "")


def find_language(words: str) -> str:
    """Return the language that the normalized label `words` names, or an empty string."""
    return next((tag for tag, pattern in _LANGUAGE_NAMES.items() if re.search(pattern, words)), "")


def remove_locale_name(words: str) -> str:
    """Return the normalized label `words`, which names a language, without the names of its locale."""
    region_name = _REGION_NAMES.get(parse_locale(words).region)
    names = filter(None, (region_name, _LANGUAGE_NAMES[find_language(words)], _LOCALE_QUALIFIERS))
    return " ".join(re.sub("|".join(names), " ", words).split())


def measure_locale_distance(locale: Locale, tag: str) -> LocaleDistance:
    """Return how well text in `locale` serves a request for `tag`."""
    language, region = parse_locale(tag)
    if not locale.language:
        return LocaleDistance.UNSPECIFIED
    if get_primary_subtag(locale.language) != get_primary_subtag(tag):
        return LocaleDistance.OTHER_LANGUAGE
    if "-" in locale.language:
        default_script = next(iter(_SCRIPTS_BY_REGION[get_primary_subtag(tag)].values()))
        if locale.language != (language if "-" in language else default_script):
            return LocaleDistance.OTHER_SCRIPT
    if region and locale.region:
        return LocaleDistance.SAME if region == locale.region else LocaleDistance.OTHER_REGION
    return LocaleDistance.UNSPECIFIED if locale.language in _SCRIPTS_BY_REGION else LocaleDistance.COMPATIBLE


def detect_column_language(cells: Sequence[str], declared: str = "") -> str:
    """Return the primary subtag of the language of `cells`, whose heading names the language `declared`."""
    if declared and get_primary_subtag(declared) not in _VERIFIED_LANGUAGES:
        return get_primary_subtag(declared)
    for language, (script, min_fraction) in _COLUMN_SCRIPTS.items():
        is_candidate = not declared or language in _VERIFIED_LANGUAGES
        if is_candidate and sum(bool(re.search(script, cell)) for cell in cells) > min_fraction * len(cells):
            return language
    if declared:
        return _DEFAULT_COLUMN_LANGUAGE
    from termextract.languages.identification import identify_language

    return identify_language(cells[:: len(cells) // _MAX_SCORED_CELLS + 1])


def format_tag(tag: str) -> str:
    """Return `tag` in the conventional letter case: zh-Hant-HK."""
    language, *subtags = tag.lower().replace("_", "-").split("-")
    cased = (part.upper() if len(part) == 2 else part.title() if len(part) == 4 else part for part in subtags)
    return "-".join([language, *cased])

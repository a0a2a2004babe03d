"""The lookup of a language pair's rules."""

from termextract.languages.locales import get_primary_subtag
from termextract.languages.pairs.base import Dictionary, LanguagePair, WordRules
from termextract.languages.pairs.draft_rules import DraftRules
from termextract.languages.pairs.zh_en.dictionary import ChineseEnglishDictionary
from termextract.languages.pairs.zh_en.draft_rules import ChineseToEnglishRules, EnglishToChineseRules
from termextract.languages.pairs.zh_en.glosses import AbbreviationRules, ChineseEnglishGlossRules
from termextract.languages.pairs.zh_en.words import ChineseWordRules, EnglishWordRules
from termextract.languages.registry import get_language

_WORD_RULES: dict[str, type[WordRules]] = {"zh": ChineseWordRules, "en": EnglishWordRules}
_DRAFT_RULES: dict[tuple[str, str], type[DraftRules]] = {
    ("zh", "en"): ChineseToEnglishRules,
    ("en", "zh"): EnglishToChineseRules,
}


def get_draft_rules(source_tag: str, target_tag: str) -> DraftRules:
    rules = _DRAFT_RULES.get((get_primary_subtag(source_tag), get_primary_subtag(target_tag)), DraftRules)
    return rules(get_language(source_tag), get_language(target_tag))


def get_language_pair(source_tag: str, target_tag: str) -> LanguagePair:
    """Return the pair's rules. By default a pair has no dictionary, and only abbreviations as glosses."""
    source_subtag, target_subtag = get_primary_subtag(source_tag), get_primary_subtag(target_tag)
    source = _WORD_RULES.get(source_subtag, WordRules)(get_language(source_tag))
    target = _WORD_RULES.get(target_subtag, WordRules)(get_language(target_tag))
    is_source_chinese = source_subtag == "zh"
    if {source_subtag, target_subtag} <= {"zh", "en"}:
        glosses = ChineseEnglishGlossRules(is_source_chinese, is_target_chinese=target_subtag == "zh")
        return LanguagePair(
            source=source, target=target, dictionary=ChineseEnglishDictionary(), glosses=glosses
        )
    return LanguagePair(
        source=source, target=target, dictionary=Dictionary(), glosses=AbbreviationRules(is_source_chinese)
    )

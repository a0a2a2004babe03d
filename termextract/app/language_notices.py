"""Notices about a job's language: the generic mode, and files or passages in another language."""

import re
from collections import defaultdict
from pathlib import Path

from termextract.errors import Message
from termextract.languages.base import Language
from termextract.languages.detection import LanguageProfile, measure_languages
from termextract.languages.locales import get_primary_subtag
from termextract.languages.registry import UNDETERMINED, get_language
from termextract.model.documents import Document, Job

# Text in another language gets a notice if it exceeds the sum of these.
_MAX_STRAY_WORDS, _MAX_STRAY_FRACTION = 5, 0.15
_MAX_QUOTED_ENGLISH_FRACTION = 0.35
_EXCERPT_LENGTH = 1_500
_MIN_DOCUMENT_WORDS = 8  # a shorter document is not detected reliably
_CHARACTERS_PER_ARTICLE = 200  # English prose has a definite article at least this often
_MAX_LISTED_NAMES = 5
_UNSEGMENTED_SCRIPT_PATTERN = (
    "[\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff]"  # Thai, Lao, Tibetan, Myanmar, Khmer
)


def list_language_notices(job: Job, language_tag: str, profile: LanguageProfile) -> list[Message]:
    language, notices = get_language(language_tag), []
    if language.is_generic:
        excerpt = _get_excerpt(job.text)
        if 3 * len(re.findall(_UNSEGMENTED_SCRIPT_PATTERN, excerpt)) > len(excerpt):
            return [Message("This language is not supported: it is written without spaces between words.")]
        notices.append(
            Message(
                "This language has no tables of its own, so its terms were found in generic mode. "
                "Inflected forms are separate rows, and the list is less accurate."
            )
        )
    return notices + (_describe_documents(job, language) or _describe_passages(language, profile))


def _describe_documents(job: Job, language: Language) -> list[Message]:
    """Return a notice for each language of the job's files, if any is not analyzed by `language`."""
    if len(job.documents) < 2:
        return []
    names_by_subtag = defaultdict(list)
    for document in job.documents:
        names_by_subtag[_detect_subtag(document, language)].append(Path(document.path).name)
    analyzed_subtags = _list_analyzed_subtags(language)
    if names_by_subtag.keys() <= analyzed_subtags:
        return []
    return [
        Message("Read as {language}: {names}.", language=_get_name(subtag), names=_join_names(names))
        if subtag in analyzed_subtags
        else Message(
            "In {other}, but read as {language}, so terms are wrong or missing: {names}. "
            "Open these files separately.",
            other=_get_name(subtag),
            language=_get_name(language.tag),
            names=_join_names(names),
        )
        for subtag, names in names_by_subtag.items()
    ]


def _detect_subtag(document: Document, job_language: Language) -> str:
    excerpt = _get_excerpt(document.text)
    # These shortcuts keep a Chinese or English job of many files fast.
    if not re.search("[ぁ-ヺ가-힣]", excerpt) and len(re.findall("[的了是在]", excerpt)) > 2:
        return "zh"
    if _CHARACTERS_PER_ARTICLE * excerpt.count(" the ") > len(excerpt):
        return "en"
    profile = measure_languages(excerpt)
    return get_primary_subtag(
        profile.language if profile.word_count >= _MIN_DOCUMENT_WORDS else job_language.tag
    )


def _describe_passages(language: Language, profile: LanguageProfile) -> list[Message]:
    subtags, notices = _list_analyzed_subtags(language), []
    for subtag, fraction in profile.fractions.items():
        max_fraction = _MAX_QUOTED_ENGLISH_FRACTION if subtag == "en" else _MAX_STRAY_FRACTION
        is_stray = (fraction - max_fraction) * profile.word_count <= _MAX_STRAY_WORDS
        if not (is_stray or subtag in subtags or (language.is_generic and get_language(subtag).is_generic)):
            notices.append(
                Message(
                    "Text in {other} was read as {language}, so its terms are wrong or missing.",
                    other=_get_name(subtag),
                    language=_get_name(language.tag),
                )
            )
    return notices


def _list_analyzed_subtags(language: Language) -> set[str]:
    return {language.primary_subtag, *(definition.subtag for definition in language.definitions)}


def _get_name(tag: str) -> Message:
    language = get_language(get_primary_subtag(tag))
    if tag == UNDETERMINED:
        return Message("an unidentified language")
    return language.display_name if language.is_generic else language.definition.name


def _get_excerpt(text: str) -> str:
    start = max(len(text) - _EXCERPT_LENGTH, 0) // 2
    return text[start : start + _EXCERPT_LENGTH]


def _join_names(names: list[str]) -> str:
    hidden_count = len(names) - _MAX_LISTED_NAMES
    return ", ".join(names[:_MAX_LISTED_NAMES]) + (f" (+{hidden_count})" if hidden_count > 0 else "")

"""Inputs that cannot be checked. Each gets one sentence, in place of an issue in every segment."""

from pathlib import Path

from termextract.errors import Message, UserError
from termextract.languages.detection import detect_language
from termextract.languages.locales import get_primary_subtag
from termextract.languages.registry import UNDETERMINED, get_language
from termextract.model.bitext import Bitext, Segment

_MIN_TRANSLATED_FRACTION = 0.1  # of the characters of targets; the others are copies of their source
_MIN_DETECTED_LENGTH = 200  # characters from which detection overrules a declared language
_MIN_JUDGED_TERMS, _MAX_MISSING_FRACTION = 25, 0.9
_MIN_IDENTIFIED_TERMS, _MIN_SCORE_MARGIN = 3, 3  # to call a glossary's translations another language


def is_translated(segment: Segment) -> bool:
    return bool(segment.target) and segment.source != segment.target


def require_translation(bitext: Bitext) -> None:
    name = Path(bitext.path).name
    segments = [segment for segment in bitext.segments if segment.source]
    translated_length = sum(len(segment.target) for segment in segments if is_translated(segment))
    if not segments:
        raise UserError("{name} has no segments to check.", name=name)
    if translated_length <= _MIN_TRANSLATED_FRACTION * sum(len(segment.target) for segment in segments):
        raise UserError(
            "{name} is not translated yet: its targets are empty, or repeat the source.", name=name
        )


def resolve_languages(bitext: Bitext, language: str, target_language: str) -> tuple[str, str]:
    """Return the tags of both sides: as given, or else as the file declares, or else as detected."""
    name = Path(bitext.path).name
    segments = list(filter(is_translated, bitext.segments))
    source_text = "\n".join(segment.source for segment in segments)
    target_text = "\n".join(segment.target for segment in segments)
    source, target = detect_language(source_text), detect_language(target_text)
    source_tag = language or bitext.source_language or source
    target_tag = target_language or bitext.target_language or target
    detected, declared = (
        tuple(map(get_primary_subtag, tags)) for tags in ((source, target), (source_tag, target_tag))
    )
    if detected[0] not in (declared[0], UNDETERMINED) and detected[1] == declared[0]:
        raise UserError(
            "The sides of {name} are swapped: its source should be {expected}, but is {actual}.",
            name=name,
            expected=_get_name(source_tag),
            actual=_get_name(source),
        )
    is_one_language = detected[0] == detected[1] != UNDETERMINED and len(target_text) >= _MIN_DETECTED_LENGTH
    is_adaptation = declared[0] == declared[1] and source_tag != target_tag  # such as zh-CN to zh-TW
    if is_one_language and not is_adaptation and not any(get_language(tag).is_generic for tag in declared):
        raise UserError(
            "{name} is not a translation: both of its sides are {language}.",
            name=name,
            language=_get_name(source),
        )
    return source_tag, target_tag


def require_matching_glossary(
    missing: list[str], occurrence_count: int, target_language: str, name: str
) -> None:
    """Raise `UserError` if nearly all occurrences lack their translation, and not by chance.

    `missing` has the expected translation for each of those occurrences.
    """
    texts = list(dict.fromkeys(missing))
    if len(missing) <= _MAX_MISSING_FRACTION * occurrence_count or len(texts) < _MIN_IDENTIFIED_TERMS:
        return
    from termextract.languages.identification import score_languages

    scores = score_languages(texts)
    target_score = scores.get(get_primary_subtag(target_language))
    is_other_language = target_score is not None and max(scores.values()) > target_score + _MIN_SCORE_MARGIN
    if is_other_language or len(texts) >= _MIN_JUDGED_TERMS:
        raise UserError(
            "Hardly any of the glossary's translations occur in {name}: the glossary is for another language "
            "or job, or the source and target segments do not belong together.",
            name=name,
        )


def _get_name(tag: str) -> Message:
    return get_language(get_primary_subtag(tag)).display_name

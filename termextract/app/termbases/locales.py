"""Comparison of the language tags in a termbase with those of a job or of another file."""

from collections.abc import Iterable, Sequence
from functools import cache

from termextract.errors import Message
from termextract.formats.tables.sides import list_locale_notices
from termextract.languages.locales import (
    LocaleDistance,
    get_primary_subtag,
    get_tool_names,
    measure_locale_distance,
    parse_tag,
)
from termextract.model.concepts import Concept, TermEntry, TermStatus


@cache
def measure_tag_distance(tag: str, requested_tag: str) -> LocaleDistance:
    return measure_locale_distance(parse_tag(tag), requested_tag)


@cache
def are_compatible(tag: str, other_tag: str) -> bool:
    """Return True for zh-CN and zh-Hans, or en and en-US; False for zh-CN and zh-TW, or en-US and en-GB."""
    distance = min(measure_tag_distance(tag, other_tag), measure_tag_distance(other_tag, tag))
    return tag == other_tag or distance < LocaleDistance.OTHER_REGION


def select_tags(tags: Iterable[str], requested_tag: str) -> list[str]:
    """Return the `tags` that are compatible with `requested_tag`, best first; else its nearest variant."""
    variants = [tag for tag in tags if get_primary_subtag(tag) == get_primary_subtag(requested_tag)]
    variants.sort(key=lambda tag: measure_tag_distance(tag, requested_tag))
    return [tag for tag in variants if are_compatible(tag, requested_tag)] or variants[:1]


def select_pair(
    concepts: Iterable[Concept], tags: Sequence[str], language: str, target: str, file_name: str
) -> tuple[list[Concept], list[Message]]:
    """Reduce `concepts`, whose file has `tags`, to terms that are tagged `language` and `target`.

    Every regional variant of `language` is a source, but another region's translation is only a fallback.
    """
    is_same_language = get_primary_subtag(language) == get_primary_subtag(target)
    target_tags = [] if language == target or not target else select_tags(tags, target)
    source_tags = [
        tag
        for tag in sorted(tags, key=lambda tag: measure_tag_distance(tag, language))
        if get_primary_subtag(tag) == get_primary_subtag(language)
        and (not is_same_language or are_compatible(tag, language))
    ]
    target_tags = [tag for tag in target_tags if tag not in source_tags]
    selected = [
        concept._replace(terms=(*sources, *_retag_terms(concept, target_tags, target)))
        for concept in concepts
        if (sources := _retag_terms(concept, source_tags, language))
    ]
    notices = list_locale_notices(parse_tag(target_tags[0]), target, file_name) if target_tags else []
    return selected, notices


def _retag_terms(concept: Concept, tags: Sequence[str], new_tag: str) -> list[TermEntry]:
    """Return the distinct terms with `tags`. Only the first preferred one stays preferred."""
    terms: dict[str, TermEntry] = {}
    has_preferred = False
    for term in (term for tag in tags for term in concept.list_terms(tag) if term.text not in terms):
        is_preferred = term.status is TermStatus.PREFERRED
        status = TermStatus.ADMITTED if is_preferred and has_preferred else term.status
        has_preferred |= is_preferred
        terms[term.text] = TermEntry(new_tag, term.text, status, *term[3:])
    return list(terms.values())


def map_to_stored_tags(concepts: list[Concept], stored_tags: list[str]) -> list[Concept]:
    """Use a termbase's tag where it names the same locale, and append the other tags to `stored_tags`."""
    tags = list(dict.fromkeys(term.language for concept in concepts for term in concept.terms))
    new_tags: dict[str, str] = {}
    for tag in tags:
        matches = [other for other in stored_tags if get_tool_names(other).tag == get_tool_names(tag).tag]
        if "-" not in tag:
            matches = matches or [other for other in stored_tags if are_compatible(other, tag)]
        if len(matches) == 1 and matches[0] not in (*tags, *new_tags.values()):
            new_tags[tag] = matches[0]
    stored_tags += [tag for tag in tags if tag not in (*stored_tags, *new_tags)]
    if not new_tags:
        return concepts
    return [
        concept._replace(
            terms=tuple(
                TermEntry(new_tags.get(term.language, term.language), *term[1:]) for term in concept.terms
            )
        )
        for concept in concepts
    ]

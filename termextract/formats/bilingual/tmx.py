"""TMX translation memories."""

from collections.abc import Iterator

from termextract.formats.bilingual.segments import get_segment_text
from termextract.formats.bilingual.units import Unit
from termextract.formats.source import Passage, SourceFile, batch_paragraphs
from termextract.formats.xml import XML_LANG, Element, parse_file_events

# The properties that mark the units of an alignment
CONFIDENCE_PROPERTY, DOUBTFUL_PROPERTY = "x-confidence", "x-doubtful"

type _Variants = list[tuple[str, Element]]  # each segment with its language tag, in lower case


def read_passages(source: SourceFile) -> Iterator[Passage]:
    return batch_paragraphs(_iter_source_texts(source))


def read_units(source: SourceFile) -> Iterator[Unit]:
    """Yield each unit, identified by its `tuid` or else by its ordinal."""
    for ordinal, (element, source_language, variants) in enumerate(_iter_unit_elements(source), 1):
        texts = [(language, get_segment_text(segment)) for language, segment in variants]
        is_doubtful = any(child.get("type") == DOUBTFUL_PROPERTY for child in element)
        yield Unit(element.get("tuid") or str(ordinal), texts, source_language, is_doubtful)


def _iter_source_texts(source: SourceFile) -> Iterator[str]:
    fallback = ""  # for units that declare no source language, or one that they do not have
    for _, declared, variants in _iter_unit_elements(source):
        languages = [language for language, _ in variants]
        related = (language for language in languages if language[:2] == declared[:2])
        language = declared if declared in languages else next(related, fallback or languages[0])
        fallback = fallback or language
        if language in languages:
            subflows: list[str] = []
            yield get_segment_text(variants[languages.index(language)][1], subflows)
            yield from subflows


def _iter_unit_elements(source: SourceFile) -> Iterator[tuple[Element, str, _Variants]]:
    """Yield each unit's element, declared source language and variants."""
    declared = ""
    for is_start, tag, element in parse_file_events(source, ["tmx"], ["header"], ["tu"]):
        if tag == "header":
            declared = element.get("srclang", "")
        elif tag == "tu" and not is_start:
            variants = [
                ((variant.get(XML_LANG) or variant.get("lang", "")).lower(), segment)
                for variant in element
                for segment in variant
                if segment.tag.endswith("seg")
            ]
            if variants:
                yield element, element.get("srclang", declared).lower(), variants

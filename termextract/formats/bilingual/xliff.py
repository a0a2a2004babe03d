"""XLIFF 1.2 and 2, with Trados's and memoQ's dialects."""

from collections.abc import Iterator

from termextract.formats.bilingual.segments import TranslateState, get_segment_text
from termextract.formats.bilingual.units import Unit
from termextract.formats.source import Passage, SourceFile, batch_paragraphs
from termextract.formats.tables.headings import Role
from termextract.formats.xml import Element, get_attribute, get_local_name, parse_file_events

_UNIT_TAGS = ("trans-unit", "unit")


def read_passages(source: SourceFile) -> Iterator[Passage]:
    return batch_paragraphs(
        text for unit, _ in _iter_unit_elements(source) for text in _list_source_texts(unit)
    )


def read_units(source: SourceFile) -> Iterator[Unit]:
    """Yield each translatable segment. Its id is `unit`, or `unit:segment` if the unit has several."""
    for ordinal, (unit, (source_language, target_language)) in enumerate(_iter_unit_elements(source), 1):
        unit_id = unit.get("id") or str(ordinal)
        segments = list(_iter_segments(unit)) if _is_translatable(unit) else []
        for segment_id, original, translation in segments:
            states = [] if translation is None else _get_states(unit, translation)
            is_placeholder = "new" in states or "needs-translation" in states
            target = "" if translation is None or is_placeholder else get_segment_text(translation)
            fields = [(source_language, get_segment_text(original)), (target_language, target)]
            if any("reject" in state for state in states):
                fields.append((Role.STATUS, "rejected"))
            yield Unit(f"{unit_id}:{segment_id}" if len(segments) > 1 else unit_id, fields)


def _get_states(unit: Element, translation: Element) -> list[str]:
    """Return the workflow states of `translation` (a target or a segment mark in one), in lower case."""
    containers = [translation, *translation.iterancestors("{*}target", "{*}segment")]
    states = [
        container.get(name, "")
        for container in containers
        for name in ("state", "state-qualifier", "subState")
    ]
    states.append(get_attribute(unit, "status"))  # memoQ
    segment_id = translation.get("mid", "").replace("_x0020_", " ")  # Trados escapes a split segment's id
    for definition in unit.iterfind("{*}seg-defs/{*}seg"):
        if not segment_id or definition.get("id", "").replace("_x0020_", " ") == segment_id:
            states.append(definition.get("conf", ""))
    return [state.lower() for state in states]


def _iter_unit_elements(source: SourceFile) -> Iterator[tuple[Element, tuple[str, str]]]:
    """Yield the outermost units with their two languages. memoQ nests earlier versions inside a unit."""
    languages = ("", "")
    depth = 0
    for is_start, tag, element in parse_file_events(source, ["xliff"], ["file"], _UNIT_TAGS):
        if tag in _UNIT_TAGS:
            depth += 1 if is_start else -1
            if not depth:
                yield element, languages
        elif language := element.get("source-language") or element.get("srcLang"):
            languages = (language, element.get("target-language") or element.get("trgLang") or "")


def _is_translatable(unit: Element) -> bool:
    container: Element | None = unit
    while container is not None and not container.get("translate"):
        container = container.getparent()
    return container is None or container.get("translate") != "no"


def _list_source_texts(unit: Element) -> list[str]:
    subflows: list[str] = []
    sources = list(unit.iterchildren("{*}source")) or list(unit.iterchildren("{*}seg-source"))
    for part in () if sources else unit.iterchildren("{*}segment", "{*}ignorable"):
        sources += part.iterchildren("{*}source")
    state = TranslateState(_is_translatable(unit))
    return [get_segment_text(text, subflows, state) for text in sources] + subflows


def _iter_segments(unit: Element) -> Iterator[tuple[str, Element, Element | None]]:
    """Yield the id, source and target of each segment of `unit`."""
    for ordinal, container in enumerate(list(unit.iterchildren("{*}segment")) or [unit], 1):
        children = {get_local_name(child.tag): child for child in reversed(container)}
        original, segmented, target = (
            children.get("source"),
            children.get("seg-source"),
            children.get("target"),
        )
        source_marks, target_marks = _find_segment_marks(segmented), _find_segment_marks(target)
        is_untranslated = target is None or not (len(target) or target.text)
        if source_marks and (target_marks or is_untranslated):
            yield from ((key, mark, target_marks.get(key)) for key, mark in source_marks.items())
        elif original is not None:
            yield container.get("id") or str(ordinal), original, target


def _find_segment_marks(element: Element | None) -> dict[str, Element]:
    marks = () if element is None or not len(element) else element.iter("{*}mrk")
    return {mark.get("mid", ""): mark for mark in marks if mark.get("mtype") == "seg"}

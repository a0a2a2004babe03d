"""TBX 2 and 3 termbases, and MultiTerm XML."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from termextract.errors import Message
from termextract.formats.bilingual.units import Unit
from termextract.formats.glossaries.records import list_status_notices
from termextract.formats.source import Passage, SourceFile, batch_paragraphs, open_source
from termextract.formats.tables.cells import CellSyntax, split_terms
from termextract.formats.tables.headings import Role
from termextract.formats.tables.statuses import FileStatus, parse_status
from termextract.formats.writers.recognition import PART_OF_SPEECH_NOTE, has_export_signature
from termextract.formats.xml import XML_LANG, Element, get_local_name, parse_file_events
from termextract.languages.locales import format_tag
from termextract.model.concepts import Concept, TermEntry, TermStatus
from termextract.progress import Run

_ROOT_TAGS = ("martif", "tbx", "mtf")
_ENTRY_TAGS = ("termEntry", "conceptEntry", "conceptGrp")
_LANGUAGE_SECTIONS = ("{*}langSet", "{*}langSec")
_TERM_SECTIONS = ("{*}termGrp", "{*}tig", "{*}ntig", "{*}termSec")
_ALL_SECTIONS = (*_TERM_SECTIONS, *_LANGUAGE_SECTIONS, "{*}termEntry", "{*}conceptEntry")
_GROUP_TAGS = ("termNoteGrp", "descripGrp", "adminGrp")
_STATUS_CATEGORIES = ("administrativestatus", "normativeauthorization", "usagestatus", "status", "termstatus")
_FLAG_CATEGORIES = ("forbidden", "preferred")  # Phrase writes these with the value true or false
_NOTE_CATEGORIES = ("note", "usagenote")
_CONCEPT_CATEGORIES = {Role.DEFINITION: ("definition",), Role.DOMAIN: ("subjectfield", "domain", "subject")}
_DETAIL_CATEGORIES = frozenset({"partofspeech", "context", "termtype", *_NOTE_CATEGORIES}).union(
    *_CONCEPT_CATEGORIES.values()
)


def read_passages(source: SourceFile) -> Iterator[Passage]:
    """Yield the terms in the language that the file declares, or else in its first language."""
    terms: dict[str, list[str]] = {}
    declared = ""
    for declared, entry in _iter_entry_elements(source):  # noqa: B007
        for language, term in _iter_terms(entry):
            terms.setdefault(language, []).append(_get_text(term))
    related = [language for language in terms if language[:2] == declared[:2]]
    return batch_paragraphs(terms.get(declared) or terms.get(next(iter(related or terms), ""), []))


def read_entries(source: SourceFile, with_details: bool) -> Iterator[Unit]:
    """Yield each entry's terms and statuses. `with_details` adds its other descriptive fields."""
    for _, entry in _iter_entry_elements(source):
        fields = _list_concept_details(entry) if with_details else []
        for language, term in _iter_terms(entry):
            fields += [(language, _get_text(term)), (Role.STATUS, _get_status(term))]
            if with_details:
                sections = list(term.iterancestors(*_TERM_SECTIONS))
                fields.append((Role.PART_OF_SPEECH, _join_values(sections, ("partofspeech",))))
                fields.append((Role.TERM_NOTE, _join_values(sections, _NOTE_CATEGORIES)))
        yield Unit(entry.get("id", ""), fields)


def read_termbase_concepts(
    path: Path, run: Run, encoding: str | None, notices: list[Message]
) -> list[Concept]:
    """Return the entries of the TBX file at `path`, with their ids and all their languages."""
    unknown_statuses: list[str] = []
    with open_source(path, run, encoding=encoding) as source:
        is_verbatim = has_export_signature(path)
        entries = (entry for _, entry in _iter_entry_elements(source))
        concepts = [_build_concept(entry, is_verbatim, unknown_statuses) for entry in entries]
    notices += [*source.notices, *list_status_notices(unknown_statuses, path.name)]
    return [concept for concept in concepts if concept.terms]


def _build_concept(entry: Element, is_verbatim: bool, unknown_statuses: list[str]) -> Concept:
    """`is_verbatim` is for our own files, whose line breaks and bars are the user's and not markup."""

    def collect_values(sections: Iterable[Element]) -> dict[str, list[str]]:
        values = defaultdict(list)
        for category, element in (item for section in sections for item in _iter_properties(section)):
            if category in _DETAIL_CATEGORIES:
                values[category].append((element.text or "") if is_verbatim else _get_text(element))
        return values

    def join_values(values: dict[str, list[str]], *categories: str) -> str:
        return "\n".join(dict.fromkeys(text for name in categories for text in values.get(name, ()) if text))

    terms: dict[tuple[str, str], TermEntry] = {}
    implied = []  # the terms without a status
    for language, element in _iter_terms(entry):
        values = collect_values(element.iterancestors(*_TERM_SECTIONS))
        for note in [note for note in values["note"] if is_verbatim and note.startswith(PART_OF_SPEECH_NOTE)]:
            values["note"].remove(note)
            values["partofspeech"] = [note.removeprefix(PART_OF_SPEECH_NOTE)]
        label = _get_status(element)
        if (status := parse_status(label)) is None:
            unknown_statuses.append(label)
        syntax = CellSyntax.LITERAL if is_verbatim else CellSyntax.STEMS_OR_SYNONYMS
        for text in filter(None, split_terms(_get_text(element), syntax)):
            term = TermEntry(
                format_tag(language or "und"),
                text,
                TermStatus.FORBIDDEN if status and not status.is_usable else TermStatus.ADMITTED,
                join_values(values, "partofspeech"),
                join_values(values, *_NOTE_CATEGORIES),
                join_values(values, "context"),
                "variant" in values["termtype"],
            )
            if status is FileStatus.PREFERRED:
                term = term._replace(status=TermStatus.PREFERRED)
            elif not status or status < FileStatus.ADMITTED:
                implied.append((term.language, text))
            if (term.language, text) not in terms or term.status is TermStatus.FORBIDDEN:
                terms[term.language, text] = term
    for key in implied:  # a language's first such term is preferred, unless another is
        has_preferred = any(
            term.language == key[0] and term.status is TermStatus.PREFERRED for term in terms.values()
        )
        if not has_preferred and terms[key].status is TermStatus.ADMITTED:
            terms[key] = terms[key]._replace(status=TermStatus.PREFERRED)
    values = collect_values(entry.iter(*_ALL_SECTIONS))
    notes = collect_values([entry, *entry.iterchildren(*_LANGUAGE_SECTIONS)])
    return Concept(
        tuple(terms.values()),
        join_values(values, *_CONCEPT_CATEGORIES[Role.DEFINITION]),
        join_values(values, *_CONCEPT_CATEGORIES[Role.DOMAIN]),
        join_values(notes, *_NOTE_CATEGORIES),
        entry.get("id") or "?",  # an invalid id still marks the entry as a concept of its own
    )


def _iter_entry_elements(source: SourceFile) -> Iterator[tuple[str, Element]]:
    """Yield the file's declared language with each entry."""
    declared = ""
    for is_start, tag, element in parse_file_events(source, _ROOT_TAGS, (), _ENTRY_TAGS):
        if tag in _ROOT_TAGS:
            declared = element.get(XML_LANG, "").lower()
        elif not is_start:
            yield declared, _convert_multiterm_entry(element) if tag == "conceptGrp" else element


def _convert_multiterm_entry(entry: Element) -> Element:
    """Rename the elements of `entry` to those of TBX, whose structure is the same."""
    entry.tag = "termEntry"
    for section in entry.iterchildren("languageGrp"):
        section.tag = "langSet"
        for language in section.iterchildren("language"):
            section.set(XML_LANG, language.get("lang", ""))
    return entry


def _iter_terms(entry: Element) -> Iterator[tuple[str, Element]]:
    for section in entry.iterchildren(*_LANGUAGE_SECTIONS):
        for term in section.iter("{*}term"):
            yield section.get(XML_LANG, "").lower(), term


def _list_concept_details(entry: Element) -> list[tuple[str | Role, str]]:
    sections = list(entry.iter(*_ALL_SECTIONS))
    details = [(role, _join_values(sections, names)) for role, names in _CONCEPT_CATEGORIES.items()]
    note = _join_values([entry, *entry.iterchildren(*_LANGUAGE_SECTIONS)], _NOTE_CATEGORIES)
    return [*details, (Role.NOTE, note)]


def _get_status(term: Element) -> str:
    """Join the statuses of `term`, its language section and its entry."""
    statuses = []
    for section in term.iterancestors(*_ALL_SECTIONS):
        for category, element in _iter_properties(section):
            if category in _STATUS_CATEGORIES:
                statuses.append(_get_text(element))
            elif category in _FLAG_CATEGORIES and _get_text(element).lower() in ("true", "yes", "1"):
                statuses.append(category)
    return "; ".join(statuses)


def _join_values(sections: list[Element], categories: tuple[str, ...]) -> str:
    values = (
        _get_text(element)
        for section in sections
        for category, element in _iter_properties(section)
        if category in categories
    )
    return "\n".join(dict.fromkeys(filter(None, values)))


def _iter_properties(section: Element) -> Iterator[tuple[str, Element]]:
    """Yield each child with its data category, which is its `type` in DCA style and its tag in DCT style."""
    for child in section:
        for element in child if get_local_name(child.tag) in _GROUP_TAGS else [child]:
            yield (element.get("type") or get_local_name(element.tag)).lower().replace(" ", ""), element


def _get_text(element: Element) -> str:
    return " ".join("".join(map(str, element.itertext())).split())

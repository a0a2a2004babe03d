"""Merging of concepts: imported ones into a termbase's, and duplicates into each other."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from typing import Literal, NamedTuple

from termextract.app.termbases.locales import are_compatible
from termextract.errors import Message
from termextract.languages.locales import get_primary_subtag
from termextract.model.concepts import Concept, TermEntry, TermStatus
from termextract.storage.termbases import compute_search_texts

_MAX_CANDIDATE_COUNT = 100  # for one term; keeps a placeholder in every row from making import quadratic
_get_subtag = cache(get_primary_subtag)


class Resolution(StrEnum):
    BOTH = "both"  # the termbase's value stays first, and an imported translation is admitted
    KEEP = "keep"  # the imported value is dropped
    REPLACE = "replace"  # the imported value wins, and the former translation is admitted


class Conflict(NamedTuple):
    kind: Literal["translation", "status", "definition", "domain"]
    term: str  # the concept's first term; for a status, the term that has it
    stored: str
    imported: str

    def describe(self) -> Message:
        values = {"term": self.term, "stored": self.stored, "imported": self.imported}
        if self.kind == "status":
            return Message(
                "Conflict: “{term}” is {stored} in the termbase, and {imported} in the import.", **values
            )
        return Message(
            "Conflict: “{term}” has “{stored}” in the termbase, and “{imported}” in the import.", **values
        )


class ConceptMerger:
    """Adds one concept to another, and records the conflicts between them."""

    def __init__(self, default: Resolution, resolutions: dict[Conflict, Resolution] | None = None) -> None:
        self._default, self._resolutions = default, resolutions or {}
        self.conflicts: dict[Conflict, Resolution] = {}

    def merge(self, stored: Concept, imported: Concept) -> Concept:
        terms, name = list(stored.terms), imported.terms[0].text
        claimed: set[int] = set()  # the stored terms that another imported term has matched
        for term in sorted(imported.terms, key=lambda term: all(term[:2] != other[:2] for other in terms)):
            index = _find_term(terms, term, claimed)
            if index is None:
                self._add_term(terms, term, name, imported)
            else:
                self._update_term(terms, index, term, name)
            claimed.add(len(terms) - 1 if index is None else index)
        return Concept(
            tuple(terms),
            self._merge_field("definition", name, stored.definition, imported.definition, "\n"),
            self._merge_field("domain", name, stored.domain, imported.domain, "; "),
            _append_text(stored.note, imported.note, "\n"),
            stored.id,
        )

    def _resolve(self, conflict: Conflict) -> Resolution:
        return self.conflicts.setdefault(conflict, self._resolutions.get(conflict, self._default))

    def _add_term(self, terms: list[TermEntry], term: TermEntry, name: str, imported: Concept) -> None:
        rivals = _list_preferred(terms, term)
        if term.status is TermStatus.PREFERRED and rivals:
            is_source = term is imported.terms[0]
            name = (
                next((item.text for item in terms if item.language != term.language), name)
                if is_source
                else name
            )
            resolution = self._resolve(Conflict("translation", name, terms[rivals[0]].text, term.text))
            if resolution is Resolution.KEEP:
                return
            if resolution is Resolution.REPLACE:
                _demote_terms(terms, rivals)
            else:
                term = term._replace(status=TermStatus.ADMITTED)
        terms.append(term)

    def _update_term(self, terms: list[TermEntry], index: int, term: TermEntry, name: str) -> None:
        stored, status = terms[index], terms[index].status
        rivals = _list_preferred(terms, term) if term.status is TermStatus.PREFERRED else []
        conflict = None
        if (status is TermStatus.FORBIDDEN) != (term.status is TermStatus.FORBIDDEN):
            conflict = Conflict("status", stored.text, status.value, term.status.value)
        elif rivals and index not in rivals and term.text != name:
            conflict = Conflict("translation", name, terms[rivals[0]].text, term.text)
        elif term.status is TermStatus.PREFERRED and not rivals:
            status = term.status
        if conflict and self._resolve(conflict) is Resolution.REPLACE:
            _demote_terms(terms, rivals)
            status = term.status
        terms[index] = stored._replace(
            status=status,
            part_of_speech=stored.part_of_speech or term.part_of_speech,
            note=_append_text(stored.note, term.note, "\n"),
            context=stored.context or term.context,
        )

    def _merge_field(
        self, kind: Literal["definition", "domain"], name: str, stored: str, imported: str, separator: str
    ) -> str:
        merged = _append_text(stored, imported, separator)
        if not stored or merged == stored:
            return merged
        resolution = self._resolve(Conflict(kind, name, stored, imported))
        return {Resolution.BOTH: merged, Resolution.KEEP: stored, Resolution.REPLACE: imported}[resolution]


class ConceptIndex:
    """Concepts by id and by term, to find the one that an imported concept belongs to."""

    def __init__(self, concepts: Sequence[Concept], imported: Iterable[Concept] = ()) -> None:
        texts = list({term.text for group in (concepts, imported) for item in group for term in item.terms})
        self._search_texts = dict(zip(texts, compute_search_texts(texts), strict=True))
        self._ids_by_term: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        self.concepts: dict[str, Concept] = {}
        for concept in concepts:
            self.add_concept(concept)

    def add_concept(self, concept: Concept) -> None:
        self.concepts[concept.id] = concept
        for key in self._list_keys(concept):
            if len(ids := self._ids_by_term[key]) < _MAX_CANDIDATE_COUNT:
                ids[concept.id] = None

    def list_candidates(self, concept: Concept) -> list[Concept]:
        """Return the concepts that have a term in common with `concept`."""
        keys = self._list_keys(concept)
        ids = dict.fromkeys(item for key in keys for item in self._ids_by_term.get(key, ()))
        return [self.concepts[concept_id] for concept_id in ids]

    def find_match(self, concept: Concept, candidates: Iterable[Concept]) -> Concept | None:
        """Return the best of `candidates` that is the same concept as `concept`."""
        ranked = [(rank, other) for other in candidates if (rank := self._rank_match(concept, other))]
        return max(ranked, key=lambda item: item[0])[1] if ranked else None

    def is_homonym(self, concept: Concept, other: Concept) -> bool:
        """Return whether the two have the same first term, whatever else they have."""
        return self._list_keys(concept)[0] in self._list_keys(other)

    def _list_keys(self, concept: Concept) -> list[tuple[str, str]]:
        return [(_get_subtag(term.language), self._search_texts[term.text]) for term in concept.terms]

    def _rank_match(self, concept: Concept, other: Concept) -> tuple[int, ...]:
        """The rank is empty unless they share the source term, terms in two languages, or their one language.

        With different definitions or domains, one shared term is a homonym.
        """
        keys, other_keys = self._list_keys(concept), self._list_keys(other)
        shared_keys = set(keys).intersection(other_keys)
        usable_keys = (
            {
                key
                for key, term in zip(item_keys, item.terms, strict=True)
                if term.status != TermStatus.FORBIDDEN
            }
            for item, item_keys in ((concept, keys), (other, other_keys))
        )
        usable_languages = {language for language, _ in set.intersection(*usable_keys)}
        shared_languages = {language for language, _ in shared_keys}
        common_languages = {key[0] for key in keys}.intersection(key[0] for key in other_keys)
        is_distinct = any(
            text and other_text and _append_text(other_text, text, "") != other_text
            for text, other_text in ((concept.definition, other.definition), (concept.domain, other.domain))
        )
        is_source_shared = keys[0][0] in usable_languages or other_keys[0][0] in usable_languages
        is_linked = is_source_shared or (bool(usable_languages) and len(common_languages) == 1)
        is_same_id = concept.id == other.id and bool(shared_keys) and (is_linked or concept[1:] == other[1:])
        if not (is_same_id or len(shared_languages) > 1 or (is_linked and not is_distinct)):
            return ()
        exact_count = len({term.text for term in concept.terms} & {term.text for term in other.terms})
        is_equal = set(concept.terms) == set(other.terms) and concept[1:4] == other[1:4]
        return is_equal, is_same_id, len(shared_languages), not is_distinct, exact_count


def group_duplicates(concepts: Sequence[Concept]) -> list[list[Concept]]:
    """Return the groups of `concepts` that an import would have made one concept."""
    index = ConceptIndex([], concepts)
    groups: dict[str, list[Concept]] = {}
    for concept in concepts:
        match = index.find_match(concept, index.list_candidates(concept))
        groups[concept.id] = groups[match.id] if match else []
        groups[concept.id].append(concept)
        index.add_concept(concept)
    return [group for concept_id, group in groups.items() if len(group) > 1 and group[0].id == concept_id]


def _find_term(terms: list[TermEntry], term: TermEntry, claimed: set[int]) -> int | None:
    """Another letter case is the same term, unless only one of the two is forbidden."""
    indexes = [
        index
        for index, other in enumerate(terms)
        if other.text.casefold() == term.text.casefold() and are_compatible(other.language, term.language)
    ]
    is_forbidden = term.status is TermStatus.FORBIDDEN
    matches = [index for index in indexes if terms[index][:2] == term[:2]]
    matches += [index for index in indexes if terms[index].text == term.text and index not in claimed]
    matches += [
        index
        for index in indexes
        if index not in claimed and (terms[index].status is TermStatus.FORBIDDEN) == is_forbidden
    ]
    return next(iter(matches), None)


def _list_preferred(terms: list[TermEntry], term: TermEntry) -> list[int]:
    """Return the indexes of the preferred terms in the language of `term`."""
    return [
        index
        for index, other in enumerate(terms)
        if other.status is TermStatus.PREFERRED and are_compatible(other.language, term.language)
    ]


def _demote_terms(terms: list[TermEntry], indexes: list[int]) -> None:
    for index in indexes:
        terms[index] = terms[index]._replace(status=TermStatus.ADMITTED)


def _append_text(text: str, addition: str, separator: str) -> str:
    """Return `text` unchanged if it contains `addition`, ignoring spacing and letter case."""
    if " ".join(addition.casefold().split()) in " ".join(text.casefold().split()):
        return text
    return f"{text}{separator}{addition}" if text else addition

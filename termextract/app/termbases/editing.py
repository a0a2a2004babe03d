"""Changes to a termbase. Each is one transaction, and returns the `Change` that undoes it."""

import re
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from termextract.app.termbases.locales import are_compatible, select_tags
from termextract.app.termbases.merging import ConceptMerger, Resolution, group_duplicates
from termextract.errors import UserError
from termextract.languages.locales import format_tag
from termextract.languages.registry import get_language
from termextract.model.concepts import Concept, TermEntry, TermStatus
from termextract.progress import Run
from termextract.storage.termbases import TermbaseFile, create_concept_id


class Change(NamedTuple):
    """Concepts by id, `None` for one that does not exist. Both dictionaries have the same ids."""

    before: dict[str, Concept | None]
    after: dict[str, Concept | None]

    def invert(self) -> Change:
        return Change(self.after, self.before)


def apply_change(path: Path, change: Change, run: Run | None = None) -> Change:
    """Raises `UserError`, and changes nothing, if a stored concept differs from `change.before`."""
    with TermbaseFile(path) as file, file.open_transaction():
        stored = file.find_by_ids(change.before)
        for concept_id, expected in change.before.items():
            if (concept := stored.get(concept_id)) != expected:
                raise UserError(
                    "“{term}” was changed in another window in the meantime, so nothing was saved.",
                    term=next(item.terms[0].text for item in (concept, expected) if item),
                )
        file.write_concepts(change.after, run)
    return change


def save_concept(path: Path, original: Concept | None, edited: Concept) -> Change:
    """Store `edited` as a new concept, or in place of `original`, which is the concept as it was read."""
    terms = (
        term._replace(language=format_tag(term.language.strip()), text=" ".join(term.text.split()))
        for term in edited.terms
    )
    concept_id = original.id if original else create_concept_id()
    edited = edited._replace(terms=tuple(term for term in terms if term.text), id=concept_id)
    if not edited.terms:
        raise UserError("A concept needs at least one term.")
    seen = set()
    for term in edited.terms:
        if not re.fullmatch(r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*", term.language):
            raise UserError("“{term}” needs a language tag, such as en, de or zh-Hans.", term=term.text)
        if term[:2] in seen:
            raise UserError("“{term}” is listed twice in one language.", term=term.text)
        seen.add(term[:2])
    return apply_change(path, Change({concept_id: original}, {concept_id: edited}))


def delete_concepts(path: Path, concepts: Sequence[Concept]) -> Change:
    before: dict[str, Concept | None] = {concept.id: concept for concept in concepts}
    return apply_change(path, Change(before, dict.fromkeys(before)))


def merge_concepts(path: Path, groups: Sequence[Sequence[Concept]], run: Run | None = None) -> Change:
    """Merge each group into its first concept, whose preferred terms stay preferred. No text is lost."""
    before: dict[str, Concept | None] = {concept.id: concept for group in groups for concept in group}
    merged = (reduce(_merge_duplicate, group) for group in groups)
    return apply_change(path, Change(before, dict.fromkeys(before) | {item.id: item for item in merged}), run)


def find_duplicates(path: Path) -> list[list[Concept]]:
    with TermbaseFile(path) as file:
        return group_duplicates(file.find_homonyms())


def add_admitted_term(path: Path, term: str, language: str, translation: str, target: str) -> Change:
    """Admit `translation`, even a forbidden one, in the concept of `term`, which is created if need be."""
    with TermbaseFile(path) as file, file.open_transaction():
        concepts = file.find_by_keys(language, get_language(language).compute_term_keys([term]))
        concepts.sort(key=lambda concept: all(entry.text != term for entry in concept.terms))
        original = next(iter(concepts), None)
        concept = original or Concept((TermEntry(language, term),), id=create_concept_id())
        tags = select_tags(dict.fromkeys(entry.language for entry in concept.terms), target)
        tag = tags[0] if tags and are_compatible(tags[0], target) else target
        terms = {entry[:2]: entry for entry in concept.terms}
        entry = terms.get((tag, translation))
        if entry is None or entry.status is TermStatus.FORBIDDEN:
            entry = entry or TermEntry(tag, translation)
            terms[tag, translation] = entry._replace(status=TermStatus.ADMITTED)
        change = Change({concept.id: original}, {concept.id: concept._replace(terms=tuple(terms.values()))})
        file.write_concepts(change.after)
    return change


def _merge_duplicate(concept: Concept, duplicate: Concept) -> Concept:
    """A term that either of the two forbids is forbidden."""
    merged = ConceptMerger(Resolution.BOTH).merge(concept, duplicate)
    forbidden = {term[:2] for term in duplicate.terms if term.status is TermStatus.FORBIDDEN}
    terms = (
        term._replace(status=TermStatus.FORBIDDEN) if term[:2] in forbidden else term for term in merged.terms
    )
    return merged._replace(terms=tuple(terms))

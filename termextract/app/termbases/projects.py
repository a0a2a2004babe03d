"""The accepted terms of a review or of a saved project, as concepts."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from termextract.errors import UserError
from termextract.languages.detection import detect_language
from termextract.model.concepts import Concept, TermEntry, TermStatus
from termextract.model.review import Decision, ProjectData


def read_project_concepts(path: Path) -> list[Concept]:
    from termextract.storage.projects import read_project

    if (stored := read_project(path)) is None:
        raise UserError("{name} holds no documents yet.", name=path.name)
    if stored.data:
        return build_accepted_concepts(stored.data)
    language = stored.request.options.language or detect_language(stored.request.job.text)  # no cached list
    return _build_concepts(stored.decisions, language, stored.target_language, {})


def build_accepted_concepts(data: ProjectData) -> list[Concept]:
    """Return a concept for each accepted decision. Terms that were merged into it are admitted variants."""
    extraction = data.term_list.extraction
    definitions = dict(zip(extraction.table.key, extraction.table.definition, strict=True))
    if data.suggestion_set:  # an attachment's definition takes precedence over the job's sentence
        definitions |= data.suggestion_set.definitions
    return _build_concepts(data.decisions, extraction.language, extraction.target_language, definitions)


def _build_concepts(
    decisions: Mapping[str, Decision], language: str, target: str, definitions: Mapping[str, str]
) -> list[Concept]:
    variants: dict[str, list[TermEntry]] = defaultdict(list)
    for decision in decisions.values():
        if decision.merged_into:
            variant = TermEntry(language, decision.term, TermStatus.ADMITTED, is_variant=True)
            variants[decision.merged_into].append(variant)
    concepts = []
    for key, decision in decisions.items():
        if decision.status == "accepted" and not decision.merged_into:
            translations = [
                TermEntry(target, text, TermStatus.ADMITTED if index else TermStatus.PREFERRED)
                for index, text in enumerate(decision.translations)
            ]
            terms = (
                TermEntry(language, decision.term, context=decision.context),
                *variants[key],
                *translations,
            )
            concepts.append(
                Concept(terms, (decision.definition or definitions.get(key, "")).strip(), note=decision.note)
            )
    return concepts

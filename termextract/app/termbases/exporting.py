"""Export of a termbase to any glossary layout."""

from collections.abc import Sequence
from pathlib import Path

from termextract.app.export import save_glossary, validate_output_path
from termextract.app.termbases.locales import select_pair, select_tags
from termextract.errors import Message, UserError
from termextract.formats.writers import Writer, find_layout
from termextract.formats.writers.glossary import Glossary
from termextract.languages.locales import get_primary_subtag, get_tool_names
from termextract.model.concepts import Concept
from termextract.progress import Run
from termextract.storage.termbases import TermbaseFile


def read_selection(path: Path, language: str | None, target: str | None) -> tuple[list[Concept], list[str]]:
    """Return the concepts with a term in `language`, and their tags, the source first.

    With `target`, the terms of other languages are left out. The default source is the first language.
    """
    with TermbaseFile(path) as file:
        concepts, tags = file.read_concepts(), file.list_languages()
    for tag in filter(None, (language, target)):
        if not select_tags(tags, tag):
            raise UserError("{name} has no terms in {language}.", name=path.name, language=tag)
    target_tags = select_tags(tags, target) if target else []
    other_tags = [tag for tag in tags if tag not in target_tags]
    if not language and not (target and other_tags):
        return concepts, tags
    source_tags = select_tags(other_tags or tags, language or other_tags[0])
    tags = list(dict.fromkeys([*source_tags, *(target_tags or tags)]))
    selected = [
        concept._replace(terms=tuple(term for term in concept.terms if term.language in tags))
        for concept in concepts
        if any(term.language in source_tags for term in concept.terms)
    ]
    return selected, tags


def export_termbase(
    termbase: str | Path,
    path: str | Path,
    *,
    tool: str | None = None,
    force: bool = False,
    language: str | None = None,
    target_language: str | None = None,
    run: Run | None = None,
) -> list[Message]:
    """Save the termbase in the format that the extension of `path` names, and return notices.

    Tables and TBX take every language, unless `target_language` is given. Other layouts take one pair.
    """
    termbase, path = Path(termbase), Path(path)
    writer = find_layout(path, tool).writer
    validate_output_path(path, tool=tool, force=force)
    concepts, tags = read_selection(termbase, language, target_language)
    if not tags:
        raise UserError("{name} was not saved, since there are no terms to put in it.", name=path.name)
    source = tags[0]
    other_tags = [tag for tag in tags if get_primary_subtag(tag) != get_primary_subtag(source)] or tags[1:]
    target = (
        select_tags(tags[1:] or tags, target_language)[0] if target_language else next(iter(other_tags), "")
    )
    glossary = Glossary(concepts, source, target or "und", run or Run())
    if writer in (Writer.TABLE, Writer.TBX):
        glossary.languages = tags
        if tool:
            glossary.concepts, glossary.languages = _use_tool_tags(concepts, tags)
    else:
        glossary.concepts, _ = select_pair(concepts, tags, source, target, termbase.name)
        glossary.notices += _describe_omissions(len(concepts) - len(glossary.concepts), tags, source, target)
    return save_glossary(path, glossary, tool=tool, force=force)


def _use_tool_tags(concepts: Sequence[Concept], tags: list[str]) -> tuple[list[Concept], list[str]]:
    new_tags = {tag: get_tool_names(tag).tag for tag in tags}
    retagged = [
        concept._replace(
            terms=tuple(term._replace(language=new_tags[term.language]) for term in concept.terms)
        )
        for concept in concepts
    ]
    return retagged, list(dict.fromkeys(new_tags.values()))


def _describe_omissions(concept_count: int, tags: list[str], source: str, target: str) -> list[Message]:
    notices = []
    if concept_count:
        notices.append(
            Message(
                "Concepts left out because they have no term in {language}: {count:,}.",
                language=source,
                count=concept_count,
            )
        )
    kept_tags = select_tags(tags, target) if target else []
    if omitted := [
        tag for tag in tags if tag not in kept_tags and get_primary_subtag(tag) != get_primary_subtag(source)
    ]:
        notices.append(
            Message(
                "This layout takes one language pair, so {languages} was left out.",
                languages=", ".join(omitted),
            )
        )
    return notices

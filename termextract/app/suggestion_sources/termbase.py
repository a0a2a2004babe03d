"""Suggestions, definitions and forbidden translations from an attached termbase."""

from collections.abc import Callable, Iterable, Sequence
from typing import override

from termextract.model.concepts import Concept, TermStatus
from termextract.model.suggestions import Example, Suggestion
from termextract.progress import Run
from termextract.suggestions.source import FileSource, SourceResult, TermQuery


class TermbaseSource(FileSource):
    @override
    def find_suggestions(self, query: TermQuery, run: Run) -> SourceResult:
        from termextract.app.termbases.lookup import find_keyed_concepts

        language, target, name = query.extraction.language, query.extraction.target_language, self.path.name
        concepts, notices = find_keyed_concepts(self.path, language, target, query.term_keys)
        approved = group_by_row(query, concepts, lambda concept: concept.list_texts(target))
        preferred = group_by_row(query, concepts, lambda item: item.list_texts(target, TermStatus.PREFERRED))
        forbidden = group_by_row(query, concepts, lambda item: item.list_texts(target, TermStatus.FORBIDDEN))
        terms = dict(zip(query.extraction.table.key, query.extraction.table.term, strict=True))
        suggestions = {
            key: [
                Suggestion(
                    text,
                    name,
                    examples=(Example(terms[key], text, (0, len(terms[key])), (0, len(text)), name),),
                    admitted=text not in preferred.get(key, ()),
                )
                for text in texts
            ]
            for key, texts in approved.items()
        }
        return SourceResult(
            suggestions=suggestions,
            approved=approved,
            forbidden=forbidden,
            definitions=collect_definitions(query, concepts),
            notices=notices,
        )


def collect_definitions(query: TermQuery, concepts: Sequence[Concept]) -> dict[str, str]:
    """Return by row key the definitions of `concepts`. A homonym has one line for each."""
    definitions = group_by_row(query, concepts, lambda concept: filter(None, [concept.definition]))
    return {key: "\n".join(texts) for key, texts in definitions.items()}


def group_by_row(
    query: TermQuery, concepts: Sequence[Concept], list_texts: Callable[[Concept], Iterable[str]]
) -> dict[str, list[str]]:
    """Return by row key the `list_texts` of the concepts that have the row as a source term."""
    language = query.extraction.language
    return query.group_translations(
        [
            (term.text, text)
            for concept in concepts
            for text in list_texts(concept)
            for term in concept.terms
            if term.language == language
        ]
    )

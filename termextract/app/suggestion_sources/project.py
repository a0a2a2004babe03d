"""Suggestions from the accepted terms of an earlier project."""

from typing import override

from termextract.errors import Message
from termextract.languages.locales import get_primary_subtag
from termextract.model.suggestions import Suggestion
from termextract.model.terms import Extraction
from termextract.progress import Run
from termextract.suggestions.source import FileSource, SourceResult, TermQuery


class ProjectSource(FileSource):
    """Suggests each translation, then its synonyms as admitted. The project may have either direction."""

    @override
    def find_suggestions(self, query: TermQuery, run: Run) -> SourceResult:
        from termextract.app.project_terms import read_project_terms

        project, terms = read_project_terms(self.path, "accepted", 0)
        terms = [term for term in terms if term.translation]
        job_subtags, project_subtags = _get_subtags(query.extraction), _get_subtags(project)
        preferred_pairs, admitted_pairs = [], []
        if project_subtags == job_subtags:
            forms = [(form, term) for term in terms for form in (term.term, *term.variants)]
            preferred_pairs = [(form, term.translation) for form, term in forms]
            admitted_pairs = [(form, synonym) for form, term in forms for synonym in term.synonyms]
        elif project_subtags[::-1] == job_subtags:
            preferred_pairs = [(term.translation, term.term) for term in terms]
            admitted_pairs = [(synonym, term.term) for term in terms for synonym in term.synonyms]
        name = self.path.name
        if not preferred_pairs:
            notice = Message("{name} has no accepted translations between this job's languages.", name=name)
            return SourceResult(notices=[notice])
        preferred = query.group_translations(preferred_pairs)
        approved = query.group_translations(preferred_pairs + admitted_pairs)
        suggestions = {
            key: [
                Suggestion(text, name, kind="project", admitted=text not in preferred.get(key, ()))
                for text in texts
            ]
            for key, texts in approved.items()
        }
        is_reversed = project_subtags != job_subtags
        defined = [(term.translation if is_reversed else term.term, term.definition) for term in terms]
        definitions = query.group_translations([(form, text) for form, text in defined if text])
        return SourceResult(
            suggestions=suggestions,
            approved=approved,
            definitions={key: texts[0] for key, texts in definitions.items()},
        )


def _get_subtags(extraction: Extraction) -> tuple[str, str]:
    return get_primary_subtag(extraction.language), get_primary_subtag(extraction.target_language)

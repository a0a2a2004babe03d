"""Suggestions from the translations in the job's own bilingual files."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import override

from termextract.app.job_languages import is_bilingual_file
from termextract.app.suggestion_sources.memory import MemorySource
from termextract.errors import UserError
from termextract.model.documents import Job
from termextract.model.options import Options
from termextract.progress import Run
from termextract.suggestions.source import SourceResult, SuggestionSource, TermQuery


@dataclass(frozen=True)
class OwnTranslationSource(SuggestionSource):
    """The user did not attach the file, so it is no error if it is untranslated or has been moved."""

    path: Path

    @override
    def find_suggestions(self, query: TermQuery, run: Run) -> SourceResult:
        try:
            if not is_bilingual_file(self.path) and not self._names_languages(query):
                return SourceResult()
            result = MemorySource(self.path).find_suggestions(query, run)
        except UserError:
            return SourceResult()
        if not result.suggestions:
            return replace(result, notices=[])
        shown = query.extraction.notices
        return replace(result, notices=[notice for notice in result.notices if notice not in shown])

    def _names_languages(self, query: TermQuery) -> bool:
        """Return whether a table's headings name two languages: other columns need not be translations."""
        from termextract.formats.bilingual.reading import read_bitext

        extraction = query.extraction
        encoding = extraction.options.get_encoding(self.path)
        bitext = read_bitext(
            self.path, extraction.language, target=extraction.target_language, encoding=encoding
        )
        return bool(bitext.source_language and bitext.target_language)


def list_own_sources(job: Job, options: Options) -> list[SuggestionSource]:
    """Return a source for each bilingual file of `job` that is not attached anyway."""
    attached = {Path(name).resolve() for name in options.memory}
    return [
        OwnTranslationSource(path)
        for path in (Path(document.path) for document in job.documents)
        if (options.column or is_bilingual_file(path)) and path.resolve() not in attached
    ]

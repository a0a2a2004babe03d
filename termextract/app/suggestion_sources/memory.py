"""Suggestions from an attached translation memory, bilingual file or glossary."""

from contextlib import suppress
from dataclasses import replace
from typing import override

from termextract.app.suggestion_sources.termbase import collect_definitions
from termextract.errors import UserError
from termextract.model.suggestions import Suggestion
from termextract.progress import Run
from termextract.suggestions.source import FileSource, SourceResult, TermQuery


class MemorySource(FileSource):
    @override
    def find_suggestions(self, query: TermQuery, run: Run) -> SourceResult:
        from termextract.app.memory_loading import open_memory
        from termextract.suggestions.search import XLIFF_SUFFIXES, search_memory

        extraction, name = query.extraction, self.path.name
        memory, metadata = open_memory(
            self.path,
            extraction.language,
            extraction.target_language,
            run.create_subrange(0, 0.9),
            extraction.options.get_encoding(self.path),
        )
        is_xliff = name.lower().endswith(XLIFF_SUFFIXES)
        excluded = query.group_translations(metadata.forbidden)
        result = SourceResult(
            forbidden={} if is_xliff else excluded,
            rejected=excluded if is_xliff else {},
            definitions=self._read_definitions(query),
            notices=metadata.notices,
        )
        if memory is None:
            return result
        has_statuses = bool(metadata.forbidden or metadata.admitted)
        by_row = search_memory(
            memory, name, extraction.table.term, run.create_subrange(0.9, 1), has_statuses=has_statuses
        )
        script_notice = query.languages.target.check_script(name, memory.target.is_mostly_ideographic)
        if script_notice is not None:
            result.notices.append(script_notice)
        admitted = query.group_translations(metadata.admitted)
        for key, suggestions in zip(extraction.table.key, by_row, strict=True):
            if not suggestions:
                continue
            result.suggestions[key] = [
                replace(
                    item,
                    weak=item.weak or script_notice is not None,
                    admitted=item.text in admitted.get(key, ()),
                )
                for item in suggestions
            ]
            result.approved[key] = [
                item.text
                for item in suggestions
                if item.kind == "glossary" or (is_xliff and _is_whole_segment(item))
            ]
        return result

    def _read_definitions(self, query: TermQuery) -> dict[str, str]:
        from termextract.app.termbases.lookup import read_attached_glossary

        extraction = query.extraction
        with suppress(UserError, OSError):  # `open_memory` has reported what is wrong with the file
            encoding = extraction.options.get_encoding(self.path)
            concepts = read_attached_glossary(
                self.path, extraction.language, extraction.target_language, encoding
            )
            return collect_definitions(query, concepts)
        return {}


def _is_whole_segment(suggestion: Suggestion) -> bool:
    """Return whether `suggestion` comes from a segment whose whole source is the term."""
    return any(example.source_span == (0, len(example.source)) for example in suggestion.examples)

"""Suggestions from the glosses in the job's corpus."""

from typing import override

from termextract.languages.pairs.base import Parenthetical
from termextract.progress import Run
from termextract.suggestions.glosses import find_gloss_pairs, suggest_glosses
from termextract.suggestions.source import SourceResult, SuggestionSource, TermQuery


class CorpusGlossSource(SuggestionSource):
    """Gives no full forms, because an abbreviation can have another meaning in another document."""

    @override
    def find_suggestions(self, query: TermQuery, run: Run) -> SourceResult:
        corpus = query.extraction.options.corpus
        if not (corpus and query.extraction.reference):
            return SourceResult()
        from termextract.app.corpora import find_glosses

        parentheticals = [
            Parenthetical(path, text, bracket)
            for path, text in find_glosses(
                corpus, query.term_keys, run, language=query.languages.source.language
            )
            for bracket in query.languages.glosses.find_brackets(text)
        ]
        return SourceResult(suggestions=suggest_glosses(query, find_gloss_pairs(query, parentheticals)))

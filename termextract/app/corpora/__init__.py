"""Reference corpora: management, term counts for ranking, and lookups."""

from termextract.app.corpora.lookup import (
    CorpusSentence,
    SimilarDocument,
    find_glosses,
    find_sentences,
    find_similar_documents,
)
from termextract.app.corpora.manage import (
    Corpus,
    add_corpus,
    list_corpora,
    refresh_corpus,
    relocate_corpus,
    remove_corpus,
    rename_corpus,
    set_default_corpus,
)
from termextract.app.corpora.names import CorpusChoice, list_corpus_choices, suggest_corpus_name
from termextract.app.corpora.reference import open_reference

__all__ = [
    "Corpus",
    "CorpusChoice",
    "CorpusSentence",
    "SimilarDocument",
    "add_corpus",
    "find_glosses",
    "find_sentences",
    "find_similar_documents",
    "list_corpora",
    "list_corpus_choices",
    "open_reference",
    "refresh_corpus",
    "relocate_corpus",
    "remove_corpus",
    "rename_corpus",
    "set_default_corpus",
    "suggest_corpus_name",
]

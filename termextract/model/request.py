"""The complete, immutable input of one extraction."""

from dataclasses import dataclass, field

from termextract.model.documents import Job
from termextract.model.options import Options


@dataclass(frozen=True, kw_only=True)
class WordLists:
    """Terms that constrain an extraction, in the user's spelling."""

    stopwords: tuple[str, ...] = ()  # no row starts or ends with one
    hidden: tuple[str, ...] = ()  # excluded, unlike the longer terms that contain them
    only: tuple[str, ...] | None = None  # exactly these, where they occur
    added: tuple[str, ...] = ()  # rows regardless of the filters and `top`, where they occur


@dataclass(frozen=True)
class ExtractionRequest:
    job: Job
    options: Options = field(default_factory=Options)
    word_lists: WordLists = field(default_factory=WordLists)  # in addition to the files in `options`
    lists_known_terms: bool = False  # list the terms of `options.known` as extra rows, to be marked

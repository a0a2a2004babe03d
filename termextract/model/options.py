"""The settings of one extraction."""

from dataclasses import dataclass, fields
from typing import Literal, get_args, get_origin

from termextract.errors import UserError
from termextract.model.encodings import require_codec

RankOrder = Literal["score", "tfidf", "frequency", "log-likelihood", "chi-square"]
TfScheme = Literal["log", "count", "share", "max", "boolean"]
IdfScheme = Literal["smooth", "unsmoothed", "plain", "plus-one", "none"]
Norm = Literal["none", "l1", "l2"]

SHORT_JOB_CHARACTERS = 20_000
DEFAULT_TOP = 500  # of `export`, and the initial row count in the options dialog
DEFAULT_WORD_RANGE = (1, 6)


def get_default_min_freq(character_count: int) -> int:
    return 1 if character_count < SHORT_JOB_CHARACTERS else 2


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options of `termextract extract`. Files are named by their paths."""

    corpus: str | None = None  # a name or a directory
    top: int | None = None  # 0 is all; None is the likely terms, or all with `only`
    min_freq: int | None = None  # None is 1; with `top` and without `only`, `get_default_min_freq`
    words: tuple[int, int] = DEFAULT_WORD_RANGE
    min_doc_freq: int | None = None
    max_doc_share: float | None = None
    case_sensitive: bool = False
    stopwords: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    memory: tuple[str, ...] = ()
    memory_pair: tuple[tuple[str, str], ...] = ()  # (source, target): documents or directories
    accept_suggestions: bool = False
    model_url: str | None = None  # of an OpenAI-compatible server on this machine
    model: str | None = None
    names_only: bool = False
    no_ocr: bool = False
    column: tuple[str, ...] = ()  # the columns of sheets to read, by name or letter
    language: str | None = None
    target_language: str | None = None
    encoding: str | None = None  # of text files; None is detection
    file_encodings: tuple[tuple[str, str], ...] = ()  # (path, encoding) pairs, which override `encoding`
    rank: RankOrder = "score"
    tf: TfScheme = "log"
    idf: IdfScheme = "smooth"
    norm: Norm = "none"

    def __post_init__(self) -> None:
        for option in fields(self):
            value = getattr(self, option.name)
            if get_origin(option.type) is Literal and value not in get_args(option.type):
                choices = ", ".join(get_args(option.type))
                raise UserError("{option} must be one of: {choices}.", option=option.name, choices=choices)
        if self.encoding is not None:
            require_codec(self.encoding)

    def get_encoding(self, path: object) -> str | None:
        """Return the encoding that the user chose for the file at `path`."""
        return dict(self.file_encodings).get(str(path), self.encoding)

    @property
    def needs_corpus(self) -> bool:
        has_filter = self.min_doc_freq is not None or self.max_doc_share is not None
        return has_filter or self.rank in ("log-likelihood", "chi-square")

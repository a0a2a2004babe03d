"""Documents and their translations, aligned sentence by sentence."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from termextract.errors import Message
from termextract.model.bitext import Bitext, Segment

MIN_CONFIDENCE = 0.8  # a pair below it is doubtful


class SentencePair(NamedTuple):
    """Consecutive sentences and their translation. Either side may be empty."""

    source_sentences: tuple[str, ...]
    target_sentences: tuple[str, ...]
    confidence: float  # that both sides are exactly right; 0 if a side is empty
    source_indexes: tuple[int, ...] = ()  # of the sentences in their document; empty after an edit
    target_indexes: tuple[int, ...] = ()
    document_index: int = 0  # into `Alignment.files`
    location: str = ""  # of the source in its document, such as "page 3"

    @property
    def source(self) -> str:
        return join_sentences(self.source_sentences)

    @property
    def target(self) -> str:
        return join_sentences(self.target_sentences)

    @property
    def is_complete(self) -> bool:
        return bool(self.source_sentences and self.target_sentences)

    @property
    def is_doubtful(self) -> bool:
        return self.confidence < MIN_CONFIDENCE


@dataclass
class Alignment:
    source_path: str  # a document or a directory
    target_path: str
    source_language: str
    target_language: str
    files: list[tuple[str, str]]  # the paths of each document and its translation
    pairs: list[SentencePair]
    notices: list[Message] = field(default_factory=list)

    def describe_location(self, pair: SentencePair) -> str:
        """Return the location of `pair`, with its file's name if there are several."""
        if len(self.files) == 1:
            return pair.location
        return f"{Path(self.files[pair.document_index][0]).name}, {pair.location}"

    def summarize(self) -> Message:
        complete = [pair for pair in self.pairs if pair.is_complete]
        return Message(
            "Pairs: {count:,}. Doubtful: {doubtful:,}. Without a counterpart: {unpaired:,}.",
            count=len(complete),
            doubtful=sum(pair.is_doubtful for pair in complete),
            unpaired=len(self.pairs) - len(complete),
        )

    def to_bitext(self) -> Bitext:
        segments = [
            Segment(pair.source, pair.target, self.describe_location(pair), pair.confidence)
            for pair in self.pairs
        ]
        return Bitext(self.source_path, self.source_language, self.target_language, segments, self.notices)


class PairEdit(NamedTuple):
    """The replacement of the pairs from `start` to `end`, which is exclusive."""

    start: int
    end: int
    pairs: list[SentencePair]


def join_sentences(sentences: Sequence[str]) -> str:
    """Join with spaces, except after the characters of scripts that have none."""
    return "".join(
        sentence if _is_unspaced(sentence.rstrip("”’…—")[-1:]) else f"{sentence} " for sentence in sentences
    ).strip()


def _is_unspaced(character: str) -> bool:
    return "\u3000" <= character <= "\u9fff" or "\uff00" <= character <= "\uffef"

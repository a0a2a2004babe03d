"""Notices about a corpus, shown in the corpus manager and with a job's terms."""

from termextract.app.corpora.names import replace_surrogates
from termextract.errors import Message
from termextract.storage.corpora.catalogue import CatalogueEntry
from termextract.storage.corpora.index import CorpusSummary

_MIN_DOCUMENTS, _MIN_WORDS = 10, 2_000
_MAX_ENCODING_NOTICES = 3


def create_unreachable_notice(entry: CatalogueEntry) -> Message:
    return Message(
        "The folder of the corpus {name} cannot be reached: {folder}.",
        name=entry.name,
        folder=replace_surrogates(entry.directory),
    )


def create_incomplete_notice(entry: CatalogueEntry) -> Message:
    return Message("The corpus {name} is not fully indexed yet. Refresh it to go on.", name=entry.name)


def summarize_encodings(entry: CatalogueEntry, file_notices: list[Message]) -> list[Message]:
    """Return the first notices of uncertain encodings, and a count if there are more."""
    notices = [
        Message("In the corpus {name}: {notice}", name=entry.name, notice=notice, is_corpus=True)
        for notice in file_notices[:_MAX_ENCODING_NOTICES]
    ]
    if len(file_notices) > _MAX_ENCODING_NOTICES:
        notices.append(
            Message(
                "Files of uncertain encoding in the corpus {name}: {count:,}.",
                name=entry.name,
                count=len(file_notices),
            )
        )
    return notices


def list_size_notices(entry: CatalogueEntry, summary: CorpusSummary) -> list[Message]:
    if not summary.word_count:
        return [Message("The corpus {name} is empty: it holds no text that can be read.", name=entry.name)]
    if summary.document_count >= _MIN_DOCUMENTS and summary.word_count >= _MIN_WORDS:
        return []
    return [
        Message(
            "The corpus {name} is too small to say much (documents: {documents:,}, words: {words:,}).",
            name=entry.name,
            documents=summary.document_count,
            words=summary.word_count,
        )
    ]

"""Keeping a corpus's shards consistent with its language's analyzer. Writers hold the corpus's lock."""

from collections.abc import Sequence

from termextract import __version__
from termextract.corpus.shards import FORMAT_VERSION, build_shard
from termextract.errors import Message
from termextract.languages.base import Language
from termextract.languages.detection import measure_languages
from termextract.languages.registry import get_language
from termextract.progress import Run
from termextract.storage.corpora.arrays import ArrayName
from termextract.storage.corpora.files import decode_text
from termextract.storage.corpora.index import CorpusIndex, CorpusSummary, ShardRecord

_SAMPLE_SHARDS, _SAMPLE_DOCUMENTS, _SAMPLE_CHARACTERS = 10, 100, 19_000


def get_analyzer_version(language: Language) -> str:
    """Return a string that is equal for two shards only if their arrays are comparable."""
    return f"{__version__}/{language.analyzer_id}/{language.analyzer_version}/{FORMAT_VERSION}"


def list_outdated_shards(index: CorpusIndex, *, include_staged: bool = False) -> list[ShardRecord]:
    records = index.list_shards(include_staged=include_staged)
    tags = {record.language_tag for record in records}
    versions = {tag: get_analyzer_version(get_language(tag)) for tag in tags}
    return [record for record in records if record.analyzer_version != versions[record.language_tag]]


def reindex_outdated_shards(index: CorpusIndex, run: Run) -> None:
    """Rebuild the shards of an older analyzer from their stored text, without reading the directory."""
    records = list_outdated_shards(index, include_staged=True)
    stage = Message("Updating the corpus for this version")
    for number, record in enumerate(records, 1):
        run.report_progress((number - 1) / len(records), stage)
        with index.write():
            _reindex_shard(index, record, get_language(record.language_tag))
            if number == len(records) and (summary := index.get_summary()):
                # The new version may support a language that the old one did not.
                update_summary(index, summary.refresh_time, summary.listing_digest, summary.directory_id, run)


def update_summary(
    index: CorpusIndex, refresh_time: float, listing_digest: str, directory_id: str, run: Run
) -> None:
    """Detect the corpus's language, reindex the published shards of other analyzers, and store totals.

    Call it inside a write transaction.
    """
    profile = measure_languages(_sample_text(index))
    language = get_language(profile.language)
    for record in index.list_shards():
        if record.analyzer_version != get_analyzer_version(language):
            run.report_progress(0.98, Message("Saving the corpus"))
            _reindex_shard(index, record, language)
    word_counts = index.read_column(ArrayName.WORD_COUNTS)
    index.set_summary(
        CorpusSummary(
            refresh_time=refresh_time,
            listing_digest=listing_digest,
            directory_id=directory_id,
            document_count=len(word_counts),
            word_count=int(word_counts.sum()),
            language_tag=language.tag,
            language_fractions=profile.fractions,
        )
    )


def join_excerpts(texts: Sequence[str], total_length: int) -> str:
    """Return equally long excerpts from the middles of `texts`, one per line."""
    length = total_length // (len(texts) or 1)
    starts = (max(len(text) - length, 0) // 2 for text in texts)
    return "\n".join(text[start : start + length] for text, start in zip(texts, starts, strict=True))


def _reindex_shard(index: CorpusIndex, record: ShardRecord, language: Language) -> None:
    digests = index.read_array(record.id, ArrayName.DIGESTS).tolist()
    encoded_texts = list(index.read_encoded_texts(record.id))
    shard = build_shard(dict(zip(digests, map(decode_text, encoded_texts), strict=True)), language)
    index.delete_shard(record.id)
    index.add_shard(
        shard,
        encoded_texts,
        language_tag=language.tag,
        analyzer_version=get_analyzer_version(language),
        is_staged=record.is_staged,
    )


def _sample_text(index: CorpusIndex) -> str:
    """Return excerpts of documents that are spread evenly over the published shards."""
    records = index.list_shards()
    records = records[:: len(records) // _SAMPLE_SHARDS + 1]
    document_counts = [len(index.read_array(record.id, ArrayName.DIGESTS)) for record in records]
    step = sum(document_counts) // _SAMPLE_DOCUMENTS + 1
    texts: list[str] = []
    for record, document_count in zip(records, document_counts, strict=True):
        texts += index.read_texts(record.id, range(0, document_count, step))
    return join_excerpts(texts, _SAMPLE_CHARACTERS)

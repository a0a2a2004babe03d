"""Loading of an attached memory: from the cache, or by reading and aligning its file."""

from hashlib import file_digest
from pathlib import Path

from termextract import __version__
from termextract.alignment.words.memory import ALIGNMENT_VERSION, AlignedMemory, build_memory
from termextract.errors import Message, UserError
from termextract.formats.source import open_source
from termextract.languages.pairs.base import LanguagePair
from termextract.languages.pairs.registry import get_language_pair
from termextract.progress import Run
from termextract.storage import memory_cache
from termextract.storage.memory_arrays import MemoryMetadata, deserialize_memory, serialize_memory


def open_memory(
    path: Path, source_tag: str, target_tag: str, run: Run, encoding: str | None = None
) -> tuple[AlignedMemory | None, MemoryMetadata]:
    """Return the aligned file, or `None` if it has no translations. A changed file is aligned again."""
    languages = get_language_pair(source_tag, target_tag)
    language_key, digest = f"{source_tag} {target_tag}".lower(), _compute_digest(path, encoding, languages)
    if arrays := memory_cache.load_arrays(path, language_key, digest):
        return deserialize_memory(arrays, languages)
    from termextract.formats.glossaries import read_translations

    translations = read_translations(
        path, source_tag, run.create_subrange(0, 0.1), target=target_tag, encoding=encoding
    )
    metadata = MemoryMetadata(
        forbidden=translations.forbidden,
        admitted=list(translations.admitted),
        notices=list(translations.notices),
    )
    memory = build_memory(translations.pairs, languages, run.create_subrange(0.1, 1))
    if memory is None:
        if not metadata.forbidden:
            metadata.notices.append(Message("{name} holds no translations to suggest from.", name=path.name))
        return None, metadata
    try:
        if _compute_digest(path, encoding, languages) == digest:  # the file did not change meanwhile
            arrays = serialize_memory(memory, metadata)
            memory_cache.save_arrays(path, language_key, digest, memory.pair_count, arrays)
    except (OSError, UserError) as error:
        cause = error.__cause__ or error
        notice = Message(
            "{name} could not be cached, so it will be aligned again next time: {cause}.",
            name=path.name,
            cause=cause.strerror if isinstance(cause, OSError) else "",
        )
        metadata.notices.append(notice)
    return memory, metadata


def _compute_digest(path: Path, encoding: str | None, languages: LanguagePair) -> str:
    """Return a digest of every input of an alignment: the content, `encoding` and the code's versions."""
    with open_source(path, None), path.open("rb") as file:
        content_digest = file_digest(file, "sha256").hexdigest()
    analyzers = f"{languages.source.language.analyzer_version}/{languages.target.language.analyzer_version}"
    return f"{content_digest} {encoding} {__version__}/{analyzers}/{ALIGNMENT_VERSION}"

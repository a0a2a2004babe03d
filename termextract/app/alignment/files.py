"""Alignment of two documents or two directories, from their paths."""

from pathlib import Path

from termextract.app.alignment.documents import align_document_pair
from termextract.app.jobs import read_job
from termextract.errors import Message, UserError
from termextract.formats.source import check_length, open_source
from termextract.languages.detection import detect_language
from termextract.languages.pairs.base import LanguagePair
from termextract.languages.pairs.registry import get_language_pair
from termextract.model.alignment import Alignment, SentencePair
from termextract.model.documents import Document, Job
from termextract.model.options import Options
from termextract.progress import Run
from termextract.text.cleaning import clean_text


def align(
    source: str | Path,
    target: str | Path,
    *,
    presegmented: bool = False,
    language: str | None = None,
    target_language: str | None = None,
    encoding: str | None = None,
    no_ocr: bool = False,
    run: Run | None = None,
) -> Alignment:
    """Pair the sentences of a document and its translation, or of two directories of them.

    Languages are detected unless given. With `presegmented`, each line is one sentence.
    Raises `UserError` if the documents do not translate each other.
    """
    options = Options(language=language, target_language=target_language, encoding=encoding, no_ocr=no_ocr)
    return align_paths(Path(source), Path(target), options, run or Run(), presegmented=presegmented)


def align_paths(
    source: Path, target: Path, options: Options, run: Run, *, presegmented: bool = False
) -> Alignment:
    """Do `align`, with the languages and reading options of `options`."""
    if source.is_dir() != target.is_dir() and source.exists() and target.exists():
        raise UserError("Give two documents or two folders, not one of each.")
    sides = (source, options.language), (target, options.target_language)
    jobs = [
        _read_side(path, tag, options, run.create_subrange(index / 10, (index + 1) / 10), presegmented)
        for index, (path, tag) in enumerate(sides)
    ]
    tags = [tag or detect_language(job.text) for job, (_, tag) in zip(jobs, sides, strict=True)]
    alignment = Alignment(str(source), str(target), tags[0], tags[1], [], [])
    for job in jobs:
        alignment.notices += [Message("Skipped: {reason}", reason=item.reason) for item in job.skipped]
        alignment.notices += [notice for document in job.documents for notice in document.notices]
    sources, targets = jobs[0].documents, jobs[1].documents
    languages, run = get_language_pair(*tags), run.create_subrange(0.2, 1)
    if source.is_dir():
        _align_directories(alignment, sources, targets, languages, run, presegmented)
    else:
        alignment.files.append((sources[0].path, targets[0].path))
        alignment.pairs += align_document_pair(
            sources[0], targets[0], languages, run, presegmented=presegmented
        )
    return alignment


def _read_side(path: Path, language: str | None, options: Options, run: Run, presegmented: bool) -> Job:
    reading = Options(
        language=language,
        encoding=options.encoding,
        file_encodings=options.file_encodings,
        no_ocr=options.no_ocr,
    )
    if presegmented and _is_plain_text(path):
        return Job([_read_lines(path, reading, run)])
    job = read_job([path], run, reading)
    if not presegmented:
        return job
    documents = [
        _read_lines(Path(item.path), reading, Run()) if _is_plain_text(Path(item.path)) else item
        for item in job.documents
    ]
    return Job(documents, job.skipped)


def _is_plain_text(path: Path) -> bool:
    return path.suffix.lower() in (".txt", "") and path.is_file()


def _read_lines(path: Path, options: Options, run: Run) -> Document:
    """Read without joining wrapped lines. Empty lines are kept, so that indexes are line indexes."""
    languages = [options.language] if options.language else []
    with open_source(path, run, encoding=options.get_encoding(path), languages=languages) as source:
        text = source.read_text()
    check_length(len(text), path.name)
    lines = text.replace("\r\n", "\n").split("\n" if "\n" in text else "\r")
    cleaned = "\n".join(clean_text(line).replace("\n", " ").strip() for line in lines)
    if not cleaned.strip():
        raise UserError("{name} has no text.", name=path.name)
    return Document(str(path), cleaned, notices=source.notices)


def _align_directories(
    alignment: Alignment,
    sources: list[Document],
    targets: list[Document],
    languages: LanguagePair,
    run: Run,
    presegmented: bool,
) -> None:
    """Fill `alignment`. A candidate pair of documents is taken only if its sentences align."""
    from termextract.app.alignment.file_pairing import rank_candidates

    roots = Path(alignment.source_path), Path(alignment.target_path)
    found: dict[int, tuple[int, list[SentencePair]]] = {}
    used_columns: set[int] = set()
    for row, column in rank_candidates(sources, targets, roots, languages, run.create_subrange(0, 0.1)):
        if row in found or column in used_columns:
            continue
        start, end = (0.1 + 0.9 * count / len(sources) for count in (len(found), len(found) + 1))
        try:
            pairs = align_document_pair(
                sources[row],
                targets[column],
                languages,
                run.create_subrange(start, end),
                presegmented=presegmented,
            )
        except UserError:
            continue
        found[row] = column, pairs
        used_columns.add(column)
    if not found:
        raise UserError(
            "No document in {target} translates one in {source}.", source=roots[0], target=roots[1]
        )
    for index, (row, (column, pairs)) in enumerate(sorted(found.items())):
        alignment.files.append((sources[row].path, targets[column].path))
        alignment.pairs += [pair._replace(document_index=index) for pair in pairs]
    for documents, used in ((sources, found), (targets, used_columns)):
        alignment.notices += [
            Message("{name} has no counterpart in the other folder, and was left out.", name=document.path)
            for index, document in enumerate(documents)
            if index not in used
        ]

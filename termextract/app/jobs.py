"""Reading the documents of a job."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from termextract.app.isolated_reading import WorkerTaskRunner
from termextract.app.own_files import explain_own_file
from termextract.errors import Message, UserError
from termextract.formats.directories import walk_directory
from termextract.formats.reading import read_document
from termextract.formats.source import TaskRunner
from termextract.model.documents import MAX_JOB_CHARACTERS, Document, Job, SkippedFile
from termextract.model.options import Options
from termextract.progress import Run


@dataclass
class StaleDocument:
    """A document to read again from its file. If that fails, the stored text is kept."""

    stored: Document


DocumentSource = str | Path | Document | StaleDocument
type _JobFile = Path | Document | StaleDocument | SkippedFile


def read_job(
    sources: Sequence[DocumentSource], run: Run | None = None, options: Options | None = None
) -> Job:
    """Read `sources`, expanding directories. Unreadable files are skipped, unless no document remains."""
    with closing(WorkerTaskRunner()) as run_tasks:
        return _read_files(list(_expand_sources(sources)), run or Run(), options or Options(), run_tasks)


def _read_files(files: list[_JobFile], run: Run, options: Options, run_tasks: TaskRunner) -> Job:
    documents: dict[str, Document] = {}  # by text, so that copies count once
    skipped, duplicates = [], []
    character_count = 0
    first_error = None
    for index, file in enumerate(files):
        file_run = run.create_subrange(index / len(files), (index + 1) / len(files))
        try:
            document = _load_document(file, file_run, options, run_tasks)
        except UserError as error:
            skipped.append(SkippedFile(_get_path(file), error.message))
            first_error = first_error or error
            continue
        if documents.setdefault(document.text, document) is document:
            character_count += len(document.text)
        elif isinstance(file, Path | StaleDocument):
            duplicates.append(str(Path(document.path).absolute()))
        if character_count > MAX_JOB_CHARACTERS:
            raise UserError(
                "{path} takes the job past its limit of {limit:,} characters.",
                path=document.path,
                limit=MAX_JOB_CHARACTERS,
            )
    if not documents:
        raise first_error or UserError("There is no document to read.")
    return Job(list(documents.values()), skipped, duplicates)


def _get_path(file: _JobFile) -> str:
    match file:
        case Path():
            return str(file)
        case StaleDocument(stored):
            return stored.path
    return file.path


def _load_document(file: _JobFile, run: Run, options: Options, run_tasks: TaskRunner) -> Document:
    match file:
        case SkippedFile():
            raise UserError(file.reason)
        case Document():
            return file
        case StaleDocument(stored):
            try:
                return _load_document(Path(stored.path), run, options, run_tasks)
            except UserError as error:
                notice = Message("{cause} The text that was read earlier is kept.", cause=error.message)
                earlier_notices = [
                    stored_notice
                    for stored_notice in stored.notices
                    if stored_notice.template != notice.template
                ]
                return replace(stored, notices=[*earlier_notices, notice])
    run.report_progress(0, Message("Reading {name}", name=file.name))
    languages = [options.language] if options.language else []
    return read_document(
        file,
        run,
        encoding=options.get_encoding(file),
        languages=languages,
        columns=options.column,
        use_ocr=not options.no_ocr,
        run_tasks=run_tasks,
    )


def _expand_sources(sources: Sequence[DocumentSource]) -> Iterator[_JobFile]:
    for source in sources:
        if isinstance(source, Document | StaleDocument):
            yield source
        elif Path(source).is_dir():
            yield from _list_directory_files(Path(source))
        else:
            yield Path(source)


def _list_directory_files(directory: Path) -> list[Path | SkippedFile]:
    """Return the files of `directory`, including unsupported ones, so that they are reported as skipped."""
    listing = walk_directory(directory)
    if not listing.files:
        reason = Message("{name} holds no document in a format that can be read.", name=directory)
        return [SkippedFile(str(directory), reason)]
    paths = [*(file.path for file in listing.files), *listing.unsupported]
    files: list[Path | SkippedFile] = [
        SkippedFile(path, cause) if (cause := explain_own_file(Path(path))) else Path(path) for path in paths
    ]
    return [*files, *listing.unreadable]

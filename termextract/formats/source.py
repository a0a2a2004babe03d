"""The file being read: access to its bytes, size limits and error messages."""

import io
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, NamedTuple, Protocol

from termextract.errors import Cancelled, Message, UserError
from termextract.formats.decoding import decode_bytes
from termextract.model.documents import MAX_JOB_CHARACTERS, LocationKind
from termextract.progress import Run

MAX_FILE_MEGABYTES = 500
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 2**20
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"

_BATCH_CHARACTERS = 100_000


class Passage(NamedTuple):
    """Paragraphs, one per line. If `kind` is set, the passage starts a page, slide or sheet."""

    text: str
    kind: LocationKind | None = None
    label: str = ""
    separator: str = "\n"  # the separator before it; " " or "" if it continues the previous page's paragraph


class TaskRunner(Protocol):
    def __call__[T](self, functions: Sequence[Callable[..., T]], source: SourceFile) -> Iterator[T]:
        """Yield `function(run=...)` of each picklable function, in any order, and report progress."""


def run_in_process[T](functions: Sequence[Callable[..., T]], source: SourceFile) -> Iterator[T]:
    for index, function in enumerate(functions):
        source.report_progress(index / len(functions))
        yield function(run=source.run)


@dataclass
class SourceFile:
    path: Path
    run: Run
    size: int
    notices: list[Message] = field(default_factory=list)
    encoding: str | None = None  # chosen by the user, in place of detection
    languages: Sequence[str] = ()  # tags of the expected languages, which narrow detection
    columns: Sequence[str] | None = None  # of a sheet; None is all, and empty asks if there is a translation
    use_ocr: bool = False
    run_tasks: TaskRunner = run_in_process  # for native libraries, which may crash or hang
    data: bytes | None = None  # the content, if the file is a member of an archive

    @property
    def name(self) -> str:
        return self.path.name

    def open(self) -> BinaryIO:
        return self.path.open("rb") if self.data is None else io.BytesIO(self.data)

    def read_head(self, length: int = 1024) -> bytes:
        with self.open() as file:
            return file.read(length)

    def read_text(self, declared: str | None = None) -> str:
        """Decode the whole file. `declared` is the encoding that its format declares, if any."""
        return self.decode(self.path.read_bytes() if self.data is None else self.data, declared)

    def decode(self, data: bytes, declared: str | None = None) -> str:
        """Decode the file, or a part of it such as an EPUB chapter."""
        text, notices = decode_bytes(
            data, self.path, encoding=self.encoding, declared=declared, languages=self.languages
        )
        self.notices += [notice for notice in notices if notice not in self.notices]
        return text

    def report_progress(self, fraction: float) -> None:
        self.run.report_progress(fraction, Message("Reading {name}", name=self.name))

    def create_password_error(self) -> UserError:
        return UserError("{name} is protected by a password: save a copy without one.", name=self.name)

    def create_corrupt_error(self) -> UserError:
        return UserError(
            "{name} is damaged, or is not really a {extension} file.",
            name=self.name,
            extension=self.path.suffix.lower(),
        )


@contextmanager
def open_source(
    path: Path, run: Run | None, *, encoding: str | None = None, languages: Sequence[str] = ()
) -> Iterator[SourceFile]:
    """Open `path`, and convert any parser error raised inside the block to a `UserError`."""
    name = path.name or str(path)
    try:
        status = path.stat()
    except FileNotFoundError, NotADirectoryError:
        raise UserError("{name} does not exist.", name=path) from None
    except OSError as error:
        raise create_unreadable_error(name, error) from error
    if not stat.S_ISREG(status.st_mode):
        raise UserError("{name} is not a file.", name=name)
    if not status.st_size:
        raise UserError("{name} is empty: it has no text.", name=name)
    if status.st_size > MAX_FILE_BYTES:
        raise UserError("{name} is over the limit of {limit} MB a file.", name=name, limit=MAX_FILE_MEGABYTES)
    source = SourceFile(path, run or Run(), status.st_size, encoding=encoding, languages=languages)
    try:
        yield source
    except UserError, Cancelled, MemoryError, ImportError:
        raise
    except PermissionError as error:
        raise create_unreadable_error(name, error) from error
    except Exception as error:  # parsers raise undocumented exception types on corrupt input
        raise source.create_corrupt_error() from error


def batch_paragraphs(
    paragraphs: Iterable[str], kind: LocationKind | None = None, label: str = ""
) -> Iterator[Passage]:
    """Group `paragraphs` into passages, to amortize cleaning and still check the length limit often."""
    batch, length = [], 0
    for paragraph in paragraphs:
        batch.append(paragraph)
        length += len(paragraph) + 1
        if length > _BATCH_CHARACTERS:
            yield Passage("\n".join(batch), kind, label)
            batch, length = [], 0
    yield Passage("\n".join(batch), kind, label)


def check_length(character_count: int, name: str) -> None:
    if character_count > MAX_JOB_CHARACTERS:
        raise UserError(
            "{name} is over the limit of {limit} million characters a job.",
            name=name,
            limit=MAX_JOB_CHARACTERS // 1_000_000,
        )


def create_unreadable_error(name: str, error: OSError) -> UserError:
    if isinstance(error, PermissionError):
        return UserError("{name} cannot be read: permission is denied, or another program has it.", name=name)
    return UserError("{name} cannot be read: {cause}.", name=name, cause=error.strerror or error)


def create_unsupported_error(name: str) -> UserError:
    return UserError("{name} is of a kind that is not supported: save it as .docx, .pdf or .txt.", name=name)

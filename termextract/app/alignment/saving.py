"""Atomic saving of an alignment."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from termextract.app.export import save_content, validate_destination
from termextract.app.inputs import check_not_input
from termextract.errors import Message, UserError
from termextract.formats.bilingual.writing import ALIGNMENT_EXTENSIONS, render_alignment
from termextract.formats.writers.glossary import Glossary
from termextract.model.alignment import Alignment
from termextract.model.options import Options
from termextract.progress import Run


def save_alignment(
    path: str | Path, alignment: Alignment, *, force: bool = False, run: Run | None = None
) -> list[Message]:
    """Save as .tmx, .xlsx or .tsv, and return notices.

    An existing file is replaced only with `force`, in one step, and never if it is one of the documents.
    """
    path = Path(path)
    inputs = [alignment.source_path, alignment.target_path, *chain.from_iterable(alignment.files)]
    validate_alignment_path(path, inputs, force=force)
    output = Glossary([], alignment.source_language, alignment.target_language, run or Run())
    save_content(path, render_alignment(alignment, path.suffix.lower(), output), force=force)
    if path.suffix.lower() == ".tmx" and (count := sum(not pair.is_complete for pair in alignment.pairs)):
        output.notices.append(
            Message("Sentences without a counterpart, left out of the TMX: {count:,}.", count=count)
        )
    return output.notices


def validate_alignment_path(path: Path, inputs: Iterable[str | Path], *, force: bool) -> None:
    check_not_input(path, inputs, Options())
    if path.suffix.lower() not in ALIGNMENT_EXTENSIONS:
        raise UserError("{name} cannot hold an alignment: name it .tmx, .xlsx or .tsv.", name=path.name)
    validate_destination(path, force=force)

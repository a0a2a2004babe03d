"""Work that the alignment window runs in a worker process."""

from pathlib import Path

from termextract.model.options import Options
from termextract.progress import Run
from termextract.storage.alignments import StoredAlignment, load_alignment, store_alignment


def start_alignment(
    source: Path, target: Path, options: Options, presegmented: bool, *, run: Run
) -> StoredAlignment:
    from termextract.app.alignment.files import align_paths

    return store_alignment(
        align_paths(source.absolute(), target.absolute(), options, run, presegmented=presegmented)
    )


def resume_alignment(path: Path, *, run: Run) -> StoredAlignment:
    return load_alignment(path)

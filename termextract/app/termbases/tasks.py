"""The termbase window's calls into the worker process.

A change crosses as bytes, which the window keeps for undo: unpacking a large one would stall it.
"""

import pickle
from collections.abc import Sequence
from pathlib import Path

from termextract.app.termbases import editing
from termextract.app.termbases.editing import Change
from termextract.app.termbases.importing import ImportRequest, ImportResult, import_concepts
from termextract.progress import Run
from termextract.storage.termbases import TermbaseFile


def pack_change(change: Change) -> bytes:
    """Return no bytes for an empty change."""
    return pickle.dumps(change) if change.after else b""


def revert_change(path: Path, packed_change: bytes, run: Run) -> bytes:
    """Undo a change, and return the change that did so. Reverting that one is a redo."""
    change: Change = pickle.loads(packed_change)
    return pack_change(editing.apply_change(path, change.invert(), run))


def import_unless_conflicting(path: Path, request: ImportRequest, run: Run) -> tuple[ImportResult, bytes]:
    result = import_concepts(path, request, run, stop_on_conflict=True)
    return result._replace(change=Change({}, {})), pack_change(result.change)


def delete_rows(path: Path, numbers: Sequence[int], run: Run) -> bytes:
    with TermbaseFile(path) as file:
        concepts = file.read_concepts(numbers)
    return pack_change(editing.delete_concepts(path, concepts))


def merge_rows(path: Path, groups: Sequence[Sequence[int]], run: Run) -> bytes:
    with TermbaseFile(path) as file:
        concept_groups = list(filter(None, map(file.read_concepts, groups)))
    return pack_change(editing.merge_concepts(path, concept_groups, run))


def find_duplicate_rows(path: Path, run: Run) -> list[list[int]]:
    groups = editing.find_duplicates(path)
    with TermbaseFile(path) as file:
        return [file.find_numbers([concept.id for concept in group]) for group in groups]

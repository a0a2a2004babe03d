"""The interface through which ranking queries a reference corpus."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from termextract.model.documents import Document
from termextract.model.terms import ReferenceInfo
from termextract.progress import Run


class ReferenceCorpus(Protocol):
    @property
    def info(self) -> ReferenceInfo: ...

    def count_terms(self, keys: Sequence[str], run: Run) -> tuple[np.ndarray, np.ndarray]:
        """Return the document frequency and the occurrence count of each key, on word boundaries."""
        ...

    def contains_document(self, document: Document) -> bool:
        """Return whether the corpus has a document with the same text."""
        ...

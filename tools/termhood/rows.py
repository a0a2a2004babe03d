"""Rows of the product's own lists, labelled as terms or scraps. The texts are not stored, nor the rows."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from termextract.formats.reading import read_document

ROW_DIRECTORY = Path(__file__).resolve().parents[1] / "labelled" / "rows"


class LabelledRows(NamedTuple):
    name: str
    text: str
    terms: np.ndarray  # the high 32 bits of each key's hash
    scraps: np.ndarray


def iter_source_texts(directory: Path) -> Iterator[tuple[str, str]]:
    """Yield the name and text of each excerpt in sources.tsv whose path exists under `directory`."""
    lines = (ROW_DIRECTORY / "sources.tsv").read_text("utf-8").splitlines()
    for source in csv.DictReader(lines, delimiter="\t"):
        path = directory / source["path"]
        if not path.exists():
            continue
        text = read_document(path).text if path.suffix == ".pdf" else path.read_text("utf-8")
        if source["column"]:
            text = "\n".join(line.split("\t")[int(source["column"])] for line in text.splitlines())
        yield source["name"], text[int(source["start"]) : int(source["end"])]


def load_labelled_rows(directory: Path) -> Iterator[LabelledRows]:
    for name, text in iter_source_texts(directory):
        labels = json.loads((ROW_DIRECTORY / f"{name}.json").read_text("utf-8"))
        terms, scraps = (np.frombuffer(bytes.fromhex(labels[kind]), ">u4") for kind in ("terms", "scraps"))
        yield LabelledRows(name, text, terms, scraps)

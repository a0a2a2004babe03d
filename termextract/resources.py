"""The data files that ship with the product."""

from pathlib import Path

import termextract_resources

RESOURCE_DIRECTORY = Path(termextract_resources.__file__).parent


def read_word_file(name: str) -> list[str]:
    """Return the entries of a word file: separated by spaces or lines, with `#` starting a comment."""
    lines = (RESOURCE_DIRECTORY / name).read_text(encoding="utf-8").splitlines()
    return [word for line in lines for word in line.partition("#")[0].split()]

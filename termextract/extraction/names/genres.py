"""Recognizes the jobs whose names belong in the default list: stories, and the strings of games."""

import re

from termextract.languages.named_entities import NameFinder

_SAMPLE_COUNT, _SAMPLE_LENGTH = 20, 1500
_MAX_CHARACTERS_PER_CUE = 330
_MIN_LABEL_COUNT, _MIN_LABEL_FRACTION = 5, 0.15  # of the lines
_MIN_GAME_LABEL_FRACTION = 0.04
_MAX_MEAN_LINE_LENGTH = 4  # of a string table, in multiples of the longest label
_LABEL = re.compile(r"(?:[^\W\d_]|\d+(?=[^\W\d]))(?:[^\W_]|['’·&-]| (?!\d{3})|\.(?= ?[A-Z]))*(?<=[^\W_])")


def sample_text(text: str) -> str:
    """Return evenly spaced excerpts of a long `text`, or all of a short one."""
    step = max(len(text) // _SAMPLE_COUNT, _SAMPLE_LENGTH)
    return "".join(text[start : start + _SAMPLE_LENGTH] for start in range(0, len(text), step))


def has_frequent_cue(sample: str, cue: str | None) -> bool:
    return cue is not None and len(re.findall(cue, sample)) * _MAX_CHARACTERS_PER_CUE > len(sample)


def find_labels(text: str, finder: NameFinder, *, is_game: bool = False) -> list[str]:
    """Return the lines and cells that are names as a whole, or none if `text` is not a string table.

    With `is_game`, long descriptions may outnumber the names.
    """
    cells = text.replace("\t", "\n").split("\n")
    if not is_game and len(text) > len(cells) * _MAX_MEAN_LINE_LENGTH * finder.max_label_length:
        return []
    labels = [cell for cell in cells if len(cell) <= finder.max_label_length and _LABEL.fullmatch(cell)]
    min_fraction = _MIN_GAME_LABEL_FRACTION if is_game else _MIN_LABEL_FRACTION
    if len(labels) < max(_MIN_LABEL_COUNT, min_fraction * len(cells)):
        return []
    # A few lines in capitals, among many that are not, are buttons.
    has_few_upper = sum(map(str.isupper, labels)) < len(labels) / 2
    return [
        label
        for label in dict.fromkeys(labels)
        if not (has_few_upper and label.isupper()) and finder.is_label(label)
    ]

"""Finds the entries of a bibliography, whose authors, titles and journals are not the job's terms."""

import re

import numpy as np

from termextract.text.tokens import Tokens

# The patterns match character classes, in which \x01 is a Han character.
_YEAR_PATTERNS = (rb"19(?<!\d19)\d\d(?![\d\x01])", rb"20(?<!\d20)[0-3]\d(?![\d\x01])")
_ENTRY_START_PATTERN = (
    rb" *(?:\[\w{1,12}\]|(?:\d{1,3}[.)] *)?"
    rb"(?:[A-Z][A-Za-z'-]+,? [A-Z]{1,3}[.,]|[A-Z]\. ?(?:[A-Z]\. ?)*[A-Z][a-z]+[,. ]"  # Smith, J.; J. Smith
    rb"|[A-Z][a-z]+,? [A-Z][a-z]+(?:[,.]| and )|\x01{2,3}[,.]))"
)
_SOURCE_PATTERN = (
    rb"\bpp?\. ?\d|\bpages \d|\d\(\d+\) ?[:,]|[:,] ?\d+ ?-+ ?\d+\.? *$|\[[JMCDRNP](?:/OL)?\]|\b[Vv]ol\. ?\d"
    rb"|(?i:\bdoi\b|arxiv|\bisbn\b)|\bProc(?:eedings|\.) |\bJournal\b|\bPress\b|\. \(\d{4}[a-z]?\)\."
)
_MAX_ENTRY_LENGTH = 600


def find_cited_tokens(tokens: Tokens) -> np.ndarray:
    """Return a mask of the tokens that are in entries of a bibliography."""
    text = tokens.character_classes.tobytes()
    years = [match.start() for pattern in _YEAR_PATTERNS for match in re.finditer(pattern, text)]
    line_starts = np.append(0, np.flatnonzero(tokens.character_classes == ord("\n")) + 1)
    lines = np.unique(line_starts.searchsorted(years, "right"))
    is_cited = np.zeros(len(tokens), bool)
    for start, end in zip(line_starts[lines - 1].tolist(), line_starts[lines].tolist(), strict=True):
        line = text[start : end - 1]
        if (
            len(line) <= _MAX_ENTRY_LENGTH
            and re.match(_ENTRY_START_PATTERN, line)
            and re.search(_SOURCE_PATTERN, line)
        ):
            is_cited[slice(*tokens.start.searchsorted(np.array([start, end], tokens.start.dtype)))] = True
    return is_cited

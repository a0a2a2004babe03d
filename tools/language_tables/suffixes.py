"""Compresses word analyses into the table that `languages.suffix_table` reads."""

from collections import Counter, defaultdict
from itertools import takewhile
from operator import eq
from pathlib import Path

import numpy as np

from termextract.languages.lexicon import TAGS
from termextract.languages.suffix_table import TAG_BITS, VALUE_BITS, reverse_word
from termextract.text.hashing import hash_strings

type Label = tuple[int, str, str]  # removed character count, added text, part of speech

_DEFAULT_LABEL = (0, "", "unknown")
_MIN_SHARED_SUFFIX_WORDS = 3  # fewer words do not generalize, unless the suffix is long
_LONG_SUFFIX_LENGTH = 7


def write_suffix_table(directory: Path, analyses: dict[str, tuple[str, str]]) -> None:
    """Store only the suffixes whose most frequent label differs from that of the next shorter one."""
    entries: dict[str, Label] = {"+": _DEFAULT_LABEL, "-": _DEFAULT_LABEL}

    def add_entries(suffix: str, items: list[tuple[str, Label]], inherited: Label) -> None:
        counts = Counter(label for _, label in items)
        is_word = suffix.endswith("^")
        if is_word or (
            len(suffix) > 1 and (len(items) >= _MIN_SHARED_SUFFIX_WORDS or len(suffix) >= _LONG_SUFFIX_LENGTH)
        ):
            # An edit may only remove characters of the suffix.
            best = next((label for label, _ in counts.most_common() if label[0] < len(suffix)), inherited)
            if counts[best] > counts[inherited]:
                entries[suffix] = inherited = best
        if is_word or counts[inherited] == len(items):
            return
        children = defaultdict(list)
        for item in items:
            children[item[0][: len(suffix) + 1]].append(item)
        for child, child_items in children.items():
            add_entries(child, child_items, inherited)

    items = []
    for word, (key, tag) in analyses.items():
        if key.isalpha():
            shared_count = sum(takewhile(bool, map(eq, word.lower(), key, strict=False)))
            label = (len(word) - shared_count, key[shared_count:], tag)
            items.append((reverse_word(word.lower(), word[0].isupper()), label))
    add_entries("", items, _DEFAULT_LABEL)
    edits = {edit: index for index, edit in enumerate(sorted({label[:2] for label in entries.values()}))}
    assert len(edits) <= 1 << (VALUE_BITS - TAG_BITS), len(edits)
    values = [edits[label[:2]] << TAG_BITS | TAGS.index(label[2]) for label in entries.values()]
    hashes = hash_strings(list(entries)) >> np.uint64(VALUE_BITS) << np.uint64(VALUE_BITS)
    np.save(directory / "suffixes.npy", np.sort(hashes | np.array(values, np.uint64)))
    (directory / "edits.txt").write_text("".join(f"{count}:{added}\n" for count, added in edits), "utf-8")

"""The pairs whose whole source is a term: a glossary's entries, or a memory's headings and labels."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from termextract.alignment.words.coverage import TokenSpans, detect_clipped
from termextract.alignment.words.memory import AlignedMemory
from termextract.alignment.words.segments import TokenizedSegments
from termextract.model.suggestions import Example, Suggestion
from termextract.text.hashing import find_sorted_indexes, hash_strings

_MIN_GLOSSARY_RATIO, _MAX_TERM_SIZE = 0.8, 5  # this fraction of sources has at most this size
_MIN_SUPPORT_RATIO = 0.2  # of a memory whose two sides are translations of each other


def has_glossary_layout(memory: AlignedMemory) -> bool:
    is_term = (memory.statistics.entry_hash != 0) & (_sum_word_sizes(memory.source) <= _MAX_TERM_SIZE)
    return bool(is_term.mean() >= _MIN_GLOSSARY_RATIO)


def look_up_entries(
    memory: AlignedMemory, file_name: str, keys: Sequence[str], is_glossary: bool, is_ordered: bool
) -> dict[int, list[Suggestion]]:
    """Return the targets by term index: in file order if `is_ordered`, or by count."""
    statistics, hashes = memory.statistics, hash_strings(keys)
    order = np.argsort(hashes)
    indexes = find_sorted_indexes(hashes[order], statistics.entry_hash)
    is_entry = (indexes >= 0) & (statistics.entry_hash != 0)
    if not is_glossary:
        is_entry &= _sum_word_sizes(memory.target) <= 2 * _sum_word_sizes(memory.source) + 2
    is_parallel = is_glossary or statistics.support_ratio.mean() >= _MIN_SUPPORT_RATIO
    is_clipped = np.zeros(len(memory), bool)
    if not is_glossary:
        spans = (
            TokenSpans(side.token_bounds[:-1][is_entry], np.diff(side.token_bounds)[is_entry])
            for side in (memory.source, memory.target)
        )
        is_clipped[is_entry] = detect_clipped(memory, *spans)

    segments_by_term: dict[int, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for term, segment in zip(
        order[indexes[is_entry]].tolist(), np.flatnonzero(is_entry).tolist(), strict=True
    ):
        target = memory.target.get_text(segment)
        segments_by_term[term][
            target if is_glossary else target.removesuffix("...").strip(" \t:：…。")
        ].append(segment)

    def build_suggestion(text: str, segments: list[int]) -> Suggestion:
        source, target = memory.source.get_text(segments[0]), memory.target.get_text(segments[0])
        is_confident = is_glossary or (is_parallel and source != target and not is_clipped[segments[0]])
        return Suggestion(
            text=text,
            source=file_name,
            weak=not is_confident,
            kind="glossary" if is_glossary else "memory",
            count=int(statistics.repeat_count[segments].sum()),
            confidence=1.0 if is_confident else 0.3,
            examples=(Example(source, target, (0, len(source)), (0, len(target)), file_name),),
        )

    return {
        term: sorted(
            map(build_suggestion, targets, targets.values(), strict=True),
            key=lambda suggestion: 0 if is_ordered else -suggestion.count,
        )
        for term, targets in segments_by_term.items()
    }


def _sum_word_sizes(side: TokenizedSegments) -> np.ndarray:
    """Return the size of each segment."""
    return np.diff(np.append(0, np.cumsum(side.word_size[side.word_index], dtype=float))[side.token_bounds])

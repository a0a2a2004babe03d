"""Terms with symbols, such as A*算法 or 5% solution. A memory's tokens omit the symbols."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from termextract.alignment.words.memory import AlignedMemory
from termextract.alignment.words.occurrences import Occurrences, find_occurrences
from termextract.model.suggestions import Example, Suggestion

_SYMBOL_EXPRESSION = r"[A-Za-z0-9]*(?:[^\w\s][A-Za-z0-9]*)+"  # symbols, with the adjacent letters and digits


def find_symbol_occurrences(memory: AlignedMemory, term: str, key: str) -> Occurrences | None:
    """Return the occurrences of `term`, whose term key is `key`, or `None` if it has no symbol."""
    side, language = memory.source, memory.source.rules.language
    tokens = language.tokenize(term, segment=False)
    word_key = "".join(tokens.words[index] for index in tokens.word_index)
    if word_key == key:
        return None
    occurrences = find_occurrences(memory, [word_key], [0])
    starts = side.start[occurrences.start] - tokens.start[0]
    ends = side.end[occurrences.start + occurrences.length - 1] + len(term) - tokens.end[-1]
    locations = zip(side.find_segments(occurrences.start), starts.clip(0), ends, strict=True)
    keys = language.compute_term_keys(
        [side.get_text(segment)[start:end] for segment, start, end in locations]
    )
    occurrences = occurrences.take(np.array([other == key for other in keys], bool))
    # A translation cannot span a symbol, so only the words beside the leading or trailing one are aligned.
    is_plain = np.ones(len(tokens.start), bool)
    for match in re.finditer(_SYMBOL_EXPRESSION, term):
        is_plain &= (tokens.end <= match.start()) | (tokens.start >= match.end())
    if not is_plain.any():
        return occurrences
    leading_count, trailing_count = int(is_plain.argmax()), int(is_plain[::-1].argmax())
    length = np.maximum(occurrences.length - leading_count - trailing_count, 1)
    return occurrences._replace(
        start=occurrences.start + np.minimum(leading_count, occurrences.length - 1), length=length
    )


def restore_symbols(suggestions: Sequence[Suggestion], term: str) -> list[Suggestion]:
    """Return `suggestions`, extended over the adjacent symbols of `term`, or else weak."""
    expressions = re.findall(_SYMBOL_EXPRESSION, term)
    by_text: dict[str, Suggestion] = {}
    for suggestion in suggestions:
        examples = tuple(_extend_example(example, expressions) for example in suggestion.examples)
        text = examples[0].target[slice(*examples[0].target_span)]
        is_weak = suggestion.weak or not all(expression in text for expression in expressions)
        by_text.setdefault(text, replace(suggestion, text=text, examples=examples, weak=is_weak))
    return list(by_text.values())


def _extend_example(example: Example, expressions: list[str]) -> Example:
    return replace(
        example,
        source_span=_extend_span(example.source, *example.source_span, expressions),
        target_span=_extend_span(example.target, *example.target_span, expressions),
    )


def _extend_span(text: str, start: int, end: int, expressions: list[str]) -> tuple[int, int]:
    for expression in expressions:
        margin = len(expression) + 1
        if (offset := text.find(expression, max(start - margin, 0), end + margin)) >= 0:
            start, end = min(start, offset), max(end, offset + len(expression))
    return start, end

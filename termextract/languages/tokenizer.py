"""Tokenization and term keys, composed from the definitions of a language and its delegates."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from termextract.errors import Message
from termextract.languages.definition import Definition, build_owner_table
from termextract.languages.tagging import TaggedTokens
from termextract.languages.token_spans import IS_UNSPACED_CLASS, ScriptGroup, TokenSpans, find_default_spans
from termextract.model.terms import concatenate_ranges
from termextract.progress import Run
from termextract.text import characters, hashing, joins, symbols
from termextract.text.characters import HAN, NAME_DOT, build_class_mask
from termextract.text.tokens import BREAK, CAPITAL, GLUED, GUESSED, OPEN, Tokens
from termextract.threads import map_in_threads

_CHUNK_CHARACTERS = 200_000
_IS_WORD_SEPARATOR = build_class_mask(b" \n\t;!" + bytes([characters.LIST_COMMA]))


class Tokenizer:
    def __init__(self, definitions: tuple[Definition, ...]) -> None:
        self._definitions = definitions
        self._table = characters.build_normalization_table(
            [definition.load_character_mappings() for definition in definitions]
        )
        owners = build_owner_table(definitions).tolist()
        self._unowned_scripts = [script for script in ScriptGroup if owners[script.value[0]] < 0]
        self._owners = build_owner_table(definitions)

    def normalize(self, text: str) -> str:
        return characters.decode_code_points(
            self._table.take(characters.encode_code_points(text), mode="clip")
        )

    def tokenize(self, text: str, run: Run | None, *, segment: bool) -> Tokens:
        original_codes = characters.encode_code_points(text + "\n")
        codes = self._table.take(original_codes, mode="clip")
        classes = characters.get_character_classes(original_codes)
        joins.reclassify_characters(original_codes, classes)
        chunks, tag_chunks = [], []
        parts = [slice(*bounds) for bounds in _split_chunks(classes)]
        part_spans = map_in_threads(lambda part: self._find_spans(codes[part], classes[part], segment), parts)
        for part, spans in zip(parts, part_spans, strict=True):
            offset, chunk_codes = part.start, codes[part]
            if run:
                run.report_progress(offset / len(classes), Message("Finding words"))
            (start, end, is_guessed), tags = self._merge_tagged_spans(
                spans, chunk_codes, classes[part], segment
            )
            tag_chunks += [] if tags is None else [tags]
            hashes = hashing.hash_substrings(chunk_codes[concatenate_ranges(start, end - start)], end - start)
            chunks.append(
                ((start + offset).astype(np.int32), (end + offset).astype(np.int32), is_guessed, hashes)
            )
        start, end, is_guessed, hashes = map(np.concatenate, zip(*chunks, strict=True))
        link = _compute_links(start, end, classes)
        link[is_guessed] = GUESSED
        joins.join_spaced_labels(link, start, classes)

        groups = hashing.group_values(hashes)
        form_starts, form_ends = start[groups.first_index], end[groups.first_index]
        surface_forms = characters.slice_spans(characters.decode_code_points(codes), form_starts, form_ends)
        index_by_key: dict[str, int] = {}
        word_of_form = [
            index_by_key.setdefault(key, len(index_by_key))
            for key in self._compute_keys(surface_forms, classes[form_starts])
        ]
        word_index = np.array(word_of_form, np.int32)[groups.group_index]
        for definition in self._definitions:
            for token, key in definition.find_key_overrides(surface_forms, groups.group_index, link).items():
                word_index[token] = index_by_key.setdefault(key, len(index_by_key))
        words = list(index_by_key)
        tokens = Tokens(
            start=start,
            end=end,
            link=link,
            word_index=word_index,
            surface_index=groups.group_index,
            words=words,
            hashes=hashing.hash_strings(words),
            scales=hashing.compute_hash_scales(hashing.get_string_lengths(words)),
            surface_forms=surface_forms,
            character_classes=classes,
        )
        return TaggedTokens(**vars(tokens), tags=np.concatenate(tag_chunks)) if tag_chunks else tokens

    def compute_term_keys(self, terms: Sequence[str]) -> list[str]:
        text = "\n".join(terms)
        tokens = self.tokenize(text, None, segment=False)
        term_starts = np.cumsum([0, *(len(term) + 1 for term in terms)])
        token_bounds = tokens.start.searchsorted(term_starts)
        keys = tokens.get_span_keys(token_bounds[:-1], np.diff(token_bounds))
        offsets, symbol_keys = symbols.find_symbols(
            self.normalize(text), tokens.start, tokens.end, tokens.link != BREAK
        )
        term_indexes = term_starts.searchsorted(offsets, "right") - 1
        parts_by_term: dict[int, list[tuple[int, str]]] = {}
        for index, offset, key in zip(term_indexes.tolist(), offsets.tolist(), symbol_keys, strict=True):
            parts_by_term.setdefault(index, []).append((offset, key))
        for index, parts in parts_by_term.items():
            if keys[index]:
                token_range = range(token_bounds[index], token_bounds[index + 1])
                parts += [
                    (tokens.start[token], tokens.words[tokens.word_index[token]]) for token in token_range
                ]
                keys[index] = "".join(key for _, key in sorted(parts))
        return keys

    def compute_token_keys(self, words: Sequence[str]) -> list[str]:
        """Return the key of each of `words`, taken as one token, as `Tokens.words` would contain it."""
        initials = characters.encode_code_points("".join(word[:1] or " " for word in words))
        return self._compute_keys(words, characters.get_character_classes(initials))

    def _compute_keys(self, surface_forms: Sequence[str], initial_classes: np.ndarray) -> list[str]:
        keys, owners = np.array(surface_forms, object), self._owners[initial_classes]
        for owner, definition in enumerate((Definition(), *self._definitions), -1):
            is_owned = owners == owner
            keys[is_owned] = definition.compute_word_keys(keys[is_owned].tolist())
        keys[~IS_UNSPACED_CLASS[initial_classes]] += " "
        return keys.tolist()

    def _find_spans(self, codes: np.ndarray, classes: np.ndarray, segment: bool) -> TokenSpans:
        parts = [
            definition.find_token_spans(codes, classes, segment=segment) for definition in self._definitions
        ]
        parts.append(find_default_spans(classes, self._unowned_scripts, segment=segment))
        return TokenSpans.concatenate(parts)

    def _merge_tagged_spans(
        self, spans: TokenSpans, codes: np.ndarray, classes: np.ndarray, segment: bool
    ) -> tuple[TokenSpans, np.ndarray | None]:
        """Return the tokens in order, and their tags if there is a tagger. Taggers are not thread-safe."""
        start, end, is_guessed = spans
        tags = None
        if segment and (tagged := self._definitions[0].find_tagged_spans(codes, classes)):
            is_spaced = ~IS_UNSPACED_CLASS[classes[start]]
            spaced = TokenSpans(start[is_spaced], end[is_spaced], is_guessed[is_spaced])
            start, end, is_guessed = TokenSpans.concatenate([tagged[0], spaced])
            tags = np.append(tagged[1], np.zeros(len(spaced.start), np.uint8))
        order = np.argsort(start, kind="stable")
        return TokenSpans(start[order], end[order], is_guessed[order]), tags if tags is None else tags[order]


@cache
def get_tokenizer(definitions: tuple[Definition, ...]) -> Tokenizer:
    return Tokenizer(definitions)


def _split_chunks(classes: np.ndarray) -> Iterator[tuple[int, int]]:
    """Yield the (start, end) of chunks that fit the processor's cache, split between words if possible."""
    start = 0
    while start < len(classes):
        end = min(start + _CHUNK_CHARACTERS, len(classes))
        separators = np.flatnonzero(_IS_WORD_SEPARATOR[classes[end : end + _CHUNK_CHARACTERS]])
        end += int(separators[0]) + 1 if len(separators) else 0
        yield start, end
        start = end


def _compute_links(start: np.ndarray, end: np.ndarray, classes: np.ndarray) -> np.ndarray:
    """Return `Tokens.link`, from the characters around the gap before each token."""
    gap = start[1:] - end[:-1]
    before, between, after = classes[end[:-1] - 1], classes[end[:-1]], classes[start[1:]]
    is_between_han = (before == HAN) & (after == HAN)
    is_space = (between == ord(" ")) & (gap <= 2) & (classes[start[1:] - 1] == ord(" "))
    is_upper_case = CAPITAL[before] & (after <= ord("Z")) & (after > ord(" "))
    is_lower_case = (before >= ord("a")) & (after >= ord("a"))
    is_slash = (between == ord("/")) & (is_upper_case | is_lower_case)
    is_final_apostrophe = (gap == 2) & (before == ord("s")) & (between == ord("'")) & (after >= ord("a"))
    is_plus = (gap == 1) & (between == ord("+")) & CAPITAL[after]  # CD4+T细胞
    link = np.zeros(len(start), np.uint8)
    link[1:][(gap == 0) | (is_space & ~is_between_han) | is_final_apostrophe | is_plus] = OPEN
    link[1:][(gap == 1) & ((between == ord("-")) | (between == NAME_DOT) | is_slash)] = GLUED
    link[1:][(gap == 0) & (after == ord("'"))] = GLUED
    return link

"""Corrections to an alignment, with undo. Each is stored before it is applied."""

from collections.abc import Sequence
from typing import Literal

from termextract.errors import UserError
from termextract.model.alignment import PairEdit, SentencePair, join_sentences
from termextract.storage.alignments import AlignmentStore, StoredAlignment

type Side = Literal[0, 1]  # source, target
type _Sentences = tuple[str, ...]


class AlignmentEditor:
    """A pair that the user has merged, split, moved a sentence of or confirmed has a confidence of 1."""

    def __init__(self, stored: StoredAlignment) -> None:
        self.store = AlignmentStore(stored.path)
        self.alignment = stored.alignment
        self.pairs = self.alignment.pairs
        self.undo_stack: list[PairEdit] = []  # the inverse of each edit
        self.redo_stack: list[PairEdit] = []
        for edit in stored.edits:
            self.undo_stack.append(self._replace_pairs(edit))

    def merge_pairs(self, start: int, end: int) -> None:
        pairs = self._get_adjacent_pairs(start, end)
        sources = tuple(sentence for pair in pairs for sentence in pair.source_sentences)
        targets = tuple(sentence for pair in pairs for sentence in pair.target_sentences)
        self._commit(start, end, _build_pairs(pairs[0], (sources, targets)))

    def split_pair(self, index: int, source_offset: int, target_offset: int) -> None:
        """Split at a character offset into each side's text."""
        pair = self.pairs[index]
        sources = _split_sentences(pair.source_sentences, source_offset)
        targets = _split_sentences(pair.target_sentences, target_offset)
        if len(parts := _build_pairs(pair, *zip(sources, targets, strict=True))) < 2:
            raise UserError("Put a cursor inside the text, where the second pair starts.")
        self._commit(index, index + 1, parts)

    def move_sentence(self, index: int, side: Side, step: Literal[-1, 1]) -> None:
        """Move the first sentence of `side` to the previous pair, or its last to the next pair."""
        start = min(index, index + step)
        pairs = self._get_adjacent_pairs(start, start + 2)
        if not self.pairs[index][side]:
            raise UserError("This side of the pair has no sentence to move.")
        upper, lower = ([pair.source_sentences, pair.target_sentences] for pair in pairs)
        sentences, boundary = upper[side] + lower[side], len(upper[side]) - step
        upper[side], lower[side] = sentences[:boundary], sentences[boundary:]
        self._commit(start, start + 2, _build_pairs(pairs[0], upper, lower))

    def delete_pairs(self, start: int, end: int) -> None:
        self._commit(start, end, [])

    def confirm_pairs(self, start: int, end: int) -> None:
        confirmed = [pair._replace(confidence=1.0) for pair in self.pairs[start:end]]
        if confirmed != self.pairs[start:end]:
            self._commit(start, end, confirmed)

    def undo(self) -> int:
        """Return the index of the first pair that changed."""
        self.store.remove_last_edit()
        self.redo_stack.append(self._replace_pairs(self.undo_stack.pop()))
        return self.redo_stack[-1].start

    def redo(self) -> int:
        """Return the index of the first pair that changed."""
        self.store.append_edit(self.redo_stack[-1])
        self.undo_stack.append(self._replace_pairs(self.redo_stack.pop()))
        return self.undo_stack[-1].start

    def find_doubtful_pair(self, index: int, step: Literal[-1, 1]) -> int | None:
        """Return the nearest doubtful pair after or before `index`, wrapping around at the ends."""
        count = len(self.pairs)
        candidates = ((index + step * distance) % count for distance in range(1, count + 1))
        return next((candidate for candidate in candidates if self.pairs[candidate].is_doubtful), None)

    def _get_adjacent_pairs(self, start: int, end: int) -> list[SentencePair]:
        pairs = self.pairs[start:end]
        if start < 0 or end > len(self.pairs) or pairs[0].document_index != pairs[-1].document_index:
            raise UserError("There is no neighboring pair in the same document.")
        return pairs

    def _commit(self, start: int, end: int, pairs: list[SentencePair]) -> None:
        edit = PairEdit(start, end, pairs)
        self.store.append_edit(edit)
        self.undo_stack.append(self._replace_pairs(edit))
        self.redo_stack.clear()

    def _replace_pairs(self, edit: PairEdit) -> PairEdit:
        """Apply `edit`, and return its inverse."""
        inverse = PairEdit(edit.start, edit.start + len(edit.pairs), self.pairs[edit.start : edit.end])
        self.pairs[edit.start : edit.end] = edit.pairs
        return inverse


def list_sentence_offsets(sentences: _Sentences) -> list[int]:
    """Return where each sentence ends in the joined text, after an initial 0."""
    return [len(join_sentences(sentences[:count])) for count in range(len(sentences) + 1)]


def _split_sentences(sentences: _Sentences, offset: int) -> tuple[_Sentences, _Sentences]:
    before, after = [], []
    for sentence, end in zip(sentences, list_sentence_offsets(sentences)[1:], strict=True):
        cut = max(offset - (end - len(sentence)), 0)
        before.append(sentence[:cut].strip())
        after.append(sentence[cut:].strip())
    return tuple(filter(None, before)), tuple(filter(None, after))


def _build_pairs(origin: SentencePair, *contents: Sequence[_Sentences]) -> list[SentencePair]:
    """Return a pair at the location of `origin` for each (sources, targets) that has any text."""
    return [
        SentencePair(
            sources, targets, float(bool(sources and targets)), (), (), origin.document_index, origin.location
        )
        for sources, targets in contents
        if sources or targets
    ]

"""The sentences of one document, as the arrays that alignment needs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from termextract.errors import UserError
from termextract.languages.pairs.base import WordRules
from termextract.progress import Run
from termextract.text.hashing import get_string_lengths
from termextract.text.tokens import Tokens

# Each group of marks is one word, which the other language usually repeats.
_MARK_GROUPS = ("?？", "!！", '"“”„«»「」', ":：", "(（", ";；", "%％", "…", "—–", ",，")
MARK_COUNT = len(_MARK_GROUPS)  # they are the first words of a vocabulary
_ENDINGS = (".。．", "?？", "!！", "\"”“»«」』’'", ";；", ":：", ",，、", ")）]")
_OPENINGS = ("\"“„«»「『‘'—–-", "(（[", "0123456789")
_ENDING_CLASSES = {mark: index + 1 for index, marks in enumerate(_ENDINGS) for mark in marks}
_OPENING_CLASSES = {mark: index + 1 for index, marks in enumerate(_OPENINGS) for mark in marks}
BOUNDARY_CLASS_COUNT = len(_ENDINGS) + 1
_WIDE_CHARACTER_LENGTH = 3  # an ideograph or syllable says about as much as this many letters
_FIRST_WIDE_CODE = 0x3400
_MAX_STEM_LENGTH = 6  # without a dictionary, truncation stands in for stemming
_BATCH_SIZE = 10_000  # sentences


@dataclass(frozen=True)
class Text:
    """A sequence of items, which are sentences or chunks of them."""

    words: np.ndarray  # an index into the vocabulary for each distinct word of each sentence
    word_offsets: np.ndarray  # where each item starts in `words`, and where the last ends
    length_offsets: np.ndarray  # the same, in letters
    boundary_classes: np.ndarray  # rows: how each item ends, how it starts, whether it ends a paragraph

    def __len__(self) -> int:
        return len(self.word_offsets) - 1

    def select_range(self, start: int, end: int) -> Text:
        offsets = self.word_offsets[start : end + 1]
        return Text(
            self.words[offsets[0] : offsets[-1]],
            offsets - offsets[0],
            self.length_offsets[start : end + 1] - self.length_offsets[start],
            self.boundary_classes[:, start:end],
        )


def analyze_sentences(
    sentences: Sequence[str], ends_paragraph: Sequence[bool], rules: WordRules, run: Run
) -> tuple[Text, list[str]]:
    """Return the text and its vocabulary of stems. No sentence may contain a line break."""
    vocabulary = {f"{marks[0]} ": index for index, marks in enumerate(_MARK_GROUPS)}
    words, word_counts, lengths = [], [], []
    for start in range(0, len(sentences), _BATCH_SIZE):
        batch = sentences[start : start + _BATCH_SIZE]
        text = "\n".join(batch) + "\n"
        sizes = get_string_lengths(batch) + 1
        ends = np.cumsum(sizes)
        tokens = _tokenize(text, rules, run.create_subrange(*[start / len(sentences)] * 2))
        stems = [vocabulary.setdefault(_stem_word(word, rules), len(vocabulary)) for word in tokens.words]
        codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
        marks = [np.flatnonzero(np.isin(codes, list(map(ord, group)))) for group in _MARK_GROUPS]
        mark_words = np.repeat(np.arange(len(marks)), list(map(len, marks)))
        token_words = np.append(np.array(stems, np.intp)[tokens.word_index], mark_words)
        owners = ends.searchsorted(np.concatenate([tokens.start, *marks]), "right")
        owners, distinct_words = np.divmod(np.unique(owners * len(vocabulary) + token_words), len(vocabulary))
        words.append(distinct_words)
        word_counts.append(np.bincount(owners, minlength=len(batch)))
        is_wide = (codes >= _FIRST_WIDE_CODE) & (codes < 0xFE00)
        lengths.append(
            sizes + np.add.reduceat(is_wide, ends - sizes, dtype=np.intp) * (_WIDE_CHARACTER_LENGTH - 1)
        )
    # The last sentence ends a paragraph in any text, which is no evidence that the text marks paragraphs.
    ends_paragraph = [*ends_paragraph[:-1], any(ends_paragraph[:-1])]
    classes = [
        [_ENDING_CLASSES.get(sentence[-1:], 0) for sentence in sentences],
        [_OPENING_CLASSES.get(sentence[:1], 4 * sentence[:1].islower()) for sentence in sentences],
        ends_paragraph,
    ]
    offsets = (np.append(0, np.cumsum(np.concatenate(counts))) for counts in (word_counts, lengths))
    return Text(np.concatenate(words), next(offsets), next(offsets), np.array(classes, np.intp)), list(
        vocabulary
    )


def _tokenize(text: str, rules: WordRules, run: Run) -> Tokens:
    try:
        return rules.language.tokenize(text, run)
    except UserError:  # the language's optional segmenter is not installed
        return rules.language.tokenize(text, run, segment=False)


def _stem_word(word: str, rules: WordRules) -> str:
    if type(rules) is WordRules and word[-1] == " " and word[:-1].isalpha():
        return word[:-1][:_MAX_STEM_LENGTH] + " "
    return rules.stem_word(word)

"""English stop words that act as part of a term."""

import numpy as np

from termextract.languages.annotations import Vocabulary
from termextract.languages.definition import WordList
from termextract.text.tokens import BREAK, OPEN


def find_converted_stop_words(vocabulary: Vocabulary) -> np.ndarray:
    """Return the tokens such as the AND of AND gate and the will of living will.

    A pair of words qualifies throughout the job if an article introduces it once.
    """
    tokens, word = vocabulary.tokens, vocabulary.tokens.word_index
    is_open = np.append(tokens.link == OPEN, [False, False])
    is_content = np.append(~vocabulary.is_stop_token, False)
    is_article = vocabulary.find_listed_words(WordList.ARTICLES)[word] & vocabulary.is_stop_token

    def select_pairs(first: np.ndarray, is_introduced: np.ndarray) -> np.ndarray:
        pairs = tokens.surface_index[first].astype(np.intp) << 32 | word[first + 1]
        return first[np.isin(pairs, pairs[is_introduced])]

    first = np.flatnonzero(vocabulary.find_listed_words("modifier-stop-words")[word])
    first = first[is_open[first + 1] & is_content[first + 1]]
    modifiers = select_pairs(first, is_open[first] & is_article[first - 1])

    last = np.flatnonzero(vocabulary.find_listed_words("noun-stop-words")[word])
    last = last[is_open[last] & is_content[last - 1]]
    following = (last + 1) % len(tokens)
    ends_phrase = (tokens.link[following] == BREAK) | vocabulary.find_listed_words("noun-followers")[
        word[following]
    ]
    nouns = select_pairs(last - 1, is_open[last - 1] & is_article[last - 2] & ends_phrase) + 1
    return np.append(modifiers, nouns)

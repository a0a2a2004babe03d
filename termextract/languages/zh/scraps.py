"""Chinese phrases that have the form of a clause, or of a piece of one."""

import numpy as np

from termextract.languages.phrases import Phrases

# Dictionary words that are phrases themselves: 每半年, 经检测, 期限内
_PHRASAL_START_PATTERN = "[每各该此这那某](?!股).+|百分之.*"
_PHRASAL_END_PATTERN = "经[^常营济理验典络纬费销纪].|.{2,3}[时后内]|[箱舱罐室柜][内中]"


def find_scraps(phrases: Phrases, frequency: np.ndarray) -> np.ndarray:
    """Return a mask of the `phrases` with a function word, or a verb that rarely modifies a noun."""
    vocabulary = phrases.vocabulary
    tokens, find_listed_words = vocabulary.tokens, vocabulary.find_listed_words
    is_verb = find_listed_words("clause-verbs")
    is_long = (tokens.end - tokens.start)[vocabulary.sample_token] > 1
    is_edge_word = np.zeros(len(is_long), bool)
    is_edge_word[tokens.word_index[np.append(phrases.first, phrases.last)]] = True
    is_phrasal_start, is_phrasal_end = (
        vocabulary.match_words(pattern, is_edge_word & is_long)
        for pattern in (_PHRASAL_START_PATTERN, _PHRASAL_END_PATTERN)
    )
    is_quantifier = vocabulary.is_number | vocabulary.is_numeral
    is_quantifier |= vocabulary.match_words("[每各这那该]", vocabulary.is_stop)
    # A repeated pair of characters is usually a word that the dictionary lacks: 当|期|损益.
    has_long_second = is_long[tokens.word_index[phrases.second]]
    has_short_start = ~phrases.starts_with(is_long) & ~has_long_second
    has_function_edge = (
        phrases.starts_with(find_listed_words("clause-starts")) & ~(has_short_start & (frequency > 1))
        | phrases.starts_with(find_listed_words("prepositions")) & has_long_second
        | phrases.ends_with(find_listed_words("clause-ends"))
        | phrases.starts_with(find_listed_words("classifiers")) & phrases.is_preceded_by(is_quantifier)
    )
    # After one character, a function word is usually part of such a word too: 分|时|电价.
    is_joint = find_listed_words("clause-joints")
    has_joint = phrases.has_inner(is_joint & vocabulary.is_stop) | phrases.has_inner(is_joint, after=is_long)
    return (
        has_function_edge & (phrases.length > 1)
        | phrases.starts_with(is_verb | is_phrasal_start)
        | phrases.ends_with(is_phrasal_end)
        | phrases.ends_with(is_verb) & ((frequency == 1) | (phrases.length == 1))
        | (has_joint | phrases.has_inner(is_verb)) & (frequency < 3)
    )

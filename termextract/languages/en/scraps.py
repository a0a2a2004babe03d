"""English phrases that have a finite verb, or join two noun phrases."""

import numpy as np

from termextract.languages import lexicon
from termextract.languages.definition import WordList
from termextract.languages.phrases import Phrases
from termextract.text.tokens import BREAK, GLUED


def find_scraps(phrases: Phrases, frequency: np.ndarray) -> np.ndarray:
    """Return a mask of the `phrases` whose context shows a verb, or that are free combinations."""
    vocabulary = phrases.vocabulary
    tokens = vocabulary.tokens
    can_be_verb = vocabulary.entry["flags"] & lexicon.VERB > 0
    has_hyphen = (tokens.link[phrases.inner] == GLUED).any(0) | (tokens.link[phrases.last] == GLUED)
    is_conjunction = vocabulary.match_words("(?:and|the) ", vocabulary.is_stop)
    is_preposition = vocabulary.match_words("(?:for|to|on|in|at|by) ", vocabulary.is_stop)
    # nacelle measure wind speed, after "the"
    is_clause = (
        (phrases.length > 3)
        & phrases.starts_with(phrases.find_tagged_words("noun"))
        & can_be_verb[tokens.word_index[phrases.second]]
        & phrases.is_preceded_by(vocabulary.find_listed_words(WordList.ARTICLES))
    )
    is_combination = phrases.has_inner(is_conjunction) | (
        (phrases.has_inner(is_preposition) | is_clause) & (frequency == 1)
    )
    has_edge_verb = _starts_with_verb(phrases, can_be_verb) | _ends_with_verb(phrases, can_be_verb)
    return is_combination & ~has_hyphen | has_edge_verb & (phrases.length > 1) & (frequency == 1)


def _starts_with_verb(phrases: Phrases, can_be_verb: np.ndarray) -> np.ndarray:
    """Return a mask of the phrases such as (must) wear gloves, (to) repay depositors and causes imbalance."""
    vocabulary = phrases.vocabulary
    is_inflected = vocabulary.is_inflected[vocabulary.tokens.surface_index[phrases.first]]
    is_infinitive = phrases.starts_with(phrases.find_tagged_words("verb")) & phrases.is_preceded_by(
        vocabulary.match_words("to ", vocabulary.is_stop)
    )
    return phrases.starts_with(can_be_verb) & (
        is_infinitive
        | phrases.is_preceded_by(vocabulary.find_listed_words("verb-introducers"))
        | is_inflected & ~phrases.has_inner(vocabulary.is_linker)
    )


def _ends_with_verb(phrases: Phrases, can_be_verb: np.ndarray) -> np.ndarray:
    """Return a mask of the phrases whose last word, in -s, is not their plural head."""
    vocabulary = phrases.vocabulary
    tokens = vocabulary.tokens
    is_determiner, is_subordinator = map(vocabulary.find_listed_words, ("object-starts", "subordinators"))
    is_whole_clause = (tokens.link[(phrases.last + 1) % len(tokens)] == BREAK) & (  # if the grid fails,
        phrases.is_preceded_by(is_subordinator)
        | phrases.is_preceded_by(is_determiner) & phrases.is_preceded_by(is_subordinator, 2)
    )
    is_verb = phrases.ends_with(can_be_verb) & (is_whole_clause | phrases.is_followed_by(is_determiner))
    is_singular = phrases.is_preceded_by(vocabulary.match_words("(?:an?|each|every) ", vocabulary.is_stop))
    return vocabulary.is_inflected[tokens.surface_index[phrases.last]] & (is_verb | is_singular)

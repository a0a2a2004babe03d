"""Whether two texts translate each other at all."""

import numpy as np

from termextract.alignment.sentences.lattice import Beads
from termextract.alignment.sentences.links import Links
from termextract.alignment.sentences.texts import MARK_COUNT, Text

_MIN_PAIRED_FRACTION = 0.25
_SHORT_TEXT_SENTENCES = 8  # a shorter text needs proportionally less, since its posteriors are low
_MIN_WORD_COUNT = 20  # of both texts; fewer may all be names
_MIN_LINKED_FRACTION, _MIN_LINKED_FRACTION_OF_SENTENCE = 0.3, 0.1


def has_enough_pairs(source: Text, target: Text, beads: Beads) -> bool:
    """Return whether enough of either text is paired. The other may be much longer."""
    source_fraction = (beads.source_end - beads.source_start) @ beads.posterior / len(source)
    target_fraction = (beads.target_end - beads.target_start) @ beads.posterior / len(target)
    minimum = _MIN_PAIRED_FRACTION * min(max(len(source), len(target)) / _SHORT_TEXT_SENTENCES, 1)
    return bool(max(source_fraction, target_fraction) >= minimum)


def has_enough_links(source: Text, target: Text, links: Links) -> bool:
    """Return whether a dictionary's `links` explain enough words. Short texts always pair by length."""
    fractions = []
    for text, words in ((source, links.source), (target, links.target)):
        strengths = np.zeros(max(text.words.max(initial=0), words.max(initial=0), MARK_COUNT) + 1)
        np.maximum.at(strengths, words, links.strength)
        present = text.words[text.words >= MARK_COUNT]
        fractions.append(strengths[present].sum() / max(len(present), 1))
    minimum = _MIN_LINKED_FRACTION if min(len(source), len(target)) > 1 else _MIN_LINKED_FRACTION_OF_SENTENCE
    return len(source.words) + len(target.words) < _MIN_WORD_COUNT or max(fractions) >= minimum

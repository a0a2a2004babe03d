"""The agreement of a memory's phrases with the dictionary's drafts, which shows where a phrase should end."""

from collections.abc import Mapping

import numpy as np

from termextract.languages.pairs.draft_rules import DraftRules
from termextract.suggestions.drafts.composer import Composer
from termextract.suggestions.drafts.known_terms import KnownTerms
from termextract.text.hashing import hash_strings


class DraftAgreement:
    """`keys` has the term keys by term index. The methods take one term and one key hash for each phrase."""

    def __init__(self, rules: DraftRules, keys: Mapping[int, str]) -> None:
        composer = Composer(rules, KnownTerms(rules))
        drafts, fragments = [], []
        for term, key in keys.items() if rules.dictionary_name else ():
            is_headword = bool(rules.look_up(key, True))
            for _, text, origins in composer.compose(key, key):
                if not any(origins):
                    continue
                words = text.split()
                drafts.append((term, text))
                fragments += [(term, fragment) for fragment in rules.remove_affixes(text)]
                is_word_for_word = not is_headword and len(words) == len(origins)
                for index in range(1, len(words)) if is_word_for_word else ():
                    fragments += [(term, " ".join(words[:index])), (term, " ".join(words[index:]))]
        self._whole_codes = _encode_phrases(drafts, rules)
        self._fragment_codes = _encode_phrases(fragments, rules)

    def is_draft(self, term: np.ndarray, hashes: np.ndarray) -> np.ndarray:
        return np.isin(hashes + term.astype(np.uint64), self._whole_codes)

    def is_fragment(self, term: np.ndarray, hashes: np.ndarray) -> np.ndarray:
        """Return whether each phrase is only the start or the end of a draft, as 编码 is of 编码器."""
        return np.isin(hashes + term.astype(np.uint64), self._fragment_codes) & ~self.is_draft(term, hashes)


def _encode_phrases(phrases: list[tuple[int, str]], rules: DraftRules) -> np.ndarray:
    keys = rules.target.compute_term_keys([rules.format_draft(text) for _, text in phrases])
    return hash_strings(keys) + np.array([term for term, _ in phrases], np.uint64)

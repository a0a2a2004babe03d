"""The base forms of English verbs."""

import re
from collections.abc import Sequence

from termextract.languages import lexicon
from termextract.languages.base import Language
from termextract.text.hashing import hash_strings

# Each entry is a base form and its irregular forms. Forms that are common words of their own, such as
# ground, wound and left, are included: a source term matches them only if it is a verb.
_IRREGULAR_VERBS = """arise arose arisen, bear bore borne, begin began begun, bend bent, bind bound,
bleed bled, blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt,
buy bought, catch caught, choose chose chosen, deal dealt, dig dug, draw drew drawn, drink drank drunk,
drive drove driven, eat ate eaten, fall fell fallen, feed fed, fight fought, find found, flee fled,
fly flew flown, forbid forbade forbidden, forget forgot forgotten, freeze froze frozen, get got gotten,
give gave given, go went gone, grind ground, grow grew grown, hang hung, hear heard, hide hid hidden,
hold held, keep kept, know knew known, lay laid, lead led, learn learnt, leave left, lend lent, light lit,
lose lost, make made, mean meant, meet met, pay paid, prove proven, ride rode ridden, rise rose risen,
run ran, see saw seen, seek sought, sell sold, send sent, shake shook shaken, shoot shot, show shown,
shrink shrank shrunk, sink sank sunk, sleep slept, slide slid, speak spoke spoken, spend spent, spin spun,
stand stood, steal stole stolen, stick stuck, strike struck, swear swore sworn, sweep swept, swing swung,
take took taken, teach taught, tear tore torn, tell told, think thought, throw threw thrown,
wake woke woken, wear wore worn, weave wove woven, win won, wind wound, write wrote written"""
_BASE_BY_FORM = {
    form: entry.split()[0] for entry in _IRREGULAR_VERBS.split(",") for form in entry.split()[1:]
}
_ACTION_SUFFIXES = {
    "ion": ("", "e"),
    "ation": ("", "e"),
    "ition": ("e",),
    "ication": ("y",),
    "sion": ("t", "d", "de"),
}
_MIN_DERIVED_VERB_LENGTH = 6  # state is not the verb of station
_VERB_PREFIX = re.compile(r"(?:re|over|under|un|out|up|with|mis|pre)(?=[a-z]{4})")
_ENDING = re.compile(r"([a-z]*[aeiouy][a-z]*?)(ed|ing)")
_SHORT_SYLLABLE = re.compile(r"(?:^|[^aeiou])[aeiouy][^aeiouwxy]$")  # it doubles, unless an e was dropped


def compute_base_forms(words: Sequence[str], language: Language) -> list[str]:
    """Return for each word key its verb's base form, or the key itself. Derivations stay distinct."""
    candidates = {word: bases for word in words if (bases := _list_candidates(word))}
    bases = list({base for bases in candidates.values() for base in bases})
    entries = language.look_up_entries(hash_strings([f"{base} " for base in bases]))
    is_verb = dict(zip(bases, (entries["flags"] & lexicon.VERB > 0).tolist(), strict=True))
    frequency = dict(zip(bases, entries["zipf"].tolist(), strict=True))

    def select_base(word: str) -> str:
        bases = candidates[word]
        if verb := next((base for base in bases if is_verb[base]), None):
            return verb
        return max(bases, key=frequency.__getitem__) if len(word) > 6 else word  # not string, or speed

    return [select_base(word) if word in candidates else word for word in words]


def find_verbs(words: Sequence[str], language: Language) -> list[bool]:
    """Return whether each word key is a verb in general language."""
    entries = language.look_up_entries(hash_strings([f"{word} " for word in words]))
    return list((entries["tag"] == lexicon.TAGS.index("verb")).tolist())


def list_verbs_of_noun(noun: str, language: Language) -> list[str]:
    """Return the verbs whose action `noun` names: define for definition, but no agent such as container."""
    candidates = [
        noun.removesuffix(suffix) + ending
        for suffix, endings in _ACTION_SUFFIXES.items()
        if noun.endswith(suffix)
        for ending in endings
    ]
    candidates = [word for word in candidates if len(word) >= _MIN_DERIVED_VERB_LENGTH]
    if not candidates:
        return []
    flags = language.look_up_entries(hash_strings([f"{word} " for word in candidates]))["flags"]
    return [
        word
        for word, is_verb in zip(candidates, flags & lexicon.VERB, strict=True)
        if is_verb and word not in language.stop_words
    ]


def _list_candidates(word: str) -> list[str]:
    """Return the possible base forms of `word`, most likely first."""
    prefix = match[0] if (match := _VERB_PREFIX.match(word)) else ""
    if base := _BASE_BY_FORM.get(word):
        return [base]
    if base := _BASE_BY_FORM.get(word.removeprefix(prefix)):
        return [prefix + base]
    if not (match := _ENDING.fullmatch(word)):
        return []
    stem = match[1]
    if word.endswith("ied"):
        return [stem[:-1] + "y", stem + "e"]
    if word.endswith("eed"):
        return [word, stem + "e"] if len(word) < 6 else [stem + "e", word]
    if len(stem) > 3 and stem[-1] == stem[-2]:
        return [stem, stem[:-1]] if stem[-1] in "lsfze" else [stem[:-1], stem]
    return [stem + "e", stem] if _SHORT_SYLLABLE.search(stem) or stem[-1] in "cuvzs" else [stem, stem + "e"]

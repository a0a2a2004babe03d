"""Memories with known answers: complete, sampled, and with deleted, clipped or shuffled translations."""

import random
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from termextract.alignment.words.memory import AlignedMemory, build_memory
from termextract.alignment.words.segments import tokenize_segments
from termextract.languages.pairs.base import LanguagePair
from termextract.languages.pairs.registry import get_language_pair
from termextract.progress import Run

Pairs = list[tuple[str, str]]
Answers = dict[str, set[str]]  # a term's correct translations
Damage = Literal["none", "translation absent", "word missing", "all misaligned", "30% misaligned"]

SAMPLE_SIZES = (400, 150, 150, 40, 40, 40, *[10] * 8)


class Trial(NamedTuple):
    damage: Damage  # unless none, the memory contains the terms but no translation of them
    is_complete: bool
    memory: AlignedMemory
    answers: Answers


def normalize_translation(translation: str) -> str:
    """Return `translation` without case, width, spaces, hyphens and English plural endings."""
    return re.sub(r"(es|s|e)$", "", re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", translation).lower()))


def get_languages(reverse: bool) -> LanguagePair:
    return get_language_pair("en", "zh") if reverse else get_language_pair("zh", "en")


def read_gold_set(directory: Path, reverse: bool) -> tuple[Pairs, Answers]:
    """Read pairs.tsv and glossary.tsv: Chinese, a tab and English. ` | ` separates translations."""

    def read_rows(name: str) -> list[list[str]]:
        return [line.split("\t") for line in (directory / name).read_text("utf-8").split("\n") if line]

    step = -1 if reverse else 1
    entries = [
        (source, target)[::step]
        for source, targets in read_rows("glossary.tsv")
        for target in targets.split(" | ")
    ]
    first_forms: dict[str, str] = {}
    answers: Answers = {}
    for key, (term, translation) in zip(
        get_languages(reverse).source.language.compute_term_keys([term for term, _ in entries]),
        entries,
        strict=True,
    ):
        answers.setdefault(first_forms.setdefault(key, term), set()).add(translation)
    return [(source, target)[::step] for source, target in read_rows("pairs.tsv")], answers


def build_trials(directory: Path, reverse: bool) -> list[Trial]:
    pairs, answers = read_gold_set(directory, reverse)
    generator, languages = random.Random(1), get_languages(reverse)
    trials = [
        Trial("none", True, build_memory(pairs, languages, Run()), answers),
        *_iter_damaged_trials(pairs, answers, True, languages, generator),
    ]
    for size in SAMPLE_SIZES:
        start = generator.randrange(len(pairs) - 2 * size)
        subset = generator.sample(
            pairs[start : start + 2 * size] if generator.random() < 0.5 else pairs, size
        )
        subset_answers = {
            term: expected
            for term, expected in answers.items()
            if any(_check_translations(subset, term, expected))
        }
        trials += [
            Trial("none", False, build_memory(subset, languages, Run()), subset_answers),
            *_iter_damaged_trials(subset, subset_answers, False, languages, generator),
        ]
    return [trial for trial in trials if trial.answers]


def _iter_damaged_trials(
    pairs: Pairs, answers: Answers, is_complete: bool, languages: LanguagePair, generator: random.Random
) -> Iterator[Trial]:
    # Deletion leaves no translation only if every pair uses a listed one.
    unambiguous_terms = [
        term for term, expected in answers.items() if all(_check_translations(pairs, term, expected))
    ]
    for terms in (unambiguous_terms[::2], unambiguous_terms[1::2]):
        targets = [target for _, target in pairs]
        for term in terms:
            for index in _find_pairs(pairs, term):
                for translation in sorted(answers[term], key=lambda text: (-len(text), text)):
                    targets[index] = _compile_pattern(translation).sub("", targets[index])
        yield _build_trial(
            "translation absent",
            is_complete,
            languages,
            pairs,
            targets,
            {term: answers[term] for term in terms},
        )
    yield from _clip_translations(
        pairs, {term: answers[term] for term in unambiguous_terms}, is_complete, languages
    )
    for damage, ratio in (("all misaligned", 1), ("30% misaligned", 0.3)):
        moved = generator.sample(range(len(pairs)), round(ratio * len(pairs)))
        origin = dict(zip(moved, moved[1:] + moved[:1], strict=True))
        mixed = [(source, pairs[origin.get(index, index)][1]) for index, (source, _) in enumerate(pairs)]
        lost = {
            term: expected
            for term, expected in answers.items()
            if origin.keys() >= set(_find_pairs(pairs, term))
            and not any(_check_translations(mixed, term, expected))
        }
        yield _build_trial(damage, is_complete, languages, pairs, [target for _, target in mixed], lost)


def _clip_translations(
    pairs: Pairs, answers: Answers, is_complete: bool, languages: LanguagePair
) -> Iterator[Trial]:
    """Yield two trials: one deletes the last word of half the translations, one the first of the others."""
    entries = [(term, *expected) for term, expected in answers.items() if len(expected) == 1]
    for parity in (0, 1):
        targets, clipped = [target for _, target in pairs], {}
        for term, translation in entries[parity::2]:
            side, _ = tokenize_segments([translation], languages.target, Run())
            if len(side.word_index) < 2:
                continue
            remainder = translation[side.start[1] :] if parity else translation[: side.end[-2]]
            for index in _find_pairs(pairs, term):
                targets[index] = _compile_pattern(translation).sub(remainder, targets[index])
            clipped[term] = {translation}
        yield _build_trial("word missing", is_complete, languages, pairs, targets, clipped)


def _build_trial(
    damage: Damage,
    is_complete: bool,
    languages: LanguagePair,
    pairs: Pairs,
    targets: list[str],
    answers: Answers,
) -> Trial:
    damaged = [(source, target) for (source, _), target in zip(pairs, targets, strict=True)]
    return Trial(damage, is_complete, build_memory(damaged, languages, Run()), answers)


def _find_pairs(pairs: Pairs, term: str) -> list[int]:
    head, pattern = re.split("[ -]", term.lower())[0][:4].removesuffix("s"), _compile_pattern(term)
    return [
        index
        for index, (source, _) in enumerate(pairs)
        if head in _to_lowercase(source) and pattern.search(source)
    ]


def _check_translations(pairs: Pairs, term: str, expected: set[str]) -> list[bool]:
    """Return whether each pair that contains `term` has one of the `expected` translations."""
    return [
        any(_compile_pattern(text).search(pairs[index][1]) for text in expected)
        for index in _find_pairs(pairs, term)
    ]


_to_lowercase = cache(str.lower)


@cache
def _compile_pattern(phrase: str) -> re.Pattern:
    words = "[ -]?".join(map(re.escape, re.split("[ -]", re.sub("(?<!s)s$", "", phrase))))
    return re.compile(rf"(?<![a-z]){words}(?:e?s)?(?![a-z])" if phrase.isascii() else words, re.IGNORECASE)

"""The spans that a parenthetical declares to be equivalent: 正极材料（cathode material, CM）."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import override

from termextract.languages.pairs.base import Bracket, GlossPair, GlossRules, Parenthetical
from termextract.languages.pairs.zh_en import brackets
from termextract.languages.pairs.zh_en.brackets import BracketContent, has_han
from termextract.languages.pairs.zh_en.heads import find_heads

_MAX_HAN_CONTEXT, _MAX_LATIN_CONTEXT = 20, 120  # characters before a bracket
_REMARK_CONFIDENCE = 0.3


class AbbreviationRules(GlossRules):
    """Links abbreviations to their full forms, and gives no translation."""

    def __init__(self, is_source_chinese: bool) -> None:
        self._is_source_chinese = is_source_chinese

    @override
    def find_brackets(self, text: str) -> list[Bracket]:
        return list(brackets.find_brackets(text))

    @override
    def find_pairs(
        self, parentheticals: Sequence[Parenthetical], termhood: Mapping[str, float]
    ) -> list[GlossPair]:
        """A full form in the source language precedes one in another language."""
        return sorted(
            _iter_pairs(parentheticals, termhood),
            key=lambda pair: (has_han(pair.first_text) != self._is_source_chinese, -pair.confidence),
        )

    @override
    def orient_translation(self, pair: GlossPair) -> GlossPair | None:
        return None


class ChineseEnglishGlossRules(AbbreviationRules):
    def __init__(self, is_source_chinese: bool, *, is_target_chinese: bool) -> None:
        super().__init__(is_source_chinese)
        self._is_target_chinese = is_target_chinese

    @override
    def orient_translation(self, pair: GlossPair) -> GlossPair | None:
        if not (pair.is_translation and _is_bilingual(pair)):
            return None
        if has_han(pair.second_text) == self._is_target_chinese:
            return pair
        return pair._replace(first=pair.second, second=pair.first, is_abbreviation=False)


def _iter_pairs(
    parentheticals: Sequence[Parenthetical], termhood: Mapping[str, float]
) -> Iterator[GlossPair]:
    # By (preceding text, gloss): the parentheticals whose head has no certain start
    unresolved: dict[tuple[str, str], list[tuple[Parenthetical, BracketContent]]] = {}
    for parenthetical in parentheticals:
        text, end = parenthetical.text, parenthetical.bracket.head_end
        name, abbreviation = content = brackets.parse_content(text, parenthetical.bracket)
        gloss_span = name or abbreviation
        if not gloss_span:
            continue
        gloss = parenthetical.get_text(gloss_span)
        max_context = _MAX_HAN_CONTEXT if has_han(text[end - 1]) else _MAX_LATIN_CONTEXT
        context = text[max(end - max_context, 0) : end].rpartition("\n")[2]
        if name and abbreviation and not has_han(gloss + parenthetical.get_text(abbreviation)):
            if brackets.find_full_form(parenthetical.get_text(abbreviation), gloss) is None:
                content = BracketContent(name, None)
            else:
                yield GlossPair(
                    parenthetical, name, abbreviation, 1, is_abbreviation=True, is_translation=False
                )
        if pair := _match_abbreviation(parenthetical, context, content):
            yield pair
        elif _changes_language(context, gloss):
            unresolved.setdefault((context, gloss), []).append((parenthetical, content))

    for (context, gloss), heads in zip(unresolved, find_heads(list(unresolved), termhood), strict=True):
        for parenthetical, (name, abbreviation) in unresolved[context, gloss]:
            end = parenthetical.bracket.head_end
            for head in heads:
                span = (end - len(context) + head.start, end)
                confidence = head.confidence * _get_remark_factor(gloss)
                if name:
                    yield GlossPair(
                        parenthetical, span, name, confidence, is_abbreviation=False, is_translation=True
                    )
                if abbreviation and (has_han(context) or not has_han(parenthetical.get_text(abbreviation))):
                    yield GlossPair(
                        parenthetical,
                        span,
                        abbreviation,
                        confidence,
                        is_abbreviation=True,
                        is_translation=not name,
                    )


def _changes_language(context: str, gloss: str) -> bool:
    """Return whether `gloss` is in another language than the end of `context`.

    A Chinese term may end in letters that its gloss repeats: 参数化ReLU（parameterized ReLU）.
    """
    if has_han(gloss):
        return not has_han(context[-2:])
    repeats_last_word = brackets.get_last_word(context) in gloss.split()[1:]
    return has_han(context[-2:]) or (has_han(context[-12:]) and repeats_last_word)


def _get_remark_factor(gloss: str) -> float:
    return _REMARK_CONFIDENCE if brackets.is_remark(gloss) else 1


def _match_abbreviation(
    parenthetical: Parenthetical, context: str, content: BracketContent
) -> GlossPair | None:
    """Return the pair if `context` ends in an acronym, or in words that the bracket abbreviates."""
    (name, abbreviation), end = content, parenthetical.bracket.head_end
    if name and not abbreviation and brackets.is_acronym(acronym := brackets.get_last_word(context)):
        full_form = parenthetical.get_text(name)
        confidence = brackets.score_full_form(acronym, full_form) * _get_remark_factor(full_form)
        span = (end - len(acronym), end)
        return GlossPair(
            parenthetical, name, span, confidence, is_abbreviation=True, is_translation=has_han(full_form)
        )
    if abbreviation and not name:
        start = brackets.find_full_form(parenthetical.get_text(abbreviation), context)
        if start is not None:
            span = (end - len(context) + start, end)
            return GlossPair(parenthetical, span, abbreviation, 1, is_abbreviation=True, is_translation=False)
    return None


def _is_bilingual(pair: GlossPair) -> bool:
    """Return whether one side is Chinese and the other has words, unlike the code in 出口C1（东南）."""
    latin, han = sorted((pair.first_text, pair.second_text), key=has_han)
    has_words = brackets.is_acronym(latin) or bool(re.search(r"[^\W\d]{3}", latin))
    return has_han(han) and not has_han(latin) and has_words

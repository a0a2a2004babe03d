"""The wordings with which Simplified and Traditional Chinese texts define a term."""

import re
from collections.abc import Iterator
from functools import cache
from typing import override

from termextract.languages.definition_patterns import (
    DefinitionFinder,
    Span,
    find_glossary_entries,
    find_quoted_spans,
    get_line_start,
)

_NUMERAL = "[一二三四五六七八九十百千零〇]+"
_NUMBER = rf"(?:[(（]\w{{1,4}}[)）]|{_NUMERAL}[、.．]|\d[\d.．]*[、)）]?(?![a-zA-Z])|[-•·①-⑳])"
_LABEL = rf"(?:第 ?(?:{_NUMERAL}|[\d-]+) ?[条條](?:之{_NUMERAL})?|{_NUMBER})?\s*"
_GLOSS = r"\s*(?:[(（][^()（）\n]*[)）])?"
# Every cue ends in one of a few characters, which lets a search skip the rest of the text quickly.
_CUE = re.compile(
    r"[指称稱谓謂义義释釋语語“「](?:"
    r"(?<=[(（][“「])(?P<quoted>)(?=[^()（）\n]{1,40}[”」][)）])|"
    r"(?<=[是系係即泛特专專意均乃，,：:”」）)\s]指)(?P<means>)"
    r"|(?<=所[称稱谓謂])(?P<subject>)"
    r"|(?<=者，[谓謂])(?P<classical>)"
    r"|(?<=[下简簡统統合并併，][称稱])(?P<alias>)"
    r"|(?:(?<=[定含涵释釋][义義])|(?<=[解注註][释釋])|(?<=[术術用][语語]))(?P<heading>))"
)
_CONTRACT_WORD = "本(?:合同|合[约約]|[协協][议議]|[条條]款|政策|公告|公司)|[甲乙]方"
_OTHER_WORD = "[导導定出挥揮令示数數标標引南责責控派使向纹紋望着著点點甲头頭针針尖了]"  # 指导 is no cue
_SCOPE = (
    r".*(?:所[称稱说說指谓謂述讲講]"
    r"|(?:本|前|上)\w{1,8}?(?:[规規]定|[中里裡])(?=的)|[这這][里裡](?=的))(?:的|之)?"
)
_NOT_A_TERM = r".*(?:[，,。；;：:？！“”「」□]|是指|[(（][^)）]*$)|[^(（]*[)）]|[这這那它]"
_PROSE_SUBJECT = (  # what else may precede 是指 where no label or scope marks a definition
    r"[该該即亦也或而但并並则則就又还還都若如不应應]$|[他她我你此]|其[中他实實]?$|[一另][个個种種是般]|[前后後][者款]$"
    r"|(?:主要|通常|一般|可能|[有同][时時]|[狭狹广廣][义義]|具[体體])上?$|[在从從当當如若由对對].{4}"
    r"|.*(?:的|不是|可以|就是|名[称稱字]|(?:[了上时時就.]|无非|[一二三]是|意思|[来來][说說講讲])$)"
)
_ADVERB = (
    r"(?:一[词詞])?[，,：:\s]*(?:主要|一般|通常|无非|[就则則也都多](?=[是系係]))?[是系係即泛特专專意均乃]?$"
)
_ASIDE = r"[，,]?[又也亦或俗简簡](?:可|有人|被)?(?:[称稱]|名|叫).*|在.{2,}[中上里裡]$|，英[文语語].*"
_SUBJECT = (
    rf"(?:的|之)?([^，,。；：:\n(（]{{1,40}}?){_GLOSS}"
    rf"(?:者，[谓謂]|[，,：:]|(?:就?是|[系係])?指(?!{_OTHER_WORD})|包[括含]|(?:就|无非)?是(?!否)|[系係]指|，?[为為](?=在))"
)
_ENTRY = (
    rf"{_LABEL}[“「]?([^，,。；：:\n“”「」(（]{{1,24}}?)[”」]?{_GLOSS}"
    r"(?:[：:]|，(?=[是系係]?指|包[括含]|即|[为為]))"
)
_STANDARD_ENTRY = (
    r"(?:\d+(?:\.\d+)+\s+)([^\W\d][^，。；：\s]{0,19})(?: +[A-Za-z(（][^\n一-鿿]*)?\n(?!\d+\.\d)"
)
_HEADING = (
    rf"{_LABEL}(?:第{_NUMERAL}[章节節]\s*)?(?:(?:[术術][语語]|名[词詞]|用[语語词詞])[和与與及]?)?"
    r"(?:定[义義]|[释釋][义義]|解[释釋]|[术術][语語]表?)(?:[和与與及]解[释釋])?[：:]?$"
    r"|.*(?:用[语語词詞辞辭]|[术術名][语語词詞]|[词詞][语語]|下列).{0,12}(?:[定含涵][义義]|解[释釋]).{0,6}[：:。]$"
)


class ChineseDefinitionFinder(DefinitionFinder):
    sentence_end = r"[。！？][”」]?"
    list_item = _NUMBER

    @override
    def find_terms(self, text: str) -> Iterator[Span]:
        heading_ends = []
        is_contract = cache(lambda: re.search(_CONTRACT_WORD, text))  # in prose, （“X”） is a gloss
        for cue in _CUE.finditer(text):
            match cue.lastgroup:
                case "means" | "classical":
                    yield from _find_before_verb(text, cue.start())
                case "subject":
                    yield from _find_after_scope(text, cue.end())
                case "quoted" if is_contract():
                    yield from find_quoted_spans(text, cue.start(), cue.end() + 42)[:1]
                case "alias":
                    yield from _find_aliases(text, cue.end())
                case "heading":
                    start, end = (
                        get_line_start(text, cue.start(), 120),
                        text.find("\n", cue.end(), cue.end() + 20),
                    )
                    if (
                        end > 0
                        and (end - start < 24 or text[end - 1] in "：:" or "下列" in text[start:end])
                        and re.compile(_HEADING).match(text[start:end])
                    ):
                        heading_ends.append(end)
        yield from find_glossary_entries(text, heading_ends, _STANDARD_ENTRY, r"(?!\d+\s)")
        for span in find_glossary_entries(text, heading_ends, _ENTRY, r"[(（]?\d|[(（]"):
            if not re.match(r"注|註|示例|[来來]源", text[span[0] : span[1]]):
                yield from _select_terms(text, *span)

    @override
    def is_gloss(self, rest: str) -> bool:
        return rest.isascii()


def _select_terms(text: str, start: int, end: int) -> list[Span]:
    """Return the quoted terms of a subject, or the whole subject if it can be a term."""
    if text[start : start + 1] in '“「"『' or text[end - 1 : end] in '”」"』':
        return find_quoted_spans(text, start, end)
    subject = text[start:end]
    if not 0 < len(subject) <= (40 if subject.isascii() else 22) or re.compile(_NOT_A_TERM).match(subject):
        return []
    return [(start, end)]


def _find_before_verb(text: str, verb: int) -> list[Span]:
    """Find the X of `X，是指…`, `X：指…` and `称X者，谓…`."""
    is_bare = text[verb - 1] not in "是系係"
    if re.match(_OTHER_WORD, text[verb + 1 : verb + 2]) and (is_bare or text[verb - 2] not in "，,”"):
        return []
    end = len(re.sub(_ADVERB, "", text[max(verb - 12, 0) : verb])) + max(verb - 12, 0)
    end -= text[verb] != "指"  # the 者 of 者，谓
    start = get_line_start(text, end, 150)
    start += max(text[start:end].rfind(mark) for mark in "。；;！？") + 1
    end = start + len(re.sub(rf"(?<=\S){_GLOSS}$", "", text[start:end]))
    prefix = re.match(rf"\s*{_LABEL}(?P<scope>{_SCOPE}|[称稱](?=.*$)(?![量重号號]))?", text[start:end])
    subject_start = start + (prefix.end() if prefix else 0)
    is_marked = (
        bool(text[start:subject_start].strip()) or text[end - 1 : end] in "”」" or text[end:verb].isspace()
    )
    if aside := re.compile(_ASIDE).search(text, subject_start + 2, end):
        end = aside.start()
    if not is_bare or text[end - 1 : end] in "”」":  # an adverbial may come first
        subject_start += max(text[subject_start:end].rfind(mark) for mark in "，,：:") + 1
    if conjunction := re.compile(r"\s*(?:其中|而|但是?|另外)?").match(text, subject_start, end):
        subject_start = conjunction.end()
    # In prose, 指 may be "to point", and a subject with 的 is a description.
    is_noun_phrase = not is_bare or re.compile(r"[^。；：“「\n]*的").match(text, verb, verb + 150)
    if not is_marked and (not is_noun_phrase or re.compile(_PROSE_SUBJECT).match(text, subject_start, end)):
        return []
    terms = _select_terms(text, subject_start, end)
    if len(terms) == 1 and text[end:verb].isspace():  # a row of a table of short names
        return [match.span() for match in re.compile("[^、/]+").finditer(text, *terms[0])]
    return terms


def _find_after_scope(text: str, start: int) -> list[Span]:
    """Find the X of `本法所称X，包括…` and `所谓X，就是…`."""
    match = re.compile(_SUBJECT).match(text, start)
    if not match:
        return []
    if text[start - 1] in "谓謂":
        is_definition = re.compile(r"[，,]?(?:就?是|即|[系係]?指)").match(text, match.end(1))
    else:
        is_definition = re.search(r"[本前此这這][^，。；]{0,12}所.$", text[max(start - 16, 0) : start])
    return _select_terms(text, *match.span(1)) if is_definition else []


def _find_aliases(text: str, start: int) -> list[Span]:
    """Find the X of `（以下简称X）` and `…，统称为X。`."""
    before = text[max(start - 40, 0) : start]
    match = re.compile(
        r"(?:[为為作之]{0,2})[：: ]?([^()（）。；;\n]{1,60}?(?:[(（]\w+[)）]\w*[”」]?)?)"
        r"(?=[)）。；;\n]|[，,](?![“「])|$)"
    ).match(text, start)
    is_parenthesized = re.search(r"[(（][^)）]*$", before)
    if (
        not match
        or (before[-2] == "，" and text[start] not in "为為之")
        or (before[-2] in "下合并併" and not is_parenthesized and not re.search("以下.$|合.$", before))
    ):
        return []
    if quoted := find_quoted_spans(text, *match.span(1)):
        return quoted
    if not is_parenthesized and (len(match[1]) > 12 or re.compile(_PROSE_SUBJECT).match(match[1])):
        return []
    parts = re.compile(r"(?!者)[^、或《》]+").finditer(text, *match.span(1))
    return [span for part in parts for span in _select_terms(text, *part.span())]

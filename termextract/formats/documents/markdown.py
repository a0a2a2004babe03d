"""Markdown, read by rendering it to HTML."""

import re
from collections import defaultdict
from collections.abc import Iterator
from html import unescape

import pyromark
from pyromark import Options

from termextract.formats.documents import html
from termextract.formats.placeholders import is_literal_tag
from termextract.formats.source import Passage, SourceFile, batch_paragraphs, check_length

# The parser's front matter, math and heading attribute extensions also match prose, so they are off.
_EXTENSIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_GFM
)
_FRONT_MATTER = re.compile(
    r"\A\s*(?:---[ \t]*\n(?:#.*\n)*+(?=[\w\"'-][^\n:]{0,40}:\s)"
    r"(?>(?:[ \t#\]}].*|- .*|[^\n:]{1,40}:(?:[ \t].*)?|)\n)+?(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\n(?=[\s\[]*[\w.\"-]+ *[=\]])(?:.*\n)+?\+\+\+)[ \t]*\n"
)
# Extensions of documentation sites: indented admonitions, fenced admonitions and template tags.
_ADMONITION = re.compile(
    r'^( *)(?:!!!|\?\?\?\+?|===) (?:[A-Za-z -]*"(.*)"|[A-Za-z-]+(?: inline(?: end)?)?|(?:[a-z-]+ )?(.*)) *\n'
    r"((?:(?:\1(?: {4}|\t).*| *)\n)*)",
    re.M,
)
_ADMONITION_FENCE = re.compile(r"^ *:::+ *[\w-]*", re.M | re.ASCII)
_TEMPLATE = re.compile(r"\{\{[<%][^{}]*[>%]\}\}|\{%[^{}]*%\}")
_HEADING_ATTRIBUTES = re.compile(r"\{:? ?(?:[#.][\w:-]+ ?|[\w-]+=[^\s{}]+ ?)++\}[ \t]*$", re.M)

# Noncharacters that pass through the parser, and the HTML that replaces them afterwards.
_LESS_THAN, _FORMULA, _BRACKET = "\ufdd4", "\ufdd5", "\ufdd6"
_SENTINELS = {_LESS_THAN: "&lt;", _FORMULA: "<math></math>", _BRACKET: "["}

_CODE = (
    r"^[ \t>]*+(?P<fence>`{3,}+(?!.*`)|~{3,}+).*\n(?:.*\n)*?(?:[ \t>]*(?P=fence)|\Z)"
    r"|(?P<ticks>`++)(?:[^`\n]++|(?!(?P=ticks)(?!`))`++)*+(?P=ticks)|\\[$<`\\]"
)
# TeX has no Chinese and no two consecutive words outside \text{}.
_TEX = (
    r"(?:\\(?:text|math|op)\w*\{[^{}]*\}|\\[A-Za-z]+|\\.|(?!\b[A-Za-z]{3,} [A-Za-z]{3})[^$\n\u2e80-\uffef])++"
)
_MATH = re.compile(
    rf"{_CODE}|(?P<formula>^[ \t>]*\$\$(?:[^$\n]|\n(?![ \t]*\n))++\$\$(?![\w$])|\$\$(?!\s*[,$]){_TEX}\$\$"
    rf"|\$(?<![A-Za-z0-9]\$)(?!\s){_TEX}(?<![\s(])\$(?![0-9{{])(?![A-Z]{{2}}))",
    re.M,
)
_TAG = re.compile(
    rf"{_CODE}|<!--(?:(?!<!--)[\s\S])*?-->|(?P<declaration><(?:!--|\?|!\[CDATA\[)(?![^<\n]*[?\]]>))"
    r"|(?P<tag></?(?P<name>[A-Za-z][A-Za-z0-9-]*)(?:\s[^<>]*|/)?>|<(?P<truncated>(?i:script|style|pre|textarea))\s)"
    r"|(?P<blank>\n(?=[ \t]*\n))",
    re.M,
)
_FALSE_LINK_DEFINITION = re.compile(r"^( {0,3})\[(?=[^\]^\n]+\]:[ \t]*[\u3400-\u9fff][^\n/.#]*$)", re.M)
_CODE_SYNTAX = re.compile(r"^\s*(?:#|//|/\*|--|[$>] )|[={}]|;$|\w\(['\"]|</", re.M)


def read_passages(source: SourceFile) -> Iterator[Passage]:
    check_length(source.size // 4, source.name)
    text = _FRONT_MATTER.sub("", re.sub(r"\r\n?", "\n", source.read_text()) + "\n")
    text = _TEMPLATE.sub(" ", _ADMONITION_FENCE.sub("\n", _unindent_admonitions(text)))
    text = _FALSE_LINK_DEFINITION.sub(rf"\1{_BRACKET}", _HEADING_ATTRIBUTES.sub("", text))
    if "$" in text:
        text = _MATH.sub(lambda match: _FORMULA if match["formula"] else match[0], text)
    if "<" in text:
        text = _escape_literal_tags(text)
    page = _restore_indented_prose(pyromark.html(text, options=_EXTENSIONS), text)
    # CommonMark leaves the stars of **粗体：**文字 in the text.
    page = re.sub(r"<code>[^<]*|\*\*([^*]+)\*\*", lambda match: match[1] or match[0], page)
    for sentinel, markup in _SENTINELS.items():
        page = page.replace(sentinel, markup)
    title, paragraphs = html.parse_page(page, source, keep_lists=True)
    return batch_paragraphs([title, *paragraphs])


def _unindent_admonitions(text: str) -> str:
    """Unindent the body of each admonition, which CommonMark would parse as code."""

    def replace_admonition(admonition: re.Match[str]) -> str:
        body = re.sub(r"(?m)^(?: {4}|\t)", "", admonition[4])
        return f"\n{admonition[1]}{admonition[2] or admonition[3] or ''}\n\n{_unindent_admonitions(body)}\n"

    return _ADMONITION.sub(replace_admonition, text)


def _escape_literal_tags(text: str) -> str:
    """Escape each start tag that prose only mentions, such as <title> or <Enter>, and unclosed comments."""
    offsets = []
    unclosed: defaultdict[str, list[re.Match[str]]] = defaultdict(list)
    paragraph_start = 0
    for token in _TAG.finditer(text):
        name = (token["name"] or "").lower()
        if token["blank"]:
            paragraph_start = token.end()
        elif token["declaration"] or token["truncated"]:
            offsets.append(token.start())
        elif name and not token[0].startswith("</"):
            unclosed[name].append(token)
        elif name and unclosed[name]:
            start = unclosed[name][-1].start()
            is_block = text[max(start - 80, 0) : start].rstrip(" \t")[-1:] in ("", "\n", ">")
            if is_block or start >= paragraph_start:
                unclosed[name].pop()
    for name, tags in unclosed.items():
        offsets += (
            tag.start()
            for tag in tags
            if name in html.CONTENT_HIDING_TAGS or is_literal_tag(tag[0], tag["name"])
        )
    offsets.sort()
    return _LESS_THAN.join(
        text[start + 1 : end] for start, end in zip([-1, *offsets], [*offsets, len(text)], strict=True)
    )


def _restore_indented_prose(page: str, text: str) -> str:
    """Render the prose paragraphs of indented code blocks in `page`. `text` is its Markdown source."""
    indented_lines = {line.strip() for line in re.findall(r"(?m)^>?(?: {4}| *\t).*", text)}

    def render_prose(block: re.Match[str]) -> str:
        code = unescape(block[1])
        if code.partition("\n")[0].strip() not in indented_lines:  # a fenced block
            return block[0]
        paragraphs = filter(_is_prose, re.sub(r"(?m)^[ \t]+", "", code).split("\n\n"))
        return "<hr>" + pyromark.html("\n\n".join(paragraphs), options=_EXTENSIONS)

    return re.sub(r"<pre><code>([^<]*)</code></pre>", render_prose, page) if indented_lines else page


def _is_prose(paragraph: str) -> bool:
    if re.match(r"[\W\d]*[\u3400-\u9fff]", paragraph) and paragraph[0] not in "#/" and "。" in paragraph:
        return True
    if _CODE_SYNTAX.search(paragraph):
        return False
    han_count = len(re.findall("[\u3400-\u9fff]", paragraph))
    if han_count and (han_count >= len(paragraph.split()) * 2 or re.search("[，。！？；：]", paragraph)):
        return True
    return bool(re.fullmatch(r"[A-Z][a-z]*(?:,?\s[\w'’-]+){3}[\s\S]*[.!?]\s*", paragraph))

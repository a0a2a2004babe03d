"""The markup and variables that software strings and subtitles carry inside their text."""

import html
import re
from functools import lru_cache

from termextract.languages.scripts import Script, get_layout_rules

_FLAGS = r"[-+#0',]*(?:\d+|\*(?:\d+\$)?)?(?:\.(?:\d+|\*(?:\d+\$)?))?"
_CONVERSION = r"(?:(?:hh|ll|I64|I32|[hlLqjzt])?[diouxXeEfFgGaAcsp]|[SCbnrqv@]|<PRI\w+>)"
_VARIABLE = re.compile(
    r"%%"
    rf"|%(?:\([\w. -]+\)|\d+\$|<(?!PRI)\w+>|\[\d+\]){_FLAGS}(?:[tT][A-Za-z]|{_CONVERSION})"  # %1$s %(name)d
    r"|%#@\w+@|%\d+![\w.*#-]+!|%[A-Za-z_]{2}\w+%(?!\w)|\$[A-Z][A-Z_\d]+\$"  # %#@key@ %1!s! %PATH% $NAME$
    rf"|%(?<!\d%)(?![A-F][\dA-F]|[wv]/[wv]){_FLAGS}(?:{_CONVERSION}|[A-Za-z])(?![A-Za-z])"  # %-5.2lf %Y
    rf"|%{_FLAGS}(?:ll?|z)?[sdifuxXcr@](?![A-Za-z])"  # after a digit, as in %1%s
    rf"|%(?<!\d%)(?P<ambiguous>{_FLAGS}(?:ll?|z)?[sdiuf@])(?=(?P<suffix>[A-Za-z]+))"  # %dpx, but not %solids
    r"|%(?<!\d%)L?\d\d?\b"  # %1
    r"|\{%[^{}]*%\}|\{\{[^{}\n]*\}\}"  # {% if a %} {{ name | upper }}
    r"|\{ ?\w+ ?, ?(?:-?\d+|number|date|time|spellout|ordinal|duration)\b[^{}]*\}"  # {0,-8} {n, number}
    r"|\{\d+:[^{}]*\}|[$%#]?\{ ?-?[\w.$\[\]]*(?:[:!][^{}\s]{1,12})? ?\}",  # {0:d MMM} {name:>3} ${name}
    re.ASCII,
)
_ICU_ARGUMENT = r"\{\s*\w+\s*,\s*(?P<kind>plural|selectordinal|select|choice)\s*,"
_TAG = re.compile(
    r"</?([A-Za-z][\w:.-]*|\d+)"
    r"""(?:(?=[^<>=]*=)(?:\s+[\w:-]+(?:=(?:"[^"<]*"|'[^'<]*'|[^\s<>"']+))?)+)?\s*/?>""",
    re.ASCII,
)
_INVISIBLE_CONTENT = re.compile(r"<!--(?:(?!<!--).)*?-->|<(script|style)\b(?:(?!<\1).)*?</\1>", re.S | re.I)
_PAIRED_MARK = re.compile(r"\{(?:\d+|[biu_^]+)>|<(?:\d+|[biu_^]+)\}")  # Phrase writes {b>bold<b}
_ENTITY = re.compile(r"&#?\w{1,8};")
BREAKING_TAGS = frozenset(
    {"br", "p", "div", "li", "ul", "ol", "td", "th", "tr", "hr", *(f"h{n}" for n in "123456")}
)
_FORMATTING_TAGS = frozenset(
    {"a", "b", "i", "u", "s", "em", "strong", "span", "font", "sub", "sup", "tt", "wbr", "html", "qt"}
)


def remove_placeholders(text: str) -> str:
    """Remove markup from `text`. A variable becomes a tab, so that no term spans it."""
    if "<" in text:
        text = _remove_tags(_INVISIBLE_CONTENT.sub("\t", _PAIRED_MARK.sub("", text)))
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if "{" in text and re.search(_ICU_ARGUMENT, text):
        text = _flatten_icu_message(text)
    return _VARIABLE.sub(_replace_variable, text) if "%" in text or "{" in text or "$" in text else text


def is_literal_tag(tag: str, name: str) -> bool:
    """Return whether `tag`, which has no end tag, is text such as <Enter> or List<String>."""
    if "=" in tag or tag.startswith("</") or tag.endswith("/>"):
        return False
    return name not in _FORMATTING_TAGS and name.lower() not in BREAKING_TAGS


def _remove_tags(text: str) -> str:
    closed_names = set(re.findall(r"</([\w:.-]+)", text.lower()))

    def replace_tag(tag: re.Match[str]) -> str:
        name = tag[1].lower()
        if name not in closed_names and is_literal_tag(tag[0], tag[1]):
            return tag[0]
        return "\t" if name in BREAKING_TAGS else ""

    return _TAG.sub(replace_tag, text)


def _replace_variable(variable: re.Match[str]) -> str:
    if variable[0] == "%%":
        return "%"
    conversion = variable["ambiguous"]
    return variable[0] if conversion and _is_word_start(conversion, variable["suffix"]) else "\t"


@lru_cache(1024)
def _is_word_start(conversion: str, suffix: str) -> bool:
    """Return whether `conversion + suffix` is more frequent than `suffix`: solids, but not sseparator."""
    if not (conversion.isalpha() and suffix.islower()):
        return False
    frequencies = get_layout_rules(Script.LATIN).get_word_frequencies([conversion + suffix, suffix])
    return frequencies[conversion + suffix] > frequencies[suffix]


def _flatten_icu_message(message: str) -> str:
    """Keep the branches of plural, select and choice arguments, separated by tabs."""
    pieces = []
    scopes = ["text"]  # an argument's kind, "branch" or "variable" for each open brace
    for token in re.finditer(rf"{_ICU_ARGUMENT}|[{{}}]|[^{{}}]+", message):
        text, scope = token[0], scopes[-1]
        has_selectors = scope in ("plural", "selectordinal", "select")
        if text[0] == "{":
            scopes.append(token["kind"] or ("branch" if has_selectors else "variable"))
            pieces.append(text if scopes[-1] == "variable" else "\t")
        elif text == "}" and scopes[1:]:
            pieces.append(text if scopes.pop() == "variable" else "\t")
        elif scope == "choice":
            pieces.append(re.sub(r"(?:^|\|)\s*-?[\d.∞]+[#<≤]", "\t", text))
        elif not has_selectors:
            pieces.append(text.replace("#", "\t") if scope == "branch" else text)
    return re.sub("\t+", "\t", "".join(pieces))

"""Short forms that a text defines in brackets after a term."""

import re

_BRACKET = re.compile(r"[”’\"」』》]?\s?[(（]([^()（）]{2,80})[)）]")
_QUOTED = re.compile(r"[“\"「『«„‘]\s?([^“”\"「」『』«»„‘’]{1,40}?)\s?[”\"」』»“’]")
_CUE = re.compile(
    r"(?i)^(?:以下|下)?(?:[简簡][称稱]|略称|缩写|縮寫|[称稱])[为為]?[:：]?"
    r"|^(?:hereinafter|abbreviated|or)(?: as)? | for short$"
)


def list_short_forms(text: str, start: int, end: int) -> list[str]:
    """Return the abbreviations and short names in the brackets after the term `text[start:end]`."""
    if not (bracket := _BRACKET.match(text, end)):
        return []
    term, forms = text[start:end], []
    for part in re.split(r"[,，;；]", bracket[1]):
        form, cue_count = _CUE.subn("", part.strip())
        if quoted := _QUOTED.search(form):
            if quoted.end() == len(form) and (
                cue_count or quoted.start() == 0 or re.match("(?i)the |herein", part.strip())
            ):
                forms.append(quoted[1])
        elif (cue_count and not part.strip().startswith("or ")) or _is_abbreviation(form, term):
            forms.append(form.strip())
    return forms


def _is_abbreviation(form: str, term: str) -> bool:
    """Return whether `form` is an acronym, or has some of the characters of an unspaced `term` in order."""
    if re.fullmatch(r"[\w&.-]{2,12}", form) and sum(map(str.isupper, form)) >= 2:
        return True
    characters = iter(term)
    is_unspaced = not form.isascii() and " " not in term
    return is_unspaced and 1 < len(form) < len(term) and all(character in characters for character in form)

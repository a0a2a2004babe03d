"""Terms whose extent the text itself marks, so that the rules on a candidate's edges do not apply."""

import re
from collections import Counter

_TITLE_TERMHOOD, _RECURRING_TERMHOOD = 0.6, 0.5
_TITLE_PATTERN = r"《([^《》\n\t]{2,60})》"
_QUOTED_PATTERNS = (r"“(\w[\w·]{1,9}\+?)”(?=[^\x00-\x7f])(?=\w)", r"「(\w[\w·]{1,9}\+?)」(?=\w)")
# The name of an offense may enumerate its acts: 生产、销售伪劣产品罪
_OFFENSE_PATTERN = r"(?:犯|构成|構成|涉嫌|【)((?:(?!.?罪)\w\w、){1,4}\w{2,14}?(?<!犯)罪)"


def find_marked_terms(text: str) -> dict[str, float]:
    """Return titles, names of offenses and repeatedly quoted words, each with its minimum termhood."""
    quoted = Counter(term for pattern in _QUOTED_PATTERNS for term in re.findall(pattern, text))
    terms = [term for term in quoted if quoted[term] > 1 or term.endswith("+")]
    if "罪" in text:
        terms += re.findall(_OFFENSE_PATTERN, text)
    titles = (title.strip() for title in re.findall(_TITLE_PATTERN, text))
    return dict.fromkeys(terms, _RECURRING_TERMHOOD) | dict.fromkeys(titles, _TITLE_TERMHOOD)

"""Build the table of British spellings and their American keys, from wordfreq's English words."""

import re

from wordfreq import get_frequency_dict

from termextract.languages.en.word_keys import singularize
from termextract.resources import RESOURCE_DIRECTORY

RULES = (
    (r"(?<=\w{3})is(?=(?:e|ed|er|ing|ation|ational|able)$)", "iz"),
    (r"(?<=\wl)ys(?=(?:e|ed|er|ing)$)", "yz"),
    (
        r"(?<=\w\w)(?<!cont)(?<!det)(?<!dev)our(?=(?:|ed|er|ing|al|ally|able|ably|ite|ful|less|hood|ist|y|ant)$)",
        "or",
    ),
    (
        r"(fib|cent|met|lit|theat|calib|lust|sab|spect|mit|tit|louv|meag|somb)re(?=$|glass|board|line|piece)",
        r"\1er",
    ),
    (r"centred", "centered"),
    (r"manoeuvr(?:e$|(?=ing|ed|ab))", "maneuver"),
    (r"(?<=log)ue$", ""),
    (r"(?<=\w\w[aeu])ll(?=(?:ed|er|ing|or)$)", "l"),
    (r"(def|off|lic|pret)ence", r"\1ense"),
    (r"(h|an|p|leuk|isch|g[y]n|f|c|arch|pal|glyc|[st]|ur|ox|l)ae(?=m|sth|d|c|s[ai]|o)", r"\1e"),
    (r"(^|f|rrh|pn|c|hom)oe(?=s[ot]|dem|t[aiu]|a|li|o)", r"\1e"),
    (r"sulph", "sulf"),
    (r"aluminium", "aluminum"),
    (r"^mould", "mold"),
    (r"^tyre$", "tire"),
    (r"^grey", "gray"),
    (r"programme$", "program"),
    (r"^plough", "plow"),
    (r"^ageing", "aging"),
    (r"^artefact", "artifact"),
    (r"^(judg|acknowledg)ement", r"\1ment"),
    (r"^(enro|instal?|fulfi)l(?=ment|$)(?<!install)", r"\1ll"),
    (r"^jewellery", "jewelry"),
    (r"^aeroplane", "airplane"),
    (r"^aerofoil", "airfoil"),
    (r"^kerb$", "curb"),
)
DISTINCT_WORDS = frozenset(
    {"amour", "autour", "floury", "prologue", "scheller", "spalling", "staller", "tambour"}
)
MIN_FREQUENCY_RATIO = 0.1  # of the American spelling to the British; below it, the former is a misspelling
MIN_FREQUENCY = 2e-8


def main() -> None:
    frequencies = get_frequency_dict("en")
    rules = [(re.compile(pattern), replacement) for pattern, replacement in RULES]
    pairs = []
    for word, frequency in sorted(frequencies.items()):
        if frequency < MIN_FREQUENCY or word in DISTINCT_WORDS or not (word.isalpha() and word.isascii()):
            continue
        american = word
        for pattern, replacement in rules:
            american = pattern.sub(replacement, american)
        is_attested = frequencies.get(american, 0) >= MIN_FREQUENCY_RATIO * frequency
        if american != word and is_attested and singularize(word) == word:
            pairs.append(f"{word} {singularize(american)}\n")
    header = "# Built by tools/build_spellings.py: a British spelling, and its key.\n"
    (RESOURCE_DIRECTORY / "languages/en/spellings.txt").write_text(header + "".join(pairs), "utf-8")


if __name__ == "__main__":
    main()

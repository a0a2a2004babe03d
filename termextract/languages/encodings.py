"""The legacy encodings of each language, including languages that have no package."""

# Always candidates: one side of a glossary is in one of them.
COMMON_LEGACY_ENCODINGS = ("gb18030", "big5hkscs", "cp1252")
DEFAULT_LEGACY_ENCODING = "gb18030"  # taken when detection is inconclusive

LEGACY_ENCODINGS = {  # by primary subtag
    "zh": ("gb18030", "big5hkscs"),
    "ja": ("cp932", "euc_jis_2004"),
    "ko": ("cp949",),
    **dict.fromkeys(("en", "fr", "de", "es", "it", "pt", "nl", "da", "sv", "no", "nb", "fi"), ("cp1252",)),
    **dict.fromkeys(("ru", "uk", "be", "bg"), ("cp1251", "koi8-r")),
    **dict.fromkeys(("pl", "cs", "sk", "hu", "sl", "hr", "ro"), ("cp1250",)),
}

"""The English names of languages and regions, by subtag, from which translation tools build their labels."""


def _parse_names(text: str) -> dict[str, str]:
    return dict(entry.strip().split(" ", 1) for entry in text.split(","))


LANGUAGE_NAMES = _parse_names(
    """ar Arabic, bg Bulgarian, bn Bengali, ca Catalan, cs Czech, da Danish, de German, el Greek, en English,
    es Spanish, et Estonian, fa Persian, fi Finnish, fil Filipino, fr French, he Hebrew, hi Hindi,
    hr Croatian, hu Hungarian, id Indonesian, is Icelandic, it Italian, ja Japanese, ko Korean, lt Lithuanian,
    lv Latvian, mk Macedonian, ms Malay, nb Norwegian, nl Dutch, pl Polish, pt Portuguese, ro Romanian,
    ru Russian, sk Slovak, sl Slovenian, sr Serbian, sv Swedish, ta Tamil, th Thai, tr Turkish,
    uk Ukrainian, ur Urdu, vi Vietnamese, zh Chinese"""
)
REGION_NAMES = _parse_names(
    """AR Argentina, AT Austria, AU Australia, BE Belgium, BR Brazil, CA Canada, CH Switzerland, DE Germany,
    ES Spain, FR France, GB United Kingdom, IT Italy, JP Japan, KR Korea, MX Mexico, NL Netherlands,
    PT Portugal, RU Russia, US United States"""
)
COMMON_REGIONAL_TAGS = (
    *("de-AT", "de-CH", "de-DE", "en-AU", "en-CA", "en-GB", "en-US", "es-AR", "es-ES", "es-MX", "es-US"),
    *("fr-BE", "fr-CA", "fr-CH", "fr-FR", "it-CH", "it-IT", "ja-JP", "ko-KR", "nl-BE", "nl-NL", "pt-BR"),
    *("pt-PT", "ru-RU"),
)

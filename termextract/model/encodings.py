"""Names of text encodings."""

import codecs

from termextract.errors import UserError

# The codecs that detection chooses from, with their display names. Each is a valid `--encoding` too.
ENCODING_NAMES = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16LE",
    "utf-16-be": "UTF-16BE",
    "gb18030": "GB18030",
    "big5hkscs": "Big5",
    "cp932": "Shift-JIS",
    "euc_jis_2004": "EUC-JP",
    "cp949": "EUC-KR",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "koi8-r": "KOI8-R",
}

# A file that is labelled with a subset often holds characters of its superset.
_SUPERSETS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "big5hkscs",
    "cp950": "big5hkscs",
    "shift_jis": "cp932",
    "euc_jp": "euc_jis_2004",
    "euc_kr": "cp949",
    "iso8859-1": "cp1252",
    "utf-8-sig": "utf-8",
}


def find_codec(label: str) -> str | None:
    """Return the codec that decodes text labelled `label`, or None if `label` names no text encoding."""
    label = label.strip().lower().removeprefix("x-").replace("windows-", "cp")
    try:
        "".encode(label)  # unlike `lookup`, rejects codecs such as hex and zlib
    except LookupError, ValueError:
        return None
    name = codecs.lookup(label).name
    return _SUPERSETS.get(name, name)


def require_codec(label: str) -> str:
    if codec := find_codec(label):
        return codec
    raise UserError(
        "{encoding} is not the name of an encoding, such as UTF-8, GBK, Big5 or Windows-1252.", encoding=label
    )


def get_display_name(codec: str) -> str:
    return ENCODING_NAMES.get(codec) or codec.upper()

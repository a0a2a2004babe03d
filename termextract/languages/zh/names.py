"""The names and fonts of the Chinese variants."""

from termextract.errors import Message

# (Simplified, Traditional), by `sys.platform`
_FONT_FAMILIES = {
    "win32": ("Microsoft YaHei UI", "Microsoft JhengHei UI"),
    "darwin": ("PingFang SC", "PingFang TC"),
}
_DEFAULT_FONT_FAMILIES = ("Noto Sans CJK SC", "Noto Sans CJK TC")


def is_traditional(tag: str) -> bool:
    subtags = tag.lower().replace("_", "-").split("-")
    return "hans" not in subtags and not {"hant", "tw", "hk", "mo"}.isdisjoint(subtags)


def get_display_name(tag: str) -> Message:
    if tag == "zh-TW":
        return Message("Chinese (Traditional, Taiwan)")
    if tag == "zh-HK":
        return Message("Chinese (Traditional, Hong Kong)")
    return Message("Chinese (Traditional)") if is_traditional(tag) else Message("Chinese (Simplified)")


def get_font_family(tag: str, platform: str) -> str:
    simplified, traditional = _FONT_FAMILIES.get(platform, _DEFAULT_FONT_FAMILIES)
    return traditional if is_traditional(tag) else simplified

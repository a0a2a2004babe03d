"""Colors, icons and the style sheet, light and dark."""

import sys
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from termextract.languages.registry import get_language, list_languages
from termextract.resources import RESOURCE_DIRECTORY

_ICON_DIRECTORY = RESOURCE_DIRECTORY / "icons"

_COLORS = {  # light, dark
    "window": ("#f4f5f8", "#1b1e24"),
    "base": ("#ffffff", "#23272f"),
    "stripe": ("#f9fafc", "#262b34"),
    "text": ("#1c2330", "#e4e7ed"),
    "muted": ("#636d7e", "#9aa3b2"),
    "faint": ("#a2aab8", "#667080"),
    "line": ("#dde1e8", "#363c48"),
    "edge": ("#c6ccd7", "#485060"),
    "hover": ("#e7eaf0", "#313743"),
    "accent": ("#2b5fdd", "#7ba4ff"),
    "primary": ("#2b5fdd", "#3a6be0"),
    "selection": ("#d9e5ff", "#2d4372"),
    "mark": ("#ffe9a3", "#65541c"),
    "chosen": ("#b3ccff", "#3c5ca3"),
    "good": ("#177d4c", "#5ccb92"),
    "good_tint": ("#dcf4e6", "#234636"),
    "bad": ("#c43c3c", "#f08a8a"),
    "warning": ("#96600a", "#e8b553"),
    "warning_tint": ("#fff5dc", "#3d3420"),
}
_PALETTE_COLOR_NAMES = {
    QPalette.ColorRole.Window: "window",
    QPalette.ColorRole.Base: "base",
    QPalette.ColorRole.AlternateBase: "stripe",
    QPalette.ColorRole.Button: "base",
    QPalette.ColorRole.ToolTipBase: "base",
    QPalette.ColorRole.WindowText: "text",
    QPalette.ColorRole.Text: "text",
    QPalette.ColorRole.ButtonText: "text",
    QPalette.ColorRole.ToolTipText: "text",
    QPalette.ColorRole.HighlightedText: "text",
    QPalette.ColorRole.PlaceholderText: "muted",
    QPalette.ColorRole.Highlight: "selection",
    QPalette.ColorRole.Accent: "accent",
    QPalette.ColorRole.Link: "accent",
    QPalette.ColorRole.LinkVisited: "accent",
    QPalette.ColorRole.Mid: "line",
}

_COLOR_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_MIN_POINT_SIZE = 9.5  # ideographs are illegible below this

_is_dark = False


def get_color(name: str) -> QColor:
    return QColor(_COLORS[name][_is_dark])


def load_icon(name: str) -> QIcon:
    return QIcon(str(_ICON_DIRECTORY / f"{name}.svg"))


def load_action_icon(name: str) -> QIcon:
    """Return an icon that is translucent when disabled. Qt's default is brighter on a dark background."""
    icon, disabled_pixmap = load_icon(name), QPixmap(72, 72)
    disabled_pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(disabled_pixmap) as painter:
        painter.setOpacity(0.35)
        icon.paint(painter, disabled_pixmap.rect())
    icon.addPixmap(disabled_pixmap, QIcon.Mode.Disabled)
    return icon


def scale_font(font: QFont, factor: float, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setPointSizeF(font.pointSizeF() * factor)
    font.setBold(bold)
    return font


def get_font(language_tag: str, secondary_tag: str = "", factor: float = 1) -> QFont:
    """Return the system font scaled by `factor`, with the font families that the two languages need."""
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    font.setPointSizeF(max(font.pointSizeF(), _MIN_POINT_SIZE) * factor)
    # The first family supplies the punctuation; later ones supply only the glyphs that it lacks.
    families = [_get_font_family(language_tag), QFontInfo(font).family(), _get_font_family(secondary_tag)]
    families += [_get_font_family(language.tag) for language in list_languages()]
    font.setFamilies(list(dict.fromkeys(filter(None, families))))
    return font


def _get_font_family(language_tag: str) -> str | None:
    return get_language(language_tag).get_font_family(sys.platform)


def apply_theme(theme: str | None) -> None:
    """Apply `theme`: `light`, `dark`, or `None` for the system's color scheme."""
    global _is_dark
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    style_hints = application.styleHints()
    style_hints.setColorScheme(_COLOR_SCHEMES.get(theme or "", Qt.ColorScheme.Unknown))  # title bar
    _is_dark = theme == "dark" if theme else style_hints.colorScheme() == Qt.ColorScheme.Dark

    palette = QPalette(get_color("base"), get_color("window"))
    for role, name in _PALETTE_COLOR_NAMES.items():
        palette.setColor(role, get_color(name))
    for role in (QPalette.ColorRole.WindowText, QPalette.ColorRole.Text, QPalette.ColorRole.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, get_color("faint"))
    application.setPalette(palette)
    style_sheet = Template((RESOURCE_DIRECTORY / "window.qss").read_text(encoding="utf-8"))
    colors = {name: variants[_is_dark] for name, variants in _COLORS.items()}
    application.setStyleSheet(style_sheet.substitute(colors, icons=_ICON_DIRECTORY.as_posix()))

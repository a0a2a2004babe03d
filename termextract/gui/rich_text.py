"""HTML fragments for rich-text widgets."""

from html import escape

from termextract.gui.theme import get_color


def format_muted_html(text: str) -> str:
    """Return `text`, escaped, in the theme's muted color."""
    return f'<span style="color: {get_color("muted").name()}">{escape(text)}</span>'

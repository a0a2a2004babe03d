"""The character formatting that changes which text a document shows, and the styles that it comes from."""

from dataclasses import dataclass

_MAX_INHERITANCE_DEPTH = 50  # also ends a cycle


@dataclass(slots=True)
class TextFormat:
    """A style, or a run's direct formatting. None means that the property is inherited."""

    parent: str | None = None  # a style's base style, or a run's character style
    font: str | None = None
    private_use_font: str | None = None
    is_hidden: bool | None = None
    is_superscript: bool | None = None

    def inherit_from(self, base: TextFormat) -> TextFormat:
        return TextFormat(
            None,
            base.font if self.font is None else self.font,
            base.private_use_font if self.private_use_font is None else self.private_use_font,
            base.is_hidden if self.is_hidden is None else self.is_hidden,
            base.is_superscript if self.is_superscript is None else self.is_superscript,
        )


class StyleSheet:
    def __init__(self) -> None:
        self.default_paragraph_style: str | None = None
        self._styles: dict[str, TextFormat] = {}
        self._resolved: dict[str | None, TextFormat] = {}

    def add_style(self, name: str, style: TextFormat) -> None:
        self._styles[name] = style
        self._resolved.clear()

    def resolve_style(self, name: str | None) -> TextFormat:
        """Return the style `name` with the properties that it inherits."""
        if name not in self._resolved:
            resolved, ancestor = TextFormat(), name
            for _ in range(_MAX_INHERITANCE_DEPTH):
                if ancestor is None or (style := self._styles.get(ancestor)) is None:
                    break
                resolved, ancestor = resolved.inherit_from(style), style.parent
            self._resolved[name] = resolved
        return self._resolved[name]

    def resolve_word_run(self, run: TextFormat | None, paragraph_style: str | None) -> TextFormat:
        """Apply Word's rules, by which "hidden" in both the paragraph and the character style cancels out."""
        inherited = self.resolve_style(paragraph_style or self.default_paragraph_style)
        if run is None:
            return inherited
        if run.parent is not None:
            character = self.resolve_style(run.parent)
            is_hidden = bool(character.is_hidden) != bool(inherited.is_hidden)
            inherited = character.inherit_from(inherited)
            inherited.is_hidden = is_hidden
        return run.inherit_from(inherited)

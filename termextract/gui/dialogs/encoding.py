"""The dialog that sets the encodings of files, with a preview of their text."""

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFormLayout, QPlainTextEdit, QWidget

from termextract.formats.decoding import ERROR_HANDLER
from termextract.gui.encoding_box import EncodingComboBox
from termextract.gui.localization import tr
from termextract.gui.widgets import Dialog
from termextract.model.encodings import require_codec

_MAX_PREVIEW_BYTES = 2**22
_MAX_PREVIEW_LINES, _MAX_LINE_LENGTH = 100, 500


class EncodingDialog(Dialog):
    """`encodings` maps each file's path to its encoding, or None for detection. The user edits a copy."""

    def __init__(self, parent: QWidget, encodings: Mapping[str, str | None]) -> None:
        super().__init__(parent, tr("Choose Encoding"))
        self.encodings = dict(encodings)
        self.file_box, self.encoding_box, self.preview = (
            QComboBox(),
            EncodingComboBox(),
            QPlainTextEdit(readOnly=True),
        )
        self.file_box.setAccessibleName(tr("File"))
        self.preview.setAccessibleName(tr("Preview"))
        for path in encodings:
            self.file_box.addItem(Path(path).name, path)
        layout = QFormLayout(self)
        layout.addRow(tr("File"), self.file_box)
        layout.addRow(tr("Encoding"), self.encoding_box)
        layout.addRow(self.preview)
        layout.addRow(self.buttons)
        self.resize(620, 400)
        self.file_box.currentIndexChanged.connect(self._show_file)
        self.encoding_box.currentIndexChanged.connect(self._apply_encoding)
        self._show_file()
        self.encoding_box.setFocus()

    def _show_file(self) -> None:
        self.encoding_box.set_encoding(self.encodings[self.file_box.currentData()])
        self._apply_encoding()

    def _apply_encoding(self) -> None:
        path, encoding = self.file_box.currentData(), self.encoding_box.currentData()
        self.encodings[path] = encoding
        self.preview.setPlainText(_build_preview(Path(path), encoding))


def _build_preview(path: Path, encoding: str | None) -> str:
    """Return the first lines with non-ASCII characters, because only those differ between encodings."""
    if not encoding:
        return tr("Choose an encoding to see the text.")
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_PREVIEW_BYTES)
    except OSError as error:
        return tr("{name} cannot be read: {cause}.", name=path.name, cause=error.strerror)
    codec = require_codec(encoding)
    try:
        text = data.decode(codec, ERROR_HANDLER)
    except UnicodeDecodeError:
        text = data.decode(codec, "replace")
    lines = text.splitlines()
    excerpts = []
    for line in ([line for line in lines if not line.isascii()] or lines)[:_MAX_PREVIEW_LINES]:
        first_non_ascii = re.search(r"[^\0-\x7f]", line)
        start = max(first_non_ascii.start() - _MAX_LINE_LENGTH // 2, 0) if first_non_ascii else 0
        excerpts.append(line[start : start + _MAX_LINE_LENGTH])
    return "\n".join(excerpts)

"""The combo box that selects a text encoding."""

from PySide6.QtWidgets import QComboBox

from termextract.gui.localization import tr
from termextract.model.encodings import ENCODING_NAMES, get_display_name


class EncodingComboBox(QComboBox):
    """A combo box whose current data is an encoding, or `None` for detection."""

    def __init__(self, encoding: str | None = None) -> None:
        super().__init__()
        self.setAccessibleName(tr("Encoding"))
        self.addItem(tr("Detect"), None)
        for codec, name in ENCODING_NAMES.items():
            self.addItem(name, codec)
        self.set_encoding(encoding)

    def set_encoding(self, encoding: str | None) -> None:
        if encoding and self.findData(encoding) < 0:
            self.addItem(get_display_name(encoding), encoding)
        self.setCurrentIndex(self.findData(encoding) if encoding else 0)

"""The bilingual formats. A format's module is imported when a file needs it."""

from collections.abc import Iterator
from enum import Enum, auto

from termextract.formats.bilingual.units import Unit
from termextract.formats.source import SourceFile


class BilingualFormat(Enum):
    PO = auto()
    TMX = auto()
    XLIFF = auto()


BILINGUAL_FORMATS = {
    **dict.fromkeys((".po", ".pot"), BilingualFormat.PO),
    ".tmx": BilingualFormat.TMX,
    **dict.fromkeys((".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff"), BilingualFormat.XLIFF),
}


def read_units(source: SourceFile, file_format: BilingualFormat) -> Iterator[Unit]:
    match file_format:
        case BilingualFormat.PO:
            from termextract.formats.bilingual import po

            return po.read_units(source)
        case BilingualFormat.TMX:
            from termextract.formats.bilingual import tmx

            return tmx.read_units(source)
        case BilingualFormat.XLIFF:
            from termextract.formats.bilingual import xliff

            return xliff.read_units(source)

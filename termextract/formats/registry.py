"""The readable formats. To add one, add a member to `Format` and its case to `load_reader`."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Iterable
from enum import Enum

from termextract.formats.source import OLE_SIGNATURE, Passage, SourceFile, create_unsupported_error

type PassageReader = Callable[[SourceFile], Iterable[Passage]]


class Format(Enum):
    DOCX = "Word", (".docx", ".docm", ".dotx", ".dotm")
    WORD_2003_XML = "Word 2003 XML", ()
    DOC = "Word 97–2003", (".doc", ".dot")
    PPTX = "PowerPoint", (".pptx", ".pptm", ".ppsx", ".ppsm", ".potx", ".potm")
    XLSX = "Excel", (".xlsx", ".xlsm", ".xltx", ".xltm")
    OPENDOCUMENT = "OpenDocument", (".odt", ".odp", ".ott", ".otp")
    ODS = "OpenDocument spreadsheet", (".ods", ".ots")
    XLS = "Excel 97–2003", (".xls", ".xlt")
    PPT = "PowerPoint 97–2003", (".ppt", ".pps")
    IDML = "InDesign", (".idml",)
    DITA = "DITA", (".dita", ".ditamap")
    IMAGE = "Scans", (".png", ".jpg", ".jpeg", ".tif", ".tiff")
    FLAT_OPENDOCUMENT = "Flat OpenDocument", (".fodt", ".fodp", ".fods")
    RTF = "RTF", (".rtf",)
    PDF = "PDF", (".pdf",)
    HTML = "HTML", (".html", ".htm", ".xhtml")
    WEB_ARCHIVE = "Web archive", (".mht", ".mhtml")
    EPUB = "EPUB", (".epub",)
    TEXT = "Text", (".txt",)
    MARKDOWN = "Markdown", (".md", ".markdown")
    CSV = "CSV", (".csv", ".tsv")
    SUBTITLES = "Subtitles", (".srt", ".vtt")
    SUBSTATION = "SubStation Alpha", (".ass", ".ssa")
    JSON = "JSON", (".json", ".arb", ".xcstrings")
    YAML = "YAML", (".yaml", ".yml")
    PROPERTIES = "Java properties", (".properties",)
    APPLE_STRINGS = "Apple strings", (".strings",)
    PROPERTY_LIST = "Apple plural rules", (".stringsdict",)
    XML_STRINGS = "Android, .NET, Qt", (".xml", ".resx", ".resw", ".ts")
    CAT_PACKAGE = "Trados, memoQ", (".sdlppx", ".sdlrpx", ".mqxlz")
    GETTEXT = "Gettext", (".po", ".pot")
    XLIFF = "XLIFF", (".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff")
    TMX = "TMX", (".tmx",)
    TBX = "TBX", (".tbx",)

    def __init__(self, label: str, extensions: tuple[str, ...]) -> None:
        self.label = label
        self.extensions = extensions  # lowercase, with the dot; none if only the content identifies it


EXTENSIONS = {extension: file_format for file_format in Format for extension in file_format.extensions}

_OFFICE_FORMATS = {
    Format.DOCX,
    Format.DOC,
    Format.PPTX,
    Format.XLSX,
    Format.OPENDOCUMENT,
    Format.FLAT_OPENDOCUMENT,
    Format.RTF,
    Format.ODS,
    Format.XLS,
    Format.PPT,
}
_LEGACY_FORMATS = {Format.DOCX: Format.DOC, Format.XLSX: Format.XLS, Format.PPTX: Format.PPT}
_FORMATS_BY_XML_ROOT = {
    **dict.fromkeys(
        ("topic", "concept", "task", "reference", "glossentry", "troubleshooting", "dita", "map", "bookmap"),
        Format.DITA,
    ),
    **dict.fromkeys(("resources", "root", "TS"), Format.XML_STRINGS),
    **dict.fromkeys(("martif", "tbx"), Format.TBX),
    "xliff": Format.XLIFF,
    "tmx": Format.TMX,
    "html": Format.HTML,
    "wordDocument": Format.WORD_2003_XML,
    "package": Format.DOCX,
}
_FORMATS_BY_MAIN_PART = {
    "word/document.xml": Format.DOCX,
    "ppt/presentation.xml": Format.PPTX,
    "xl/workbook.xml": Format.XLSX,
    "content.xml": Format.OPENDOCUMENT,
}


def load_reader(file_format: Format) -> PassageReader:
    """Return the reader of `file_format`. The imports are lazy, to keep start-up short."""
    match file_format:
        case Format.DOCX:
            from termextract.formats.documents import docx

            return docx.read_passages
        case Format.WORD_2003_XML:
            from termextract.formats.documents import docx

            return docx.read_word_2003_passages
        case Format.DOC:
            from termextract.formats.documents import doc

            return doc.read_passages
        case Format.PPTX:
            from termextract.formats.documents import pptx

            return pptx.read_passages
        case Format.XLSX:
            from termextract.formats.office import xlsx

            return xlsx.read_passages
        case Format.OPENDOCUMENT:
            from termextract.formats.documents import opendocument

            return opendocument.read_passages
        case Format.FLAT_OPENDOCUMENT:
            from termextract.formats.documents import opendocument

            return opendocument.read_flat_passages
        case Format.RTF:
            from termextract.formats.documents import rtf

            return rtf.read_passages
        case Format.PDF:
            from termextract.formats.documents.pdf import reader

            return reader.read_passages
        case Format.HTML:
            from termextract.formats.documents import html

            return html.read_passages
        case Format.WEB_ARCHIVE:
            from termextract.formats.documents import html

            return html.read_archive_passages
        case Format.EPUB:
            from termextract.formats.documents import epub

            return epub.read_passages
        case Format.TEXT:
            from termextract.formats.documents import plain

            return plain.read_passages
        case Format.MARKDOWN:
            from termextract.formats.documents import markdown

            return markdown.read_passages
        case Format.CSV:
            from termextract.formats import delimited

            return delimited.read_passages
        case Format.SUBTITLES:
            from termextract.formats.documents import subtitles

            return subtitles.read_passages
        case Format.XLS:
            from termextract.formats.documents import spreadsheets

            return spreadsheets.read_xls_passages
        case Format.ODS:
            from termextract.formats.documents import spreadsheets

            return spreadsheets.read_ods_passages
        case Format.PPT:
            from termextract.formats.documents import ppt

            return ppt.read_passages
        case Format.IDML:
            from termextract.formats.documents import idml

            return idml.read_passages
        case Format.DITA:
            from termextract.formats.documents import dita

            return dita.read_passages
        case Format.SUBSTATION:
            from termextract.formats.documents import subtitles

            return subtitles.read_substation_passages
        case Format.CAT_PACKAGE:
            from termextract.formats.documents import cat_packages

            return cat_packages.read_passages
        case Format.IMAGE:
            from termextract.formats.documents import images

            return images.read_passages
        case Format.JSON:
            from termextract.formats.documents.strings import trees

            return trees.read_json_passages
        case Format.YAML:
            from termextract.formats.documents.strings import trees

            return trees.read_yaml_passages
        case Format.PROPERTY_LIST:
            from termextract.formats.documents.strings import trees

            return trees.read_property_list_passages
        case Format.PROPERTIES:
            from termextract.formats.documents.strings import key_values

            return key_values.read_properties_passages
        case Format.APPLE_STRINGS:
            from termextract.formats.documents.strings import key_values

            return key_values.read_apple_passages
        case Format.XML_STRINGS:
            from termextract.formats.documents.strings import xml_resources

            return xml_resources.read_passages
        case Format.GETTEXT:
            from termextract.formats.bilingual import po

            return po.read_passages
        case Format.XLIFF:
            from termextract.formats.bilingual import xliff

            return xliff.read_passages
        case Format.TMX:
            from termextract.formats.bilingual import tmx

            return tmx.read_passages
        case Format.TBX:
            from termextract.formats.glossaries import tbx

            return tbx.read_passages


def detect_format(source: SourceFile) -> Format:
    """Return the format by extension, or for an office file by content: Office accepts wrong extensions."""
    extension_format = EXTENSIONS.get(source.path.suffix.lower())
    if extension_format is None:
        raise create_unsupported_error(source.name)
    if extension_format in _OFFICE_FORMATS:
        return _detect_content_format(source, extension_format)
    if source.path.suffix.lower() == ".xml":
        return _detect_xml_format(source)
    return extension_format


def _detect_xml_format(source: SourceFile) -> Format:
    head = re.sub(rb"(?s)<!--.*?-->", b"", source.read_head(2**16).replace(b"\0", b""))
    root = re.search(rb"<(?:[\w.-]+:)?([A-Za-z][\w.-]*)", head)
    if file_format := root and _FORMATS_BY_XML_ROOT.get(root[1].decode()):
        return file_format
    raise create_unsupported_error(source.name)


def _detect_content_format(source: SourceFile, extension_format: Format) -> Format:
    """Return the format of the content of `source`, or `extension_format` if that is not recognised."""
    head = source.read_head(4096)
    is_legacy_word = extension_format in (Format.DOC, Format.RTF)
    package_format = Format.DOCX if is_legacy_word else extension_format
    if head.startswith(OLE_SIGNATURE):
        return _LEGACY_FORMATS.get(package_format, extension_format)
    if head.startswith(b"PK\x03\x04"):
        import zipfile

        with zipfile.ZipFile(source.path) as archive:
            parts = set(archive.namelist())
        matches = (file_format for part, file_format in _FORMATS_BY_MAIN_PART.items() if part in parts)
        detected = next(matches, package_format)
        return Format.ODS if (detected, extension_format) == (Format.OPENDOCUMENT, Format.ODS) else detected
    if head.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        head = head.decode("utf-16", "ignore").encode()
    head = head.removeprefix(BOM_UTF8).lstrip()
    for pattern, detected in (
        (rb"\{\\rtf", Format.RTF),
        (rb"%PDF-", Format.PDF),
        (rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*)*(?:MIME-Version:|Content-Type: *multipart/)", Format.WEB_ARCHIVE),
        (rb"(?s)(?=<).*<(?:\w+:)?wordDocument\b", Format.WORD_2003_XML),
        (rb"(?s)(?=<).*/2006/xmlPackage", package_format),
        (rb"(?s)(?=<).*<office:document\s", Format.FLAT_OPENDOCUMENT),
        (rb"(?s)<(?!\?xml)|<.*<html", Format.HTML),
    ):
        if re.match(pattern, head, re.IGNORECASE):
            return detected
    is_plain_text = not re.search(rb"^<|[\0-\x08\x0e-\x19]", head)
    if extension_format is Format.XLS and is_plain_text:
        return Format.CSV  # as web applications export it
    return Format.TEXT if is_legacy_word and is_plain_text else extension_format

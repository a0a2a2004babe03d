"""Web pages."""

import re
from collections.abc import Iterator, Mapping

from lxml import etree

from termextract.formats.reflow.line_joining import format_superscript
from termextract.formats.reflow.wrapping import join_source_lines, unwrap_lines
from termextract.formats.source import Passage, SourceFile, batch_paragraphs, check_length
from termextract.formats.xml import CHUNK_SIZE

# As in a browser, every other element is inline, including custom elements and Word's prefixed ones.
_BLOCKS = frozenset({
    "address", "article", "aside", "blockquote", "body", "br", "caption", "center", "datalist", "dd",
    "details", "dialog", "dir", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form",
    "h1", "h2", "h3", "h4", "h5", "h6", "head", "header", "hgroup", "hr", "html", "legend", "li", "listing",
    "main", "menu", "nav", "noframes", "ol", "optgroup", "option", "p", "plaintext", "pre", "search",
    "section", "select", "summary", "table", "tbody", "td", "textarea", "tfoot", "th", "thead", "title", "tr",
    "ul", "xmp", "audio", "video", "canvas", "desc", "text", "svg:text",
})  # fmt: skip
_EXCLUDED = frozenset(
    {"script", "style", "template", "noscript", "iframe", "noembed", "del", "rt", "rp", "rtc", "math", "xml"}
)
_RAW_TEXT = ("script", "style", "title", "textarea", "iframe", "noembed", "noframes", "xmp")
CONTENT_HIDING_TAGS = _EXCLUDED | {
    *_RAW_TEXT,
    "plaintext",
}  # unclosed, each would hide or garble all later text
_BLOCK_STYLE = re.compile(r"display\s*:\s*(?:block|flex|grid|list-item|table)", re.I)
_XHTML = re.compile(r"<(?:(?:script|style|title|textarea|iframe)\b[^<>]*/>|!\[CDATA\[)", re.I)
_DECLARED_ENCODING = re.compile(
    rb"""<!--.*?-->|<(?:\?xml\s[^<>]*?encoding|meta\s[^<>]*?charset)\s*=\s*["']?\s*([\w.:-]+)""", re.I | re.S
)
_IMAGE = "\ufdd7"  # a noncharacter
_IMAGE_BETWEEN_WORDS = re.compile(f"(?<=[A-Za-z0-9]){_IMAGE}+(?=[A-Za-z0-9])")


class _ParagraphCollector:
    """An lxml parser target that collects paragraphs without building a tree."""

    def __init__(self, keep_lists: bool) -> None:
        self.paragraphs: list[str] = []
        self.title = ""
        self._pieces: list[str] = []
        self._keep_lists = keep_lists
        self._excluded_depth = self._preformatted_depth = 0
        self._link = self._last_link = ""  # the href of the open link, and of the previous one
        self._has_plain_text = self._is_superscript = self._follows_widget = False
        self._is_block: list[bool] = []  # for each open element
        self._widget_depth = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        is_formula = tag == "math" or tag.endswith(":math")
        is_formula = is_formula or (tag == "span" and attributes.get("class", "").startswith("math "))
        if (
            self._excluded_depth
            or tag in _EXCLUDED
            or is_formula
            or (tag == "code" and self._preformatted_depth)
        ):
            if is_formula and not self._excluded_depth:
                self._pieces.append("\f")
            self._excluded_depth += 1
            return
        is_block = tag in _BLOCKS or (
            "style" in attributes and bool(_BLOCK_STYLE.search(attributes["style"]))
        )
        self._is_block.append(is_block)
        if is_block:
            self._end_paragraph()
            if tag == "pre":
                self._preformatted_depth += 1
        if tag == "sup":
            self._is_superscript = True
        elif tag == "a":
            self._link = attributes.get("href", "")
            if self._last_link not in ("", self._link) and not self._has_plain_text:  # a menu
                self._end_paragraph()
        elif tag in ("img", "svg"):
            self._pieces.append(_IMAGE)
        elif tag == "input" and attributes.get("type") != "hidden":
            self._pieces.append("\f")
        elif _is_widget(tag):
            if self._follows_widget and not self._has_plain_text:  # a toolbar or a form
                self._end_paragraph()
            self._widget_depth += 1

    def end(self, tag: str) -> None:
        if self._excluded_depth:
            self._excluded_depth -= 1
            return
        if tag == "a":
            self._last_link, self._link = self._link, ""
        elif tag == "sup":
            self._is_superscript = False
        elif tag == "title" and not self.title:
            self.title, self._pieces = " ".join("".join(self._pieces).split()), []
        elif _is_widget(tag):
            self._widget_depth -= 1
            self._follows_widget = True
        if self._is_block and self._is_block.pop():
            self._end_paragraph()
            if tag == "pre":
                self._preformatted_depth -= 1

    def data(self, text: str) -> None:
        if not self._excluded_depth:
            if self._is_superscript or self._link:  # e-books style a link to a note as a superscript
                text = format_superscript("".join(self._pieces[-3:]), text.replace("\t", " ")).replace(
                    "\t", "\f"
                )
            self._pieces.append(text)
            if not text.isspace():
                self._follows_widget = False
                self._has_plain_text = self._has_plain_text or not (self._link or self._widget_depth)

    def close(self) -> None:
        self._end_paragraph()

    def _end_paragraph(self) -> None:
        text = "".join(self._pieces)
        self._pieces.clear()
        if _IMAGE in text:
            text = _IMAGE_BETWEEN_WORDS.sub("\f", text).replace(_IMAGE, "")
        self._has_plain_text = False
        if self._preformatted_depth:
            self.paragraphs.append(unwrap_lines(text))
        elif text := text.strip():
            text = join_source_lines(text.replace("\t", " "), keep_lists=self._keep_lists)
            self.paragraphs.append(text.replace("\f", "\t"))


def _is_widget(tag: str) -> bool:
    """Return whether `tag` is a form control or custom element; adjacent ones have separate captions."""
    return tag in ("button", "label") or "-" in tag


def decode_page(data: bytes, source: SourceFile, declared: str | None = None) -> str:
    """Decode `data`. `declared`, the container's charset, overrides a declaration in the page."""
    labels = (match[1].decode() for match in _DECLARED_ENCODING.finditer(data[:CHUNK_SIZE]) if match[1])
    label = declared or next(labels, None)
    is_impossible = (
        label and re.match("utf-?(?:16|32)|unicode", label, re.I) and b"\0" not in data[:CHUNK_SIZE]
    )
    return source.decode(data, None if is_impossible else label)


def read_passages(source: SourceFile) -> Iterator[Passage]:
    title, texts = parse_page(decode_page(source.path.read_bytes(), source), source)
    return batch_paragraphs(texts if title in texts else [title, *texts])


def read_archive_passages(source: SourceFile) -> Iterator[Passage]:
    return batch_paragraphs(read_archive_paragraphs(source.path.read_bytes(), source))


def read_archive_paragraphs(data: bytes, source: SourceFile) -> Iterator[str]:
    """Yield the paragraphs of MHTML `data`, which many web systems export as a Word document."""
    from email import message_from_bytes

    for part in message_from_bytes(data.lstrip()).walk():
        if part.get_content_type() == "text/html" and isinstance(
            page := part.get_payload(decode=True), bytes
        ):
            yield from parse_page(decode_page(page, source, part.get_content_charset()), source)[1]


def _remove_unclosed_tags(markup: str) -> str:
    """Remove unclosed raw-text start tags such as <title>, which would consume all later markup."""
    for name in ("title", "textarea", "iframe", "xmp"):
        end = max((match.end() for match in re.finditer(f"</{name}", markup, re.I)), default=0)
        markup = markup[:end] + re.sub(rf"<{name}(?:\s[^<>]*)?>", "<br>", markup[end:], flags=re.I)
    return markup


def parse_page(markup: str, source: SourceFile, *, keep_lists: bool = False) -> tuple[str, list[str]]:
    """Return the title and the paragraphs of the HTML in `markup`."""
    collector = _ParagraphCollector(keep_lists)
    parser = etree.HTMLParser(target=collector, huge_tree=True)  # type: ignore[arg-type]
    markup = _remove_unclosed_tags(_XHTML.sub("", markup).replace("]]>", "").replace("\0", "")) or " "
    length = 0
    for start in range(0, len(markup), CHUNK_SIZE):
        source.report_progress(start / len(markup))
        previous_count = len(collector.paragraphs)
        parser.feed(markup[start : start + CHUNK_SIZE])
        length += sum(map(len, collector.paragraphs[previous_count:]))
        check_length(length, source.name)
    parser.close()
    return collector.title, collector.paragraphs

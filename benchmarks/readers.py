"""Each reader on a small and a large file, beside the library that would otherwise do the reading."""

import sys
import textwrap
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import openpyxl
import polib
import pypdfium2
from lxml import etree, html

from benchmarks.harness import (
    TERMEXTRACT,
    load_text,
    print_result,
    time_call,
    time_process,
    use_temporary_directory,
)
from termextract.formats.directories import walk_directory
from termextract.formats.glossaries import read_translations
from termextract.formats.reading import read_document
from tests.formats import builders

PAGE_COUNT, LINES_PER_PAGE, LINE_WIDTH = 300, 45, 40
STRIP_MARKUP = str.maketrans("", "", '<>&"\\{}')
FORMATTING = '<w:rPr><w:rFonts w:hint="eastAsia"/><w:sz w:val="21"/></w:rPr>'


def read_zipped_xml(path: Path) -> object:
    with zipfile.ZipFile(path) as archive:
        parts = (name for name in archive.namelist() if name.endswith("ml"))
        return ["".join(etree.fromstring(archive.read(name)).itertext()) for name in parts]


def read_pdf_text(path: Path) -> object:
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_range() for page in document]


def read_workbook_rows(path: Path) -> object:
    with path.open("rb") as file:
        return list(openpyxl.load_workbook(file, read_only=True).active.values)


PEERS: dict[str, tuple[str, Callable[[Path], object]]] = {
    **dict.fromkeys((".docx", ".pptx", ".odt", ".epub"), ("lxml", read_zipped_xml)),
    **dict.fromkeys(
        (".xlf", ".tmx", ".tbx"), ("lxml", lambda path: list(etree.parse(path).getroot().itertext()))
    ),
    ".html": ("lxml", lambda path: html.fromstring(path.read_text("utf-8")).text_content()),
    ".pdf": ("pypdfium2", read_pdf_text),
    ".xlsx": ("openpyxl", read_workbook_rows),
    ".po": ("polib", lambda path: polib.pofile(str(path))),
}


def load_paragraphs(character_count: int) -> list[str]:
    return [
        line for line in load_text("zh", character_count).translate(STRIP_MARKUP).split("\n") if line.strip()
    ]


def split_fixed_width(text: str, width: int) -> list[str]:
    return [text[start : start + width] for start in range(0, len(text), width)]


def build_english_pdf(count: int) -> bytes:
    text = load_text("en", 90 * count).encode("ascii", "ignore").decode()
    lines = [line for paragraph in text.split("\n") for line in textwrap.wrap(paragraph, 90)][:count]
    return builders.build_pdf(
        *(builders.draw_lines(lines[n : n + LINES_PER_PAGE]) for n in range(0, count, LINES_PER_PAGE))
    )


def build_files(texts: list[str]) -> dict[str, bytes]:
    """Return file contents by suffix. Paragraphs are split into runs in docx, and into lines in PDF."""
    runs = (
        "".join(f"<w:r>{FORMATTING}<w:t>{run}</w:t></w:r>" for run in split_fixed_width(text, 20))
        for text in texts
    )
    lines = [line for text in texts for line in split_fixed_width(text, LINE_WIDTH)]
    return builders.build_every_format(texts) | {
        ".docx": builders.build_docx("".join(f"<w:p>{paragraph}</w:p>" for paragraph in runs)),
        ".pdf": builders.build_pdf(
            *(
                builders.draw_lines(lines[n : n + LINES_PER_PAGE])
                for n in range(0, len(lines), LINES_PER_PAGE)
            )
        ),
        " in English.pdf": build_english_pdf(len(lines)),
        " wrapped.txt": "\n".join(lines).encode(),
    }


def measure_formats(directory: Path, label: str, character_count: int) -> None:
    for suffix, content in build_files(load_paragraphs(character_count)).items():
        (path := directory / (label + suffix)).write_bytes(content)
        peer, read_with_peer = PEERS.get(path.suffix, ("", None))
        seconds = time_call(partial(read_document, path))
        print_result(
            f"read {path.name}",
            seconds,
            peer,
            time_call(partial(read_with_peer, path)) if read_with_peer else 0,
        )


def measure_extraction(directory: Path) -> None:
    """Compare with a budget: the job on the same text as .txt, plus three times the peer's reading time."""
    plain_text_seconds = time_process([*TERMEXTRACT, "extract", directory / "large.txt"]).seconds
    for path in (directory / "large.docx", directory / "large.pdf"):
        budget_seconds = plain_text_seconds + 3 * time_call(partial(PEERS[path.suffix][1], path))
        print_result(
            f"extract {path.name}",
            time_process([*TERMEXTRACT, "extract", path]).seconds,
            "budget",
            budget_seconds,
        )


def measure_memories(directory: Path, count: int) -> None:
    sides = (
        load_text(language, count * width).translate(STRIP_MARKUP)
        for language, width in (("zh", 30), ("en", 90))
    )
    chinese, english = (" ".join(text.split()) for text in sides)
    pairs = list(zip(split_fixed_width(chinese, 30), split_fixed_width(english, 90), strict=False))
    contents = {
        ".tsv": "\n".join(map("\t".join, pairs)).encode(),
        ".tmx": builders.build_tmx({"zh-CN": zh, "en": en} for zh, en in pairs).encode(),
        ".xlsx": builders.build_xlsx(Memory=pairs),
    }
    for extension, content in contents.items():
        (path := directory / f"memory{extension}").write_bytes(content)
        peer, read_with_peer = PEERS.get(extension, ("", None))
        seconds = time_call(partial(read_translations, path, "zh"), 1)
        print_result(
            f"read {len(pairs):,} pairs, {extension}",
            seconds,
            peer,
            time_call(partial(read_with_peer, path), 1) if read_with_peer else 0,
        )


def measure_small_files(directory: Path, count: int) -> None:
    directory.mkdir()
    for index, text in enumerate(split_fixed_width(load_text("zh", 500 * count), 500)):
        (directory / f"{index}.txt").write_text(text, encoding="utf-8")
    print_result(f"walk {count:,} files", time_call(partial(walk_directory, directory)))
    paths = [Path(file.path) for file in walk_directory(directory).files]
    print_result(f"read {count:,} small .txt files", time_call(lambda: list(map(read_document, paths)), 1))


def main() -> None:
    scale = 10 if "--large" in sys.argv else 1
    with use_temporary_directory() as directory:
        measure_formats(directory, "small", 3_000)
        measure_formats(directory, "large", scale * PAGE_COUNT * LINES_PER_PAGE * 32)
        measure_extraction(directory)
        measure_memories(directory, 100_000)
        measure_small_files(directory / "corpus", scale * 9_000)


if __name__ == "__main__":
    main()

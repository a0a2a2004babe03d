"""Printing a list, and saving it in every layout."""

import sys
from pathlib import Path

import openpyxl

import termextract
from benchmarks.harness import (
    TERMEXTRACT,
    load_text,
    print_result,
    time_call,
    time_process,
    use_temporary_directory,
)
from termextract.cli.printing import PRINTERS
from termextract.formats.writers import LAYOUTS


def main() -> None:
    with use_temporary_directory() as directory:
        short_path, long_path = directory / "short.txt", directory / "long.txt"
        short_path.write_text(load_text("zh", 5_000), encoding="utf-8")
        long_path.write_text(load_text("zh", 1_000_000), encoding="utf-8")
        print_result("termextract --version", time_process([*TERMEXTRACT, "--version"]).seconds)
        for options in (["--format", "json"], ["-o", "out.csv"], ["-o", "out.xlsx"]):
            arguments = [directory / word if word.startswith("out.") else word for word in options]
            measurement = time_process([*TERMEXTRACT, "extract", short_path, "--force", *arguments])
            print_result(f"extract, 5,000 characters, {' '.join(options)}", measurement.seconds)

        _measure_printing(long_path)

        extraction = termextract.extract(long_path, top=100_000, min_freq=1)
        terms = extraction.terms
        for term in terms:
            term.translation = "a translation"
        for row_count in (500, 100_000 if "--large" in sys.argv else 10_000):
            _measure_layouts(directory, extraction, terms[:row_count])


def _measure_layouts(
    directory: Path, extraction: termextract.Extraction, terms: list[termextract.Term]
) -> None:
    repeat = 3 if len(terms) <= 500 else 1
    for layout in LAYOUTS:
        path = directory / f"glossary{layout.extension}"

        def save_glossary(path: Path = path, tool: str | None = layout.tool) -> None:
            termextract.export_glossary(path, extraction, terms, tool=tool, force=True)

        name, seconds = f"{layout.name}, {len(terms):,} rows", time_call(save_glossary, repeat)
        if layout.extension == ".xlsx" and not layout.tool:
            cells = list(openpyxl.load_workbook(path).worksheets[0].values)
            print_result(
                name,
                seconds,
                "openpyxl, unformatted",
                time_call(lambda c=cells: _write_peer_workbook(directory, c), repeat),
            )
        else:
            print_result(name, seconds)


def _write_peer_workbook(directory: Path, rows: list[tuple[object, ...]]) -> None:
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in rows:
        sheet.append(row)
    workbook.save(directory / "peer.xlsx")


def _measure_printing(path: Path) -> None:
    """Measure the time that printing 100,000 rows adds to a run that prints one."""
    command = [*TERMEXTRACT, "extract", path, "--min-freq", "1", "--top"]
    baseline_seconds = time_process([*command, "1"], 2).seconds
    for output_format in PRINTERS:
        measurement = time_process([*command, "100000", "--format", output_format], 2)
        name = f"extract, a million characters, 100,000 rows as {output_format}"
        print_result(
            name, measurement.seconds, "one row", baseline_seconds, f"{measurement.megabytes:.0f} MB"
        )


if __name__ == "__main__":
    main()

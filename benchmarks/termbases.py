"""A termbase of 200,000 concepts: import, opening, search, and what it adds to a job."""

import os
import random
import re
from itertools import islice
from pathlib import Path

from benchmarks.harness import (
    TERMEXTRACT,
    load_text,
    print_result,
    time_call,
    time_interleaved,
    time_process,
    use_temporary_directory,
)

_CONCEPT_COUNT = 200_000
_JOB_CHARACTERS = 100_000


def write_glossary(path: Path, texts: dict[str, str]) -> None:
    """Write compounds of random words of `texts`, of which some occur in them."""
    generator = random.Random(0)
    chinese = sorted(set(re.findall(r"[\u4e00-\u9fff]{2}", texts["zh"])))
    english = sorted(set(re.findall(r"\b[a-z]{4,}", texts["en"])))
    sources = {
        "".join(generator.choices(chinese, k=2 if index % 200 else 1)): 0
        for index in range(2 * _CONCEPT_COUNT)
    }
    lines = (
        f"{source},{' '.join(generator.choices(english, k=2))},{' '.join(generator.choices(english, k=8))}\n"
        for source in islice(sources, _CONCEPT_COUNT)
    )
    path.write_text("Chinese,English,Definition\n" + "".join(lines), encoding="utf-8")


def measure_window(path: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication, QWidget

    from termextract.gui.termbases.window import TermbaseWindow

    application, parent, windows = QApplication([]), QWidget(), []

    def open_window() -> None:
        windows.append(TermbaseWindow(parent, path, ()))
        windows[0].show()
        application.processEvents()

    def search_text(text: str) -> None:
        windows[0].search_field.setText(text)
        application.processEvents()

    print_result("open the window", time_call(open_window, 1))
    times = []
    for text in ("电", "数据", "e", "tion", "no such term") * 3:
        times.append(time_call(lambda text=text: search_text(text), 1))  # type: ignore[misc]
    print_result("search and show, the slowest of 5 queries", max(min(times[index::5]) for index in range(5)))


def main() -> None:
    texts = {language: load_text(language, _JOB_CHARACTERS) for language in ("zh", "en")}
    with use_temporary_directory() as directory:
        glossary, termbase = directory / "glossary.csv", directory / "large.termbase"
        write_glossary(glossary, texts)
        seconds, megabytes = time_process([*TERMEXTRACT, "termbase", "import", termbase, glossary], 1)
        print_result(f"import {_CONCEPT_COUNT:,} concepts", seconds, note=f"{megabytes:.0f} MB")
        measure_window(termbase)
        for language, text in texts.items():
            (job := directory / f"{language}.txt").write_text(text, encoding="utf-8")
            command: list[str | Path] = [*TERMEXTRACT, "extract", job]
            plain, attached = time_interleaved(command, [*command, "--memory", termbase], repeat=3)
            name = f"{language} job of {_JOB_CHARACTERS:,} characters with the termbase"
            note = f"adds {attached.seconds - plain.seconds:.2f} s"
            print_result(name, attached.seconds, "without it", plain.seconds, note)


if __name__ == "__main__":
    main()

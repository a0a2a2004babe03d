"""The main job, as a whole process and through the library: Chinese beside jieba, English beside YAKE."""

import re
import sys
from pathlib import Path

import termextract
from benchmarks.harness import (
    TERMEXTRACT,
    build_jieba_command,
    load_text,
    print_result,
    time_call,
    time_interleaved,
    use_temporary_directory,
)

_YAKE_SCRIPT = """import sys, yake
yake.KeywordExtractor(top=500).extract_keywords(open(sys.argv[1], encoding="utf-8").read())"""


def prepare_command(path: Path, text: str) -> list[str | Path]:
    """Write `text` to `path`, and return the command that extracts its terms."""
    path.write_text(text, encoding="utf-8")
    return [*TERMEXTRACT, "extract", path]


def measure_against_peers(path: Path) -> None:
    for language, sizes, peer, command in (
        ("zh", (5_000, 160_000, 1_000_000), "jieba", build_jieba_command(path)),
        ("en", (5_000, 160_000, 1_000_000), "YAKE", [sys.executable, "-c", _YAKE_SCRIPT, path]),
    ):
        for size in sizes:
            measurement, peer_measurement = time_interleaved(
                prepare_command(path, load_text(language, size)), command
            )
            memory = f"{measurement.megabytes:.0f} MB against {peer_measurement.megabytes:.0f}"
            print_result(
                f"extract, {language}, {size:,} characters",
                measurement.seconds,
                peer,
                peer_measurement.seconds,
                memory,
            )
            print_result(
                "  the same through the library, warm", time_call(lambda: termextract.extract(path).terms)
            )


def measure_scaling(path: Path, language: str) -> None:
    baseline_command = prepare_command(path.with_stem("million"), load_text(language, 1_000_000))
    unpunctuated = re.sub(r"[\W_]+", "" if language == "zh" else " ", load_text(language, 1_500_000))[
        :1_000_000
    ]
    for name, text in (
        ("ten million", load_text(language, 10_000_000)),
        ("a million unpunctuated", unpunctuated),
    ):
        measurement, baseline = time_interleaved(prepare_command(path, text), baseline_command, repeat=3)
        time_ratio = measurement.seconds / baseline.seconds
        note = f"{time_ratio:.1f}× the time of a million, {measurement.megabytes:.0f} MB"
        print_result(f"extract, {language}, {name} characters", measurement.seconds, note=note)


def main() -> None:
    with use_temporary_directory() as directory:
        measure_against_peers(directory / "job.txt")
        for language in ("zh", "en"):
            measure_scaling(directory / "job.txt", language)


if __name__ == "__main__":
    main()

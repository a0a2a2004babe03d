"""The main job in each of the other languages, as a whole process, beside YAKE."""

import sys

from benchmarks.extraction import prepare_command
from benchmarks.harness import load_text, print_result, time_interleaved, use_temporary_directory
from termextract.languages.registry import get_language, list_primary_subtags

_CHARACTER_COUNT = 160_000
_YAKE_SCRIPT = """import sys, yake
text = open(sys.argv[1], encoding="utf-8").read()
yake.KeywordExtractor(lan=sys.argv[2], top=500).extract_keywords(text)"""


def insert_spaces(text: str, subtag: str) -> str:
    """Return Japanese `text` with spaces between its words, which YAKE needs. This step is not timed."""
    language = get_language(subtag)
    if language.has_spaced_words:
        return text
    starts = language.tokenize(text).start.tolist()
    return " ".join(text[start:end] for start, end in zip([0, *starts], [*starts, len(text)], strict=True))


def main() -> None:
    with use_temporary_directory() as directory:
        for subtag in sorted(set(list_primary_subtags()) - {"zh", "en"}):
            text, peer_path = load_text(subtag, _CHARACTER_COUNT), directory / "peer.txt"
            peer_path.write_text(insert_spaces(text, subtag), encoding="utf-8")
            measurement, peer_measurement = time_interleaved(
                prepare_command(directory / "job.txt", text),
                [sys.executable, "-c", _YAKE_SCRIPT, peer_path, subtag],
                repeat=3,
            )
            name = f"extract, {subtag}, {_CHARACTER_COUNT:,} characters"
            print_result(name, measurement.seconds, "YAKE", peer_measurement.seconds)


if __name__ == "__main__":
    main()

"""Record the output on the samples and the term keys, in tests/fixtures/pinned."""

import json
import sys
from pathlib import Path

import termextract
from termextract.languages.registry import get_default_language
from termextract.resources import RESOURCE_DIRECTORY

ROOT = Path(__file__).parents[1]
PINNED_DIRECTORY = ROOT / "tests" / "fixtures" / "pinned"
KEYS_PATH = PINNED_DIRECTORY / "term-keys.json"
SAMPLE_NAMES = ("zh-hans", "zh-hant", "en")
PINNED_ROW_COUNT = 100


def compute_sample_rows(name: str) -> list[list[object]]:
    """Return (term, frequency, score, variants, suggestions) for the first rows of the sample `name`."""
    extraction = termextract.extract(RESOURCE_DIRECTORY / "samples" / f"{name}.txt", top=PINNED_ROW_COUNT)
    return [
        [term.term, term.frequency, round(term.score, 3), term.variants, [s.text for s in term.suggestions]]
        for term in extraction.terms
    ]


def compute_keys(terms: list[str]) -> dict[str, object]:
    return {
        "analyzer_version": get_default_language().analyzer_version,
        "keys": dict(zip(terms, get_default_language().compute_term_keys(terms), strict=True)),
    }


def read_pinned(path: Path) -> object:
    return json.loads(path.read_text(encoding="utf-8"))


def main() -> None:
    for name in SAMPLE_NAMES:
        lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in compute_sample_rows(name))
        (PINNED_DIRECTORY / f"{name}.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    pinned = read_pinned(KEYS_PATH)
    current = compute_keys(list(pinned["keys"]))
    has_changed = any(key and key != current["keys"][term] for term, key in pinned["keys"].items())
    if has_changed and current["analyzer_version"] == pinned["analyzer_version"]:
        sys.exit("Term keys have changed: increment `analyzer_revision` first.")
    KEYS_PATH.write_text(json.dumps(current, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

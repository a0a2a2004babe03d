"""Glossary concepts, merged into one entry for each source term."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from termextract.model.concepts import Concept, TermStatus

_TRAILING_BRACKET = re.compile(r"(.+?)\s*[(（]([^()（）]+)[)）]")


@dataclass
class Entry:
    term: str  # empty for translations that are forbidden in every segment
    glossary: str
    expected: list[str] = field(default_factory=list)  # the preferred translation first
    forbidden: list[str] = field(default_factory=list)
    is_verb: bool = False

    def admit_wordings(self, wordings: Sequence[str]) -> None:
        """Accept `wordings`, and stop forbidding the translations that they inflect or contain."""
        lowered = [wording.lower() for wording in wordings]
        self.forbidden = [
            text for text in self.forbidden if not any(text.lower() in wording for wording in lowered)
        ]
        if self.expected:
            self.expected = list(dict.fromkeys([*self.expected, *wordings]))


def build_entries(glossaries: Mapping[str, Sequence[Concept]], language: str) -> list[Entry]:
    """Merge the concepts that share a term in `language`: any of their translations is accepted.

    One concept's forbidden translation can be another sense's preferred one, and is then accepted. Between
    glossaries, the first that lists a translation decides.
    """
    entries: dict[str, Entry] = {}
    for path, concepts in glossaries.items():
        earlier_forbidden = {(key, text) for key, entry in entries.items() for text in entry.forbidden}
        for concept in concepts:
            sources = [term for term in concept.terms if term.language == language]
            targets = [term for term in concept.terms if term.language != language]
            targets.sort(key=lambda term: term.status != TermStatus.PREFERRED)
            for text, part_of_speech in [(term.text, term.part_of_speech) for term in sources] or [("", "")]:
                key = text if text.isupper() else text.lower()
                entry = entries.setdefault(key, Entry(text, path))
                entry.is_verb |= part_of_speech.lower().rstrip(".") in ("v", "verb", "动词", "動詞")
                for target in targets:
                    if target.status == TermStatus.FORBIDDEN:
                        entry.forbidden.append(target.text)
                    elif text and (key, target.text) not in earlier_forbidden:
                        entry.expected.append(target.text)
    for entry in entries.values():
        entry.expected = list(dict.fromkeys(entry.expected))
        entry.forbidden = [text for text in dict.fromkeys(entry.forbidden) if text not in entry.expected]
    return [entry for entry in entries.values() if entry.expected or entry.forbidden]


def list_spellings(texts: Iterable[str]) -> list[str]:
    """Return `texts`, and the parts of those that end in brackets: "long form (LF)", or "bank (river)"."""
    spellings = []
    for text in texts:
        spellings.append(text)
        if text.endswith((")", "）")) and (match := _TRAILING_BRACKET.fullmatch(text)):
            spellings += [match[1], match[2]] if match[2].isupper() else [match[1]]
        elif text.startswith("to ") and text.count(" ") == 1:
            spellings.append(text.removeprefix("to "))
    return spellings

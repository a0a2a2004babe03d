"""Alignment of one document with its translation."""

from dataclasses import dataclass
from pathlib import Path

from termextract.alignment.sentences.aligner import align_texts
from termextract.alignment.sentences.links import find_prior_links
from termextract.alignment.sentences.relatedness import has_enough_links, has_enough_pairs
from termextract.alignment.sentences.texts import analyze_sentences
from termextract.alignment.sentences.weights import WITH_DICTIONARY, WITHOUT_DICTIONARY
from termextract.errors import UserError
from termextract.languages.base import Language
from termextract.languages.pairs.base import Dictionary, LanguagePair
from termextract.model.alignment import SentencePair
from termextract.model.documents import Document
from termextract.progress import Run

_MAX_UNTRANSLATED_FRACTION = 0.9  # of the target's characters


@dataclass(frozen=True)
class _Sentences:
    texts: list[str]
    indexes: list[int]
    offsets: list[int]  # into the document's text
    ends_paragraph: list[bool]


def align_document_pair(
    source: Document, target: Document, languages: LanguagePair, run: Run, *, presegmented: bool = False
) -> list[SentencePair]:
    """Return every sentence of both documents in a pair. Raises `UserError` if they are no translation."""
    left = _split_sentences(source.text, languages.source.language, presegmented)
    right = _split_sentences(target.text, languages.target.language, presegmented)
    names = {"source": Path(source.path).name, "target": Path(target.path).name}
    if names["source"] == names["target"]:
        names = {"source": source.path, "target": target.path}
    originals = set(left.texts)
    copied_length = sum(len(text) for text in right.texts if text in originals)
    if source.text == target.text or copied_length > _MAX_UNTRANSLATED_FRACTION * sum(map(len, right.texts)):
        raise UserError("{target} is not translated: it has the same text as {source}.", **names)
    source_text, source_stems = analyze_sentences(
        left.texts, left.ends_paragraph, languages.source, run.create_subrange(0, 0.1)
    )
    target_text, target_stems = analyze_sentences(
        right.texts, right.ends_paragraph, languages.target, run.create_subrange(0.1, 0.2)
    )
    links = find_prior_links(source_stems, target_stems, languages.dictionary)
    is_bilingual = languages.source.language.primary_subtag != languages.target.language.primary_subtag
    has_dictionary = is_bilingual and type(languages.dictionary) is not Dictionary
    schedule = WITH_DICTIONARY if has_dictionary else WITHOUT_DICTIONARY
    beads = align_texts(source_text, target_text, links, schedule, run.create_subrange(0.2, 1))
    if not has_enough_pairs(source_text, target_text, beads) or (
        has_dictionary and not has_enough_links(source_text, target_text, links)
    ):
        raise UserError("{source} and {target} do not translate each other.", **names)

    def build_pair(rows: slice, columns: slice, confidence: float = 0) -> SentencePair:
        location = source.get_location(left.offsets[min(rows.start, len(left.offsets) - 1)])
        return SentencePair(
            tuple(left.texts[rows]),
            tuple(right.texts[columns]),
            round(confidence, 3),
            tuple(left.indexes[rows]),
            tuple(right.indexes[columns]),
            location=f"{location.kind} {location.label}",
        )

    pairs, row, column = [], 0, 0
    corner = (len(source_text), len(source_text), len(target_text), len(target_text), 0.0)
    for top, bottom, first, last, posterior in (
        *zip(*(item.tolist() for item in beads), strict=True),
        corner,
    ):
        pairs += [build_pair(slice(index, index + 1), slice(0, 0)) for index in range(row, top)]
        pairs += [build_pair(slice(top, top), slice(index, index + 1)) for index in range(column, first)]
        if bottom > top:
            pairs.append(build_pair(slice(top, bottom), slice(first, last), posterior))
        row, column = bottom, last
    return pairs


def _join_fragments(text: str, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Attach bare punctuation, and a reporting clause such as "he cried", to the sentence before it."""
    joined: list[tuple[int, int]] = []
    for start, end in spans:
        if joined and "\n" not in text[joined[-1][1] : start]:
            is_reporting_clause = text[start].islower() and text[joined[-1][1] - 1] in "\"'”’»“"
            if is_reporting_clause or not any(map(str.isalnum, text[start:end])):
                start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _split_sentences(text: str, language: Language, presegmented: bool) -> _Sentences:
    """With `presegmented`, an empty line has an index but is no sentence: it ends a paragraph."""
    if not presegmented:
        spans = _join_fragments(text, language.split_sentences(text))
        return _Sentences(
            [text[start:end] for start, end in spans],
            list(range(len(spans))),
            [start for start, _ in spans],
            [text[end : end + 1] in ("\n", "") for _, end in spans],
        )
    sentences, offset = _Sentences([], [], [], []), 0
    lines = text.split("\n")
    for index, line in enumerate(lines):
        if line:
            sentences.texts.append(line)
            sentences.indexes.append(index)
            sentences.offsets.append(offset)
            sentences.ends_paragraph.append(not any(lines[index + 1 : index + 2]))
        offset += len(line) + 1
    return sentences

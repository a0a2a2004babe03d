"""SubRip, WebVTT and SubStation Alpha subtitles."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from termextract.formats.placeholders import remove_placeholders
from termextract.formats.reflow.line_joining import (
    FIRST_CJK,
    ends_sentence,
    mark_ambiguous_break,
    resolve_line_breaks,
)
from termextract.formats.source import Passage, SourceFile, batch_paragraphs

_TIME_CODES = re.compile(r"\n[ \t]*[\d:：,.，]{4,} *--?> *\d.*")
_STYLING = re.compile(r"<rt>[^<]*|</?(?:[a-z]+(?:[ .][^<>]*)?|\d[\d:.]+)>|\{\\[^{}]*\}", re.I)


def read_passages(source: SourceFile) -> Iterator[Passage]:
    return _build_passages(list(_read_cues(source)))


def read_substation_passages(source: SourceFile) -> Iterator[Passage]:
    import pysubs2

    events = pysubs2.SSAFile.from_string(source.read_text(), "ass").events
    # Effects draw one line several times, on different layers.
    cues = dict.fromkeys((event.start, event.end, event.plaintext) for event in events if event.is_text)
    return _build_passages([_split_cue(text) for _, _, text in cues])


def _build_passages(cues: list[list[str]]) -> Iterator[Passage]:
    texts = filter(None, map(_join_cue_lines, _remove_rolling_repeats(cues)))
    return (
        Passage(resolve_line_breaks(passage.text))
        for passage in batch_paragraphs(_merge_continued_cues(texts))
    )


def _remove_rolling_repeats(cues: list[list[str]]) -> list[list[str]]:
    """Remove the line that each cue of rolling captions repeats from the previous cue."""
    cues = list(filter(None, cues))
    repeats = [cue for previous, cue in pairwise(cues) if cue[0] == previous[-1]]
    if len(repeats) < len(cues) / 2 or not any(cue[1:] for cue in repeats):
        return cues
    return cues[:1] + [cue[1:] if cue[0] == previous[-1] else cue for previous, cue in pairwise(cues)]


def _merge_continued_cues(cues: Iterable[str]) -> Iterator[str]:
    """Join each cue that starts in lowercase to the unfinished sentence of the previous cue."""
    parts: list[str] = []
    for cue in cues:
        last_line = parts[-1].rpartition("\n")[2] if parts else ""
        is_unfinished = last_line.count(" ") > 1 and last_line[-1].isalpha() and max(last_line) < FIRST_CJK
        if not (is_unfinished and cue[0].islower()):
            yield " ".join(parts)
            parts = []
        parts.append(cue)
    yield " ".join(parts)


def _read_cues(source: SourceFile) -> Iterator[list[str]]:
    text = source.read_text().replace("\r\n", "\n").replace("\r", "\n")
    is_webvtt = text.lstrip().startswith("WEBVTT")
    cues = _TIME_CODES.split("\n" + text)[1:]
    if not cues and not is_webvtt:
        raise source.create_corrupt_error()
    for index, cue in enumerate(cues):
        if not index % 1000:
            source.report_progress(index / len(cues))
        if is_webvtt:  # after an empty line come notes, styles and the next cue's name
            cue = cue.partition("\n\n")[0]
        yield _split_cue(cue)


def _split_cue(cue: str) -> list[str]:
    visible_text = remove_placeholders(_STYLING.sub("", cue)).replace("\\N", "\n")
    return [line for line in map(str.strip, visible_text.split("\n")) if line and not line.isdigit()]


def _join_cue_lines(lines: list[str]) -> str:
    """Join the `lines` of a cue, except where a sentence ends or the speaker or script changes."""
    pieces = []
    for line, next_line in pairwise(lines):
        if ends_sentence(line) or next_line[0] in "-–—([♪":
            pieces.append(line + "\n")
        else:
            pieces.append(
                line + " " if max(line + next_line) < FIRST_CJK else mark_ambiguous_break(line, next_line)
            )
    return "".join(pieces + lines[-1:])

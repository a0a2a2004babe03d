"""Suggestions from a document and its translation, or from two directories of them."""

from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, override

from termextract import __version__
from termextract.errors import Message, UserError
from termextract.languages.locales import get_primary_subtag
from termextract.model.suggestions import Suggestion
from termextract.progress import Run
from termextract.suggestions.source import SourceResult, SuggestionSource, TermQuery

if TYPE_CHECKING:
    from termextract.alignment.words.memory import AlignedMemory

_ALIGNER_VERSION = 1  # increment it when sentence alignment changes, to invalidate the cache
_GRADES = ("confident", "doubtful")


@dataclass(frozen=True)
class DocumentPairSource(SuggestionSource):
    """Doubtful pairs form a memory of their own, which only gives weak suggestions to the remaining terms."""

    source: Path
    target: Path

    @property
    @override
    def attachment_path(self) -> Path:
        return self.source if self.target.exists() else self.target

    @override
    def find_suggestions(self, query: TermQuery, run: Run) -> SourceResult:
        from termextract.suggestions.search import search_memory

        memories, notices = self._open_memories(query, run.create_subrange(0, 0.9))
        name, table = self.target.resolve().name, query.extraction.table
        result = SourceResult(notices=notices)
        for grade, memory in memories.items():
            script_notice = query.languages.target.check_script(name, memory.target.is_mostly_ideographic)
            if script_notice and script_notice not in notices:
                notices.append(script_notice)
            is_weak = grade == "doubtful" or script_notice is not None
            # With this suffix, a heading counts as a segment and not as a glossary entry.
            by_row = search_memory(memory, f"{name}.xliff", table.term, run.create_subrange(0.9, 1))
            for key, suggestions in zip(table.key, by_row, strict=True):
                if suggestions and key not in result.suggestions:
                    result.suggestions[key] = [_label_suggestion(item, name, is_weak) for item in suggestions]
        return result

    def _open_memories(self, query: TermQuery, run: Run) -> tuple[dict[str, AlignedMemory], list[Message]]:
        """Return a memory for each of `_GRADES` that has pairs, from the cache if no file has changed."""
        from termextract.alignment.words.memory import build_memory
        from termextract.storage import memory_cache
        from termextract.storage.memory_arrays import MemoryMetadata, deserialize_memory, serialize_memory

        extraction, digest = query.extraction, self._compute_digest(query)
        prefix = f"{extraction.language} {extraction.target_language} {self.source.resolve()}"
        for grades in (_GRADES, _GRADES[:1], _GRADES[1:]):
            entries = [
                memory_cache.load_arrays(self.target, f"{prefix} {grade}", f"{digest} {grades}")
                for grade in grades
            ]
            loaded = [deserialize_memory(arrays, query.languages) for arrays in entries if arrays]
            if len(loaded) == len(grades):
                return {grade: item[0] for grade, item in zip(grades, loaded, strict=True)}, loaded[0][
                    1
                ].notices
        pairs, notices = self._align_pairs(query, run.create_subrange(0, 0.5))
        built = {
            grade: build_memory(pairs[grade], query.languages, run.create_subrange(0.5, 1))
            for grade in _GRADES
        }
        memories = {grade: memory for grade, memory in built.items() if memory is not None}
        with suppress(OSError, UserError):  # without the cache, the next job aligns again
            for grade, memory in memories.items():
                arrays = serialize_memory(memory, MemoryMetadata(forbidden=[], admitted=[], notices=notices))
                memory_cache.save_arrays(
                    self.target, f"{prefix} {grade}", f"{digest} {tuple(memories)}", memory.pair_count, arrays
                )
        return memories, notices

    def _align_pairs(
        self, query: TermQuery, run: Run
    ) -> tuple[dict[str, list[tuple[str, str]]], list[Message]]:
        """Return the pairs by grade, with the job's language first, whichever side has it."""
        from termextract.app.alignment.files import align_paths

        options = replace(query.extraction.options, language=None, target_language=None)
        alignment = align_paths(self.source, self.target, options, run)
        language = get_primary_subtag(query.extraction.language)
        subtags = [get_primary_subtag(tag) for tag in (alignment.source_language, alignment.target_language)]
        if language not in subtags and subtags[0] != "und" and not query.extraction.options.language:
            raise UserError(
                "Neither {source} nor {target} is in the language of this job.",
                source=self.source.name,
                target=self.target.name,
            )
        is_swapped = subtags[0] != language == subtags[1]
        pairs: dict[str, list[tuple[str, str]]] = {grade: [] for grade in _GRADES}
        for pair in alignment.pairs:
            if pair.is_complete:
                texts = (pair.target, pair.source) if is_swapped else (pair.source, pair.target)
                pairs[_GRADES[pair.is_doubtful]].append(texts)
        return pairs, alignment.notices

    def _compute_digest(self, query: TermQuery) -> str:
        """Return a digest of the files' sizes and times, the reading options and the code's versions."""
        from termextract.alignment.words.memory import ALIGNMENT_VERSION
        from termextract.formats.directories import walk_directory

        options, languages = query.extraction.options, query.languages
        parts: list[object] = [__version__, _ALIGNER_VERSION, ALIGNMENT_VERSION]
        parts += [options.encoding, options.file_encodings, options.no_ocr]
        parts += [rules.language.analyzer_version for rules in (languages.source, languages.target)]
        for path in (self.source, self.target):
            with suppress(OSError):  # reading reports it
                status = path.stat()
                parts.append((status.st_size, status.st_mtime_ns, status.st_ctime_ns))
                parts += walk_directory(path.resolve()).files if path.is_dir() else []
        return sha256(ascii(parts).encode()).hexdigest()


def _label_suggestion(suggestion: Suggestion, name: str, is_weak: bool) -> Suggestion:
    examples = tuple(replace(example, file=name) for example in suggestion.examples)
    return replace(suggestion, source=name, weak=suggestion.weak or is_weak, examples=examples)

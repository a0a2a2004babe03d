"""The serializer of a cached memory. The array names and JSON keys here are the stored format."""

import json
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from termextract.alignment.words.memory import AlignedMemory, AlignmentStatistics
from termextract.alignment.words.segments import TokenizedSegments
from termextract.alignment.words.training import Links
from termextract.errors import Message
from termextract.languages.pairs.base import LanguagePair, WordRules
from termextract.storage.notices import dump_messages, load_messages


class MemoryMetadata(NamedTuple):
    """A file's (term, translation) pairs whose status is not preferred, and its reader's notices."""

    forbidden: list[tuple[str, str]]
    admitted: list[tuple[str, str]]
    notices: list[Message]


def serialize_memory(memory: AlignedMemory, metadata: MemoryMetadata) -> dict[str, np.ndarray]:
    links, statistics = memory.links, memory.statistics
    stored_metadata = {
        "forbidden": metadata.forbidden,
        "admitted": metadata.admitted,
        "notices": dump_messages(metadata.notices),
    }
    return {
        **_serialize_segments(memory.source, "source"),
        **_serialize_segments(memory.target, "target"),
        "links.source": links.source,
        "links.target": links.target,
        "links.forward": links.forward,
        "links.backward": links.backward,
        "links.hint": links.dictionary_prior,
        "links.habit": links.dice_score,
        "evidence.partner": statistics.best_target,
        "evidence.strength": statistics.best_link_strength,
        "evidence.taken": statistics.target_coverage,
        "evidence.fit": statistics.support_ratio,
        "evidence.entry": statistics.entry_hash,
        "evidence.repeats": statistics.repeat_count,
        "metadata": np.frombuffer(json.dumps(stored_metadata).encode(), np.uint8),
    }


def deserialize_memory(
    arrays: Mapping[str, np.ndarray], languages: LanguagePair
) -> tuple[AlignedMemory, MemoryMetadata]:
    memory = AlignedMemory(
        source=_deserialize_segments(arrays, "source", languages.source),
        target=_deserialize_segments(arrays, "target", languages.target),
        links=Links(
            source=arrays["links.source"],
            target=arrays["links.target"],
            forward=arrays["links.forward"],
            backward=arrays["links.backward"],
            dictionary_prior=arrays["links.hint"],
            dice_score=arrays["links.habit"],
        ),
        statistics=AlignmentStatistics(
            best_target=arrays["evidence.partner"],
            best_link_strength=arrays["evidence.strength"],
            target_coverage=arrays["evidence.taken"],
            support_ratio=arrays["evidence.fit"],
            entry_hash=arrays["evidence.entry"],
            repeat_count=arrays["evidence.repeats"],
        ),
    )
    stored_metadata = json.loads(arrays["metadata"].tobytes())
    metadata = MemoryMetadata(
        forbidden=[(term, translation) for term, translation in stored_metadata["forbidden"]],
        admitted=[(term, translation) for term, translation in stored_metadata["admitted"]],
        notices=load_messages(stored_metadata["notices"]),
    )
    return memory, metadata


def _serialize_segments(segments: TokenizedSegments, side: str) -> dict[str, np.ndarray]:
    return {
        f"{side}.text_bounds": segments.text_bounds,
        f"{side}.bounds": segments.token_bounds,
        f"{side}.word": segments.word_index,
        f"{side}.link": segments.link,
        f"{side}.start": segments.start,
        f"{side}.end": segments.end,
        f"{side}.capital": segments.is_capitalized,
        f"{side}.frequency": segments.ngram_frequency,
        f"{side}.hashes": segments.hashes,
        f"{side}.lengths": segments.lengths,
        f"{side}.han": segments.is_ideographic,
        f"{side}.text": segments.text,
    }


def _deserialize_segments(arrays: Mapping[str, np.ndarray], side: str, rules: WordRules) -> TokenizedSegments:
    return TokenizedSegments(
        rules=rules,
        text_bounds=arrays[f"{side}.text_bounds"],
        token_bounds=arrays[f"{side}.bounds"],
        word_index=arrays[f"{side}.word"],
        link=arrays[f"{side}.link"],
        start=arrays[f"{side}.start"],
        end=arrays[f"{side}.end"],
        is_capitalized=arrays[f"{side}.capital"],
        ngram_frequency=arrays[f"{side}.frequency"],
        hashes=arrays[f"{side}.hashes"],
        lengths=arrays[f"{side}.lengths"],
        is_ideographic=arrays[f"{side}.han"],
        text=arrays[f"{side}.text"],
    )

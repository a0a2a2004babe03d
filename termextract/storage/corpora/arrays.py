"""Serializer for the arrays of an index shard. The string values here are part of the stored format."""

from collections.abc import Callable
from enum import StrEnum

import numpy as np

from termextract.corpus.shards import IndexShard, Vocabulary

_BITS_TYPE = "bits"


class ArrayName(StrEnum):
    DIGESTS = "digest"
    TOKEN_COUNTS = "tokens"
    WORD_COUNTS = "running_words"
    WORD_INDEX = "word"
    IS_JOINED = "joined"
    BLOCK_OFFSETS = "stretch_start"
    WORD_HASHES = "hashes"
    WORD_LENGTHS = "lengths"
    DOC_FREQ = "doc_freq"
    FREQUENCY = "frequency"
    GLOSS_HASHES = "gloss_hash"
    GLOSS_DOCUMENTS = "gloss_document"
    GLOSS_OFFSETS = "gloss_offset"
    TEXT_SIZES = "text_sizes"


def dump_shard(shard: IndexShard) -> dict[ArrayName, np.ndarray]:
    return {
        ArrayName.DIGESTS: shard.digests,
        ArrayName.TOKEN_COUNTS: shard.token_counts,
        ArrayName.WORD_COUNTS: shard.word_counts,
        ArrayName.WORD_INDEX: shard.word_index,
        ArrayName.IS_JOINED: shard.is_joined,
        ArrayName.BLOCK_OFFSETS: shard.block_offsets,
        ArrayName.WORD_HASHES: shard.vocabulary.hashes,
        ArrayName.WORD_LENGTHS: shard.vocabulary.lengths,
        ArrayName.DOC_FREQ: shard.vocabulary.doc_freq,
        ArrayName.FREQUENCY: shard.vocabulary.frequency,
        ArrayName.GLOSS_HASHES: shard.gloss_hashes,
        ArrayName.GLOSS_DOCUMENTS: shard.gloss_documents,
        ArrayName.GLOSS_OFFSETS: shard.gloss_offsets,
    }


def load_shard(read_array: Callable[[ArrayName], np.ndarray]) -> IndexShard:
    return IndexShard(
        digests=read_array(ArrayName.DIGESTS),
        token_counts=read_array(ArrayName.TOKEN_COUNTS),
        word_counts=read_array(ArrayName.WORD_COUNTS),
        word_index=read_array(ArrayName.WORD_INDEX),
        is_joined=read_array(ArrayName.IS_JOINED),
        block_offsets=read_array(ArrayName.BLOCK_OFFSETS),
        vocabulary=Vocabulary(
            hashes=read_array(ArrayName.WORD_HASHES),
            lengths=read_array(ArrayName.WORD_LENGTHS),
            doc_freq=read_array(ArrayName.DOC_FREQ),
            frequency=read_array(ArrayName.FREQUENCY),
        ),
        gloss_hashes=read_array(ArrayName.GLOSS_HASHES),
        gloss_documents=read_array(ArrayName.GLOSS_DOCUMENTS),
        gloss_offsets=read_array(ArrayName.GLOSS_OFFSETS),
    )


def encode_array(array: np.ndarray) -> tuple[str, bytes]:
    """Return a type name and bytes.

    Hashes keep 64 bits, and counts take the narrowest type. Booleans are packed bits, followed by one
    byte that holds the number of padding bits.
    """
    if array.dtype == bool:
        return _BITS_TYPE, np.packbits(array).tobytes() + bytes([-len(array) % 8])
    dtype = array.dtype if array.dtype == np.uint64 else np.min_scalar_type(array.max(initial=0))
    dtype = dtype.newbyteorder("<")
    return dtype.str, array.astype(dtype).tobytes()


def decode_array(type_name: str, data: bytes) -> np.ndarray:
    if type_name == _BITS_TYPE:
        bit_count = 8 * (len(data) - 1) - data[-1]
        return np.unpackbits(np.frombuffer(data, np.uint8), count=bit_count).view(bool)
    return np.frombuffer(data, type_name).astype(np.uint64 if type_name == "<u8" else np.intp)

"""A read-only hash table of strings in a memory-mapped file, so that opening it costs nothing.

The file holds the bucket count, each bucket's offset and the end offset, as little-endian 32-bit integers.
The buckets follow, and each of their records is a line feed, the key, a tab and the value, in UTF-8.
"""

import mmap
import struct
from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from pathlib import Path
from zlib import crc32

_RECORDS_PER_BUCKET = 4
_OFFSET_PAIR = struct.Struct("<2I")


class PhraseTable:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._bucket_count: int = _OFFSET_PAIR.unpack_from(self._data)[0]

    def look_up(self, key: str) -> str:
        """Return the value of `key`, or an empty string."""
        data, prefix = self._data, f"\n{key}\t".encode(errors="replace")
        start, end = _OFFSET_PAIR.unpack_from(data, 4 + 4 * (crc32(prefix) % self._bucket_count))
        if (start := data.find(prefix, start, end)) < 0:
            return ""
        start += len(prefix)
        return data[start : data.find(b"\n", start)].decode()


open_phrase_table = cache(PhraseTable)


def write_phrase_table(path: Path, values: Mapping[str, str]) -> None:
    """Write `values`. No key or value may contain a line feed, and no key a tab."""
    buckets = [b""] * (len(values) // _RECORDS_PER_BUCKET + 1)
    for key, value in sorted(values.items()):
        prefix = f"\n{key}\t".encode()
        buckets[crc32(prefix) % len(buckets)] += prefix + value.encode()
    offsets = accumulate(map(len, buckets), initial=4 * (len(buckets) + 2))
    header = struct.pack(f"<{len(buckets) + 2}I", len(buckets), *offsets)
    path.unlink(missing_ok=True)  # truncation would crash a process that has it mapped
    path.write_bytes(header + b"".join(buckets) + b"\n")

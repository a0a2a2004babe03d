"""The files in the corpora directory, and the serializers for the paths and texts in them."""

import zlib
from pathlib import Path

from termextract.errors import UserError
from termextract.storage.data_directory import ensure_data_subdirectory

_MIN_BOM_BYTE = 0xFE  # a zlib stream starts with 0x78


def ensure_private_file(name: str) -> Path:
    """Return the path of `name`, creating it with mode 600 if missing. SQLite's journals inherit the mode."""
    try:
        path = ensure_data_subdirectory("corpora") / name
        if not path.exists():
            path.touch(mode=0o600)
    except OSError as error:
        raise UserError(
            "{file} cannot be saved: {cause}.", file=error.filename, cause=error.strerror
        ) from error
    return path


def encode_path(path: str) -> bytes:
    """Return `path` as bytes, since a file name need not be valid Unicode."""
    return path.encode("utf-8", "surrogatepass")


def decode_path(data: bytes) -> str:
    return data.decode("utf-8", "surrogatepass")


def encode_text(text: str) -> bytes:
    """Return compressed UTF-8 or, for scripts of three bytes a character, UTF-16: as small, and faster."""
    data = text.encode()
    return text.encode("utf-16") if len(data) > 2 * len(text) else zlib.compress(data, 1)


def decode_text(data: bytes) -> str:
    return data.decode("utf-16") if data[0] >= _MIN_BOM_BYTE else zlib.decompress(data).decode()

import pytest

from termextract.formats.reading import read_document


@pytest.fixture
def write_file(tmp_path):
    def write_file(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def read_paragraphs(write_file):
    """Return a function that writes a file with a name and content, and returns its paragraphs."""
    return lambda name, content: read_document(write_file(name, content)).text.split("\n")

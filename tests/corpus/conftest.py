import pytest

from termextract.app import corpora
from termextract.app.corpora import reading
from termextract.languages.registry import get_language
from termextract.progress import Run


@pytest.fixture
def write_files(tmp_path):
    def write_files(files, directory="past jobs"):
        """Write texts or bytes under `directory`, and return its path."""
        (tmp_path / directory).mkdir(exist_ok=True)
        for name, content in files.items():
            path = tmp_path / directory / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / directory

    return write_files


@pytest.fixture
def count_term():
    def count_term(corpus, term, language="zh"):
        """Return the document frequency and occurrence count that a job in `language` gets."""
        keys = get_language(language).compute_term_keys([term])
        with corpora.open_reference(str(corpus), language) as (reference, _):
            doc_freq, frequency = reference.count_terms(keys, Run())
        return doc_freq[0], frequency[0]

    return count_term


@pytest.fixture
def get_notices():
    def get_notices(corpus, language="zh-Hans"):
        """Return the notices that a job in `language` gets, as one string."""
        with corpora.open_reference(str(corpus), language) as (_, notices):
            return " ".join(map(str, notices))

    return get_notices


@pytest.fixture
def small_batches(monkeypatch):
    """One shard for each file, read in this process."""
    monkeypatch.setattr(reading, "_MAX_BATCH_BYTES", 300)
    monkeypatch.setattr("termextract.app.process_pool.get_parallelism", lambda: 1)


@pytest.fixture
def read_log(monkeypatch, small_batches):
    """The names of the files that are read."""
    file_names, read_document = [], reading.read_document

    def read_and_log(path, run, **options):
        file_names.append(path.name)
        return read_document(path, run, **options)

    monkeypatch.setattr(reading, "read_document", read_and_log)
    return file_names

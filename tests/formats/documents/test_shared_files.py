import csv
import re

import pytest

from termextract.errors import UserError
from termextract.formats.reading import read_document


def test_real_files_yield_expected_text(shared):
    with (shared / "files/expected.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))
    assert rows
    for row in rows:
        path = shared / "files" / row["path"]
        if not row["must_1"]:
            with pytest.raises(UserError, match="no text"):
                read_document(path)
            continue
        text = re.sub(r"[^\S\n]+", " ", read_document(path).text)
        assert row["must_1"] in text and row["must_2"] in text, path
        assert not row["must_not"] or row["must_not"] not in text, path
        assert row["must_1_count"] in ("", str(text.count(row["must_1"]))), path

"""A package under languages/ and its resources are enough to add a language."""

import sys

import numpy as np
import pytest

import termextract
from termextract import languages
from termextract.languages import lexicon, registry
from termextract.text.hashing import hash_strings

HEADER = """
from pathlib import Path
import numpy as np
from termextract.errors import Message
from termextract.languages.definition import Definition, TermhoodSpec
from termextract.languages.token_spans import ScriptGroup, TokenSpans

class Base(Definition):
    name = Message("Toy")
    delegate_subtags = ("en",)
    resource_directory = Path(__file__).parent
    termhood = TermhoodSpec(resource_directory.parent / "shared-model", ("toy length",))

    def compute_features(self, vocabulary, first, length):
        return {"toy length": [length]}
"""
# qaa and qab are private-use subtags.
CYRILLIC_PACKAGE = """
class Toy(Base):
    subtag = "qaa"
    source_tags = ("qaa",)
    scripts = (ScriptGroup.OTHER_SPACED,)
    lexicon_directory = Base.resource_directory

    def compute_word_key(self, surface_form):
        return surface_form.lower().rstrip("аы")

DEFINITION = Toy()
"""
UNSPACED_PACKAGE = """
class Toy(Base):
    subtag = "qab"
    scripts = (ScriptGroup.HAN, ScriptGroup.OTHER_UNSPACED)
    has_spaced_words = False

    def find_token_spans(self, codes, classes, *, segment):
        kinds = np.select([codes >= 0x4E00, codes >= 0x30A0, codes >= 0x3040], [1, 2, 3])
        edges = np.flatnonzero(np.diff(kinds, prepend=0, append=0))
        is_word = kinds[edges[:-1]] > 0
        return TokenSpans.from_offsets(edges[:-1][is_word], edges[1:][is_word])

DEFINITION = Toy()
"""


@pytest.fixture(autouse=True, scope="module")
def toy_languages(tmp_path_factory):
    root = tmp_path_factory.mktemp("languages")
    for subtag, source, stop_words in (
        ("qaa", CYRILLIC_PACKAGE, "и для"),
        ("qab", UNSPACED_PACKAGE, "の を"),
    ):
        (root / subtag).mkdir()
        (root / subtag / "__init__.py").write_text(HEADER + source, "utf-8")
        (root / subtag / "stop-words.txt").write_text(stop_words, "utf-8")
    (root / "qaa/linkers.txt").write_text("для", "utf-8")
    np.save(root / "qaa/lexicon-hashes.npy", hash_strings(["вод "]))
    np.save(root / "qaa/lexicon.npy", np.array([(6 * lexicon.STEPS, 0, 1, 0), (0, 0, 0, 0)], lexicon.ENTRY))
    (root / "shared-model").mkdir()
    np.save(root / "shared-model/first.npy", np.array([[1, 0, 1]], np.float32))  # logit = token count
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(languages, "__path__", [*languages.__path__, str(root)])
        registry.list_primary_subtags.cache_clear()
        yield
    registry.list_primary_subtags.cache_clear()
    for subtag in ("qaa", "qab"):
        sys.modules.pop(f"termextract.languages.{subtag}", None)


def extract_rows(text, **options):
    extraction = termextract.extract(termextract.text_document(text, "text"), top=0, min_freq=1, **options)
    return extraction, {row.term: row for row in extraction.terms}


def test_a_spaced_language_uses_its_own_keys_words_lexicon_and_model():
    extraction, rows = extract_rows(
        "Насосы и клапаны. Это насос для воды, вода и два насоса. Gear pumps, gear pump.", language="qaa"
    )
    assert extraction.language == "qaa"
    assert "qaa" in [language.tag for language in registry.list_languages()]
    assert rows["насос"].frequency == 3
    assert rows["насос для воды"].termhood > rows["насос"].termhood
    assert not any(" и " in term for term in rows)
    assert rows["воды"].idf < rows["насос"].idf
    assert rows["gear pump"].frequency == 2


def test_an_unspaced_language_uses_its_own_tokenizer_and_keeps_its_characters():
    _, rows = extract_rows("リチウム電池の容量。リチウム電池を交換。电池の交換。", language="qab")
    assert (rows["リチウム電池"].frequency, rows["電池"].frequency, rows["电池"].frequency) == (2, 2, 1)
    assert not any("の" in term for term in rows)
    assert registry.get_language("qab").analyzer_id != registry.get_language("zh").analyzer_id

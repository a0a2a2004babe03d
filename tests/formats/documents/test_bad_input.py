import contextlib
import io
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from termextract.errors import Cancelled, UserError
from termextract.formats import package, source
from termextract.formats.glossaries import LIST_EXTENSIONS, read_terms, read_translations
from termextract.formats.reading import read_document
from termextract.progress import Run
from tests.formats import builders
from tests.formats.builders import (
    DOC,
    build_docx,
    build_epub,
    build_every_format,
    build_paragraph,
    build_pdf,
    build_tmx,
    draw_lines,
)

TEXTS = ["正极材料决定电池容量。", "Clean the heat exchanger."]
FILES = build_every_format(TEXTS)
PNG_DATA = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)) * 4


@pytest.mark.parametrize("extension", FILES)
def test_every_format_reads_under_any_name(read_paragraphs, extension):
    assert read_paragraphs("说明 书" + extension.upper(), FILES[extension]) == TEXTS


@pytest.mark.parametrize("extension", [*FILES, ".doc"])
def test_image_or_empty_file_error_names_the_file(read_paragraphs, extension):
    with pytest.raises(UserError, match=rf"^a\{extension} is (not text|damaged|not valid UTF-8)"):
        read_paragraphs("a" + extension, PNG_DATA)
    with pytest.raises(UserError, match=rf"^a\{extension} is empty"):
        read_paragraphs("a" + extension, b"")


@pytest.mark.parametrize("extension", [".docx", ".xlsx", ".odt", ".epub", ".rtf", ".xlf", ".tmx", ".tbx"])
def test_truncated_file_is_rejected(read_paragraphs, extension):
    with pytest.raises(UserError, match="damaged"):
        read_paragraphs("a" + extension, FILES[extension][:-30])


def test_other_error_messages(read_paragraphs, tmp_path):
    with pytest.raises(UserError, match=r"gone\.txt does not exist"):
        read_document(tmp_path / "gone.txt")
    with pytest.raises(UserError, match="is not a file"):
        read_document(tmp_path)
    with pytest.raises(UserError, match=r"a\.indd .* not supported"):
        read_paragraphs("a.indd", "text")
    with pytest.raises(UserError, match=r"a\.txt has no text"):
        read_paragraphs("a.txt", " \n\u200b\n")


def build_encrypted_files():
    name = "EncryptedPackage\0".encode("utf-16-le")
    entry = DOC.index("WordDocument".encode("utf-16-le"))
    header = DOC.index(b"\xec\xa5")
    chapter = '<encryption><CipherReference URI="book/text/c%200.xhtml"/></encryption>'
    key = "x" * 32
    return {
        "a.docx": DOC[:entry] + name.ljust(64, b"\0") + bytes([len(name)]) + DOC[entry + 65 :],
        "a.doc": DOC[: header + 11] + bytes([DOC[header + 11] | 1]) + DOC[header + 12 :],
        "a.odt": builders.build_zip({"META-INF/manifest.xml": "<manifest><encryption-data/></manifest>"}),
        "a.epub": build_epub("x", encryption=chapter),
        "a.pdf": build_pdf(
            draw_lines(["x"]),
            trailer=f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({key})/U({key})>>/ID[(a)(a)]",
        ),
    }


@pytest.mark.parametrize("name", build_encrypted_files())
def test_encrypted_file_reports_password(read_paragraphs, name):
    with pytest.raises(UserError, match="password"):
        read_paragraphs(name, build_encrypted_files()[name])


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "a.pdf").open("wb") as file:
        file.truncate(source.MAX_FILE_BYTES + 1)
    with pytest.raises(UserError, match="500 MB"):
        read_document(path)


def test_uncompressed_size_limit(read_paragraphs, monkeypatch):
    monkeypatch.setattr(package, "MAX_FILE_BYTES", 100_000)
    with pytest.raises(UserError, match="unpacks to more than"):
        read_paragraphs("a.docx", build_docx(build_paragraph("a") + " " * 100_000))


@pytest.mark.parametrize("extension", FILES)
def test_character_limit(read_paragraphs, monkeypatch, extension):
    monkeypatch.setattr(source, "MAX_JOB_CHARACTERS", 30)
    with pytest.raises(UserError, match="million characters"):
        read_paragraphs("a" + extension, FILES[extension])


def test_an_entity_reads_no_other_file(read_paragraphs, write_file):
    declaration = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{write_file("private.txt", "secret").as_uri()}">]>'
    memory = build_tmx([{"zh": "a&e;"}]).replace("?>", "?>" + declaration)
    for name, content in (
        ("a.docx", build_docx(build_paragraph("a&e;"), prologue=declaration)),
        ("a.tmx", memory),
    ):
        with pytest.raises(UserError, match="damaged"):
            read_paragraphs(name, content)


def test_a_dtd_is_not_loaded(read_paragraphs, write_file):
    dtd = write_file("a.dtd", "not a DTD, so loading it would fail").as_uri()
    assert read_paragraphs(
        "a.tmx", build_tmx([{"zh": "泵"}]).replace("?>", f'?><!DOCTYPE tmx SYSTEM "{dtd}">')
    ) == ["泵"]


def test_exponential_entity_expansion_is_rejected(read_paragraphs):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    with pytest.raises(UserError):
        read_paragraphs(
            "a.docx",
            build_docx(build_paragraph("&e10;"), prologue=f'<!DOCTYPE x [<!ENTITY e0 "ha">{entities}]>'),
        )


@pytest.mark.parametrize("extension", [".docx", ".pdf", ".tmx", ".html", ".rtf"])
def test_reading_can_be_cancelled_midway(write_file, extension):
    cancel_states = iter([False])
    with pytest.raises(Cancelled):
        read_document(
            write_file("a" + extension, FILES[extension]), Run(cancelled=lambda: next(cancel_states, True))
        )


def corrupt_content(content, data):
    start = data.draw(st.integers(0, len(content)))
    filler = data.draw(st.binary(max_size=6))
    end = start + data.draw(st.sampled_from([len(filler), 0, 40, len(content)]))
    return content[:start] + filler + content[end:]


@pytest.mark.parametrize("extension", [*FILES, ".doc"])
@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_corrupt_file_yields_text_or_user_error(write_file, extension, data):
    content = FILES.get(extension, DOC)
    if content.startswith(b"PK") and data.draw(st.booleans()):  # damage that the checksums do not catch
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        name = data.draw(st.sampled_from(sorted(parts)))
        path = write_file(
            "a" + extension, builders.build_zip(parts | {name: corrupt_content(parts[name], data)})
        )
    else:
        path = write_file("a" + extension, corrupt_content(content, data))
    try:
        assert all(read_document(path).text.split("\n"))
    except UserError as error:
        assert str(error).startswith(path.name) and "\n" not in str(error)
    for read_list in (read_terms, read_translations) if extension in LIST_EXTENSIONS else ():
        with contextlib.suppress(UserError):
            result = read_list(path, "zh-Hans")
            assert all(getattr(result, "pairs", result))

"""Bytes to text: precedence, detection and strict decoding."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termextract.errors import UserError
from termextract.formats.decoding import decode_bytes
from termextract.formats.reading import read_document

SIMPLIFIED = "正极材料决定电池容量，负极材料影响充电速度，电解液必须保持干燥。"
TRADITIONAL = "正極材料決定電池容量，負極材料影響充電速度，電解液必須保持乾燥。"
JAPANESE = "この装置は毎月点検してください。異常があれば直ちに使用を中止します。"
XLIFF = '<?xml version="1.0" encoding="{}"?><xliff><trans-unit><source>{}</source></trans-unit></xliff>'


def decode(data, **options):
    text, notices = decode_bytes(data, Path("a.txt"), **options)
    return text, list(map(str, notices))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SIMPLIFIED, "gbk"),
        (TRADITIONAL + "每件5€。", "cp950"),
        (JAPANESE, "shift_jis"),
        (JAPANESE, "euc_jp"),
        (JAPANESE, "iso2022_jp"),
        ("이 장치는 매월 점검해야 하며 이상이 있으면 즉시 사용을 중지한다.", "euc_kr"),
        ("Проверяйте корпус каждый месяц и берегите его от нагрева.", "cp1251"),
        ("Vérifiez le boîtier de la pompe après chaque période d’arrêt.", "cp1252"),
        ("Don’t heat the separator past 80°C.", "cp1252"),
    ],
)
def test_certain_detection_gives_no_notice(text, encoding):
    assert decode(text.encode(encoding)) == (text, [])


def test_windows_euro_sign_in_gbk():
    data = SIMPLIFIED.encode("gbk")
    assert decode(data + b"\x80" + data) == (f"{SIMPLIFIED}€{SIMPLIFIED}", [])


@pytest.mark.parametrize(
    "text",
    ["Don’t let the pump pass 80℃.", "The pump is running.\n" * 15_000 + SIMPLIFIED],
    ids=["punctuation", "long ASCII prefix"],
)
def test_uncertain_detection_names_the_encoding(text):
    decoded, [notice] = decode(text.encode("gbk"))
    assert decoded == text and "encoding" in notice and "GB18030" in notice


def test_known_languages_narrow_the_candidates():
    data = "이 장치는 매월 점검해야 한다.".encode("euc_kr")
    assert "장치" in decode(data, languages=["ko-KR"])[0]
    assert "장치" not in decode(data, languages=["zh-CN", "en"])[0]


@pytest.mark.parametrize(("encoding", "name"), [("utf-8", "UTF-8"), ("gbk", "GB18030")])
def test_an_invalid_byte_is_refused_with_its_position(encoding, name):
    line = (SIMPLIFIED + "\n").encode(encoding)
    with pytest.raises(UserError, match=f"{name} at line 2, byte offset {len(line)} .FF.*--encoding"):
        decode(line + b"\xff" + line)


def test_precedence():
    assert decode("电".encode("gbk"), encoding="GBK", declared="big5") == ("电", [])
    assert decode("模".encode("utf-16"), encoding="GBK") == ("模", [])
    assert decode("模".encode(), encoding="GBK", declared="utf-8") == ("模", [])
    assert decode("模".encode(), declared="latin1") == ("模", [])
    assert decode("Я".encode("cp1251"), declared="windows-1251") == ("Я", [])


@pytest.mark.parametrize(
    ("declared", "actual"), [("GB2312", "gb18030"), ("UTF-16", "utf-8"), ("UTF-16", "utf-16-be")]
)
def test_xml_declaration(read_paragraphs, declared, actual):
    assert read_paragraphs("a.xlf", XLIFF.format(declared, "It’s 25℃ 𠮷").encode(actual)) == ["It’s 25℃ 𠮷"]


def test_xml_with_a_wrong_declaration_needs_an_encoding(write_file):
    path = write_file("a.xlf", XLIFF.format("UTF-8", SIMPLIFIED).encode("gbk"))
    with pytest.raises(UserError, match="not valid UTF-8 at line 1"):
        read_document(path)
    assert read_document(path, encoding="gbk").text == SIMPLIFIED


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.binary(min_size=1), st.sampled_from([None, "gbk", "big5"]))
def test_no_byte_becomes_a_replacement_character(data, encoding):
    try:
        assert "\ufffd" not in decode(data, encoding=encoding)[0]
    except UserError as error:
        assert "--encoding" in str(error)


def test_a_nul_does_not_rule_out_utf8():
    assert decode(f"{SIMPLIFIED}\0".encode()) == (f"{SIMPLIFIED}\0", [])

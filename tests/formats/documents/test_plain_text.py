"""Plain text: encodings, cleaning and hard wraps."""

import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termextract.formats.reading import text_document
from termextract.resources import RESOURCE_DIRECTORY
from termextract.text.cleaning import clean_text

SAMPLES = {
    name: (RESOURCE_DIRECTORY / f"samples/{name}.txt").read_text("utf-8")
    for name in ("en", "zh-hans", "zh-hant")
}
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


def read_text(text):
    return text_document(text, "pasted").text


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "legacy"),
    [
        ("正极材料决定电池容量。\n负极材料影响充电速度。", ["gbk", "gb18030"]),
        ("正極材料決定電池容量。\n負極材料影響充電速度。", ["big5", "cp950", "gbk"]),
        ("The café’s “heat pump” runs at 5 °C.\nIt costs €90 – a lot.", ["cp1252"]),
    ],
)
def test_encodings_and_line_ends(read_paragraphs, text, legacy, line_end):
    for encoding in UNICODE + legacy:
        assert read_paragraphs("a.txt", text.replace("\n", line_end).encode(encoding)) == text.split("\n"), (
            encoding
        )


@pytest.mark.parametrize(
    ("raw_text", "expected"),
    [
        ("⽅程式 ⻓⻔⻋ \uf9dd", "方程式 长门车 利"),
        ("ﬁber e\ufb03cient cafe\u0301", "fiber efficient café"),
        ("滤\u200b芯\ufeff opti\xadcal\xa0a\u3000b\x00", "滤芯 optical a b"),
        ("10⁶ CO₂ Ⅱ ＡＢ，㎡ ½", "10⁶ CO₂ Ⅱ ＡＢ，㎡ ½"),
    ],
)
def test_cleaning(raw_text, expected):
    assert clean_text(raw_text) == expected


@given(st.text())
def test_cleaning_is_idempotent(text):
    assert clean_text(clean_text(text)) == clean_text(text)


@given(st.text("热交换器。，ab- .\n\r\t\xad\u3000\ufdd0\ufdd1\ufdd3"))
def test_any_text_gives_clean_lines_and_keeps_its_letters(text):
    result = read_text(text + "a")
    assert all(line and line == line.strip() for line in result.split("\n"))
    assert list(filter(str.isalpha, result)) == list(filter(str.isalpha, text + "a"))


@pytest.mark.parametrize(
    ("wrapped", "joined"),
    [
        ("本装置的核心部件是热交\n换器。它需要定期清洗。", "本装置的核心部件是热交换器。它需要定期清洗。"),
        ("It binds the Supplier and the\nPurchaser.", "It binds the Supplier and the Purchaser."),
        ("Check the con-\ndenser every day.", "Check the condenser every day."),
        ("It rests on a load-\nbearing wall.", "It rests on a load-bearing wall."),
        ("It is a long-\nterm plan, and there-\nfore slow.", "It is a long-term plan, and therefore slow."),
        ("A feed-back loop. The feed-\nback is slow.", "A feed-back loop. The feed-back is slow."),
        ("Use the photo-\nlithography step.", "Use the photolithography step."),
        ("Both the pre-\nand post-war years.", "Both the pre- and post-war years."),
        ("Check the con\xad\ndenser every day.", "Check the condenser every day."),
        (
            "The unit has a plate heat\nexchanger at the back.",
            "The unit has a plate heat exchanger at the back.",
        ),
    ],
)
def test_a_short_wrapped_text(wrapped, joined):
    assert read_text(wrapped) == joined


@pytest.mark.parametrize(
    "text",
    [
        "正极材料\n负极材料\n电解液\n隔膜\n正极材料\n负极材料",
        "锂离子电池正极材料制备方法\n锂离子电池负极材料制备方法\n锂离子电池隔膜材料制备方法\n以上均已验收。",
        "plate heat exchanger\nthermal expansion valve\nair cooled condenser\nchilled water pump",
        "Check the oil level each day\nClean the air filter each week\nReplace the belt yearly\nThat is all.",
        "Parts that you will need\nplate heat exchanger\nexpansion valve\nOrder them early.",
        "锂离子电池正极材料的制备方法\n正极材料决定电池容量。",
        "1. Open the valve, then wait a minute\n2. Close the valve, then wait again\n3. Drain it, and stop.",
        "正极材料，磷酸铁锂，三元材料等\t一\n负极材料，人造石墨，硅碳材料等\t二\n添加剂。\t三",
    ],
)
def test_lists_and_headings_are_not_joined(text):
    assert read_text(text) == text


@pytest.mark.parametrize("name", SAMPLES)
def test_unwrapped_text_is_unchanged(name):
    assert read_text(SAMPLES[name]).split("\n") == [
        t.strip() for t in clean_text(SAMPLES[name]).split("\n") if t.strip()
    ]


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(("name", "width"), [("en", 50), ("en", 78), ("zh-hans", 20), ("zh-hant", 38)])
def test_wrapped_document_is_rejoined(name, width, between):
    paragraphs = [line for line in read_text(SAMPLES[name]).split("\n") if "\t" not in line]
    if name == "en":
        blocks = [textwrap.wrap(line, width) for line in paragraphs]
    else:
        blocks = [[line[n : n + width] for n in range(0, len(line), width)] for line in paragraphs]
    result = read_text(between.join(map("\n".join, blocks))).replace(" ", "")
    line_boundaries = [
        (a[-4:] + b[:4]).replace(" ", "") for t in blocks for a, b in pairwise(t) if a[-1].isalpha()
    ]
    assert len(line_boundaries) > 20
    assert [line_boundary for line_boundary in line_boundaries if line_boundary not in result] == []


def test_real_unwrapped_texts_are_unchanged(shared):
    for path in shared.glob("gold/*/text.txt"):
        text = path.read_text("utf-8")
        assert read_text(text).count("\n") + 1 == sum(
            bool(t.strip()) for t in clean_text(text).split("\n")
        ), path


def test_cells_are_wrapped_inside_a_ruled_table():
    table = """
        +----------+----------------+
        |部件      |Part            |
        |----------+----------------|
        |板式热交换|plate heat      |
        |器        |exchanger       |
        |----------+----------------|
        |水泵      |pump            |
        |风机      |fan             |
        |          |valve           |
        +----------+----------------+
    """
    cells = ["部件", "Part", "板式热交换器", "plate heat exchanger", "水泵", "风机", "pump", "fan", "valve"]
    assert read_text(table).split("\n") == cells


def test_a_table_ruled_only_under_its_head_has_a_row_a_line():
    assert read_text("| 部件 |\n|------|\n| 水泵 |\n| 风机 |") == "部件\n水泵\n风机"


def test_wide_tables_do_not_hide_the_margin_of_the_prose():
    prose = (
        "The water leaves the tank, is cooled, and is then pumped to a plate heat exchanger in which it "
        "warms again and from which it slowly flows back to the tank."
    )
    table = ("+" + "-" * 120 + "+\n|" + "pump".ljust(120) + "|\n") * 9
    text = read_text(f"{textwrap.fill(prose, 64)}\n\n{table}\n" * 3)
    assert text.count(prose) == 3


@pytest.mark.parametrize(("start", "end"), [("", "\n\n"), ("", "\r\r\n"), ("> ", "\n"), (">> ", "\r\n")])
@pytest.mark.parametrize(
    "prose",
    [
        "Water, once cooled, goes to the plate heat exchanger. From there, it flows back to the tank. " * 3,
        "本装置的核心部件是一台板式热交换器，它把冷却水的热量传给空气。运行一年之后，应当清洗。" * 4,
    ],
)
def test_wrapped_text_that_is_double_spaced_or_quoted(prose, start, end):
    assert read_text("".join(start + line + end for line in textwrap.wrap(prose, 37))) == prose.strip()


def test_double_spaced_list_items_are_not_joined():
    items = ["锂离子电池正极材料制备方法", "锂离子电池负极材料制备方法", "锂离子电池隔膜材料制备方法"] * 3
    assert read_text("\n\n".join(items)).split("\n") == items

import textwrap

import pytest

from termextract.errors import UserError
from termextract.formats.reading import read_document
from tests.formats.builders import SCAN, build_pdf, draw_lines

CHINESE = (
    "本装置的核心部件是一台板式热交换器，它把冷却水的热量传给空气。"
    "运行一年之后，应当拆下热交换器并清洗每一块板片，再装回原处。"
)
ENGLISH = (
    "The unit passes warm water through a plate heat exchanger before it returns to the tank. After a year "
    "in service, remove the heat exchanger and clean each plate with a soft brush, then fit it again."
)


def split_by_width(text, width):
    return [text[start : start + width] for start in range(0, len(text), width)]


@pytest.mark.parametrize("width", [12, 15, 20, 27, 40])
def test_chinese_lines_are_joined(read_paragraphs, width):
    assert read_paragraphs("a.pdf", build_pdf(draw_lines(["清洗方法", *split_by_width(CHINESE, width)]))) == [
        "清洗方法",
        CHINESE,
    ]


@pytest.mark.parametrize("width", [30, 45, 70, 100])
def test_english_lines_are_joined(read_paragraphs, width):
    assert read_paragraphs("a.pdf", build_pdf(draw_lines(["Cleaning", *textwrap.wrap(ENGLISH, width)]))) == [
        "Cleaning",
        ENGLISH,
    ]


def test_hyphens(read_paragraphs):
    page = draw_lines(["Warm air passes over the con-", "denser, which rests on a load-", "bearing wall."])
    assert read_paragraphs("a.pdf", build_pdf(page)) == [
        "Warm air passes over the condenser, which rests on a load-bearing wall."
    ]


@pytest.mark.parametrize(
    "items",
    [
        ["正极材料", "负极材料", "电解液", "隔膜", "正极材料"],
        ["heat exchanger", "expansion valve", "condenser", "cooling tower"],
        ["锂离子电池正极材料制备方法", "锂离子电池负极材料制备方法", "锂离子电池隔膜材料制备方法"],
    ],
)
def test_list_items_are_not_joined(read_paragraphs, items):
    assert read_paragraphs("a.pdf", build_pdf(draw_lines(items))) == items


def test_cells_are_separated_and_read_by_row(read_paragraphs):
    rows = [["Heat pump", "Rated power"], ["Oil filter", "Service life"]]
    page = "".join(
        draw_lines([cell], 72 + 150 * x, 700 - 20 * y) for y in (0, 1) for x, cell in enumerate(rows[y])
    )
    assert read_paragraphs("a.pdf", build_pdf(page)) == rows[0] + rows[1]


def test_cells_that_nearly_touch(read_paragraphs):
    assert read_paragraphs(
        "a.pdf", build_pdf(draw_lines(["Rated power"]) + draw_lines(["Notes"], x=137))
    ) == [
        "Rated power",
        "Notes",
    ]


def test_a_stretched_line_is_not_cells(read_paragraphs):
    words = "".join(draw_lines([word], x, 686) for word, x in (("plate", 72), ("heat", 112), ("pump", 150)))
    page = draw_lines(["The water passes into a"]) + words + draw_lines(["and then returns."], y=672)
    assert read_paragraphs("a.pdf", build_pdf(page)) == [
        "The water passes into a plate heat pump and then returns."
    ]


def test_vertical_text(read_paragraphs):
    page = "".join(
        draw_lines(column, x=500 - 16 * n, leading=10) for n, column in enumerate(split_by_width(CHINESE, 20))
    )
    assert read_paragraphs("a.pdf", build_pdf(page)) == [CHINESE]


def test_a_cell_of_two_lines(read_paragraphs):
    page = draw_lines(["板式热交", "换器"]) + draw_lines(["数量"], x=200) + draw_lines(["单价"], x=300)
    assert read_paragraphs("a.pdf", build_pdf(page)) == ["板式热交换器", "数量", "单价"]


@pytest.mark.parametrize("row_by_row", [False, True])
def test_columns_are_read_in_order(read_paragraphs, row_by_row):
    texts = split_by_width(CHINESE * 2, 15)
    positions = [(72 + 200 * (n // 4), 700 - 14 * (n % 4), text) for n, text in enumerate(texts[:8])]
    if row_by_row:
        positions.sort(key=lambda position: -position[1])
    assert read_paragraphs(
        "a.pdf", build_pdf("".join(draw_lines([text], x, y) for x, y, text in positions))
    ) == ["".join(texts[:8])]


def test_paragraph_continues_across_page_break_and_running_head(write_file):
    texts = split_by_width(CHINESE, 15)
    bodies = [texts[:1], texts[1:3], texts[3:]]
    pages = [
        draw_lines(["维修手册"], y=800) + draw_lines(body) + draw_lines([f"Page {n} of 3"], y=40)
        for n, body in enumerate(bodies, 1)
    ]
    document = read_document(write_file("a.pdf", build_pdf(*pages)))
    assert document.text == CHINESE + "\n维修手册"
    assert [document.get_location(offset).label for offset in (14, 15, 45)] == ["1", "2", "3"]


def test_similar_pages_are_all_read(read_paragraphs):
    page = draw_lines(split_by_width(CHINESE, 15), y=790)
    assert read_paragraphs("a.pdf", build_pdf(page, page, page)) == [CHINESE] * 3


@pytest.mark.parametrize("stamp", ["", draw_lines(["Scanned with a phone"], y=20)])
def test_a_scan_is_refused_with_advice(read_paragraphs, stamp):
    with pytest.raises(UserError, match=r"a\.pdf has no text.*OCR"):
        read_paragraphs("a.pdf", build_pdf(SCAN + stamp, SCAN + stamp))


def test_scanned_pages_are_reported_and_blank_pages_are_not(write_file):
    document = read_document(write_file("a.pdf", build_pdf(SCAN, draw_lines(["正极材料"]), SCAN, SCAN, "")))
    assert document.text == "正极材料"
    assert [notice.values["pages"] for notice in document.notices] == ["1, 3–4"]


def test_cells_centred_in_their_row(read_paragraphs):
    page = draw_lines(["Oil filter"], y=694) + draw_lines(
        ["Change it when the", "lamp lights up."], x=200, leading=12
    )
    assert read_paragraphs("a.pdf", build_pdf(page)) == ["Oil filter", "Change it when the lamp lights up."]


def test_a_cell_of_one_letter(read_paragraphs):
    page = draw_lines(["b"]) + draw_lines(["block device"], x=250)
    assert read_paragraphs("a.pdf", build_pdf(page)) == ["b", "block device"]


def test_a_full_cell_ends_where_the_next_column_starts(read_paragraphs):
    rows = [("Fan", "Blade"), ("Heat pump", "Valve")]
    page = "".join(
        draw_lines([a], y=700 - 30 * n) + draw_lines([b], 127, 700 - 30 * n) for n, (a, b) in enumerate(rows)
    )
    assert read_paragraphs("a.pdf", build_pdf(page)) == [*rows[0], *rows[1]]


def test_a_common_heading_at_the_top_of_some_pages_is_no_running_head(read_paragraphs):
    pages = [
        draw_lines(["Warning"], y=780 if n < 3 else 600) + draw_lines([f"Step {n}."], y=500)
        for n in range(12)
    ]
    assert read_paragraphs("a.pdf", build_pdf(*pages)).count("Warning") == 12


def test_the_number_of_a_note_is_not_part_of_a_word(read_paragraphs):
    page = "BT /L 10 Tf 72 700 Td (Clean the pump) Tj /L 7 Tf 4 Ts (12) Tj /L 10 Tf 0 Ts ( in Python3.) Tj ET"
    assert read_paragraphs("a.pdf", build_pdf(page)) == ["Clean the pump\t12 in Python3."]


def test_text_wrapped_around_an_image(read_paragraphs):
    text = CHINESE * 2
    texts = [*split_by_width(text[:42], 14), *split_by_width(text[42:], 40)]
    assert read_paragraphs("a.pdf", build_pdf(draw_lines(texts))) == [text]


@pytest.mark.parametrize(
    "border",
    ["{x} 695 m {x} 712 l S", "{x} 695 0.4 17 re f", "{x} 695 80 17 re S"],
    ids=["line", "fill", "box"],
)
@pytest.mark.parametrize(("cells", "x"), [(["正极材料", "隔膜"], 112.5), (["Rated power", "Notes"], 129)])
def test_a_border_separates_tight_cells(read_paragraphs, border, cells, x):
    page = draw_lines(cells[:1]) + draw_lines(cells[1:], x=x + 1) + border.format(x=x)
    assert read_paragraphs("a.pdf", build_pdf(page)) == cells


def test_highlighting_and_lines_across_characters_are_not_borders(read_paragraphs):
    page = "92 697 20 13 re f 87 600 m 87 800 l S\n" + draw_lines(["正极材料"])
    assert read_paragraphs("a.pdf", build_pdf(page)) == ["正极材料"]


@pytest.mark.parametrize(
    "texts",
    [
        textwrap.wrap("".join(chr(ord(c) + 3) if "a" <= c < "x" else c for c in ENGLISH), 70),
        split_by_width("".join(chr(ord(c) + 7) if "一" <= c < "龍" else c for c in CHINESE), 20),
    ],
    ids=["english", "chinese"],
)
def test_a_wrong_character_map_is_refused(read_paragraphs, texts):
    with pytest.raises(UserError, match="OCR"):
        read_paragraphs("a.pdf", build_pdf(draw_lines(texts)))


def test_a_page_of_part_numbers_is_not_gibberish(read_paragraphs):
    codes = [f"XK{letter}TR-{number}" for number, letter in enumerate("BCDFGHJKLMNPQRSTVWXZ")]
    assert read_paragraphs("a.pdf", build_pdf(draw_lines(codes))) == codes


def test_amounts_in_the_margin_are_not_a_running_head(read_paragraphs):
    amounts = ["4,332,700", "3,992,100", "2,431,359"]
    pages = [draw_lines([amount], y=790) + draw_lines(["Total"], y=500) for amount in amounts]
    assert read_paragraphs("a.pdf", build_pdf(*pages))[::2] == amounts

"""A heading that fills its line is a paragraph of its own, in hard-wrapped text and in PDF."""

import textwrap

import pytest

from tests.formats.builders import build_pdf, draw_lines

ENGLISH = (
    "Thermal runaway starts when one cell overheats, and it then spreads to the other cells of the pack. "
    "Keep each pack in a cool room, away from the sun, and check its voltage once in every month of storage."
)
CHINESE = (
    "热失控通常从一个电芯开始，随后蔓延到整个电池组的其余部分。电池组应当存放在阴凉干燥的房间里，"
    "远离阳光和热源，并且每个月都要检查一次电压，发现异常情况立即停止使用。"
)


@pytest.fixture(params=["txt", "pdf"])
def read_lines(request, read_paragraphs):
    if request.param == "txt":
        return lambda texts: read_paragraphs("a.txt", "\n".join(texts))
    return lambda texts: read_paragraphs("a.pdf", build_pdf(draw_lines(texts)))


def wrap_chinese(text, width):
    return [text[start : start + width] for start in range(0, len(text), width)]


@pytest.mark.parametrize(
    "heading",
    [
        "Safe Handling and Storage of Lithium Battery Packs",
        "3.2 Handling and Storage of Lithium Battery Packs",
        "Safe handling and storage of lithium battery packs",
        "HANDLING AND STORAGE OF LITHIUM BATTERY PACKS",
    ],
)
def test_english_heading(read_lines, heading):
    section = [heading, *textwrap.wrap(ENGLISH, 52)]
    assert read_lines(section * 2) == [heading, ENGLISH] * 2


@pytest.mark.parametrize(
    "heading",
    [
        "第三章大型储能电站使用的锂离子电池组",
        "大型储能电站锂离子电池组的安全要求",
        "大型储能电站中使用的锂离子电池组件",
    ],
)
def test_chinese_heading(read_lines, heading):
    section = [heading, *wrap_chinese(CHINESE, 18)]
    assert read_lines(section * 2) == [heading, CHINESE] * 2


@pytest.mark.parametrize(
    "opening",
    [
        [
            "Rules of the United States Environmental Protection",
            "Agency apply to each pack that we sell in stores.",
        ],
        [
            "Operators often analyse signals with a discrete fast",
            "Fourier transform before they open any of them.",
        ],
        [
            "The packs were supplied last year by the carmaker",
            "General Motors, and they all passed the first test.",
        ],
    ],
)
def test_a_name_at_the_start_of_a_line_continues_the_sentence(read_lines, opening):
    assert read_lines([*opening, *textwrap.wrap(ENGLISH, 52)])[0].startswith(" ".join(opening))


def test_pdf_heading_in_larger_type(read_paragraphs):
    heading = "大型储能电站之中使用的锂离子电池组件"
    page = draw_lines([heading], y=714, size=10.5) + draw_lines(wrap_chinese(CHINESE, 18))
    assert read_paragraphs("a.pdf", build_pdf(page)) == [heading, CHINESE]


def test_pdf_heading_in_another_font(read_paragraphs):
    heading = "What we know about the lithium battery packs"
    page = draw_lines([heading], y=714).replace("/L", "/B") + draw_lines(textwrap.wrap(ENGLISH, 50))
    bold_font = b"/B<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold>>/L 3 0 R"
    assert read_paragraphs("a.pdf", build_pdf(page).replace(b"/L 3 0 R", bold_font)) == [heading, ENGLISH]

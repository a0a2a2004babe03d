"""Web pages, subtitles, tables of text and bilingual files."""

import pytest

from termextract.formats import delimited
from tests.formats.builders import build_epub, build_tbx, build_tmx, build_xliff


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<p>热交<b>换</b>\n  器 and heat\nex<i>changer</i>", ["热交换器 and heat exchanger"]),
        ("<td>正极<td>材料<br>隔膜", ["正极", "材料", "隔膜"]),
        ("<script>a</script><STYLE>b</STYLE><!-- c --><p>d &amp; <del>e</del>f", ["d & f"]),
        ("<title>Pumps</title><h1>Pumps</h1>", ["Pumps"]),
        ("<title>Acme</title><h1>Pumps</h1>", ["Acme", "Pumps"]),
        ("<a href=1>首页</a><a href=2>产品</a>", ["首页", "产品"]),
        ("<p>See <a href=1>heat</a> <a href=2>pumps</a> here.", ["See heat pumps here."]),
        ("<ruby>泵<rt>bèng</rt></ruby>体<pre><code>x = 1</code></pre>", ["泵体"]),
        ("<div>" * 3000 + "deep", ["deep"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_html(read_paragraphs, page, expected):
    assert read_paragraphs("a.html", page) == expected


def test_a_page_is_read_in_its_real_encoding(read_paragraphs):
    page = '<meta charset="gb2312"><p>热交换器需要定期清洗，朱镕基。'
    assert (
        read_paragraphs("a.htm", page.encode("gbk"))
        == read_paragraphs("b.htm", page)
        == ["热交换器需要定期清洗，朱镕基。"]
    )


def test_epub_follows_the_spine(read_paragraphs):
    assert read_paragraphs("a.epub", build_epub("<p>一</p>", "<script/><p>二</p>")) == ["一", "二"]


def test_markdown(read_paragraphs):
    text = (
        "---\nslug: a\n---\n# 标题\n\n**注意：**热交\n换器见[手册](http://a.example/b)。\n\n```\ncode\n```\n\n"
        "正极材料\n负极材料\n\n| 甲 | 乙 |\n|---|---|\n| 丙 | 丁 |\n\nThe heat\npump is *hot*.\n"
    )
    expected = [
        "标题",
        "注意：热交换器见手册。",
        "正极材料",
        "负极材料",
        *"甲乙丙丁",
        "The heat pump is hot.",
    ]
    assert read_paragraphs("a.md", text) == expected


@pytest.mark.parametrize("delimiter", ",;\t")
def test_csv_cells(read_paragraphs, delimiter):
    text = '正极|材料|1.5\r\n"a, ""b""; c"||隔膜\r\n'.replace("|", delimiter)
    assert read_paragraphs("a.csv", text) == ["正极", "材料", 'a, "b"; c', "隔膜"]


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_inch_mark_does_not_close_an_unclosed_quote(delimiter):
    text = '电池,"battery\n集流体,collector\n管,pipe 3"\n'.replace(",", delimiter)
    unclosed_lines = []
    rows = list(delimited.parse_rows(text, "\t,;", unclosed_lines=unclosed_lines))
    assert rows == [["电池", "battery"], ["集流体", "collector"], ["管", 'pipe 3"']]
    assert unclosed_lines == [1]


@pytest.mark.parametrize("cell", ["pipe\nsize 3", "pipe\nsee A, page 3", "pipe\n1,000 x 3", "pipe\nA,B"])
def test_multi_line_cell_is_one_cell(cell):
    assert list(delimited.parse_rows(f'泵,pump\n管,"{cell}"\n', ",")) == [["泵", "pump"], ["管", cell]]


def test_subtitles(read_paragraphs):
    text = (
        "WEBVTT\n\nNOTE not shown\n\nSTYLE\n::cue { color: red }\n\nintro\n00:01.000 --> 00:02.000 line:0\n"
        "<v Ann>The <i>heat</i>\nexchanger &amp; pump\n\n00:02.000 --> 00:03.000\n{\\an8}热交\n换器\nheat\n"
        "3\n00:03.000 --> 00:04.000\n- Yes\n- No"
    )
    assert read_paragraphs("a.vtt", text) == [
        "The heat exchanger & pump",
        "热交换器",
        "heat",
        "- Yes",
        "- No",
    ]


def test_subtitles_with_stray_empty_lines(read_paragraphs):
    assert read_paragraphs("a.srt", "1\r\r\n0:00:01,000 --> 0:00:02,000\r\r\n\r\r\nPump.\r\r\n\r\r\n2") == [
        "Pump."
    ]
    assert read_paragraphs("a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n \nheat<00:01.500><c> pump</c>") == [
        "heat pump"
    ]


def test_po(read_paragraphs):
    text = (
        'msgid ""\nmsgstr "Language: zh\\n"\n\n# note\nmsgctxt "menu"\nmsgid "E&xit R&D"\nmsgstr "退出"\n\n'
        'msgid ""\n"Delete %(n)d <b>fi"\n"le</b> of {name}, 50% done"\nmsgstr ""\n\n'
        '#~ msgid "old"\n#~ msgstr "旧"\n'
    )
    assert read_paragraphs("a.po", text) == ["Exit R&D", "Delete \t file of \t, 50% done"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('热交<g id="1">换</g><bpt>&lt;b&gt;</bpt>器<ept>&lt;/b&gt;</ept>', ["热交换器"]),
        ('ex<x id="1"/>changer', ["exchanger"]),
        ('Name<ph id="1">{1}</ph>Value', ["Name\tValue"]),
        ('正极<x ctype="lb"/>材料<ph>&lt;br/&gt;</ph>隔膜', ["正极\t材料\t隔膜"]),
        ('a<mrk mtype="x-sdl-deleted">b</mrk>&#x1F;c', ["a c"]),
        ("泵<ph>&lt;img alt=<sub>图示</sub></ph>", ["泵", "图示"]),
    ],
)
def test_inline_tags(read_paragraphs, source, expected):
    assert (
        read_paragraphs("a.xlf", build_xliff(f"<trans-unit><source>{source}</source></trans-unit>"))
        == expected
    )
    assert read_paragraphs("a.tmx", build_tmx([{"zh-CN": source}])) == expected


def test_xliff_gives_each_source_once(read_paragraphs):
    units = (
        "<trans-unit><source>泵</source><seg-source>泵</seg-source><target>pump</target>"
        "<alt-trans><source>泵</source></alt-trans><note>注</note>"
        "<mq:historical-unit><source>泵</source></mq:historical-unit></trans-unit>"
        '<group translate="no"><trans-unit><source>码</source></trans-unit></group>'
    )
    assert read_paragraphs("a.mqxliff", build_xliff(units)) == ["泵"]


def test_xliff_2(read_paragraphs):
    text = (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en"><file><unit>'
        "<originalData><data>code</data></originalData><segment><source>O<pc>ne</pc>.</source></segment>"
        "<ignorable><source> </source></ignorable><segment><source>Two.</source><target>二</target></segment>"
        "</unit></file></xliff>"
    )
    assert read_paragraphs("a.xliff", text) == ["One.", "Two."]


@pytest.mark.parametrize(("declared", "expected"), [("ZH-cn", "泵阀"), ("zh", "泵阀"), ("*all*", "pv")])
def test_tmx_source_side(read_paragraphs, declared, expected):
    units = [{"en": "p", "zh-CN": "泵"}, {"zh-CN": "阀", "en": "v"}]
    assert read_paragraphs("a.tmx", build_tmx(units, declared)) == list(expected)


@pytest.mark.parametrize(("declared", "expected"), [("en-US", ["pump"]), ("fr", ["泵", "水泵"])])
def test_tbx_source_side(read_paragraphs, declared, expected):
    assert read_paragraphs("a.tbx", build_tbx([{"zh": ["泵", "水泵"], "en": ["pump"]}], declared)) == expected


def test_xml_that_declares_the_wrong_encoding(read_paragraphs):
    assert read_paragraphs(
        "a.tmx", "\n" + build_tmx([{"zh": "泵"}]).replace("?>", ' encoding="UTF-16"?>')
    ) == ["泵"]


def test_superscript_number_is_not_part_of_a_word(read_paragraphs):
    page = '<p>pump<sup>1</sup>, fan<a href="#n">2</a>, 5 m<sup>2</sup></p>'
    assert read_paragraphs("a.html", page) == ["pump\t1, fan\t2, 5 m2"]


def test_markdown_of_documentation_sites(read_paragraphs):
    text = (
        '!!! note "Heat"\n\n    Clean the pump.\n\n        code\n\n::: tip 提示\n先断电\n:::\n\n'
        "{{< figure src=a.png >}}\n\n    这一段缩进了四格。\n"
    )
    assert read_paragraphs("a.md", text) == [
        "Heat",
        "Clean the pump.",
        "提示",
        "先断电",
        "这一段缩进了四格。",
    ]


def test_a_web_page_inside_a_segment(read_paragraphs):
    page = '<!-- wp:paragraph --><style>p {color: red}</style><a href="x" download>Heat</a> pump <if so>'
    unit = f"<trans-unit><source><![CDATA[{page}]]></source></trans-unit>"
    assert read_paragraphs("a.xlf", build_xliff(unit)) == ["Heat pump <if so>"]


def build_cues(*texts):
    return "WEBVTT\n\n" + "".join(f"00:01.000 --> 00:02.000\n{text}\n\n" for text in texts)


def test_sentence_continues_in_the_next_cue(read_paragraphs):
    text = build_cues("We use a heat", "exchanger here.", "Thank you all", "Goodbye")
    assert read_paragraphs("a.vtt", text) == ["We use a heat exchanger here.", "Thank you all", "Goodbye"]


def test_rolling_captions_are_read_once(read_paragraphs):
    assert read_paragraphs("a.vtt", build_cues("正极", "正极", "正极\n负极", "负极", "负极\n隔膜")) == [
        "正极",
        "负极",
        "隔膜",
    ]
    assert read_paragraphs("a.vtt", build_cues("快跑", "快跑", "快跑")) == ["快跑"] * 3


def test_marks_that_cat_tools_leave_in_a_segment(read_paragraphs):
    unit = "<trans-unit><source>{b&gt;Heat&lt;b}&nbsp;{1&gt;pump&lt;1}</source></trans-unit>"
    assert read_paragraphs("a.mxliff", build_xliff(unit)) == ["Heat pump"]

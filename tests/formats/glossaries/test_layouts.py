"""Which columns hold the translations, and what the marks in a cell mean."""

import pytest
from openpyxl import Workbook

from termextract.errors import UserError
from termextract.formats.glossaries import read_terms, read_translations
from tests.formats.builders import build_tmx, build_xlsx

PAIRS = [("电池", "battery"), ("集流体", "current collector"), ("极耳", "tab")]


def list_targets(path, language="zh-Hans", target="en"):
    return [text for _, text in read_translations(path, language, target=target).pairs]


@pytest.mark.parametrize(
    ("header", "template", "extras"),
    [
        ("Chinese,Source,English", "{0},{2},{1}", "manual,Wikipedia,old list"),
        ("Term,Source,Translation", "{0},{2},{1}", "国家标准,手册,旧表"),
        ("Term,Source,Translation", "{0},{2},{1}", "manual,Wikipedia,old list"),
        ("Name,zh-CN,en-US", "{2},{0},{1}", "First,Second,Third"),
        ("Name,Source,Target", "{2},{0},{1}", "First,Second,Third"),
        ("SourceTerm,TargetLanguage,TargetTerm", "{0},{2},{1}", "en-US,en-US,en-US"),
        ("", "{0},{2},{1}", "n.,noun,v./n."),
        ("", "{2},{0},{1}", "名词,动词,形容词"),
        ("", "{2},{0},{1}", "Cells,Parts,Parts"),
        ("", "{2},{0},{1}", "安全类,性能类,结构类"),
        ("", "{2},{0},{1}", "item.one,ITEM_TWO,T-003"),
        ("", "{0},{1},{2}", "see manual,,"),
    ],
)
def test_other_columns_are_not_terms(write_file, header, template, extras):
    lines = [template.format(*pair, extra) for pair, extra in zip(PAIRS, extras.split(","), strict=True)]
    path = write_file("a.csv", "\n".join([header, *lines]))
    assert read_translations(path, "zh-Hans", target="en").pairs == PAIRS
    assert read_translations(path, "en", target="zh-CN").pairs == [pair[::-1] for pair in PAIRS]


def test_an_empty_translation_takes_no_other_column(write_file):
    assert list_targets(write_file("a.csv", "Chinese,English,Source\n电池,,Wikipedia\n极耳,tab,manual")) == [
        "tab"
    ]
    assert list_targets(write_file("b.csv", "Chinese,English,Source\n电池,,Wikipedia")) == []


def test_an_unclear_category_column_is_refused(write_file):
    with pytest.raises(UserError, match="columns 1 and 3"):
        list_targets(write_file("a.csv", "Cells,电池,battery\nParts,极耳,tab"))


@pytest.mark.parametrize(
    "header",
    [
        "zh-CN,en-US,en-GB",
        "中文,美式英语,英式英语",
        "Chinese,English (US),English (UK)",
        "Chinese,American English,British English",
        "Chinese_PRC,English_United_States,English_United_Kingdom",
        "Chinese,English,UK English",
    ],
)
def test_english_regions(write_file, header):
    path = write_file("a.csv", f"{header}\n轮胎,tire,tyre")
    assert [list_targets(path, target=tag) for tag in ("en-GB", "en-US", "en")] == [
        ["tyre"],
        ["tire"],
        ["tire"],
    ]


def test_chinese_regions(write_file):
    units = [
        {"en": "software", "zh-TW": "軟體", "zh-HK": "軟件", "zh-CN": "软件"},
        {"en": "taxi", "zh-TW": "計程車"},
    ]
    table = "English,Chinese (Taiwan),Chinese (Hong Kong),简体中文\nsoftware,軟體,軟件,软件\ntaxi,計程車,,"
    for path in (write_file("a.tmx", build_tmx(units)), write_file("a.csv", table)):
        found = [list_targets(path, "en", tag) for tag in ("zh-HK", "zh-Hant-TW", "zh-CN")]
        assert found == [["軟件"], ["軟體", "計程車"], ["软件"]]


def test_a_column_that_names_each_row_s_language(write_file):
    path = write_file("a.csv", "Source,Target,Locale\n轮胎,tire,en-US\n轮胎,tyre,en-GB\n轮胎,pneu,fr")
    assert list_targets(path, target="en-GB") == ["tyre"]


def test_another_region_is_reported(write_file):
    translations = read_translations(write_file("a.csv", "zh-CN,en-US\n轮胎,tire"), "zh", target="en-GB")
    assert "no translations in en-GB, so those in en-US" in translations.notices[0].render()


@pytest.mark.parametrize(
    ("header", "cell", "expected"),
    [
        ("Chinese_PRC,English", "batter|y pack*", ["battery pack"]),
        ("zh_cn,en", "batter|y", ["battery"]),
        ("zh-CN,en", "battery|cell", ["battery", "cell"]),
        ("Chinese,English", "battery | cell", ["battery", "cell"]),
        ("Chinese,English", "battery; cell；pile;", ["battery", "cell", "pile"]),
        ("", "battery; cell", ["battery", "cell"]),
        ("", "battery|cell", ["battery", "cell"]),
        ("Chinese,English", "battery (AA; AAA)", ["battery (AA; AAA)"]),
        ("Chinese,English", "Open the lid; remove the battery.", ["Open the lid; remove the battery."]),
    ],
)
def test_stems_and_synonyms(write_file, header, cell, expected):
    path = write_file("a.csv", f"{header}\n电池,{cell}\n极耳,tab")
    assert list_targets(path) == read_terms(path, "en") == [*expected, "tab"]


@pytest.mark.parametrize("last_cell", ["tab", '"tab"'])
def test_an_unclosed_quote_affects_no_other_row(write_file, last_cell):
    path = write_file(
        "a.csv", f'Chinese,English\n电池,"battery\n集流体,current collector\n极耳,{last_cell}\n'
    )
    translations = read_translations(path, "zh")
    assert translations.pairs == PAIRS and "line 2" in translations.notices[0].render()


def test_each_sheet_is_read_or_named(write_file):
    content = build_xlsx(
        First=[("Chinese", "English"), PAIRS[0]],
        Second=[("结构类", *PAIRS[1]), ("连接类", *PAIRS[2])],
        Unclear=[("正极", "阴极", "cathode"), ("负极", "阳极", "anode")],
    )
    translations = read_translations(write_file("a.xlsx", content), "zh")
    assert translations.pairs == PAIRS
    assert [notice.render()[:15] for notice in translations.notices] == ["Sheet “Unclear”"]


def test_a_semicolon_in_every_row_is_not_the_delimiter(write_file):
    assert list_targets(write_file("a.csv", "电池,battery; cell")) == ["battery", "cell"]


def test_short_segments_of_a_memory_are_not_split(write_file):
    text = "打开盖子。\tOpen the lid.\n取出电池。\tRemove the battery.\n正极；负极\tcathode; anode"
    assert list_targets(write_file("a.tsv", text))[2:] == ["cathode; anode"]


def test_an_inch_mark_does_not_close_an_unclosed_quote(write_file):
    path = write_file("a.csv", 'Chinese,English\n电池,"battery\n极耳,tab\n管,pipe 3"\n')
    translations = read_translations(path, "zh")
    assert translations.pairs == [("电池", "battery"), ("极耳", "tab"), ("管", 'pipe 3"')]
    assert "line 2" in translations.notices[0].render()


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_named_in_a_notice(tmp_path, state):
    workbook, path = Workbook(), tmp_path / "a.xlsx"
    workbook.active.append(PAIRS[0])
    hidden_sheet = workbook.create_sheet("Old")
    hidden_sheet.append(PAIRS[1])
    hidden_sheet.sheet_state = state
    workbook.save(path)
    translations = read_translations(path, "zh")
    assert translations.pairs == PAIRS[:1]
    assert list(map(str, translations.notices)) == ["Sheet “Old” of a.xlsx was skipped, since it is hidden."]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("zh", "电池,cells,battery\n集流体,parts,current collector\n极耳,wiring,tab"),
        ("zh", "电池,Cells,Battery\n集流体,Parts,Current collector\n极耳,Wiring,Tab"),
        ("zh", "电池,cells,battery\n集流体,parts,\n极耳,wiring,tab"),
        ("zh", "电池,parts,battery\n集流体,parts,\n极耳,wiring,\n隔膜,wiring,"),
        ("en", "battery,电芯,电池\ncurrent collector,部件,集流体\ntab,接线,极耳"),
    ],
)
def test_unfamiliar_categories_are_never_taken_for_translations(write_file, language, text):
    with pytest.raises(UserError, match="columns 2 and 3"):
        read_translations(write_file("a.csv", text), language)


def test_a_comment_in_every_row_is_not_ambiguous(write_file):
    text = "电池,battery,see chapter 2\n极耳,tab,Agreed with the client."
    assert list_targets(write_file("a.csv", text)) == ["battery", "tab"]

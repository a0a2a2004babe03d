import pytest
from openpyxl import Workbook

from termextract.errors import UserError
from termextract.formats.bilingual.reading import read_bitext
from termextract.model.bitext import Segment
from tests.formats.builders import build_tmx, build_xliff

PAIRS = [("打开盖子。", "Open the lid."), ("取出电池。", ""), ("打开盖子。", "Open the lid.")]


@pytest.fixture
def read_content(tmp_path):
    def read(name, content, *arguments, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_bitext(tmp_path / name, *arguments, **options)

    return read


def list_pairs(bitext):
    return [(segment.source, segment.target) for segment in bitext.segments]


def join_pairs(template):
    return "".join(template.format(*pair, index) for index, pair in enumerate(PAIRS))


@pytest.mark.parametrize(
    ("name", "content", "locations"),
    [
        (
            "a.xlf",
            build_xliff(
                join_pairs('<trans-unit id="u{2}"><source>{0}</source><target>{1}</target></trans-unit>')
            ),
            ["u0", "u1", "u2"],
        ),
        ("a.tmx", build_tmx({"en": target, "zh-CN": source} for source, target in PAIRS), ["1", "2", "3"]),
        ("a.po", 'msgid ""\nmsgstr "Language: en\\n"\n' + join_pairs('msgid "{}"\nmsgstr "{}"\n'), [*"123"]),
        ("a.tsv", join_pairs("{}\t{}\n"), ["1", "2", "3"]),
        ("a.csv", "Chinese,English\n\n" + join_pairs("{},{}\n"), ["3", "4", "5"]),
        ("b.csv", "ID,Source,Target\n" + join_pairs("s{2},{0},{1}\n"), ["s0", "s1", "s2"]),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 6 else "",
)
def test_order_repeats_and_untranslated_segments_are_kept(read_content, name, content, locations):
    bitext = read_content(name, content)
    assert list_pairs(bitext) == PAIRS
    assert [segment.location for segment in bitext.segments] == locations
    assert list_pairs(read_content(name, content, "zh-Hans", target="en")) == PAIRS
    assert list_pairs(read_content(name, content, "en")) == [pair[::-1] for pair in PAIRS]


def test_xliff_segments_have_their_own_ids_and_states(read_content):
    marks = '<mrk mtype="seg" mid="7">{}</mrk><mrk mtype="seg" mid="8">{}</mrk>'.format
    units = (
        f'<trans-unit id="a"><source>一。二。</source><seg-source>{marks("一。", "二。")}</seg-source>'
        '</trans-unit><trans-unit id="b"><source>三。</source>'
        '<target state-qualifier="rejected-grammar">Tree.</target></trans-unit>'
    )
    bitext = read_content("a.xlf", build_xliff(units))
    assert (bitext.source_language, bitext.target_language) == ("zh-CN", "en")
    assert bitext.segments == [
        Segment("一。", "", "a:7"),
        Segment("二。", "", "a:8"),
        Segment("三。", "Tree.", "b", is_rejected=True),
    ]


def test_the_target_selects_among_a_memory_s_languages(read_content):
    content = build_tmx(
        [{"de": "Reifen", "en-US": "tire", "en-GB": "tyre"}, {"de": "Rad", "en-US": "wheel"}], "de"
    )
    bitext = read_content("a.tmx", content, target="en-GB")
    assert (bitext.source_language, bitext.target_language) == ("de", "en-GB")
    assert list_pairs(bitext) == [("Reifen", "tyre"), ("Rad", "")]
    assert "no translations in fr" in read_content("a.tmx", content, target="fr").notices[0].render()


def test_two_columns_in_one_script_are_read_in_order(read_content):
    assert list_pairs(read_content("a.tsv", "Das Rad.\tThe wheel.", "de")) == [("Das Rad.", "The wheel.")]


def test_workbook_locations_are_sheet_row_numbers(tmp_path):
    workbook = Workbook()
    workbook.active["A4"], workbook.active["B4"] = PAIRS[0]
    workbook.create_sheet("More").append(PAIRS[0])
    workbook.save(tmp_path / "a.xlsx")
    assert [segment.location for segment in read_bitext(tmp_path / "a.xlsx").segments] == [
        "Sheet!4",
        "More!1",
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.pdf", "x", "not a bilingual file"),
        ("a.txt", "正极\n负极", "one column"),
        ("a.xlf", "<a", "damaged"),
    ],
)
def test_errors_name_the_cause(read_content, name, content, cause):
    with pytest.raises(UserError, match=cause):
        read_content(name, content)

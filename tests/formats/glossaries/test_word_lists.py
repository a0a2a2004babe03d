import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from termextract.errors import UserError
from termextract.formats.glossaries import read_terms, read_translations
from termextract.formats.glossaries.files import read_tables
from termextract.formats.tables.headings import Role
from tests.formats.builders import build_tbx, build_tmx, build_xliff, build_xlsx

PAIRS = [
    ("正极材料", "cathode material"),
    ("电解液", "electrolyte"),
    ("SEI 膜", "SEI film"),
    ("术语", "term"),
]
CHINESE, ENGLISH = map(list, zip(*PAIRS, strict=True))
HEADERS = [
    None,
    ("中文", "英文"),
    ("Chinese", "English"),
    ("zh-CN", "en_US"),
    ("Source", "Target"),
    ("术语", "译文"),
    ("中文名称", "英文名称"),
    ("Chinese term", "English translation"),
    ("Source (zh)", "Target (en)"),
    ("原文 Source", "译文 Target"),
    ("簡體中文", "English (United States)"),
]


def read_pairs(path, language, **options):
    return read_translations(path, language, **options).pairs


def assert_reads_all_pairs(path):
    assert read_pairs(path, "zh-Hans") == PAIRS
    assert read_pairs(path, "en") == [pair[::-1] for pair in PAIRS]
    assert (read_terms(path, "zh-Hant"), read_terms(path, "en-GB")) == (CHINESE, ENGLISH)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(HEADERS),
    st.sampled_from([("csv", ","), ("csv", ";"), ("tsv", "\t"), ("txt", "\t"), ("txt", ","), ("xlsx", "")]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "gb18030"]),
    st.sets(st.sampled_from(["swapped", "numbered", "title", "gaps", "spaces", "notes", "margin"])),
)
def test_table_layout_variants_give_the_same_pairs(write_file, header, file_type, encoding, changes):
    rows = [list(row[::-1] if "swapped" in changes else row) for row in [header] * bool(header) + PAIRS]
    numbers = ["序号"] * bool(header) + ["1", "2", "3", "4"]
    notes = ["备注"] * bool(header) + ["见第二章", "", "", "客户指定"]
    for row, number, note in zip(rows, numbers, notes, strict=True):
        row[:] = [number] * ("numbered" in changes) + row + [note] * ("notes" in changes)
        row[:] = [""] * ("margin" in changes) + [
            f" {cell}\xa0" if "spaces" in changes else cell for cell in row
        ]
    if "gaps" in changes:
        rows = [[], *rows[:2], ["", ""], *rows[2:], []]
    if "title" in changes:
        rows.insert(0, ["电池术语表"])
    text = "".join(file_type[1].join(row) + "\r\n" for row in rows)
    assert_reads_all_pairs(
        write_file("a." + file_type[0], text.encode(encoding) if file_type[1] else build_xlsx(Sheet=rows))
    )


def test_bilingual_files(write_file):
    unit = "<trans-unit><source>{}</source><target>{}</target></trans-unit>".format
    assert_reads_all_pairs(write_file("a.xlf", build_xliff("".join(unit(*pair) for pair in PAIRS))))
    assert_reads_all_pairs(
        write_file("b.xlf", build_xliff("".join(unit(*pair[::-1]) for pair in PAIRS)))
    )  # its labels are wrong
    assert_reads_all_pairs(
        write_file(
            "a.tmx", build_tmx({"ja": "電池", "fr": "pile", "EN-US": en, "zh": zh} for zh, en in PAIRS)
        )
    )
    assert_reads_all_pairs(write_file("a.tbx", build_tbx({"en": [en], "zh-TW": [zh]} for zh, en in PAIRS)))
    assert_reads_all_pairs(
        write_file("a.po", "".join(f'msgid "{en}"\nmsgstr "{zh}"\n\n' for zh, en in PAIRS))
    )


@pytest.mark.parametrize("line", ["{} = {}", "{}：{}", "{1}  {0}", "{}，{}"])
def test_pairs_typed_on_one_line(write_file, line):
    pairs = PAIRS[:2]
    assert read_pairs(write_file("a.txt", "\n".join(line.format(*pair) for pair in pairs)), "zh") == pairs


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("正极材料\n\n LSTM \n# a, comment\n#include\n", ["正极材料", "LSTM", "#include"]),
        ("term\nword\nthe", ["term", "word", "the"]),
        ("Term\npump", ["pump"]),
        ("1. 正极材料\n2. 电解液", ["正极材料", "电解液"]),
        ("1,2-丙二醇\n1,3-丁二烯", ["1,2-丙二醇", "1,3-丁二烯"]),
        ("Python 语言\n维生素 C", ["Python 语言", "维生素 C"]),
        ("本公司, 有限, 如下", ["本公司", "有限", "如下"]),
        ("正极材料\n电解液\telectrolyte\n隔膜", ["正极材料", "电解液", "隔膜"]),
        ("正极材料\t电池中电位较高的一极所用的活性材料。", ["正极材料"]),
        ("中文\t英文\n正极|阴极；正电极\tcathode", ["正极", "阴极", "正电极"]),
        ("甲公司\n\n正极\tcathode", ["正极"]),
        ("正极,cathode,ZH,EN\n负极,anode,ZH,EN", ["正极", "负极"]),
        ("来源\tSource\n文件\tFile", ["来源", "文件"]),
        ("正极\tcathode\nanode\t负极", ["正极", "负极"]),
        ("电池\t正极\tcathode\n电池\t负极\tanode", ["正极", "负极"]),
    ],
)
def test_terms_of_text_lists(write_file, text, terms):
    assert read_terms(write_file("a.txt", text), "zh-Hans") == terms


def test_a_memory_keeps_its_quotation_marks(write_file):
    pairs = [("“是”", '"Yes"'), ("他说", '"Stop, he said'), ("她说 a|b", 'she said "go" a|b')]
    assert read_pairs(write_file("a.tsv", "".join(f"{a}\t{b}\n" for a, b in pairs)), "zh") == pairs


def test_excel_quoting_is_parsed(write_file):
    assert read_pairs(write_file("a.txt", '管\t"3"" pipe"\n阀\t"ball\nvalve"\n'), "zh") == [
        ("管", '3" pipe'),
        ("阀", "ball valve"),
    ]


def test_trados_gives_sentence_pairs(write_file):
    marks = '<mrk mtype="seg" mid="1">{}</mrk><mrk mtype="seg" mid="2">{}</mrk>'.format
    unit = f"<source>一。二。</source><seg-source>{marks('一。', '二。')}</seg-source>"
    unit += f"<target>{marks('One.', '')}</target>"
    assert read_pairs(write_file("a.sdlxliff", build_xliff(f"<trans-unit>{unit}</trans-unit>")), "zh") == [
        ("一。", "One.")
    ]


def test_the_target_language_chooses_the_column(write_file):
    path = write_file(
        "a.csv", "English,French,Chinese (Simplified),Chinese (Traditional)\nmouse,souris,鼠标,滑鼠"
    )
    translations = [read_pairs(path, "en", target=target)[0][1] for target in ("", "zh-TW", "fr")]
    assert translations == ["鼠标", "滑鼠", "souris"]


def test_every_sheet_that_is_a_glossary(write_file):
    assert_reads_all_pairs(
        write_file(
            "a.xlsx",
            build_xlsx(
                About=[["请勿修改"]], One=PAIRS[:2], Two=[("英文", "中文"), *(p[::-1] for p in PAIRS[2:])]
            ),
        )
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "正极,阴极,cathode\n负极,阳极,anode", "ambiguous: columns 1 and 2 are both in Chinese"),
        ("a.csv", "English,French\npump,pompe", "no column in Chinese"),
        ("a.txt", "正极\n负极", "one column"),
        ("a.pdf", "x", "cannot be read as a list"),
    ],
)
def test_errors_name_the_cause(write_file, name, content, cause):
    with pytest.raises(UserError, match=f"{name}.*{cause}"):
        read_pairs(write_file(name, content), "zh-Hans")


def test_an_edited_table_gives_its_columns(write_file):
    text = 'Term (zh-Hans),Translation (en),Status,Note\n\'=泵,pump,rejected,"a\nb"\n阀,valve,accepted,\n'
    (table,) = read_tables(path := write_file("a.csv", text))
    columns = [table.find_column(role) for role in (Role.TERM, Role.TRANSLATION, Role.STATUS, Role.NOTE)]
    assert [table.rows[0][column] for column in columns] == ["=泵", "pump", "rejected", "a\nb"]
    assert read_pairs(path, "zh") == [("阀", "valve")]


@pytest.mark.parametrize(
    "form",
    ["{} - {}", "{} -> {}", "{}→{}", "{}  {}", "{}|{}", "{}（{}）", "{1} ({0})", "{1} -- {0}", "{} {}"],
)
def test_typed_pair_separators(write_file, form):
    pairs = [("正极", "cathode"), ("锂离子", "lithium-ion"), ("SEI 膜", "interphase")]
    assert read_pairs(write_file("a.txt", "\n".join(form.format(*pair) for pair in pairs)), "zh") == pairs


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("正极、负极、电解液", ["正极", "负极", "电解液"]),
        ("正极，负极，\n隔膜；1，2-丙二醇", ["正极", "负极", "隔膜", "1，2-丙二醇"]),
        ("正极材料 100 n\n隔膜 3", ["正极材料", "隔膜"]),
        ("ISO 9001\nISO 14001", ["ISO 9001", "ISO 14001"]),
        ("shell 脚本\nPython 语言\n维生素 C", ["shell 脚本", "Python 语言", "维生素 C"]),
        ("正极" + "-" * 150, ["正极" + "-" * 150]),
    ],
)
def test_typed_list_separators_and_frequencies(write_file, text, terms):
    assert read_terms(write_file("a.txt", text), "zh") == terms


def test_a_table_copied_from_markdown(write_file):
    rows = "".join(f"| {term} | {translation} |\n" for term, translation in PAIRS)
    assert_reads_all_pairs(write_file("a.txt", f"| 中文 | English |\n|:--|---|\n{rows}"))
    assert_reads_all_pairs(
        write_file("a.csv", "```csv\n" + "".join(f"{a},{b}\n" for a, b in PAIRS) + "```\n")
    )


@pytest.mark.parametrize("gap", [[], [""]])
def test_a_glossary_in_two_halves_side_by_side(write_file, gap):
    header = ["序号", "中文", "英文"]
    rows = [[n + 1, *PAIRS[n], *gap, n + 3, *PAIRS[n + 2]] for n in (0, 1)]
    assert_reads_all_pairs(write_file("a.xlsx", build_xlsx(Sheet=[header + gap + header, *rows])))

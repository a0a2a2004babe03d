"""A forbidden translation is never a pair, and a preferred one comes first."""

import pytest

from termextract.formats.glossaries import read_translations
from termextract.formats.tables.statuses import FileStatus, parse_status
from tests.formats.builders import build_xliff, build_xlsx

ALLOWED, FORBIDDEN = ("隔膜", "separator"), ("隔膜", "diaphragm")


def assert_diaphragm_is_forbidden(path):
    translations = read_translations(path, "zh-Hans", target="en")
    assert (translations.pairs, translations.forbidden, translations.notices) == ([ALLOWED], [FORBIDDEN], [])


def build_tbx(*terms):
    """Each of `terms` is an English term with the XML that follows it."""
    sections = "".join(f"<termSec><term>{term}</term>{details}</termSec>" for term, details in terms)
    return (
        '<tbx xmlns:min="urn:min"><conceptEntry><langSec xml:lang="zh"><termSec><term>隔膜</term></termSec>'
        f'</langSec><langSec xml:lang="en">{sections}</langSec></conceptEntry></tbx>'
    )


@pytest.mark.parametrize(
    ("status", "wordings"),
    [
        (FileStatus.FORBIDDEN, "Forbidden,DO NOT USE,Don’t use,obsolete,notRecommended,no longer used,Avoid"),
        (FileStatus.FORBIDDEN, "禁用,禁止使用,已废弃,已棄用,作廢,不推荐,不建議使用,請勿使用,停用,不可用"),
        (
            FileStatus.REJECTED,
            "Rejected by client,not approved,Unapproved,not OK,No,已拒絕,未通过,不接受,驳回,否",
        ),
        (FileStatus.PENDING, "draft,not yet approved,to be confirmed,undecided,待定,待審核,未确认,待批准"),
        (FileStatus.ADMITTED, "admittedTerm-admn-sts,Allowed,not preferred,允许,可接受,備選"),
        (FileStatus.PREFERRED, "preferredTerm-admn-sts,Recommended,首选,推薦"),
        (FileStatus.APPROVED, "Approved.,accepted,OK,Y,✓,已批准,已確認,审核通过,是"),
        (FileStatus.UNSPECIFIED, ",-,N/A,not forbidden,未禁用"),
        (None, "maybe,ask Legal,not really final,再议"),
    ],
)
def test_status_wordings(status, wordings):
    assert {text: parse_status(text) for text in wordings.split(",")} == dict.fromkeys(
        wordings.split(","), status
    )


@pytest.mark.parametrize(
    "text",
    [
        "Chinese,English,Term status\n隔膜,diaphragm,Deprecated\n隔膜,separator,",
        "狀態,中文,英文\n禁用,隔膜,diaphragm\n已核准,隔膜,separator",
        "Chinese,English,Usage\n隔膜,diaphragm,do not use\n隔膜,separator,preferred",
        "Chinese,English,Note\n隔膜,diaphragm,Do not use\n隔膜,separator,see chapter 2",
        "中文,英文,状态\n隔膜,diaphragm,Rejected - use separator\n隔膜,separator,Preferred (avoid diaphragm)",
        "Chinese,English,Note\n隔膜,diaphragm,Do not use. Old term\n隔膜,separator,Do not use diaphragm",
        "Term [zh],Status [zh],Term [en],Status [en]\n隔膜,,diaphragm,obsolete\n隔膜,obsolete,separator,",
        "Chinese,Status,English,Status\n隔膜,,separator|diaphragm,Preferred|Forbidden",
        "隔膜,diaphragm,forbidden\n隔膜,separator,approved",
        "Chinese,English,Forbidden\n隔膜,diaphragm,x\n隔膜,separator,",
        "中文,英文,是否禁用\n隔膜,diaphragm,是\n隔膜,separator,否",
        "Chinese,English,Approved?\n隔膜,diaphragm,no\n隔膜,separator,yes",
        "Chinese,Do not use,English\n隔膜,diaphragm,separator",
        "Chinese,English (forbidden),English\n隔膜,diaphragm,separator",
        "Chinese,Forbidden English,Approved English\n隔膜,diaphragm,separator",
        "Term,Deprecated translation,Preferred translation\n隔膜,diaphragm,separator",
        "Chinese,Avoid,Preferred\n隔膜,diaphragm,separator",
        "术语,禁用译法,推荐译法\n隔膜,diaphragm,separator",
        "Chinese,English\n隔膜,diaphragm (deprecated); separator",
        "Chinese,English,Status,English,Status\n隔膜,diaphragm,forbidden,separator,approved",
        "Chinese_PRC,Term_Info,English,Term_Info,English,Term_Info\n隔膜,NonTerm,diaphragm,Prefix;NonTerm,separator,",
    ],
)
def test_forbidden_translations_in_tables(write_file, text):
    assert_diaphragm_is_forbidden(write_file("a.csv", text))


def test_phrase_rows_with_one_concept_id(write_file):
    rows = [
        ["CID", "zh_cn", "forbidden", "preferred", "en", "status", "forbidden", "preferred"],
        ["a", "隔膜", False, False, "diaphragm", "Approved", True, False],
        ["a", None, None, None, "membrane", "Approved", False, False],
        ["a", None, None, None, "separat|or", "New", False, True],
    ]
    translations = read_translations(write_file("a.xlsx", build_xlsx(Sheet=rows)), "zh")
    assert (translations.pairs, translations.forbidden) == ([ALLOWED, ("隔膜", "membrane")], [FORBIDDEN])


@pytest.mark.parametrize(
    "details",
    [
        '<termNote type="administrativeStatus">supersededTerm-admn-sts</termNote>',
        '<termNote type="normativeAuthorization">deprecatedTerm</termNote>',
        '<termNoteGrp><termNote type="usageStatus">notRecommended</termNote></termNoteGrp>',
        '<termNote type="forbidden">true</termNote>',
        '<descrip type="Status">Forbidden</descrip>',
        "<min:administrativeStatus>deprecatedTerm-admn-sts</min:administrativeStatus>",
    ],
)
def test_forbidden_translations_in_tbx(write_file, details):
    assert_diaphragm_is_forbidden(write_file("a.tbx", build_tbx(("diaphragm", details), ("separator", ""))))


def test_preferred_comes_before_admitted(write_file):
    status = '<termNote type="administrativeStatus">{}Term-admn-sts</termNote>'.format
    content = build_tbx(("film", status("admitted")), ("membrane", ""), ("separator", status("preferred")))
    translations = read_translations(write_file("a.tbx", content), "zh")
    assert [text for _, text in translations.pairs] == ["separator", "membrane", "film"]
    assert translations.admitted == [("隔膜", "film")]


def test_a_forbidden_source_term_keeps_its_translation(write_file):
    content = build_tbx(("diaphragm", '<termNote type="administrativeStatus">deprecatedTerm</termNote>'))
    assert read_translations(write_file("a.tbx", content), "en").pairs == [("diaphragm", "隔膜")]


def test_a_prohibition_overrides_another_row(write_file):
    assert_diaphragm_is_forbidden(
        write_file("a.csv", "中文,英文,状态\n隔膜,diaphragm,\n隔膜,separator,\n隔膜,diaphragm,禁用")
    )


@pytest.mark.parametrize(
    ("unit_attributes", "target_attributes"),
    [("", 'state-qualifier="rejected-grammar"'), ('mq:status="Rejected"', "")],
)
def test_rejected_xliff_targets(write_file, unit_attributes, target_attributes):
    unit = "<trans-unit {}><source>隔膜</source><target {}>{}</target></trans-unit>".format
    units = unit(unit_attributes, target_attributes, "diaphragm") + unit("", "", "separator")
    assert_diaphragm_is_forbidden(write_file("a.xlf", build_xliff(units)))


def test_fuzzy_po_entries(write_file):
    text = '#, fuzzy\nmsgid "diaphragm"\nmsgstr "隔膜"\n\nmsgid "separator"\nmsgstr "隔膜"\n'
    assert read_translations(write_file("a.po", text), "zh").pairs == [ALLOWED]


def test_status_words_are_also_terms(write_file):
    pairs = [("禁用", "Disabled"), ("已拒绝", "Rejected"), ("模式", "mode (standard)")]
    assert read_translations(write_file("a.csv", "\n".join(map(",".join, pairs))), "zh").pairs == pairs


def test_an_unknown_status_is_reported(write_file):
    translations = read_translations(
        write_file("a.csv", "Chinese,English,Status\n隔膜,separator,maybe"), "zh"
    )
    assert translations.pairs == [ALLOWED] and "“maybe”" in translations.notices[0].render()


def test_rejected_xliff_2_segments(write_file):
    segment = "<segment {}><source>隔膜</source><target>{}</target></segment>".format
    segments = segment('state="translated" subState="x:rejected"', "diaphragm")
    segments += segment('state="final"', "separator")
    content = (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="zh-CN" trgLang="en">'
        f'<file id="f"><unit id="u">{segments}</unit></file></xliff>'
    )
    assert_diaphragm_is_forbidden(write_file("a.xlf", content))


@pytest.mark.parametrize("confirmation", ["RejectedTranslation", "RejectedSignOff"])
def test_rejected_sdlxliff_segments(write_file, confirmation):
    marks = '<mrk mtype="seg" mid="1_x0020_a">{}</mrk><mrk mtype="seg" mid="2">{}</mrk>'.format
    unit = (
        f"<trans-unit><source>隔膜隔膜</source><seg-source>{marks('隔膜', '隔膜')}</seg-source>"
        f"<target>{marks('diaphragm', 'separator')}</target>"
        '<sdl:seg-defs xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0">'
        f'<sdl:seg id="1 a" conf="{confirmation}"/><sdl:seg id="2" conf="ApprovedSignOff"/>'
        "</sdl:seg-defs></trans-unit>"
    )
    assert_diaphragm_is_forbidden(write_file("a.sdlxliff", build_xliff(unit)))

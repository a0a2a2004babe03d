"""Markdown, HTML, PO and XLIFF text that must be neither dropped nor changed."""

import pytest

from termextract.errors import UserError
from termextract.formats.placeholders import remove_placeholders
from tests.formats.builders import build_epub, build_xliff


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# A\n\n---\n## B\nPump.\n\n---\nFan.", ["A", "B", "Pump.", "Fan."]),
        ("---\n# A\nPump.\n\n---\nFan.", ["A", "Pump.", "Fan."]),
        ("A\n\n+++\nPump.\n+++\n", ["A", "+++ Pump. +++"]),
        ("---\ntitle: a\ntags:\n- b\n\nc: |\n  d\n---\nPump.\n\n---\nFan.", ["Pump.", "Fan."]),
        ('+++\ntitle = "a"\n+++\nPump.', ["Pump."]),
        ("Area $x^2$ of $\\text{the big fan}$ it\n\n$$\na = b\n$$\n", ["Area \t of \t it"]),
        ("# Pump {#id .wide}\n# Set {speed}", ["Pump", "Set {speed}"]),
        (
            "# 题\n    请注意正极材料！\n\n    x = '正极'\n\n\t“隔膜”要求",
            ["题", "请注意正极材料！", "“隔膜”要求"],
        ),
        ("    Clean the pump every year.\n\n    make all\n", ["Clean the pump every year."]),
        ("```\n这是代码，不读。\n```\nPump", ["Pump"]),
        ("<script>\nlet a\n\nlet b\n</script>\n\n<!-- a\n\nb -->\nP<b>um</b>p <kbd>F1</kbd>", ["Pump F1"]),
        ("Use `<title>` and `2**3**4`.", ["Use <title> and 2**3**4."]),
        ("Open <style> here.\n\nPump.\n\nEnd </style> it.", ["Open <style> here.", "Pump.", "End it."]),
        ("!!! 注意正极材料\n\n    Pump.", ["注意正极材料", "Pump."]),
    ],
)
def test_markdown_syntax_is_distinguished_from_prose(read_paragraphs, text, expected):
    assert read_paragraphs("a.md", text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "US$500 for the pump, and US$200.",
        "基础价为$5，含正极材料，高级价为$20。",
        "售价5$，含正极材料，或20$。",
        "From $5/pump-$9/fan, or $HOME/bin:$PATH.",
        "Rated $$ for cheap pumps and $$ for fans.",
        "Press <Enter> for List<String> or <file name>.",
        "[注意]: 正极材料",
        "<!-- never closed",
        "<?php is a prefix",
        *(
            template.format(name)
            for name in ("title", "script", "style", "textarea", "plaintext", "del", "math", "pre", "TITLE")
            for template in ("Fill in <{}> first.", "<{}> is a tag.")
        ),
    ],
)
def test_markdown_prose_is_unchanged(read_paragraphs, text):
    assert read_paragraphs("a.md", f"{text}\n\nThe *heat* pump.") == [text, "The heat pump."]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        *(
            (f"<p>正<{name}>极</{name}>材料", ["正极材料"])
            for name in ("label", "button", "output", "my-term", "unknown", "o:p", "slot")
        ),
        ("<p>正极<img src=a>材料 heat<img src=a>pump", ["正极材料 heat\tpump"]),
        ("<button>Save</button><button>Exit</button>", ["Save", "Exit"]),
        ("<label>Name</label><input><label>Age</label>", ["Name", "Age"]),
        ('正极<span style="display: block">材料</span>', ["正极", "材料"]),
        ("<title>Acme<body><p>Pump<p>Fan", ["Acme", "Pump", "Fan"]),
        ("<p>Pump</p></body></html><p>Fan</p>", ["Pump", "Fan"]),
    ],
)
def test_only_block_elements_end_a_word(read_paragraphs, page, expected):
    assert read_paragraphs("a.html", page) == expected


def test_epub_inline_elements(read_paragraphs):
    assert read_paragraphs("a.epub", build_epub("<p>正<x-b>极</x-b>材料</p>")) == ["正极材料"]


@pytest.mark.parametrize(
    ("head", "encoding", "text"),
    [
        ('<!-- <meta charset="gbk"> --><meta charset="koi8-r">', "koi8-r", "Насос"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-7">', "iso8859-7", "Αντλία"),
        ('<?xml version="1.0" encoding="EUC-JP"?>', "euc-jp", "電池"),
        ('<meta charset="utf-16">', "utf-8", "正极材料"),
    ],
)
def test_html_declared_encoding(read_paragraphs, head, encoding, text):
    assert read_paragraphs("a.html", f"{head}<p>{text}".encode(encoding)) == [text]


@pytest.mark.parametrize(
    "text",
    [
        '#note\nmsgid "heat"  " pump"\nmsgstr""',
        'domain "a"\nmsgctxt "b" msgid"heat pump" msgstr "" # note',
        'msgid\n\n"heat "\n"pump"\nmsgid_plural ""\nmsgstr [ 0 ] ""',
        'msgid "\\150eat\\x20pu\\\nmp"\nmsgstr ""',
        '#| msgid "old"\n#.x\n#:\n#,\nmsgid "heat pump"\r\nmsgstr ""\n#~| msgid "a"\n#~ msgid "b"',
    ],
)
def test_po_syntax(read_paragraphs, text):
    assert read_paragraphs("a.po", text) == ["heat pump"]


@pytest.mark.parametrize(("charset", "text"), [("KOI8-R", "Насос"), ("BIG5", "許可功能")])
def test_po_declared_charset(read_paragraphs, charset, text):
    header = f'msgid ""\nmsgstr "Content-Type: text/plain; charset={charset}\\n"\n'
    assert read_paragraphs("a.po", f'{header}msgid "{text}"\nmsgstr ""'.encode(charset)) == [text]


@pytest.mark.parametrize("text", ['msgid "pump\nmsgstr ""', "plain text", 'msgstr "a"'])
def test_invalid_po_is_refused(read_paragraphs, text):
    with pytest.raises(UserError, match="damaged"):
        read_paragraphs("a.po", text)


@pytest.mark.parametrize(
    "variable",
    [
        *("%1$s", "%s", "%d", "%2$-5.2lf", "%(name)s", "%1$@", "%lld", "%<n>d", "%1!s!", "%#@n@", "%.*s"),
        *("{0}", "{0,-8}", "{n, number, integer}", "{{ a | b }}", "${a}", "#{a}", "{ $a }", "$USER$"),
    ],
)
def test_variables_are_removed(variable):
    assert remove_placeholders(f"Fit {variable}separator") == "Fit \tseparator"


@pytest.mark.parametrize(
    "text", ["50%discount", "in %solids", "5%w/v", "0.2%C", "60 %RH", "$5 or $6", "<Enter>", "<Del> or <B>"]
)
def test_text_that_resembles_a_placeholder_is_kept(text):
    assert remove_placeholders(text) == text


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("{n, plural, offset:1 =0 {none} one {# pump} other {{n} fans}}", ["none", "pump", "fans"]),
        ("{a, select, x {{n, plural, other {pumps}}} other {fan}} left", ["pumps", "fan", "left"]),
        ("{0,choice,0#no pump|1<{0} pumps}", ["no pump", "pumps"]),
    ],
)
def test_icu_branches_are_text(message, expected):
    assert [text.strip() for text in remove_placeholders(message).split("\t") if text.strip()] == expected


@pytest.mark.parametrize(
    ("translate", "sources", "expected"),
    [
        ("no", ['a<mrk translate="yes">b<mrk translate="no">c</mrk>d</mrk>e'], ["b\td"]),
        ("yes", ['a<pc><mrk translate="no">b<mrk translate="yes">c</mrk></mrk></pc>d'], ["a\tcd"]),
        ("yes", ['a<sm id="1" translate="no"/>b', 'c<em startRef="1"/>d'], ["a", "d"]),
        ("yes", ['正极<ph dataRef="d"/>材料'], ["正极\t材料"]),
        ("yes", ["Press &lt;Enter&gt; &lt;key&gt;now&lt;/key&gt;"], ["Press <Enter> now"]),
    ],
)
def test_xliff_2_inline_markup(read_paragraphs, translate, sources, expected):
    segments = "".join(f"<segment><source>{source}</source></segment>" for source in sources)
    data = '<originalData><data id="d">&lt;br/></data></originalData>'
    text = f'<xliff srcLang="en"><file><unit translate="{translate}">{data}{segments}</unit></file></xliff>'
    assert read_paragraphs("a.xlf", text) == expected


def test_xliff_1_protected_text_is_excluded(read_paragraphs):
    unit = '<trans-unit><source>a<mrk mtype="protected">b</mrk>c</source></trans-unit>'
    assert read_paragraphs("a.xlf", build_xliff(unit)) == ["a\tc"]

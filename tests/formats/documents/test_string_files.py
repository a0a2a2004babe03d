"""String files, and the other formats that hold their text inside markup."""

import json
import plistlib

import pytest

from termextract.errors import UserError
from tests.formats.builders import build_idml, build_xliff, build_zip

CATALOGUE = {
    "sourceLanguage": "en",
    "strings": {
        "Open file": {"localizations": {"de": {"stringUnit": {"state": "translated", "value": "Datei"}}}},
        "key": {"localizations": {"en": {"stringUnit": {"state": "new", "value": "Heat pump"}}}},
    },
}
CASES = {
    "nested.json": ('{"a": {"id": "Door", "b": ["<b>隔膜</b>", 3, "ui/icon.png", "menu_open"]}}', ["隔膜"]),
    "chrome.json": ('{"k": {"message": "Heat pump", "description": "For the translator"}}', ["Heat pump"]),
    "app.arb": ('{"@@locale": "en", "k": "Heat pump", "@k": {"description": "A note"}}', ["Heat pump"]),
    "app.xcstrings": (json.dumps(CATALOGUE), ["Open file", "Heat pump"]),
    "app.yml": (
        "en:\n  a: &x No\n  b: *x\n  on: true\n  c: [Fan, {d: Pump}]\n---\ne: Valve",
        ["No", "Fan", "Pump", "Valve"],
    ),
    "app.properties": ("# note\nopen\\ file = Heat \\\n  pump\nb:\\u9694\\u819c", ["Heat pump", "隔膜"]),
    "app.strings": (
        '/* "a" = "b"; */\n"key" = "Say \\"hi\\"";\nbare = "\\U9694膜"; // "c" = "d"',
        ['Say "hi"', "隔膜"],
    ),
    "app.stringsdict": (
        plistlib.dumps({"k": {"NSStringFormatSpecTypeKey": "NSStringPluralRuleType", "one": "One fan"}}),
        ["One fan"],
    ),
    "android.xml": (
        '<resources><string name="a">Don\\\'t <b>open</b>\n the lid</string><color name="c">Red</color>'
        '<string name="b">@string/a</string><string-array translatable="false"><item>Code</item>'
        '</string-array><plurals><item quantity="one">"One fan"</item></plurals></resources>',
        ["Don't open the lid", "One fan"],
    ),
    "form.resx": (
        '<root><resheader name="r"><value>Microsoft</value></resheader><data name="a"><value>Fan</value>'
        '<comment>Note</comment></data><data name="b" type="Size"><value>Big</value></data>'
        '<data name="&gt;&gt;a.Name"><value>Button</value></data></root>',
        ["Fan"],
    ),
    "app.ts": (
        "<TS><context><name>Window</name><message><source>&amp;Open</source><translation>Auf</translation>"
        '</message><message><source>Old</source><translation type="vanished"/></message></context></TS>',
        ["Open"],
    ),
    "topic.dita": (
        "<task><title>Oil</title><prolog><author>Someone</author></prolog><p>Drain the <term>oil</term>"
        '<fn>Use gloves.</fn>\n    pan.</p><codeblock>code</codeblock><p translate="no">Brand</p></task>',
        ["Oil", "Drain the oil pan.", "Use gloves."],
    ),
    "topic.xml": ("<!-- <x> --><concept><title>Oil pan</title></concept>", ["Oil pan"]),
    "film.ass": (
        "[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
        + "".join(
            f"{kind}: 0,0:00:01.00,0:00:03.00,Default,Actor,0,0,0,,{text}\n"
            for kind, text in [
                ("Dialogue", "{\\pos(1,2)}Heat\\Npump"),
                ("Dialogue", "{\\blur2}Heat\\Npump"),
                ("Dialogue", "{\\p1}m 0 0 l 9 9"),
                ("Comment", "Note"),
            ]
        ),
        ["Heat pump"],
    ),
    "layout.idml": (
        build_idml(
            '<Content>Heat </Content><Change ChangeType="DeletedText"><Content>old</Content></Change>'
            "<Footnote><ParagraphStyleRange><Content>A note</Content></ParagraphStyleRange></Footnote>"
            "<Note><ParagraphStyleRange><Content>Remark</Content></ParagraphStyleRange></Note>"
            "<Content>pump</Content><Br/><Content>Fan</Content>"
        ),
        ["Heat pump", "Fan", "A note"],
    ),
    "job.sdlppx": (
        build_zip(
            {
                f"{language}/a.docx.sdlxliff": build_xliff("<trans-unit><source>隔膜</source></trans-unit>")
                for language in ("zh-CN", "en-GB", "de-DE")
            }
        ),
        ["隔膜"],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_only_translatable_text_is_read(read_paragraphs, name):
    content, expected = CASES[name]
    assert read_paragraphs(name, content) == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", '{"a": "b",\n "c"}', "syntax error in line 2"),
        ("a.yml", "a: b\nc: [d\ne: f", "syntax error in line 3"),
        ("a.yml", "[" * 1000, "damaged"),
        ("a.xml", "<project><name>Fan</name></project>", "not supported"),
        ("a.sdlrpx", build_zip({"a.sdlproj": "<x/>"}), "no bilingual file"),
    ],
)
def test_bad_file_names_the_cause(read_paragraphs, name, content, message):
    with pytest.raises(UserError, match=message):
        read_paragraphs(name, content)

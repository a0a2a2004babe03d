"""TBX-Basic 2, the version that translation tools read."""

from html import escape

from termextract import __version__
from termextract.formats.writers.glossary import Glossary, sanitize_text
from termextract.formats.writers.recognition import PART_OF_SPEECH_NOTE
from termextract.model.concepts import TermEntry, TermStatus

_HEADER = """\
<?xml version="1.0" encoding="UTF-8"?>
<martif type="TBX-Basic" xml:lang="{language}">
  <martifHeader>
    <fileDesc><sourceDesc><p>TermExtract {version}</p></sourceDesc></fileDesc>
    <encodingDesc><p type="XCSURI">TBXBasicXCSV02.xcs</p></encodingDesc>
  </martifHeader>
  <text><body>"""
_STATUS_VALUES = {
    TermStatus.PREFERRED: "preferredTerm-admn-sts",
    TermStatus.ADMITTED: "admittedTerm-admn-sts",
    TermStatus.FORBIDDEN: "deprecatedTerm-admn-sts",
}
_PARTS_OF_SPEECH = {
    **dict.fromkeys(("noun", "n", "n.", "名词", "名詞"), "noun"),
    **dict.fromkeys(("verb", "v", "v.", "动词", "動詞"), "verb"),
    **dict.fromkeys(("adjective", "adj", "adj.", "形容词", "形容詞"), "adjective"),
    **dict.fromkeys(("adverb", "adv", "adv.", "副词", "副詞"), "adverb"),
    **dict.fromkeys(("proper noun", "propernoun"), "properNoun"),
}


def render_termbase(glossary: Glossary) -> bytes:
    """Write the source language first, since some tools identify the languages only by their order."""
    languages = glossary.languages
    tags = [escape(tag) for tag in languages or (names.tag for names in glossary.tool_names)]
    lines = [_HEADER.format(language=tags[0], version=__version__)]
    for ordinal, concept in enumerate(glossary.iter_with_progress(glossary.concepts), 1):
        sides = [*map(concept.list_terms, languages)] or glossary.split_terms(concept)
        if not any(sides):
            continue
        lines.append(f'    <termEntry id="{escape(concept.id) if languages else f"t{ordinal}"}">')
        details = (
            _format_element("descrip", concept.domain, "subjectField"),
            _format_element("descrip", concept.definition, "definition"),
            _format_element("note", concept.note),
        )
        lines += [f"      {detail}" for detail in details if detail]
        for tag, terms in zip(tags, sides, strict=True):
            if terms := [term for term in terms if sanitize_text(term.text).strip()]:
                has_statuses = any(
                    term.status != TermStatus.PREFERRED and not term.is_variant for term in terms
                )
                lines.append(f'      <langSet xml:lang="{tag}">')
                lines += [
                    _format_term(term, bool(languages) or (has_statuses and not term.is_variant))
                    for term in terms
                ]
                lines.append("      </langSet>")
        lines.append("    </termEntry>")
    return "\n".join([*lines, "  </body></text>", "</martif>", ""]).encode()


def _format_term(term: TermEntry, with_status: bool) -> str:
    content = _format_element("term", term.text)
    if term.is_variant:
        content += _format_element("termNote", "variant", "termType")
    part_of_speech = _PARTS_OF_SPEECH.get(term.part_of_speech.lower(), "other")
    if term.part_of_speech:
        content += _format_element("termNote", part_of_speech, "partOfSpeech")
    if with_status:
        content += _format_element("termNote", _STATUS_VALUES[term.status], "administrativeStatus")
    content += _format_element("descrip", term.context, "context") + _format_element("note", term.note)
    if term.part_of_speech not in ("", part_of_speech):
        content += _format_element("note", PART_OF_SPEECH_NOTE + term.part_of_speech)
    return f"        <tig>{content}</tig>"


def _format_element(tag: str, text: str, category: str = "") -> str:
    """Return an empty string if `text` is empty."""
    if not text or not (content := escape(sanitize_text(text), quote=False)):
        return ""
    attribute = f' type="{category}"' if category else ""
    return f"<{tag}{attribute}>{content}</{tag}>"

"""The score explanation: the scoring formulas with the current term's values substituted."""

import math
from html import escape
from typing import NamedTuple

from PySide6.QtWidgets import QTextBrowser

from termextract.extraction import general
from termextract.extraction.weighting import DIVIDES_BY_DOC_FREQ
from termextract.gui.localization import tr
from termextract.gui.review.text import describe_absence
from termextract.gui.rich_text import format_muted_html
from termextract.model.terms import MIN_LIKELY_TERMHOOD, Extraction, Term

TF_FORMULAS = {
    "log": "1 + ln {c}",
    "count": "{c}",
    "share": "{c} / {T}",
    "max": "{c} / {max}",
    "boolean": "1",
}
IDF_FORMULAS = {
    "smooth": "ln((1 + {N}) / (1 + {df})) + 1",
    "unsmoothed": "ln({N} / {df}) + 1",
    "plain": "ln({N} / {df})",
    "plus-one": "log₁₀({N} / ({df} + 1))",
    "none": "1",
}


class ScoreComponent(NamedTuple):
    name: str
    equation: str
    description: str


class Explanation(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Why this score?"))

    def show_term(self, extraction: Extraction, row: int | None) -> None:
        if row is None:
            self.setPlainText("")
        elif not extraction.table.frequency[row]:
            self.setPlainText(describe_absence(extraction.table, row))
        else:
            table_rows = [
                f"<tr><td><b>{escape(component.name)}</b>&nbsp;&nbsp;</td>"
                f"<td>{escape(component.equation)}<br>{format_muted_html(component.description)}</td></tr>"
                for component in explain_score(extraction, row)
            ]
            self.setHtml(f'<table cellpadding="2">{"".join(table_rows)}</table>')


def explain_score(extraction: Extraction, row: int) -> list[ScoreComponent]:
    """Return the score, TF, IDF and termhood of `row`, in that order."""
    term, options = extraction.build_term(row), extraction.options
    tf, idf, termhood = _format_number(term.tf), _format_number(term.idf), _format_number(term.termhood)
    counts = {
        "c": f"{term.frequency:,}",
        "T": f"{extraction.words:,}",
        "max": f"{extraction.max_word_frequency:,}",
    }
    norm_divisor = "" if options.norm == "none" else f" / {_format_number(extraction.norm)}"
    if term.termhood >= 2 * MIN_LIKELY_TERMHOOD:
        termhood_description = tr("By its words and their neighbours, it is probably a whole term.")
    elif term.termhood >= MIN_LIKELY_TERMHOOD:
        termhood_description = tr("By its words and their neighbours, it may be a whole term.")
    else:
        termhood_description = tr("It looks like a fragment or an everyday phrase.")
    return [
        ScoreComponent(
            tr("Score"),
            f"{tf} × {idf}{norm_divisor} × {termhood} = {_format_number(term.score)}",
            tr("TF × IDF × termhood: frequent here, rare elsewhere, and term-like.")
            if options.norm == "none"
            else tr("TF × IDF, divided by the length of the whole list’s vector, × termhood."),
        ),
        ScoreComponent(
            tr("TF"),
            _format_equation(TF_FORMULAS[options.tf].format(**counts), tf),
            tr(
                "Occurrences: {count:,}, in {words:,} words of text.",
                count=term.frequency,
                words=extraction.words,
            ),
        ),
        ScoreComponent(tr("IDF"), *_explain_idf(extraction, term)),
        ScoreComponent(tr("Termhood"), f"{termhood} = {term.termhood:.0%}", termhood_description),
    ]


def _explain_idf(extraction: Extraction, term: Term) -> tuple[str, str]:
    """Return the IDF equation of `term` and its description."""
    scheme, reference = extraction.options.idf, extraction.reference
    if scheme == "none":
        return "1", tr("IDF is turned off in the options.")
    if reference:
        document_count, doc_freq = reference.documents, float(term.doc_freq or 0)
        description = tr(
            "It is in {count:,} of the {documents:,} documents of “{corpus}”.",
            corpus=reference.name,
            count=term.doc_freq,
            documents=document_count,
        )
        if scheme in DIVIDES_BY_DOC_FREQ:  # the counts include the job's documents that the corpus lacks
            document_count = _infer_document_count(
                term.idf, scheme, document_count, len(extraction.job.documents)
            )
            doc_freq = _invert_idf(term.idf, scheme, document_count)
            description += " " + tr("Your own documents count too.")
    else:
        document_count = general.DOCUMENT_COUNT
        doc_freq = _invert_idf(term.idf, scheme, document_count)
        description = tr(
            "An estimate of how many in {documents:,} everyday texts hold it.", documents=document_count
        )
    doc_freq_text = f"{doc_freq:,.0f}" if doc_freq >= 100 else f"{round(abs(doc_freq), 5):.3g}"
    formula = IDF_FORMULAS[scheme].format(N=f"{document_count:,}", df=doc_freq_text)
    return _format_equation(formula, _format_number(term.idf)), description


def _infer_document_count(idf: float, scheme: str, corpus_count: int, job_count: int) -> int:
    """Return the largest possible document count for which `idf` implies an integer document frequency."""

    def compute_rounding_error(document_count: int) -> float:
        doc_freq = _invert_idf(idf, scheme, document_count)
        return round(abs(doc_freq - round(doc_freq)), 6)

    return min(range(corpus_count + job_count, corpus_count - 1, -1), key=compute_rounding_error)


def _invert_idf(idf: float, scheme: str, document_count: int) -> float:
    """Return the document frequency that yields `idf` under `scheme`."""
    match scheme:
        case "smooth":
            return (1 + document_count) / math.exp(idf - 1) - 1
        case "unsmoothed":
            return document_count / math.exp(idf - 1)
        case "plus-one":
            return document_count / 10**idf - 1
    return document_count / math.exp(idf)


def _format_equation(formula: str, value: str) -> str:
    return f"{formula} = {value}" if " " in formula else formula


def _format_number(value: float) -> str:
    return f"{value:.2f}" if abs(value) >= 0.1 or not value else f"{value:#.3g}"

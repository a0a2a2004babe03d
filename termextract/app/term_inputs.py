"""Terms that come from a selection or an edited glossary, and their effect on a review."""

from collections.abc import Sequence
from typing import NamedTuple

from termextract.app.reviewed_rows import ReviewedRows
from termextract.model.review import Decision, split_translations
from termextract.model.terms import Category, Status

FORBIDDEN_REMARK = "Do not use: {}"


class TermInput(NamedTuple):
    """A term from a selection or a glossary. An empty field leaves the decision's field unchanged."""

    term: str
    status: Status | None = None
    translation: str = ""  # semicolons separate synonyms
    note: str = ""
    replaces: str = ""  # the key of a term whose boundaries this one corrects
    remarks: tuple[str, ...] = ()  # a client's extra cells and comments, which are appended to the note
    keeps_status: bool = False  # the file's status is unknown, so a new translation does not accept the term
    definition: str = ""
    category: Category | None = None

    def keep_remarks_only(self) -> TermInput:
        return TermInput(self.term, remarks=self.remarks)


class InputPreview(NamedTuple):
    """A change that an input would make. Both decisions have the definition and category that are shown."""

    term_input: TermInput
    old: Decision | None  # None if the term is not listed
    new: Decision

    @property
    def new_remarks(self) -> list[str]:
        old_note = self.old.note if self.old else ""
        return [remark for remark in self.term_input.remarks if remark not in old_note]


def preview_inputs(rows: ReviewedRows, inputs: Sequence[TermInput]) -> list[InputPreview]:
    """Return a preview for each of `inputs` that changes something. `rows` is not modified."""
    previews = []
    for term_input, row in zip(inputs, rows.find_rows([item.term for item in inputs]), strict=True):
        old = None
        if row is not None:
            term_input = remove_unchanged_fields(rows, row, term_input)
            old = rows.get_decision(row)._replace(
                definition=rows.get_definition(row), category=rows.get_category(row)
            )
        new = apply_input(old or Decision(term_input.term), term_input)
        if new != old:
            previews.append(InputPreview(term_input, old, new))
    return previews


def remove_unchanged_fields(rows: ReviewedRows, row: int, term_input: TermInput) -> TermInput:
    """Drop what `row` already has from the extraction or an attachment: it must not become a user edit."""
    known_remarks = {FORBIDDEN_REMARK.format(text) for text in rows.get_forbidden(row)}
    is_same_definition = term_input.definition.split() == rows.get_definition(row).split()
    return term_input._replace(
        definition="" if is_same_definition else term_input.definition,
        category=None if term_input.category == rows.get_category(row) else term_input.category,
        remarks=tuple(remark for remark in term_input.remarks if remark not in known_remarks),
    )


def apply_input(decision: Decision, term_input: TermInput) -> Decision:
    status = decision.status
    is_new_translation = term_input.translation not in ("", decision.translation_text)
    if term_input.status and term_input.status not in ("undecided", status):
        status = term_input.status
    elif is_new_translation and not term_input.keeps_status:
        status = "accepted"
    if is_new_translation:
        translation, synonyms = split_translations(term_input.translation)
        decision = decision._replace(translation=translation, synonyms=synonyms)
    note = term_input.note or decision.note
    new_remarks = [remark for remark in dict.fromkeys(term_input.remarks) if remark not in note]
    return decision._replace(
        status=status,
        definition=term_input.definition or decision.definition,
        category=term_input.category or decision.category,
        note="\n".join(filter(None, (note, *new_remarks))),
        is_hidden=decision.is_hidden and status == "rejected",
    )

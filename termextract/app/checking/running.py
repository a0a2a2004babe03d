"""Reading the inputs of a check, and running it."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from termextract.app.checking.choices import apply_ignored, format_languages, get_default_scope, has_wording
from termextract.errors import Message, UserError
from termextract.formats.bilingual.reading import read_bitext
from termextract.formats.bilingual.registry import BILINGUAL_FORMATS
from termextract.formats.tables.reading import TABLE_EXTENSIONS
from termextract.languages.locales import get_primary_subtag
from termextract.languages.registry import UNDETERMINED, get_language
from termextract.model.bitext import Bitext
from termextract.model.checks import CheckResult
from termextract.model.concepts import Concept
from termextract.progress import Run
from termextract.qa.checker import Checker
from termextract.qa.entries import Entry, build_entries
from termextract.qa.validation import require_translation, resolve_languages
from termextract.storage.check_choices import read_choices

type FilePath = str | os.PathLike[str]


def check_translation(
    file: FilePath,
    target: FilePath | None = None,
    *,
    glossary: FilePath | Sequence[FilePath] = (),
    language: str | None = None,
    target_language: str | None = None,
    encoding: str | None = None,
    no_ocr: bool = False,
    thorough: bool = False,
    run: Run | None = None,
) -> CheckResult:
    """Check the bilingual `file`, or else the source document `file` and its translation `target`.

    `glossary` names glossaries, termbases or projects. The other keywords are the options of the command.
    """
    run = run or Run()
    files = tuple(str(Path(path).absolute()) for path in (file, target) if path)
    names = [glossary] if isinstance(glossary, str | os.PathLike) else glossary
    glossaries = tuple(dict.fromkeys(str(Path(name).resolve()) for name in names))
    tags = language or "", target_language or ""
    bitext = _read_files(files, *tags, encoding, no_ocr, run.create_subrange(0, 0.2))
    require_translation(bitext)
    tags = resolve_languages(bitext, *tags)
    notices = list(bitext.notices)
    entries = _read_entries(glossaries, *tags, encoding, notices)
    choices = read_choices()
    admitted: dict[tuple[str, str], list[str]] = defaultdict(list)
    for admission in choices.admissions:
        if admission.languages == format_languages(*tags):
            admitted[admission.scope, admission.term].append(admission.wording)
    for entry in entries:
        if wordings := admitted.get((entry.glossary, entry.term)):
            entry.admit_wordings(wordings)
    checker = Checker(bitext, *tags, run.create_subrange(0.2, 1))
    scope = get_default_scope(files)
    issues = [
        issue
        for issue in checker.find_issues(entries, is_thorough=thorough)
        if issue.glossary or not has_wording(issue, admitted.get((scope, issue.term), []), tags[1])
    ]
    result = CheckResult(
        segment_count=len(bitext.segments),
        language=tags[0],
        target_language=tags[1],
        files=files,
        glossaries=glossaries,
        issues=issues,
        is_complete=checker.is_complete,
        notices=notices + checker.notices,
    )
    return apply_ignored(result, choices.ignored)


def _read_files(
    files: Sequence[str], language: str, target_language: str, encoding: str | None, no_ocr: bool, run: Run
) -> Bitext:
    if len(files) == 1:
        path = Path(files[0])
        if path.exists() and path.suffix.lower() not in (*BILINGUAL_FORMATS, *TABLE_EXTENSIONS):
            raise UserError("{name} is not a bilingual file, so give its translation too.", name=path.name)
        return read_bitext(path, language, run, target=target_language, encoding=encoding)
    from termextract.app.alignment.files import align

    source, target = files
    bitext = align(
        source,
        target,
        language=language or None,
        target_language=target_language or None,
        encoding=encoding,
        no_ocr=no_ocr,
        run=run,
    ).to_bitext()
    return replace(bitext, path=target)  # the file to correct


def _read_entries(
    paths: Sequence[str], language: str, target_language: str, encoding: str | None, notices: list[Message]
) -> list[Entry]:
    if not paths:
        return []
    from termextract.app.termbases.lookup import read_pair_concepts

    if UNDETERMINED in (language, target_language):
        raise UserError("The languages of the translation are not recognized. Choose them, and check again.")
    glossaries = {}
    for path in paths:
        concepts, file_notices = read_pair_concepts(Path(path), language, target_language, encoding=encoding)
        if not _has_translations(concepts, file_notices, target_language):
            raise UserError(
                "{name} has no translations from {language} into {target}.",
                name=Path(path).name,
                language=get_language(language).display_name,
                target=get_language(target_language).display_name,
            )
        glossaries[path] = concepts
        notices += file_notices
    return build_entries(glossaries, language)


def _has_translations(concepts: list[Concept], notices: list[Message], target_language: str) -> bool:
    """A reader substitutes another locale or language for `target_language`, and names it in a notice."""
    substitutes = (str(notice.values.get("language")) for notice in notices if "target" in notice.values)
    if any(get_primary_subtag(tag) != get_primary_subtag(target_language) for tag in substitutes):
        return False
    return any(len({term.language for term in concept.terms}) > 1 for concept in concepts)

"""Names of languages and statuses that the termbase window and its dialogs share."""

from collections.abc import Iterable

from termextract.gui.localization import render_message, tr
from termextract.languages.registry import get_language, list_languages
from termextract.model.concepts import TermStatus


def get_status_labels() -> dict[TermStatus, str]:
    return {
        TermStatus.PREFERRED: tr("Preferred"),
        TermStatus.ADMITTED: tr("Admitted"),
        TermStatus.FORBIDDEN: tr("Forbidden"),
    }


def format_language(tag: str) -> str:
    """Return the language's name, with `tag` if the name does not show its region."""
    language = get_language(tag)
    name = render_message(language.display_name)
    return name if name == tag or tag in language.source_tags else f"{name} · {tag}"


def list_language_tags(first_tags: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*first_tags, *(language.tag for language in list_languages())]))

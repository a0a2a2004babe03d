"""Translated names of the languages in the registry, by tag."""

from termextract.gui.localization import render_message
from termextract.languages.registry import get_language, list_languages


def get_source_language_names() -> dict[str, str]:
    return {language.tag: render_message(language.display_name) for language in list_languages()}


def get_target_language_names() -> dict[str, str]:
    tags = (tag for language in list_languages() for tag in language.target_tags)
    return {tag: render_message(get_language(tag).display_name) for tag in tags}

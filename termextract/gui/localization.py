"""Interface translation. Every text is looked up by its English source string, in one Qt context."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from termextract.errors import Message
from termextract.resources import RESOURCE_DIRECTORY

CONTEXT = "TermExtract"
SOURCE_LANGUAGE = "en"
# Interface languages: the source language, and one for each file in resources/translations.
LANGUAGES = {"en": "English", "zh_CN": "简体中文", "zh_TW": "繁體中文"}

_installed_translators: list[QTranslator] = []


def tr(template: str, /, **values: object) -> str:
    """Translate the string literal `template`, and fill its named placeholders with `values`."""
    return render_message(Message(template, **values))


def render_message(message: Message) -> str:
    return message.render(lambda template: QCoreApplication.translate(CONTEXT, template))


def get_system_language(locale: QLocale) -> str:
    """Return the key of `LANGUAGES` with the language and script of `locale`, or `SOURCE_LANGUAGE`."""
    preferred = QLocale(locale.uiLanguages()[0])
    for name in LANGUAGES:
        candidate = QLocale(name)
        if (candidate.language(), candidate.script()) == (preferred.language(), preferred.script()):
            return name
    return SOURCE_LANGUAGE


def install_language(language: str) -> None:
    """Install the translators for `language`, Qt's own included. Existing widgets are not updated."""
    while _installed_translators:
        QCoreApplication.removeTranslator(_installed_translators.pop())
    for name, directory in (
        (f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        (language, str(RESOURCE_DIRECTORY / "translations")),
    ):
        translator = QTranslator()
        if translator.load(name, directory):
            QCoreApplication.installTranslator(translator)
            _installed_translators.append(translator)

"""Offline term extraction for translators. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from termextract.app.api import extract as extract

__version__ = "2.0.0"

# Imported on first use, so that the command line and the window start without numpy.
_MODULE_BY_NAME = {
    "extract": "app.api",
    "export_glossary": "app.export",
    "align": "app.alignment.files",
    "save_alignment": "app.alignment.saving",
    "check_translation": "app.checking.running",
    "save_report": "app.checking.reports",
    "CheckReview": "app.checking.choices",
    "import_into_termbase": "app.termbases.api",
    "search_termbase": "app.termbases.api",
    "export_termbase": "app.termbases.exporting",
    "text_document": "formats.reading",
    "Extraction": "model.terms",
    "Term": "model.terms",
    "Run": "progress",
    "UserError": "errors",
    "Cancelled": "errors",
}
__all__ = list(_MODULE_BY_NAME)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_BY_NAME:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULE_BY_NAME[name]}"), name)

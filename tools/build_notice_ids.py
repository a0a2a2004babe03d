"""Bring resources/notice-ids.json up to date with the messages that can be stored.

A new wording takes over the id of a similar one with the same fields that has left the source. Any other
gets a new id. Ids are never removed.
"""

import json
import re
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import count
from string import Formatter

from termextract.storage.notices import CATALOGUE_PATH
from tools.build_interface_texts import ROOT, collect_texts

MIN_SIMILARITY = 0.7
ID_WORD_COUNT = 7

type Catalogue = dict[str, list[str]]


def collect_storable_templates() -> list[str]:
    """Return the sentences outside the interfaces. Stage names and undo labels are never stored."""
    package = ROOT / "termextract"
    paths = [
        path for path in package.rglob("*.py") if path.relative_to(package).parts[0] not in ("gui", "cli")
    ]
    return [
        template for template in collect_texts(paths) if template.endswith((".", ": {reason}", ": {cause}"))
    ]


def update_catalogue(catalogue: Catalogue, templates: list[str]) -> Catalogue:
    updated = {notice_id: list(wordings) for notice_id, wordings in catalogue.items()}
    known = {wording for wordings in catalogue.values() for wording in wordings}
    retired = {wordings[0]: key for key, wordings in catalogue.items() if set(wordings).isdisjoint(templates)}
    for template in (template for template in templates if template not in known):
        compatible = [wording for wording in retired if _get_fields(wording) == _get_fields(template)]
        if matches := get_close_matches(template, compatible, 1, MIN_SIMILARITY):
            updated[retired.pop(matches[0])].insert(0, template)
        else:
            updated[_create_id(template, updated)] = [template]
    return dict(sorted(updated.items()))


def _get_fields(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def _create_id(template: str, used_ids: Iterable[str]) -> str:
    stem = "-".join(re.findall(r"[a-z]+", template.lower())[:ID_WORD_COUNT])
    candidates = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(candidate for candidate in candidates if candidate not in used_ids)


def main() -> None:
    catalogue = update_catalogue(json.loads(CATALOGUE_PATH.read_bytes()), collect_storable_templates())
    lines = (
        f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in catalogue.items()
    )
    CATALOGUE_PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()

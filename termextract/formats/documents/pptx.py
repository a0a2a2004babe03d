"""PowerPoint presentations."""

from collections.abc import Iterator
from itertools import chain

from termextract.formats.office.ooxml import read_drawing_paragraphs, read_paragraphs
from termextract.formats.package import Package, open_package
from termextract.formats.source import Passage, SourceFile, batch_paragraphs
from termextract.formats.xml import get_attribute


def read_passages(source: SourceFile) -> Iterator[Passage]:
    with open_package(source) as package:
        main_part = package.get_main_part()
        relationships = package.get_relationships(main_part)
        relationship_ids = (
            get_attribute(slide, "id") for slide in package.iter_elements(main_part, "presentation", "sldId")
        )
        slides = [
            relationships[key].part for key in relationship_ids if key
        ]  # sections list the slides again, with no link
        seen_headers: set[str] = set()
        seen_templates: set[str] = set()
        for number, slide in enumerate(slides, 1):
            texts = chain(
                read_paragraphs(package, slide, seen_headers),
                read_drawing_paragraphs(package, slide),
                *(
                    read_paragraphs(package, notes, seen_headers)
                    for notes in package.get_related_parts(slide, "notesSlide")
                ),
                _read_template_paragraphs(package, slide, seen_templates, seen_headers),
            )
            yield from batch_paragraphs(texts, "slide", str(number))


def _read_template_paragraphs(
    package: Package, part: str, seen_templates: set[str], seen_headers: set[str]
) -> Iterator[str]:
    """Yield the static text of the layout and master of `part` that no earlier slide showed."""
    for kind in ("slideLayout", "slideMaster"):
        part = next(iter(package.get_related_parts(part, kind)), "")
        if not part or part in seen_templates:
            return
        seen_templates.add(part)
        for text in read_paragraphs(package, part):
            if text not in seen_headers:
                seen_headers.add(text)
                yield text

from termextract.app.termbases.api import search_termbase

_MARKS = {"preferred": "", "admitted": "~", "forbidden": "!"}


def summarize_termbase(path):
    """Return a line for each concept, in which ~ marks an admitted term and ! a forbidden one."""
    return [
        " ".join(
            f"{tag}:" + ",".join(_MARKS[term.status] + term.text for term in concept.list_terms(tag))
            for tag in concept.languages
        )
        for concept in search_termbase(path)
    ]

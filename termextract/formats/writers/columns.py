"""The columns that the user can choose for a plain table."""

from collections.abc import Sequence

from termextract.errors import Message, UserError

COLUMN_TITLES = {
    "term": Message("Term"),
    "translation": Message("Translation"),
    "status": Message("Status"),
    "note": Message("Note"),
    "category": Message("Category"),
    "definition": Message("Definition"),
    "forbidden": Message("Forbidden"),
    "context": Message("Example"),
    "approval": Message("Approval"),
    "comment": Message("Comment"),
    "variants": Message("Variants"),
    "full-form": Message("Full form"),
    "abbreviation": Message("Abbreviation"),
    "suggestions": Message("Suggestions"),
    "file": Message("File"),
    "frequency": Message("Frequency"),
    "score": Message("Score"),
    "termhood": Message("Termhood"),
    "tf": Message("TF"),
    "idf": Message("IDF"),
    "tfidf": Message("TF-IDF"),
    "doc-freq": Message("Ref. docs"),
    "log-likelihood": Message("Keyness"),
    "chi-square": Message("Chi-square"),
}
CORPUS_COLUMNS = ("doc-freq", "log-likelihood", "chi-square")
SCORE_COLUMNS = ("score", "termhood", "tf", "idf", "tfidf", *CORPUS_COLUMNS)
CLIENT_COLUMNS = ("term", "translation", "definition", "context", "approval", "comment")
COLUMN_SETS = {
    "client": CLIENT_COLUMNS,
    "all": tuple(name for name in COLUMN_TITLES if name not in ("approval", "comment")),
}


def resolve_columns(columns: str | Sequence[str]) -> tuple[str, ...]:
    """Return distinct column names. `columns` has names of columns or of `COLUMN_SETS`.

    A string is a comma-separated list. "term" is prepended if it is missing.
    """
    items = columns.replace("，", ",").split(",") if isinstance(columns, str) else columns
    requested = filter(None, (item.strip().lower().replace("_", "-") for item in items))
    names = [name for item in requested for name in COLUMN_SETS.get(item, (item,))]
    if not names or not all(name in COLUMN_TITLES for name in names):
        choices = ", ".join([*COLUMN_SETS, *COLUMN_TITLES])
        raise UserError("Each column must be one of: {choices}.", choices=choices)
    return tuple(dict.fromkeys(names if "term" in names else ["term", *names]))

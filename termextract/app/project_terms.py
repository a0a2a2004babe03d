"""Reading the reviewed terms of a saved project."""

from pathlib import Path

import numpy as np

from termextract.app.review import Review
from termextract.app.review_extraction import restore_project_data
from termextract.app.reviewed_rows import ACCEPTED, STATUSES, UNDECIDED
from termextract.errors import UserError
from termextract.model.terms import Extraction, Term
from termextract.progress import Run
from termextract.storage.projects import read_project


def read_project_terms(path: Path, status: str | None, top: int | None) -> tuple[Extraction, list[Term]]:
    """Return the rows with `status`, which may be "all". `top` limits only the undecided rows.

    The default status is accepted, or undecided if no row is accepted.
    """
    stored = read_project(Path(path))
    if stored is None:
        raise UserError("{name} holds no documents yet.", name=Path(path).name)
    review = Review(restore_project_data(stored))
    review.count_added_terms(Run())
    status = status or ("accepted" if review.count_by_status()[ACCEPTED] else "undecided")
    is_selected = review.is_listed & ~review.get_hidden_known_mask()
    if status != "all":
        is_selected &= review.status == STATUSES.index(status)
    order = review.get_default_order()
    order = order[is_selected[order]]
    if top:
        is_undecided = review.status[order] == UNDECIDED
        order = order[~is_undecided | (np.cumsum(is_undecided) <= top)]
    return review.extraction, [review.build_term(row) for row in order.tolist()]

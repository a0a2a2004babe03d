"""A small job for the review's tests."""

from termextract.app.review import Review
from termextract.app.review_extraction import PreviousReview, extract_for_review
from termextract.app.review_tasks import (
    learn_rerank_scores,
)
from termextract.app.term_inputs import TermInput
from termextract.errors import Message
from termextract.model.documents import Document
from termextract.model.options import Options
from termextract.progress import Run

TEXT = """电池管理系统监测每个电芯。电池管理系统发现过热时切断电路。
正极材料决定电池容量。正极材料的成本最高，负极材料次之。
冷却系统带走热量。冷却系统由水泵和散热器组成。
电解液必须干燥。电解质溶液遇水会分解。"""


def extract_data(text=TEXT, **options):
    """List all candidates by default, so that the rows do not depend on the termhood model."""
    options.setdefault("top", 0)
    return extract_for_review([Document("battery.txt", text)], Options(**options), run=Run())


def create_review(text=TEXT, **options):
    return Review(extract_data(text, **options))


def extract_again(review, text=TEXT, **options):
    options.setdefault("top", 0)
    earlier = PreviousReview.from_rows(review)
    sources = [Document("battery.txt", text)]
    review.replace_data(extract_for_review(sources, Options(**options), earlier, run=Run()))


def find_row(review, term):
    [found] = review.find_rows([term])
    assert found is not None, term
    return found


def find_rows(review, *terms):
    return [find_row(review, term) for term in terms]


def add_terms(review, *entries):
    entries = [entry if isinstance(entry, TermInput) else TermInput(entry, "accepted") for entry in entries]
    count = review.apply_inputs(Message("Add Term"), entries)
    review.count_added_terms(Run())
    return count


def rerank_review(review):
    review.rerank_rows(learn_rerank_scores(review.table, review.get_training_labels(), run=Run()))


def list_terms(review):
    """All that a user could see of a review."""
    return [review.build_term(row) for row in review.get_default_order().tolist() if review.is_listed[row]]

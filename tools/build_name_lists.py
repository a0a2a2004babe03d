"""Build resources/languages/en/{persons,locations}.txt, which give common one-word names their category.

The words are the most frequent proper nouns of the lexicon, as dslim/bert-base-NER (MIT) labels them.
"""

import textwrap

import wordfreq
from transformers import pipeline

from termextract.languages import lexicon
from termextract.languages.registry import get_language
from termextract.text.hashing import hash_strings

WORD_COUNT = 3000
MIN_PROBABILITY = 0.9
LIST_BY_LABEL = {"B-PER": "persons", "B-LOC": "locations"}


def select_proper_nouns() -> list[str]:
    language = get_language("en")
    words = [word for word in wordfreq.top_n_list("en", 40_000) if word.isalpha() and len(word) > 2]
    entries = language.look_up_entries(hash_strings([f"{word} " for word in words]))
    is_name = entries["tag"] == lexicon.TAGS.index("name")
    return [word.title() for word, selected in zip(words, is_name, strict=True) if selected][:WORD_COUNT]


if __name__ == "__main__":
    words = select_proper_nouns()
    results = pipeline("token-classification", "dslim/bert-base-NER")(words, batch_size=64)
    for label, list_name in LIST_BY_LABEL.items():
        selected = sorted(
            word
            for word, tokens in zip(words, results, strict=True)
            if tokens and tokens[0]["entity"] == label and tokens[0]["score"] > MIN_PROBABILITY
        )
        path = get_language("en").definition.resource_directory / f"{list_name}.txt"
        path.write_text(
            f"# Built by tools.build_name_lists.\n{textwrap.fill(' '.join(selected), 110)}\n", "utf-8"
        )

"""Lookup of languages, and the boundary around them."""

import ast
import pickle
import re
from pathlib import Path

import pytest

import termextract
from termextract.languages.locales import get_primary_subtag
from termextract.languages.registry import get_language, list_primary_subtags

PACKAGE_DIRECTORY = Path(termextract.__file__).parent


@pytest.mark.parametrize(
    ("tag", "name"),
    [("zh-Hans", "Chinese"), ("ZH_tw", "Chinese"), ("en-GB", "English"), ("qtz", "qtz"), ("pairs", "pairs")],
)
def test_a_tag_resolves_by_primary_subtag_and_pickles(tag, name):
    language = get_language(tag)
    assert (language.tag, language.name, language.is_generic) == (tag, name, tag == name)
    assert pickle.loads(pickle.dumps(language)) == language


def test_chinese_and_english_share_an_analyzer_and_the_generic_language_does_not():
    terms = ["電池", "Gear Pumps"]
    assert get_language("zh").analyzer_id == get_language("en").analyzer_id != get_language("und").analyzer_id
    assert get_language("zh").compute_term_keys(terms) == get_language("en").compute_term_keys(terms)
    assert get_language("en").compute_term_keys(terms) == ["电池", "gear pump "]
    assert get_language("und").compute_term_keys(terms) == ["電池", "gear pumps "]


def test_sentences_end_at_terminators_and_line_breaks():
    text = "It is 1.5 m. 你好。“再见！”\nHeading \n"
    sentences = [text[start:end] for start, end in get_language("zh").split_sentences(text)]
    assert sentences == ["It is 1.5 m.", "你好。", "“再见！”", "Heading"]


@pytest.mark.parametrize("package", ["text", "extraction"])
def test_shared_code_has_no_language_tag_han_literal_or_language_import(package):
    violations = []
    for path in (PACKAGE_DIRECTORY / package).rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            if isinstance(node, ast.ImportFrom):
                if set(node.module.split(".")) & set(list_primary_subtags()):
                    violations.append((path.name, node.module))
            elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
                is_tag = get_primary_subtag(node.value) in list_primary_subtags()
                if is_tag or re.search("[\u4e00-\u9fff]", node.value):
                    violations.append((path.name, node.value))
    assert violations == []

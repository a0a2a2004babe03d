"""The segmenter with a text's own words equals the one with the whole dictionary."""

import random
import re
from itertools import batched

import pytest
import rjieba

from termextract.languages.zh.segmenter import cut_words
from termextract.resources import read_word_file
from termextract.text.characters import encode_code_points

TEXT = "中华人民共和国全国人民代表大会常务委员会显着提高了锂离子电池正极材料的研究生命起源南京市长江大桥"


@pytest.fixture(scope="module")
def whole_segmenter():
    segmenter = rjieba.Jieba()
    for word, count in batched(read_word_file("languages/zh/added-words.txt"), 2, strict=True):
        segmenter.add_word(word, int(count), None)
    return segmenter


@pytest.mark.parametrize("seed", range(20))
def test_words_equal_those_of_the_whole_dictionary(whole_segmenter, seed):
    generator = random.Random(seed)
    starts = generator.choices(range(len(TEXT)), k=seed * 10)
    parts = [
        TEXT[start : start + generator.randint(1, 25)] + generator.choice(["", "\n"]) for start in starts
    ]
    text = re.sub("\n+", "\n", "".join([TEXT, *parts]))
    lengths, is_known = cut_words(encode_code_points(text))
    expected = whole_segmenter.cut(text)
    assert lengths.tolist() == list(map(len, expected))
    assert is_known.tolist() == list(map(whole_segmenter.has_word, expected))

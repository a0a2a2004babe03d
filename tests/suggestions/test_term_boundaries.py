from termextract.alignment.words.segments import tokenize_segments
from termextract.languages.pairs.registry import get_language_pair
from termextract.progress import Run


def test_terms_with_symbols_are_found_inside_sentences(extract_terms, write_pairs, battery, tmp_path):
    pairs = [
        ("我们用A*算法搜索路径。", "We search for a path with the A* algorithm."),
        ("A*算法的速度很快。", "The A* algorithm is very fast."),
        ("我们不用A算法。", "We do not use method A."),
        ("加入5%溶液并搅拌。", "Add the 5% solution and stir."),
    ]
    only = tmp_path / "only.txt"
    only.write_text("A*算法\n5%溶液\n", "utf-8")
    terms = extract_terms(
        "这里的A*算法需要加入5%溶液。", only=only, memory=write_pairs("m.tsv", battery + pairs)
    )
    assert [(item.text, item.count) for item in terms["A*算法"].suggestions][:1] == [("A* algorithm", 2)]
    assert terms["5%溶液"].suggestions[0].text == "5% solution"


def test_translation_without_its_affix_is_weak(extract_terms, write_pairs, battery):
    pairs = [(target, source) for source, target in battery]
    pairs += [(f"The encoder reads {number} files.", f"编码读取{number}个文件。") for number in range(4)]
    pairs += [("We test the encoder.", "我们测试编码。"), ("The encoder is fast.", "编码很快。")]
    terms = extract_terms("Replace the encoder.", memory=write_pairs("m.tsv", pairs))
    assert [(item.text, item.weak) for item in terms["encoder"].suggestions][:1] == [("编码", True)]


def test_capitals_outside_ascii():
    segments, _ = tokenize_segments(
        ["Énergie éolienne Ветер ветер"], get_language_pair("en", "zh").source, Run()
    )
    assert segments.is_capitalized.tolist() == [True, False, True, False]


def test_heading_between_sentences_does_not_lead(extract_terms, write_pairs, battery):
    sentences = [pair for pair in battery if pair[0].endswith("。")]
    pairs = [*sentences[:3], ("电解液", "About Electrolytes (EL)"), *sentences[3:]]
    suggestions = extract_terms("加入电解液。", memory=write_pairs("m.tsv", pairs))["电解液"].suggestions
    assert suggestions[0].text == "electrolyte"
    assert not [item for item in suggestions if "(" in item.text]

import termextract


def test_a_term_with_a_symbol_is_counted_in_the_corpus(tmp_path):
    directory = tmp_path / "corpus"
    directory.mkdir()
    for name, text in enumerate(
        ["互联网+很热。推进互联网+。A*算法很快。", "互联网很大。A算法很慢。", "发展互联网+农业，使用C++。"]
    ):
        (directory / f"{name}.txt").write_text(text, "utf-8")
    terms = tmp_path / "terms.txt"
    terms.write_text("互联网+\nA*算法\nC++\n", "utf-8")
    job = termextract.text_document("我们发展互联网+，用C++实现了A*算法。", "job")
    table = termextract.extract(job, corpus=directory, only=[terms]).table
    counts = dict(zip(table.term, zip(table.doc_freq, table.corpus_freq, strict=True), strict=True))
    assert counts == {"互联网+": (2, 3), "A*算法": (1, 1), "C++": (1, 1)}

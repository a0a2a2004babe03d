from termextract.gui.commands.options import change_options


def test_unreadable_attachment_is_reported_and_others_give_suggestions(review_driver, tmp_path):
    driver = review_driver
    damaged_path, glossary_path = tmp_path / "damaged.xlsx", tmp_path / "client.csv"
    damaged_path.write_bytes(b"PK\x03\x04 truncated")
    glossary_path.write_text(
        "Chinese,English,Status\n正极材料,anode material,forbidden\n"
        "正极材料,positive material,admitted\n正极材料,cathode material,preferred\n",
        encoding="utf-8",
    )
    driver.stub_file_dialogs(damaged_path, glossary_path)
    driver.window.menus.actions["memory"].trigger()
    driver.wait_for_tasks()
    driver.select_terms("正极材料")
    driver.qtbot.waitUntil(lambda: bool(driver.current_term.suggestions), timeout=30_000)
    panel = driver.workbench.details.suggestions
    assert [suggestion.text for suggestion in driver.current_term.suggestions] == [
        "cathode material",
        "positive material",
    ]
    assert panel.forbidden_label.text() == "Forbidden: anode material"
    assert "damaged.xlsx is damaged" in driver.window.notice_banner.lines[0]
    driver.select_terms("冷却系统")
    driver.qtbot.waitUntil(lambda: "damaged.xlsx" in panel.hint_label.text())


def test_attaching_a_glossary_keeps_the_reranked_order(review_driver, tmp_path):
    driver = review_driver
    (path := tmp_path / "glossary.csv").write_text("zh,en\n水泵,water pump\n", encoding="utf-8")
    default_terms = driver.get_visible_terms()
    with driver.workbench.edit_selection():
        driver.review.rerank_rows(-driver.review.table.score)
    reranked_terms = driver.get_visible_terms()
    assert reranked_terms != default_terms
    change_options(driver.window, memory=(str(path),))
    driver.wait_for_tasks()
    assert driver.session.options.memory == (str(path),)
    assert driver.get_visible_terms()[: len(reranked_terms)] == reranked_terms
    change_options(driver.window, rank="frequency")
    driver.wait_for_tasks()
    assert driver.review.term_list.priority is None


def test_glossary_filters_separate_known_terms_from_new_ones(review_driver, tmp_path):
    driver, category_box = review_driver, review_driver.workbench.filters.category_box
    (path := tmp_path / "glossary.csv").write_text("zh,en\n水泵,water pump\n", encoding="utf-8")
    change_options(driver.window, memory=(str(path),))
    driver.qtbot.waitUntil(lambda: bool(driver.review.extraction.suggestion_set.suggestions), timeout=60_000)
    all_terms = driver.get_visible_terms()
    category_box.setCurrentText("In an attached glossary")
    assert driver.get_visible_terms() == ["水泵"]
    category_box.setCurrentText("In no attached glossary")
    assert driver.get_visible_terms() == [term for term in all_terms if term != "水泵"]

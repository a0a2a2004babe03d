"""Names and defined terms as rows. The passages are model-written."""

import pytest

DEFAULTS = {"top": None, "min_freq": None}
CHINESE_STORY = """周子昂从深圳回来的时候，天已经黑了。
“陈建国在哪里？”周子昂问。苏曼摇了摇头，没有说话。
周子昂道：“我去找他。”陈建国其实就在楼下，他刚从复旦大学赶来。
周子昂道：“你来晚了。”陈建国笑了笑，说方志明不肯放人。"""
ENGLISH_STORY = """“Where is Rose?” asked Mr. Tallow, when he reached Marlow Street on Monday.
Nobody answered him. Then Rose came in with a rose in her hand, and another rose in her hair.
“I was in London,” said Rose. Suddenly she laughed, and Mr. Tallow gave her his English hat.
Later he wrote to Ingrid Varnhagen at the Northwind Trading Company."""
GAME_STRINGS = """ember sword
You feel the heat of this blade.
potion of mist
DRINK
You vanish for %d turns.
frost trap
Choose a target
oak shield
It blocks blows that are aimed at you.
ring of echoes"""
CONTRACT = "“Relevant Day” means a day on which banks open. The supplier delivers the cathode material."


def get_categories(rows):
    return {term: row.category for term, row in rows.items()}


def test_names_only_lists_every_chinese_name(extract_text):
    assert get_categories(extract_text(CHINESE_STORY, names_only=True, **DEFAULTS)) == {
        **dict.fromkeys(("周子昂", "陈建国", "苏曼", "方志明"), "person"),
        "深圳": "location",
        "复旦大学": "organization",
    }


def test_traditional_names_keep_their_characters(extract_text):
    rows = extract_text("陳建國剛從臺北回來，就去找蘇曼。", names_only=True, **DEFAULTS)
    assert set(rows) == {"陳建國", "臺北", "蘇曼"}


def test_names_only_lists_every_english_name(extract_text):
    assert get_categories(extract_text(ENGLISH_STORY, names_only=True, **DEFAULTS)) == {
        **dict.fromkeys(("Rose", "Mr. Tallow", "Ingrid Varnhagen"), "person"),
        **dict.fromkeys(("Marlow Street", "London"), "location"),
        "Northwind Trading Company": "organization",
    }


def test_german_nouns_are_not_names(extract_text):
    text = (
        "Am Abend sah Greta den Hund und die Katze. Der Hund lief mit Greta zu einem alten Haus in der Stadt."
    )
    assert set(extract_text(text, names_only=True, language="de", **DEFAULTS)) == {"Greta"}


@pytest.mark.parametrize("text", ["the cathode material is dried.", "正极材料需要烘干。", "123"])
def test_text_without_names_has_no_rows(extract_text, text):
    assert not extract_text(text, names_only=True, **DEFAULTS)


def test_default_list_of_a_story_has_its_names_without_their_verbs(extract_text):
    categories = get_categories(extract_text(CHINESE_STORY, **DEFAULTS))
    assert categories["周子昂"] == categories["陈建国"] == "person"
    assert "周子昂道" not in categories


def test_short_lines_of_a_string_table_are_names(extract_text):
    expected = {"ember sword", "potion of mist", "frost trap", "oak shield", "ring of echoes"}
    assert set(extract_text(GAME_STRINGS, names_only=True, **DEFAULTS)) == expected
    assert set(extract_text(GAME_STRINGS, **DEFAULTS)) >= expected


def test_filters_apply_to_names(extract_text):
    rows = extract_text(ENGLISH_STORY, {"hidden": ("Rose",)}, names_only=True, top=None, min_freq=2)
    assert set(rows) == {"Mr. Tallow"}


def test_defined_term_is_a_row_of_the_default_list(extract_text):
    rows = extract_text(CONTRACT, **DEFAULTS)
    assert rows["Relevant Day"].definition == "“Relevant Day” means a day on which banks open."
    assert rows["Relevant Day"].category == "term"


@pytest.mark.parametrize(
    ("lists", "min_freq"), [({"hidden": ("relevant day",)}, None), ({"only": ("supplier",)}, None), ({}, 2)]
)
def test_filters_apply_to_defined_terms(extract_text, lists, min_freq):
    assert "Relevant Day" not in extract_text(CONTRACT, lists, top=None, min_freq=min_freq)


def test_listed_terms_get_categories_and_definitions(extract_text):
    rows = extract_text(f"{CONTRACT}\n{ENGLISH_STORY}", {"only": ("Relevant Day", "Mr. Tallow")})
    assert rows["Relevant Day"].definition
    assert rows["Mr. Tallow"].category == "person"


def test_headings_of_a_manual_are_not_names(extract_text):
    section = "If you change the filter, close the valve first. " + "The pump then drains the tank. " * 12
    headings = ("Safety notes", "First start", "Daily checks", "Spare parts", "Error codes", "Final steps")
    text = "\n".join(f"{heading}\n{section}" for heading in headings)
    assert set(get_categories(extract_text(text, **DEFAULTS)).values()) == {"term"}

"""The languages other than Chinese and English. The samples and cases are model-written."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import termextract
from termextract.errors import UserError
from termextract.languages import ja, ko
from termextract.languages.detection import detect_language
from termextract.languages.locales import detect_column_language, get_tool_names, parse_locale, parse_tag
from termextract.languages.registry import get_language
from termextract.resources import RESOURCE_DIRECTORY

SAMPLE_DIRECTORY = RESOURCE_DIRECTORY / "samples"
SAMPLE_TERMS = {
    "de": ["Wärmepumpe", "Kältemittel", "elektronisches Expansionsventil"],
    "fr": ["pompe à chaleur", "vase d’expansion", "évaporateur"],
    "es": ["bomba de calor", "válvula de expansión", "evaporador"],
    "it": ["pompa di calore", "vaso d’espansione", "evaporatore"],
    "pt": ["bomba de calor", "válvula de expansão", "evaporador"],
    "nl": ["warmtepomp", "koudemiddel", "elektronisch expansieventiel"],
    "ru": ["тепловой насос", "буферная ёмкость", "хладагент"],
    "ja": ["ヒートポンプ", "電子膨張弁", "圧縮機"],
    "ko": ["히트펌프", "팽창 탱크", "냉매"],
}
POLISH = (
    "Pompa ciepła pobiera energię z powietrza i oddaje ją do instalacji. Sprężarka podnosi ciśnienie, "
    "a czynnik chłodniczy płynie do skraplacza. Gdy pompa ciepła jest wyłączona, czynnik chłodniczy się "
    "nie nagrzewa."
)


def extract_frequencies(text, **options):
    extraction = termextract.extract(termextract.text_document(text, "text"), top=0, min_freq=1, **options)
    return {row.term: row.frequency for row in extraction.terms}


@pytest.mark.parametrize(("tag", "expected_terms"), SAMPLE_TERMS.items())
def test_a_sample_is_detected_and_its_default_list_has_its_terms(tag, expected_terms):
    extraction = termextract.extract(SAMPLE_DIRECTORY / f"{tag}.txt")
    assert (extraction.language, extraction.notices) == (tag, [])
    assert set(expected_terms) <= {row.term for row in extraction.terms}
    assert len(extraction.terms) < 70


@pytest.mark.parametrize(
    ("tag", "forms"),
    [
        ("de", "Kurs, Kurse, Kursen"),
        ("de", "neuronales Netz, neuronalen Netzen, Neuronale Netze"),
        ("de", "Kältemittelverdichter, Kältemittelverdichtern"),
        ("de", "Straße, STRASSE, Strassen"),
        ("de", "verkettete Liste, verketteten Listen"),
        ("fr", "donnée installée, données installées"),
        ("fr", "signal d'entrée, signaux d’entrée"),
        ("es", "ecuación química, ecuaciones químicas"),
        ("it", "raccolta differenziata, raccolte differenziate"),
        ("pt", "raiz, raízes"),
        ("pt", "função linear, funções lineares"),
        ("nl", "accu, accu's, accu’s"),
        ("nl", "hydraulisch systeem, hydraulische systemen"),
        ("ru", "нейронная сеть, нейронных сетей"),
        ("ru", "ёмкость, емкости"),
        ("ru", "база данных, базами данных"),
        ("ja", "バッテリー, ﾊﾞｯﾃﾘｰ"),
        ("ja", "サーバー, サーバ, ｻｰﾊﾞｰ"),
        ("ja", "ユーザーインターフェース, ユーザインタフェース"),
        ("ko", "리튬 이온, 리튬이온"),
    ],
)
def test_forms_share_a_key(tag, forms):
    assert len(set(get_language(tag).compute_term_keys(forms.split(", ")))) == 1


@pytest.mark.parametrize(
    ("tag", "terms"),
    [
        ("de", "Kurs Kur Verteilung Verteiler Daten Datum Maße Masse"),
        ("fr", "cours cour pompe pompage"),
        ("es", "puerto puerta"),
        ("it", "porto porta"),
        ("nl", "lager laag"),
        ("ru", "сталь стать"),
        ("ja", "電池 电池 機 机 後 后 ビル ビール カバ カバー バッタ バッター"),
    ],
)
def test_different_words_have_different_keys(tag, terms):
    assert len(set(get_language(tag).compute_term_keys(terms.split()))) == len(terms.split())


@pytest.mark.parametrize(
    ("tag", "text", "term", "absent_terms"),
    [
        ("de", "Mit den Ventilen, den Ventilen und dem Ventil.", "Ventil", ["Ventilen"]),
        ("fr", "L’énergie, c'est l'énergie : un besoin d'énergie.", "énergie", ["l'énergie", "d'énergie"]),
        ("it", "Dell'acqua, all’acqua e l'acqua.", "acqua", ["l'acqua"]),
        ("ru", "У насосов, для насосов и новый насос.", "насос", ["насосов"]),
        ("ko", "배터리는 배터리를 배터리들의 수", "배터리", ["배터리는", "배터리들"]),
        ("ko", "메서드가 메서드를 메서드의", "메서드", ["메서드가"]),
        ("de", "Mit starker Säure, die starke Säure, eine starke Säure.", "starke Säure", ["starker Säure"]),
        ("ja", "サーバー室の扉。サーバ室を開く。サーバー室に入る。", "サーバー室", ["サーバ室"]),
        ("ja", "電池の交換。電池を外す。電池・充電器。", "電池", ["電池の", "電池・充電器"]),
    ],
)
def test_a_row_has_the_base_form_without_particles_or_elisions(tag, text, term, absent_terms):
    frequencies = extract_frequencies(text, language=tag)
    assert frequencies[term] == 3
    assert frequencies.keys().isdisjoint(absent_terms)


@pytest.mark.parametrize(
    ("tag", "text", "term"),
    [("ja", "クラスタとクラスの違い。", "クラス"), ("ko", "양극재와 양극의 차이", "양극")],
)
def test_a_listed_term_does_not_match_inside_a_word(tmp_path, tag, text, term):
    (path := tmp_path / "only.txt").write_text(term, "utf-8")
    assert extract_frequencies(text, language=tag, only=[path]) == {term: 1}


@pytest.mark.parametrize(
    ("text", "expected_tag"),
    [
        ("Wear a hard hat. The hard hat is yellow.", "en"),
        ("ibuprofen paracetamol amoxicillin", "en"),
        ("Hotel", "en"),
        ("123", "en"),
        ("Bitte Schutzhelm tragen.", "de"),
        ("pomme de terre", "fr"),
        ("насос", "ru"),
        ("図書館", "ja"),
        ("電池の交換\n仕様\n定格電圧\n充電時間", "ja"),
        ("电池管理系统", "zh-Hans"),
        ("배터리 교체", "ko"),
        ("Тепловий насос забирає енергію з повітря", "uk"),
        (POLISH, "pl"),
    ],
)
def test_a_short_text_is_detected(text, expected_tag):
    assert detect_language(text) == expected_tag


@pytest.mark.parametrize("tag", ["pl", "und"])
def test_generic_mode_lists_terms_with_a_notice(tag):
    extraction = termextract.extract(termextract.text_document(POLISH, "text"), language=tag)
    terms = [row.term.lower() for row in extraction.terms]
    assert {"pompa ciepła", "czynnik chłodniczy"} <= set(terms)
    assert not {"się", "do", "jest"} & set(terms)
    assert ["generic mode" in str(notice) for notice in extraction.notices] == [True]


def test_an_unspaced_language_without_a_segmenter_is_not_supported():
    extraction = termextract.extract(termextract.text_document("ปั๊มความร้อนดึงพลังงานจากอากาศ", "text"))
    assert len(extraction.terms) == 0
    assert "not supported" in str(extraction.notices[0])


def test_a_job_of_mixed_files_names_the_language_of_each():
    extraction = termextract.extract([SAMPLE_DIRECTORY / name for name in ("en.txt", "de.txt")])
    own_notice, other_notice = map(str, extraction.notices)
    assert own_notice == "Read as English: en.txt."
    assert other_notice.startswith("In German, but read as English") and "de.txt" in other_notice


@pytest.mark.parametrize(
    ("tag", "module_name", "load"),
    [("ja", "sudachipy", ja._load_dictionary), ("ko", "mecab_ko", ko._load_tagger)],
)
def test_a_missing_extra_is_named_and_keys_do_not_need_it(monkeypatch, tag, module_name, load):
    load.cache_clear()
    monkeypatch.setitem(sys.modules, module_name, None)
    with pytest.raises(UserError, match=rf"pip install ..\[{tag}\]"):
        termextract.extract(SAMPLE_DIRECTORY / f"{tag}.txt")
    assert all(get_language(tag).compute_term_keys(SAMPLE_TERMS[tag]))


def test_chinese_and_english_jobs_import_no_other_language():
    script = (
        "import sys, termextract; [termextract.extract(path) for path in sys.argv[1:]]; print(*sys.modules)"
    )
    paths = [SAMPLE_DIRECTORY / name for name in ("en.txt", "zh-hans.txt")]
    modules = subprocess.check_output([sys.executable, "-c", script, *paths], text=True).split()
    assert "termextract.languages.zh" in modules
    names = (*SAMPLE_TERMS, "multilingual", "identification")
    assert not {f"termextract.languages.{name}" for name in names} & set(modules)


@pytest.mark.parametrize(
    ("tag", "sentences"),
    [
        ("de", ["Am 3. Mai prüft Dr. Weber z. B. Ventile.", "Dann folgt Abb. 2."]),
        ("fr", ["Il dit : « Stop ! »", "M. Martin part."]),
        ("ru", ["См. рис. 2 и табл. 3.", "Насос работает."]),
        ("ja", ["弁を閉じる。", "次に電源を切る。"]),
        ("ko", ["밸브를 닫는다.", "전원을 끈다."]),
    ],
)
def test_sentences_do_not_end_at_abbreviations(tag, sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in get_language(tag).split_sentences(text)] == sentences


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("de", "Apfel Äther Bad"),
        ("es", "nube ñandú oso"),
        ("ru", "арка Ёж жук Яма"),
        ("ja", "アイ かき サシ"),
    ],
)
def test_collation_is_in_dictionary_order(tag, words):
    assert get_language(tag).compute_collation_ranks(words.split()).tolist() == list(
        range(len(words.split()))
    )


@pytest.mark.parametrize(
    ("cells", "expected_subtag"),
    [
        (["Verdichter", "Kältemittel", "Umwälzpumpe"], "de"),
        (["compressor", "refrigerant", "circulation pump"], "en"),
        (["pompe à chaleur", "ballon tampon"], "fr"),
        (["压缩机", "制冷剂"], "zh"),
        (["압축기", "냉매"], "ko"),
    ],
)
def test_a_headerless_column_is_identified(cells, expected_subtag):
    assert detect_column_language(cells) == expected_subtag


@pytest.mark.parametrize(
    "tag", ["de", "nl", "it", "ja", "ko", "ru", "pl", "pt-BR", "pt-PT", "fr-CA", "de-CH"]
)
def test_tool_names_are_read_back_as_their_tag(tag):
    names = get_tool_names(tag)
    assert {parse_locale(names.memoq).tag, parse_locale(names.trados).tag, parse_tag(names.phrase).tag} == {
        tag
    }


@pytest.mark.parametrize("tag", [*SAMPLE_TERMS, "und"])
@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.text("lds'’ .-\n\0ßéİёя電池のカー・배터리를1😀\u0301\u3099", max_size=20))
def test_tokens_are_ordered_and_segmentation_does_not_lose_letters(tag, text):
    language = get_language(tag)
    tokens, runs = language.tokenize(text), language.tokenize(text, segment=False)
    assert (tokens.start < tokens.end).all() and (tokens.end[:-1] <= tokens.start[1:]).all()
    assert (tokens.end - tokens.start).sum() == (runs.end - runs.start).sum()
    assert set(extract_frequencies(text + " Pumpe", language=tag).values()) != {0}

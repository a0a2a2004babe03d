import json
import random
from contextlib import suppress

import pytest

from termextract import UserError, align, export_glossary, extract, save_alignment
from termextract.app.alignment import documents
from termextract.app.alignment.editing import AlignmentEditor
from termextract.cli import main
from termextract.formats.bilingual.reading import read_bitext
from termextract.model import alignment as alignment_model
from termextract.model.alignment import SentencePair
from termextract.storage.alignments import load_alignment, store_alignment
from tests.alignment.documents import write_pair

TERM, TRANSLATION = "电池管理系统", "battery management system"


def list_memory_suggestions(path, **options):
    [term] = [term for term in extract(path, top=0, min_freq=1, **options).terms if term.term == TERM]
    return [
        (item.text.lower(), item.weak) for item in term.suggestions if item.kind in ("memory", "glossary")
    ]


@pytest.mark.parametrize("extension", [".tmx", ".xlsx", ".tsv"])
def test_saved_alignment_reads_back_and_doubtful_pairs_suggest_nothing(tmp_path, extension):
    source, target = write_pair(tmp_path)
    alignment = align(source, target)
    alignment.pairs.append(SentencePair(('=1+1 < 3 & "文"',), ('=1+1 < 3 & "text"',), 1))
    save_alignment(path := tmp_path / f"out{extension}", alignment)
    assert [segment[:2] for segment in read_bitext(path).segments] == [
        (pair.source, pair.target) for pair in alignment.pairs
    ]
    assert list_memory_suggestions(source, memory=path)[0][0] == TRANSLATION
    alignment.pairs[:] = [
        pair._replace(confidence=0.5) if TERM in pair.source else pair for pair in alignment.pairs
    ]
    with pytest.raises(UserError, match="already exists"):
        save_alignment(path, alignment)
    save_alignment(path, alignment, force=True)
    assert read_bitext(path).segments[1].confidence == 0.5
    assert list_memory_suggestions(source, memory=path) == []


def test_no_output_replaces_an_input(tmp_path):
    source, target = write_pair(tmp_path, names=("zh.txt", "en.tsv"))
    assert main(["align", str(source), str(target), "-o", str(target), "--force"]) == 1
    source, target = write_pair(tmp_path)
    extraction = extract(source, memory_pair=[(source, target)])
    with pytest.raises(UserError, match="Choose another name"):
        export_glossary(target, extraction, extraction.terms, force=True)


def test_command_prints_json(tmp_path, capsys):
    assert main(["align", *map(str, write_pair(tmp_path)), "--format", "json"]) == 0
    pair = json.loads(capsys.readouterr().out)["pairs"][3]
    assert (pair["source_indexes"], pair["target_indexes"]) == ([3, 4], [3])


def test_memory_pair_serves_in_either_order_and_is_cached(tmp_path, monkeypatch):
    source, target = write_pair(tmp_path)
    suggestions = list_memory_suggestions(source, memory_pair=[(source, target)])
    assert suggestions[0] == (TRANSLATION, False)
    assert list_memory_suggestions(source, memory_pair=[(target, source)])[0] == (TRANSLATION, False)
    monkeypatch.delattr(documents, "align_texts")
    assert list_memory_suggestions(source, memory_pair=[(source, target)]) == suggestions


def test_doubtful_pairs_give_weak_suggestions(tmp_path, monkeypatch):
    monkeypatch.setattr(alignment_model, "MIN_CONFIDENCE", 2)
    source, target = write_pair(tmp_path)
    assert list_memory_suggestions(source, memory_pair=[(source, target)])[0] == (TRANSLATION, True)


def test_bilingual_job_is_its_own_memory(tmp_path):
    save_alignment(path := tmp_path / "job.tmx", align(*write_pair(tmp_path)))
    assert list_memory_suggestions(path)[0] == (TRANSLATION, False)


def test_random_edits_keep_the_text_survive_reloading_and_can_be_undone(tmp_path):
    stored = store_alignment(align(*write_pair(tmp_path)))
    editor, generator = AlignmentEditor(stored), random.Random(0)

    def list_contents(pairs):
        return [pair[:3] for pair in pairs]

    def get_text():
        return [
            "".join(text for pair in editor.pairs for text in pair[side]).replace(" ", "") for side in (0, 1)
        ]

    original, text = list_contents(editor.pairs), get_text()
    for _ in range(40):
        index = generator.randrange(len(editor.pairs))
        with suppress(UserError):
            match generator.randrange(4):
                case 0:
                    editor.merge_pairs(index, index + 2)
                case 1:
                    editor.split_pair(index, generator.randrange(20), generator.randrange(60))
                case 2:
                    editor.move_sentence(index, generator.randrange(2), generator.choice((-1, 1)))
                case 3 if editor.undo_stack:
                    editor.undo()
        assert get_text() == text
    editor.delete_pairs(0, 1)
    restored = AlignmentEditor(load_alignment(stored.path))
    assert list_contents(restored.pairs) == list_contents(editor.pairs) != original
    while restored.undo_stack:
        restored.undo()
    assert list_contents(restored.pairs) == original


def test_bilingual_job_sets_the_target_language(tmp_path):
    alignment = align(*write_pair(tmp_path))
    alignment.target_language = "de"
    save_alignment(path := tmp_path / "job.tmx", alignment)
    assert extract(path).target_language.startswith("de")
    assert extract(path, target_language="fr").target_language == "fr"

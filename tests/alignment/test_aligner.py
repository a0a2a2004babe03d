from pathlib import Path

import numpy as np
import pytest

from termextract import UserError, align
from termextract.alignment.sentences import aligner
from termextract.alignment.sentences.lattice import Band, GapScores, Lattice
from tests.alignment.documents import CHINESE, ENGLISH, UNRELATED, generate_translation, write_pair


def align_lines(directory, source, target):
    return align(
        *write_pair(directory, source, target), presegmented=True, language="und", target_language="und"
    )


def test_sentences_and_headings_are_paired(tmp_path):
    alignment = align(*write_pair(tmp_path))
    assert [(len(pair.source_indexes), len(pair.target_indexes)) for pair in alignment.pairs] == [
        (1, 1)
    ] * 3 + [(2, 1)] + [(1, 1)] * 5
    assert (alignment.pairs[4].source, alignment.pairs[4].target) == ("安全须知", "Safety Notes")
    assert alignment.to_bitext().segments[4].location == "paragraph 4"


def test_reporting_clause_stays_with_its_quotation(tmp_path):
    pairs = align(
        *write_pair(tmp_path, CHINESE + "“停止充电！”他喊道。", ENGLISH + "'Stop charging!' he shouted.")
    ).pairs
    assert pairs[-1].target_sentences == ("'Stop charging!' he shouted.",)


@pytest.mark.parametrize("section_size", [4000, 500])
def test_missing_chapter_and_added_preface(tmp_path, monkeypatch, section_size):
    monkeypatch.setattr(aligner, "_SECTION_SENTENCES", section_size)
    monkeypatch.setattr(aligner, "_OVERLAP_SENTENCES", 100)
    source, target = generate_translation(700)
    translated = generate_translation(80, seed=1)[1] + target[:200] + target[400:]
    pairs = align_lines(tmp_path, source, translated).pairs
    expected = set(zip(source[:200] + source[400:], target[:200] + target[400:], strict=True))
    confident = {(pair.source, pair.target) for pair in pairs if not pair.is_doubtful}
    assert len(confident & expected) > 485
    assert len(confident - expected) < 4


@pytest.mark.parametrize("seed", range(6))
def test_every_sentence_appears_once_in_order(tmp_path, seed):
    source, target = generate_translation([1, 2, 5, 20, 60, 90][seed], seed)
    target = [line for index, line in enumerate(target) if index % 11 != 7]
    pairs = align_lines(tmp_path, source, target).pairs
    assert [line for pair in pairs for line in pair.source_sentences] == source
    assert [index for pair in pairs for index in pair.target_indexes] == list(range(len(target)))


def test_empty_lines_keep_their_indexes(tmp_path):
    source, target = generate_translation(3)
    pairs = align_lines(tmp_path, [source[0], "", *source[1:]], target).pairs
    assert [pair.source_indexes for pair in pairs] == [(0,), (2,), (3,)]


def test_unrelated_and_untranslated_documents_are_refused(tmp_path):
    with pytest.raises(UserError, match="do not translate each other"):
        align(*write_pair(tmp_path, target=UNRELATED))
    with pytest.raises(UserError, match="do not translate each other"):
        align_lines(tmp_path, generate_translation(100)[0], generate_translation(100, seed=1)[1])
    with pytest.raises(UserError, match="is not translated"):
        align(*write_pair(tmp_path, target=CHINESE))


def test_directories_are_paired_by_content_despite_misleading_names(tmp_path):
    for index in range(3):
        write_pair(
            tmp_path, *generate_translation(40, index), names=(f"a/{index}.txt", f"b/{(index + 1) % 3}.txt")
        )
    (tmp_path / "b/extra.txt").write_text(UNRELATED)
    alignment = align(tmp_path / "a", tmp_path / "b", language="und", target_language="und")
    assert [Path(source).stem + Path(target).stem for source, target in alignment.files] == ["01", "12", "20"]
    assert ["extra.txt has no counterpart" in str(notice) for notice in alignment.notices] == [True]


def test_posterior_matches_a_hand_calculation():
    # The paths: the bead, with weight 2, and a gap on each side in either order, with 0.25 each.
    lattice = Lattice(Band(np.array([0, 0]), np.array([1, 1])), np.array([(1, 1)]))
    posteriors, log_total = lattice.compute_posteriors(np.full((1, 4), np.log(2)), GapScores(np.log(0.5), -1))
    assert (posteriors[0, -1], np.exp(log_total)) == pytest.approx((0.8, 2.5), rel=1e-5)

"""The corpus widgets, with real workers."""

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox

import termextract
from termextract.app import corpora
from termextract.gui.corpora.details import SkippedFilesModel
from termextract.gui.corpora.manager import CorpusManager
from termextract.gui.corpora.panels import CorpusSentences, SimilarDocuments
from termextract.gui.corpora.picker import CorpusPicker
from termextract.gui.encoding_box import EncodingComboBox
from termextract.gui.tasks import process_pool
from termextract.gui.widgets import Dialog

pytestmark = pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)  # the offscreen platform's limit

FILES = {"a.txt": "<b>这种正極材料很貴。", "b.txt": "今天下雨。", "empty.txt": ""}


@pytest.fixture(autouse=True)
def reset_process_pool():
    """Restart the workers, which keep the data directory that they started with."""
    process_pool.close()
    yield
    process_pool.close()


@pytest.fixture
def write_files(tmp_path):
    def write_files(contents_by_name, directory_name="past jobs"):
        (directory := tmp_path / directory_name).mkdir(exist_ok=True)
        for name, content in contents_by_name.items():
            (directory / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return directory

    return write_files


@pytest.fixture
def stub_dialogs(monkeypatch):
    def stub_dialogs(directory="", name=""):
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(directory))
        monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: (name, True))
        monkeypatch.setattr("termextract.gui.corpora.manager.confirm", lambda *_: True)

    return stub_dialogs


def wait_for_rows(qtbot, manager):
    qtbot.waitUntil(
        lambda: not (manager.index_task.is_running or manager.list_task.is_running), timeout=30_000
    )
    items = map(manager.table.topLevelItem, range(manager.table.topLevelItemCount()))
    return [[item.text(column) for column in (0, 1, 2, 4)] for item in items]


def test_manager_adds_relocates_renames_and_removes_corpus(qtbot, write_files, stub_dialogs):
    qtbot.addWidget(manager := CorpusManager())
    assert wait_for_rows(qtbot, manager) == []
    assert not manager.refresh_button.isEnabled()
    stub_dialogs(directory := write_files(FILES), "客户")
    manager.add_button.click()
    assert wait_for_rows(qtbot, manager) == [["客户", "Chinese (Traditional)", "2", "1"]]
    assert manager.details.model.index(0, 1).data() == "empty.txt is empty: it has no text."

    write_files({"c.txt": "這個電池。"})
    stub_dialogs(directory.rename(directory.with_name("moved")), "甲")
    manager.refresh_button.click()
    assert wait_for_rows(qtbot, manager)[0][2] == "2"
    assert "cannot be reached" in manager.findChild(QMessageBox).text()
    assert "cannot be reached" in manager.details.notices_label.text()
    for control in (manager.relocate_button, manager.rename_button, manager.default_check_box):
        control.click()
        rows = wait_for_rows(qtbot, manager)
    assert rows == [["甲 (default)", "Chinese (Traditional)", "3", "1"]]
    manager.remove_button.click()
    assert wait_for_rows(qtbot, manager) == corpora.list_corpora() == []


def test_encoding_button_reindexes_with_chosen_encoding(qtbot, write_files, monkeypatch):
    text = "The Chinese term for thermal runaway is 熱失控與電池 in this manual."
    corpora.add_corpus("c", str(write_files({"a.txt": text.encode("big5")})))
    qtbot.addWidget(manager := CorpusManager())
    wait_for_rows(qtbot, manager)
    initial_labels = []

    def choose_encoding(label, is_accepted=True):
        def fill_dialog(dialog):
            encoding_box = dialog.findChild(EncodingComboBox)
            initial_labels.append(encoding_box.currentText())
            encoding_box.setCurrentText(label)
            return is_accepted

        monkeypatch.setattr(Dialog, "exec", fill_dialog)
        manager.encoding_button.click()
        wait_for_rows(qtbot, manager)
        return [sentence.text for sentence in corpora.find_sentences("c", ["thermal runaway"])]

    [misdecoded_text] = choose_encoding("GB18030")
    assert misdecoded_text != text
    assert choose_encoding("Big5") == [text]
    assert choose_encoding("GB18030", is_accepted=False) == [text]
    choose_encoding("Detect")
    assert initial_labels == ["Detect", "GB18030", "Big5", "Big5"]
    assert manager.get_current_corpus().encoding is None


def test_skipped_files_model_shows_relative_paths(qtmodeltester, write_files):
    qtmodeltester.check(model := SkippedFilesModel())
    model.show_corpus(corpora.add_corpus("c", str(write_files(FILES))))
    qtmodeltester.check(model)
    assert model.index(0, 0).data() == "empty.txt"


def test_picker_preselects_default_and_tracks_rename_and_removal(qtbot, write_files):
    corpora.set_default_corpus(corpora.add_corpus("c", str(write_files(FILES))).name)
    qtbot.addWidget(picker := CorpusPicker())
    assert picker.get_corpus() == picker.currentText() == "c"
    corpora.rename_corpus("c", "d")
    picker.reload()
    assert picker.get_corpus() == picker.currentText() == "d"
    with qtbot.waitSignal(picker.corpus_changed):
        picker.activated.emit(0)
    assert picker.get_corpus() is None

    picker.set_corpus("D")
    picker.open_manager()
    corpora.remove_corpus("d")
    with qtbot.waitSignal(picker.corpus_changed):
        picker.findChild(CorpusManager).reject()
    assert (picker.get_corpus(), picker.currentIndex()) == (None, 0)


def test_picker_accepts_directory(qtbot, write_files, stub_dialogs):
    qtbot.addWidget(picker := CorpusPicker())
    stub_dialogs("")
    with qtbot.assertNotEmitted(picker.corpus_changed):
        picker.activated.emit(picker.findText("Choose a Folder…"))
    stub_dialogs(directory := write_files(FILES))
    with qtbot.waitSignal(picker.corpus_changed):
        picker.activated.emit(picker.findText("Choose a Folder…"))
    item_count = picker.count()
    job_directory = write_files({"job.txt": "正极材料决定容量。正极材料很重要。"}, "job")
    table = termextract.extract([job_directory], corpus=picker.get_corpus()).table
    assert table.doc_freq[table.term.index("正极材料")] == 1
    picker.reload()
    assert (picker.get_corpus(), picker.currentText(), picker.count()) == (
        str(directory),
        "past jobs",
        item_count,
    )


def test_panels_show_sentences_and_similar_documents(qtbot, write_files, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url) or True)
    directory, job = write_files(FILES), write_files({"job.txt": "正极材料决定容量。正极材料很重要。"}, "job")
    extraction = termextract.extract([job], corpus=str(directory))
    qtbot.addWidget(sentences := CorpusSentences())
    qtbot.addWidget(similar := SimilarDocuments())
    with qtbot.waitSignal(sentences.task.finished, timeout=30_000):
        sentences.show_term(extraction, extraction.table.term.index("正极材料"))
    assert sentences.view.toPlainText().split() == [FILES["a.txt"], "a.txt"]
    with qtbot.waitSignal(similar.task.finished, timeout=30_000):
        similar.show_job(extraction)
    similar.show_job(extraction)
    assert not similar.task.is_running
    sentences.view.anchorClicked.emit(QUrl("0"))
    similar.view.itemActivated.emit(similar.view.topLevelItem(0), 1)
    assert opened == [QUrl.fromLocalFile(directory / "a.txt")] * 2

    sentences.show_term(termextract.extract([job]), 0)
    assert "Choose a reference corpus" in sentences.hint.text()

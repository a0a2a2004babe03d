"""The dialog that sets the memories and the corpus of a client."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from termextract.app.termbases.clients import Client
from termextract.gui import files
from termextract.gui.corpora.picker import CorpusPicker
from termextract.gui.dialogs.file_list import FileList
from termextract.gui.localization import tr
from termextract.gui.widgets import Dialog, create_bold_label, create_muted_label
from termextract.storage.projects import PROJECT_SUFFIX


class ClientDialog(Dialog):
    def __init__(self, parent: QWidget, client: Client) -> None:
        super().__init__(parent, tr("Client: {name}", name=client.name))
        self._client = client
        hint = tr("They are attached, with the termbase, to every job for this client.")
        name_filter = files.build_glossary_filter(PROJECT_SUFFIX)
        self.memories = FileList(tr("Memories and glossaries"), hint, name_filter, client.memories)
        self.corpus_picker = CorpusPicker(self)
        self.corpus_picker.set_corpus(client.corpus)
        layout = QVBoxLayout(self)
        layout.addWidget(create_bold_label(tr("Termbase")))
        layout.addWidget(create_muted_label(client.termbase, wrap=True))
        layout.addWidget(self.memories, 1)
        layout.addWidget(create_bold_label(tr("Reference corpus")))
        layout.addWidget(self.corpus_picker)
        layout.addSpacing(8)
        layout.addWidget(self.buttons)
        self.resize(520, 380)

    def get_client(self) -> Client:
        return self._client._replace(
            memories=self.memories.get_paths(), corpus=self.corpus_picker.get_corpus()
        )

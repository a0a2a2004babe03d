"""OLE compound files: the container of Office 97–2003 files and of encrypted packages."""

from termextract.formats.source import OLE_SIGNATURE, SourceFile

_ENCRYPTION_STREAMS = ("EncryptedPackage", "EncryptedSummary")


def check_not_encrypted(source: SourceFile) -> None:
    if source.read_head().startswith(OLE_SIGNATURE):
        import olefile

        with source.open() as file, olefile.OleFileIO(file) as container:
            if any(map(container.exists, _ENCRYPTION_STREAMS)):
                raise source.create_password_error()

"""What Export writes: the record, with what the coach remembers."""

from typing import NamedTuple

from liarsdice.engine.documents import Document, field
from liarsdice.stored.progress import Progress
from liarsdice.stored.record import Record


class RecordFile(NamedTuple):
    record: Record
    progress: Progress = Progress()

    def to_document(self) -> Document:
        document = self.record.to_document()
        reviewed = self.progress.games or self.progress.old_games
        return document | {"progress": self.progress.to_document()} if reviewed else document

    @classmethod
    def from_document(cls, document: Document) -> "RecordFile":
        record = Record.from_document(document)
        if "progress" not in document:
            return cls(record)
        return cls(record, Progress.from_document(field(document, "progress", dict)))

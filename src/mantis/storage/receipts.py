"""Forms that have been acted on, and where each led."""

import hashlib
import time
from dataclasses import dataclass

import sqlalchemy as sa

from mantis.storage.tables import receipts

KEPT_SECONDS = 7 * 24 * 3600


class AlreadySent(Exception):
    pass


@dataclass(frozen=True)
class Receipt:
    sending: bytes
    """All that was sent, which is never stored."""

    @property
    def key(self) -> str:
        return hashlib.sha256(b"key " + self.sending).hexdigest()

    def find(self, db: sa.Connection) -> str | None:
        """Where the form led. It is empty if that was never noted, and None if the form is new."""
        answer = db.scalar(sa.select(receipts.c.answer).where(receipts.c.key == self.key))
        return None if answer is None else self._sealed(bytes.fromhex(answer)).decode()

    def take(self, db: sa.Connection) -> None:
        db.execute(receipts.delete().where(receipts.c.at < time.time() - KEPT_SECONDS))
        if self.find(db) is not None:
            raise AlreadySent
        db.execute(receipts.insert().values(key=self.key, answer="", at=time.time()))

    def note(self, db: sa.Connection, answer: str) -> None:
        sealed = self._sealed(answer.encode()).hex()
        db.execute(receipts.update().where(receipts.c.key == self.key).values(answer=sealed))

    def _sealed(self, text: bytes) -> bytes:
        """An address can hold a name, so only the same sending can read it. Sealing twice unseals."""
        pad = hashlib.shake_256(b"pad " + self.sending).digest(len(text))
        return bytes(one ^ other for one, other in zip(text, pad, strict=True))

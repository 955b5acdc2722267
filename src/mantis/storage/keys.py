"""The owner's key, and the household key that is derived from it."""

import hmac
import os
import secrets
from pathlib import Path

from mantis.storage.folder import write_whole


class Keys:
    def __init__(self, folder: Path) -> None:
        self.owner = os.environ.get("MANTIS_KEY", "").strip() or _kept_secret(folder / "owner.key")
        self._salt_file = folder / "household.salt"
        self._salt = _kept_secret(self._salt_file)

    @property
    def household(self) -> str:
        """Derived, so that the owner can be shown it again though it is stored nowhere."""
        return hmac.new(self.owner.encode(errors="replace"), self._salt.encode(), "sha256").hexdigest()[:32]

    def replace_household(self) -> None:
        self._salt = _new_secret(self._salt_file)


def _kept_secret(path: Path) -> str:
    return (path.exists() and path.read_text(encoding="utf-8").strip()) or _new_secret(path)


def _new_secret(path: Path) -> str:
    secret = secrets.token_hex(20)
    write_whole(path, secret + "\n", private=True)
    return secret

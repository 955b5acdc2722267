"""The owner's key, which signs all that the server hands out."""

import hmac
import os
from collections.abc import Mapping
from pathlib import Path

from mantis.access.secrecy import new_secret
from mantis.core.errors import MantisError
from mantis.storage import opening
from mantis.storage.home import OWNER_KEY


class Keys:
    def __init__(self, folder: Path) -> None:
        self.owner = os.environ.get("MANTIS_KEY", "").strip() or opening.home_of(folder).settle_note(
            OWNER_KEY, new_secret()
        )

    def sign(self, *facts: object) -> str:
        """The first of several facts names the use, so that nothing signed for one serves for another."""
        message = str(facts[0]) if len(facts) == 1 else ascii(facts)
        return hmac.digest(
            self.owner.encode(errors="replace"), message.encode(errors="replace"), "sha256"
        ).hex()

    def of_link(self, salt: str) -> str:
        """So that a link can be shown again though its key is stored nowhere."""
        return self.sign(salt)[:32]

    def of_links(self, salts: Mapping[str, str]) -> dict[str, str]:
        """By the role that each gives."""
        return {role: self.of_link(salt) for role, salt in salts.items()}


def replace_owners_key(folder: Path) -> None:
    if os.environ.get("MANTIS_KEY", "").strip():
        raise MantisError("MANTIS_KEY gives the owner's key: change it there, and restart Mantis")
    # A server would go on taking the old one.
    with (home := opening.home_of(folder)).unserved():
        home.set_note(OWNER_KEY, new_secret())

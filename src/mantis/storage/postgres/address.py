"""The address in MANTIS_DATABASE. It may hold a password, so no message quotes it."""

import os
import re
import ssl
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from mantis.storage.folder import StorageError

# A database that has gone silent is given up within seconds. The address may set any of these otherwise.
_USUAL = {
    "application_name": "mantis",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 8000,
}


class Address:
    def __init__(self, text: str) -> None:
        given = _parsed(text)
        if given is None:
            raise StorageError(
                "MANTIS_DATABASE is not an address like postgresql://user:password@host:5432/name. "
                "In a password, write @ as %40, / as %2F, % as %25 and a space as %20"
            )
        self.options: dict[str, Any] = {**_USUAL, **given, **_authorities(given), "client_encoding": "UTF8"}
        user, host, port, name = (given.get(part, "") for part in ("user", "host", "port", "dbname"))
        self._shown = f"postgresql://{user}{'@' if user else ''}{host}{':' if port else ''}{port}/{name}"

    def __str__(self) -> str:
        return self._shown


def _authorities(given: dict[str, str]) -> dict[str, str]:
    """Unless one is named, a host is verified by the system's, which the driver can't find by itself."""
    mode = given.get("sslmode") or os.environ.get("PGSSLMODE")
    named = given.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    own = os.path.expanduser("~/.postgresql/root.crt")  # noqa: PTH111 (the other raises for a user with no home)
    wanted = (mode == "verify-full" and not (named or os.access(own, os.R_OK))) or (
        named == "system" and mode in (None, "verify-full")
    )
    if wanted and (file := ssl.get_default_verify_paths().cafile):
        return {"sslmode": "verify-full", "sslrootcert": file}
    return {}


def _parsed(text: str) -> dict[str, str] | None:
    if not text.startswith(("postgresql://", "postgres://")):
        return None
    try:
        given = {name: str(value) for name, value in conninfo_to_dict(text).items()}
    except (psycopg.Error, UnicodeError):
        return None
    # With a bare @ or / in it, part of the password would be taken for these, and be shown.
    misread = "@" in given.get("host", "") + given.get("dbname", "")
    return None if misread or not re.fullmatch(r"[0-9,]*", given.get("port", "")) else given

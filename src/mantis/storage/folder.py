"""The data folder."""

import os
from pathlib import Path

import platformdirs

from mantis.core.errors import MantisError


class StorageError(MantisError):
    """The disk refused; nothing was changed."""


def data_folder() -> Path:
    """`MANTIS_DATA` or the platform's user data folder, made on first use."""
    folder = Path(os.environ.get("MANTIS_DATA") or platformdirs.user_data_dir("mantis", appauthor=False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(
            f"cannot use {folder} as the data folder ({error.strerror}): set MANTIS_DATA to another"
        ) from None
    return folder


def write_whole(path: Path, text: str, *, private: bool = False) -> None:
    """Replace a file so that a crash leaves either the old text or the new."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.touch(mode=0o600 if private else 0o666)
        try:
            with draft.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"cannot write {path}: {error.strerror}") from None

"""The data folder."""

import errno
import os
import secrets
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from mantis.core.errors import MantisError
from mantis.words import Kind, Line
from mantis.words.messages.storage import Remedy, Storage

_REMEDIES: dict[int | None, Kind] = {
    errno.ENOSPC: Remedy.full,
    errno.EDQUOT: Remedy.full,
    errno.EFBIG: Remedy.too_large,
    errno.EROFS: Remedy.read_only,
    errno.EACCES: Remedy.read_only,
    errno.EPERM: Remedy.read_only,
    errno.ENOENT: Remedy.no_folder,
    errno.ENOTDIR: Remedy.no_folder,
    errno.EISDIR: Remedy.a_folder,
    errno.EMFILE: Remedy.too_many_files,
    errno.ENFILE: Remedy.too_many_files,
}


class StorageError(MantisError):
    """The disk or the database refused; nothing was changed. The message says what to do."""


def database_address() -> str | None:
    """That of the PostgreSQL database which takes the data folder's place."""
    return os.environ.get("MANTIS_DATABASE", "").strip() or None


def data_folder() -> Path:
    """`MANTIS_DATA` or the platform's user data folder, made on first use."""
    folder = Path(os.environ.get("MANTIS_DATA") or platformdirs.user_data_dir("mantis", appauthor=False))
    folder = folder.expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        if database_address():
            return folder
        raise StorageError(
            f"cannot use {folder} as the data folder ({error.strerror}): set MANTIS_DATA to another"
        ) from None
    return folder


def write_whole(path: Path, content: str | bytes, *, private: bool = False) -> None:
    """Replace a file so that a crash leaves either the old content or the new.

    A link keeps pointing at the file, and the file keeps its permissions. A device or a pipe is written to.
    """
    data = content.encode() if isinstance(content, str) else content
    try:
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.write(data)
        else:
            _replace(Path(os.path.realpath(path)), data, private)
    except OSError as error:
        raise StorageError(
            Storage.cannot_write(file=path, reason=error.strerror, why=remedy(error))
        ) from None


def remedy(error: OSError) -> Line:
    return _REMEDIES.get(error.errno, Remedy.unknown)()


def sync(descriptor: int) -> None:
    """Wait until the disk has it."""
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves it in the drive's cache. Network disks offer nothing more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    """Make new names last, where the system can: Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def _is_stream(path: Path) -> bool:
    # /dev/stdout leads to an ordinary file when the shell sends output to one.
    return path.exists() and (not path.is_file() or path.parent in (Path("/dev"), Path("/dev/fd")))


def _replace(path: Path, data: bytes, private: bool) -> None:
    draft = path.with_name(f".mantis-{secrets.token_hex(8)}.tmp")
    draft.touch(mode=0o600 if private else 0o666, exist_ok=False)
    try:
        with draft.open("wb") as file:
            if not private:
                with suppress(OSError):
                    shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            sync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)

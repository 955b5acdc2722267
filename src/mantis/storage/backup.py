"""A copy of all the data, as it was at one instant, that is safe to take while the server runs."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from filelock import FileLock

from mantis.storage import opening
from mantis.storage.folder import StorageError, sync_folder, write_whole
from mantis.storage.sqlite.file import DatabaseFile, database_files, reason_and_remedy
from mantis.storage.sqlite.home import FolderHome
from mantis.words.messages.storage import Storage

TERMINAL_GAMES = "unfinished/*.json"
_DRAFT = "unfinished-mantis-backup-"


def back_up(folder: Path, target: Path) -> list[str]:
    """Make `target` a data folder of its own, and give the names of the files in it."""
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise StorageError(f"{target} is already there: name a new folder, so that no backup is overwritten")
    home = opening.home_of(folder)
    with ExitStack() as stack:
        plain = plain_files(folder, TERMINAL_GAMES)
        if not (home.names() or plain):
            raise StorageError(f"there is nothing to back up in {home}")
        if isinstance(home, FolderHome):
            plain = {name: f"{text}\n".encode() for name, text in home.notes().items()} | plain
            write = partial(write_copies, stack.enter_context(snapshots(folder)))
        else:
            from mantis.storage.postgres import dumping

            write = partial(dumping.dump, home)
        try:
            with _built_aside(target.resolve()) as draft:
                written = write(draft)
                for name, content in plain.items():
                    (draft / name).parent.mkdir(exist_ok=True)
                    write_whole(draft / name, content, private=True)
        except (OSError, sqlite3.Error) as error:
            reason, why = reason_and_remedy(error, target.parent)
            raise StorageError(f"cannot back up to {target}: {reason}. {why}") from None
    return [*written, *plain]


def write_copies(databases: dict[str, sqlite3.Connection], folder: Path) -> list[str]:
    for name, snapshot in databases.items():
        with closing(sqlite3.connect(folder / name)) as copy:
            copy.execute("PRAGMA fullfsync=ON")
            snapshot.backup(copy)
    return sorted(databases)


def plain_files(folder: Path, *patterns: str) -> dict[str, bytes]:
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for pattern in patterns
        for file in sorted(folder.glob(pattern))
    }


@contextmanager
def snapshots(folder: Path) -> Iterator[dict[str, sqlite3.Connection]]:
    """Checked copies in memory, so that neither the check nor a slow disk keeps a move waiting."""
    with ExitStack() as stack:
        copies: dict[str, sqlite3.Connection] = {}
        with ExitStack() as holding:
            held = _hold_all(folder, holding)
            # The tables were the last to be held, and are the first to be let go.
            for file, live in reversed(held):
                copy = copies[file.path.name] = stack.enter_context(closing(sqlite3.connect(":memory:")))
                with file.explained(Storage.cannot_read), closing(live):
                    live.backup(copy)
        for file, _ in held:
            file.check(copies[file.path.name])
        yield copies


def _hold_all(folder: Path, holding: ExitStack) -> list[tuple[DatabaseFile, sqlite3.Connection]]:
    """A finished game passes from one database to another, so all stand still together, even a new one."""
    held: dict[str, tuple[DatabaseFile, sqlite3.Connection]] = {}
    while more := [file for file in database_files(folder) if file.name not in held]:
        held |= {file.name: (file, holding.enter_context(file.held_still())) for file in more}
    return list(held.values())


@contextmanager
def _built_aside(target: Path) -> Iterator[Path]:
    """So that a backup that was cut short can't be taken for a whole one."""
    target.parent.mkdir(parents=True, exist_ok=True)
    for left in target.parent.glob(_DRAFT + "?" * 8):
        _clear_if_abandoned(left)
    scratch = Path(tempfile.mkdtemp(dir=target.parent, prefix=_DRAFT))
    try:
        with FileLock(scratch / "lock"):
            draft = scratch / "data"
            draft.mkdir(mode=0o700)
            yield draft
            sync_folder(draft)
            if target.exists():
                target.rmdir()
            draft.rename(target)
            sync_folder(target.parent)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _clear_if_abandoned(scratch: Path) -> None:
    # A lock ends with its process. One that is still held raises an OSError too.
    with suppress(OSError):
        if not scratch.is_symlink() and {each.name for each in scratch.iterdir()} <= {"data", "lock"}:
            with FileLock(scratch / "lock", blocking=False):
                shutil.rmtree(scratch / "data", ignore_errors=True)
            (scratch / "lock").unlink(missing_ok=True)
            scratch.rmdir()

"""Restores a backup, or a data folder of any release, into the store in use. That folder is only read."""

import shutil
import sqlite3
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from mantis.storage import opening
from mantis.storage.backup import TERMINAL_GAMES, plain_files, snapshots, write_copies
from mantis.storage.database import Database
from mantis.storage.folder import StorageError, sync_folder, write_whole
from mantis.storage.home import DATABASES, MAIN, NOTES, Home
from mantis.storage.main import open_main
from mantis.storage.sqlite.file import DatabaseFile, reason_and_remedy
from mantis.storage.sqlite.home import FolderHome
from mantis.storage.unused import is_unused

_DRAFT = "unfinished-load-"


class Loaded(NamedTuple):
    files: list[str]
    aside: str | None
    """Where what the store held has been put."""


def load(source: Path, folder: Path, *, put_aside: bool = False) -> Loaded:
    """`folder` is the data folder, which PostgreSQL may stand in for."""
    home, stamp = opening.home_of(folder), time.strftime("%Y%m%d_%H%M%S")
    is_folder = isinstance(home, FolderHome)
    if is_folder and source.resolve() == folder.resolve():
        raise StorageError(f"{source} is the data folder itself: name a backup, or set MANTIS_DATABASE")
    if not FolderHome(source).names():
        raise StorageError(f"there is nothing to load in {source}: name a data folder or a backup")
    try:
        with ExitStack() as stack:
            stack.enter_context(home.excluding_others("loading"))
            stack.enter_context(home.unserved())
            # No server can be using a folder that has no lock, or is read-only.
            if (source / "server.lock").exists():
                with suppress(OSError):
                    stack.enter_context(FolderHome(source).unserved())
            _holds_data(home, put_aside)
            for left in folder.glob(f"{_DRAFT}*") if is_folder else ():
                shutil.rmtree(left)
            scratch = tempfile.TemporaryDirectory(prefix=_DRAFT, dir=folder if is_folder else None)
            draft = FolderHome(Path(stack.enter_context(scratch)))
            files = _copy_and_upgrade(FolderHome(source), draft)
            # Again, since a command may have written meanwhile.
            keep = _holds_data(home, put_aside)
            if isinstance(home, FolderHome):
                aside = _swap(draft, home, stamp if keep else None)
            else:
                from mantis.storage.postgres import loading

                aside = loading.swap(draft, home, stamp if keep else None)
        for name, content in plain_files(source, TERMINAL_GAMES).items():
            if not (folder / name).exists():
                (folder / name).parent.mkdir(exist_ok=True)
                write_whole(folder / name, content, private=True)
    except (OSError, sqlite3.Error) as error:
        reason, why = reason_and_remedy(error, folder)
        raise StorageError(f"cannot load {source}: {reason}. {why}") from None
    return Loaded(files, aside)


def _holds_data(home: Home, allowed: bool) -> bool:
    holds = bool(home.older_names()) or not all(_is_unused(home, name) for name in home.names())
    if holds and not allowed:
        raise StorageError(
            f"{home} is not empty. Nothing was changed. To load in its place, and keep what it holds, "
            "add --put-aside"
        )
    return holds


def _is_unused(home: Home, name: str) -> bool:
    # One that is damaged or lost is kept too.
    with suppress(StorageError), closing(home.store(name)) as store, store.reading() as db:
        return is_unused(db)
    return False


def _copy_and_upgrade(source: FolderHome, draft: FolderHome) -> list[str]:
    with snapshots(source.folder) as databases:
        files = write_copies(databases, draft.folder)
    for name, text in source.notes().items():
        draft.set_note(name, text)
    try:
        open_main(draft).close()
        Database(draft, "rooms").close()
    except StorageError as error:
        raise StorageError(str(error).replace(str(draft), str(source))) from None
    return [*files, *(name for name in NOTES if source.note(name))]


def _swap(draft: FolderHome, home: FolderHome, stamp: str | None) -> str | None:
    """The main database goes first and comes last, so a swap that is cut short shows as its loss."""
    folder, main = home.folder, DatabaseFile(home.folder, MAIN)
    aside = Path(tempfile.mkdtemp(dir=folder if stamp else draft.folder, prefix=f"put-aside-{stamp}-"))
    main.mark.touch()
    held = {main.path, *(path for name in home.names() for path in folder.glob(f"{name}.sqlite3*"))}
    for path in sorted(held - {main.mark}, key=lambda path: (path != main.path, path.name)):
        if path.exists() or path.is_symlink():
            path.rename(aside / path.name)
    for name, text in home.notes().items():
        FolderHome(aside).set_note(name, text)
        (folder / name).unlink(missing_ok=True)
    sync_folder(aside)
    for name in (*draft.notes(), *(f"{each}.sqlite3" for each in reversed(DATABASES))):
        sync_folder(folder)
        (draft.folder / name).rename(folder / name)
    sync_folder(folder)
    return str(aside) if stamp else None

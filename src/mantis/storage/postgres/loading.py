"""Puts an up-to-date data folder in place of what PostgreSQL holds, whole or not at all."""

from contextlib import closing

from mantis.storage.database import migrate
from mantis.storage.home import DATABASES, MAIN
from mantis.storage.postgres.copying import copy_to_postgres, shape_of
from mantis.storage.postgres.home import PostgresHome
from mantis.storage.postgres.schema import WRITE, Schema, names_in
from mantis.storage.sqlite.home import FolderHome
from mantis.storage.tables import notes


def swap(draft: FolderHome, home: PostgresHome, stamp: str | None) -> str | None:
    """With a `stamp`, what it held is kept, and this says where."""
    built = {name: Schema(home.pool, name, prefix="mantisloading_") for name in DATABASES}
    aside = f"mantisaside_{stamp}_"
    for name, schema in built.items():
        # What a load that was cut short has left.
        schema.drop()
        migrate(schema, name)
        with closing(draft.store(name)) as store, store.reading() as sqlite, schema.writing() as postgres:
            copy_to_postgres(shape_of(sqlite), sqlite, postgres)
            if name == MAIN:
                postgres.execute(notes.insert(), [{"name": n, "text": t} for n, t in draft.notes().items()])
    with home.pool.transaction(WRITE) as db:
        db.exec_driver_sql(home.store(MAIN).lock)
        for name in names_in(db):
            held = home.store(name)
            db.exec_driver_sql(
                held.renaming(Schema(home.pool, name, prefix=aside)) if stamp else held.dropping
            )
        for name, schema in built.items():
            db.exec_driver_sql(schema.renaming(home.store(name)))
    return f"the schemas {aside}*" if stamp else None

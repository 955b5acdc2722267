"""Why something could not be read or saved, and what to do about it."""

from mantis.words.format.lines import Kind


class Storage:
    """`why` is a `Remedy`, and `reason` is the system's own words."""

    cannot_read = Kind("cannot read {file}: {reason}. {why}")
    cannot_save = Kind("cannot save to {file}: {reason}. Nothing was changed. {why}")
    cannot_write = Kind("cannot write {file}: {reason}. {why}")
    cannot_answer = Kind("the server cannot answer: {reason}. {why}")
    damaged = Kind("the database {file} is damaged ({reason}). {why}")
    garbled = Kind("the database {file} is damaged: some of its text is garbled. {why}")
    emptied = Kind("the database {file} has been emptied. {why}")
    missing = Kind("the database {file} is missing from a data folder that had it. {why}")
    older_server = Kind(
        "an older Mantis is still serving {place}: stop it, and this one will upgrade its data"
    )
    two_ages = Kind(
        "{place} has an older release's databases ({files}) beside this one's. Nothing was changed. Move"
        " either lot out, or restore a backup with mantis database load"
    )
    too_new = Kind("{file} was written by a newer Mantis: upgrade Mantis to open it")


class Postgres:
    away = Kind("the database cannot be reached just now. Nothing was changed. Try again shortly")
    cut_off = Kind(
        "the database was cut off while saving. Look whether the change is there, and if not, try again"
    )
    crowded = Kind("the database is too busy just now. Nothing was changed. Try again shortly")
    refused = Kind("the database refused ({reason}). Nothing was changed. {why}")


class Remedy:
    full = Kind("Free some space on the disk, and try again")
    too_large = Kind("The file may grow no larger there: use another disk, or raise the limit on file sizes")
    read_only = Kind("Make the file, its folder and its disk writable, and try again")
    no_folder = Kind("Check that its folder is there, and that its disk is plugged in")
    a_folder = Kind("Name a file, not a folder")
    too_many_files = Kind(
        "Too many files and connections are open: try again shortly, or raise the limit on open files"
    )
    busy = Kind("Another program is using it: try again when that has finished")
    lost_results = Kind(
        "It holds the results. Stop Mantis, and restore your latest backup with mantis database load "
        "--put-aside. To start again with no results, move out only the files whose names begin with {file}"
    )
    lost_tables = Kind(
        "It holds the tables, and not the results. To carry on without those tables, stop Mantis and move "
        "the files whose names begin with {file} out of its data folder. Or restore your latest backup"
    )
    lost_other = Kind("Stop Mantis, and restore your latest backup with mantis database load --put-aside")
    rights = Kind(
        "Make the user in MANTIS_DATABASE the owner of the database, and of all that Mantis keeps in it"
    )
    standby = Kind("Set MANTIS_DATABASE to a database that can be written to")
    long_id = Kind("If this is a file of results, one of its ids is too long: shorten it")
    its_log = Kind("Try again, and read PostgreSQL's log if it goes on")
    unknown = Kind("Try again, and check the disk if it goes on")

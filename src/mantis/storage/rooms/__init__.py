"""The database of live tables, apart from the rest because every move writes to it."""

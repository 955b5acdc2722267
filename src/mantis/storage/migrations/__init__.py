"""Each database's revisions, in a folder of its name."""

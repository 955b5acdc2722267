"""What Mantis keeps on disk: the data folder, its databases and record files."""

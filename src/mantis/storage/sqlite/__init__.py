"""Keeping everything in a data folder."""

"""Founding a club, running it, and opening its links."""

"""Studying any position, or following a game with real cards."""

"""Tanks and cards, as the table, the review and the puzzles draw them."""

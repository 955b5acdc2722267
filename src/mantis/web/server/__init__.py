"""Listening, guarding, limiting and measuring. It knows no page."""

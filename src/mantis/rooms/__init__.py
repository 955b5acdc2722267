"""Seats, turns and bots at a live table. It knows no HTTP; the clock and the store are passed in."""

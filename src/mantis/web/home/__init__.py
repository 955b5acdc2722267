"""The front page, How to play, and letting other devices in."""

"""Tournament evenings. Their matches are ordinary ones, and their ranking is worked out on reading."""

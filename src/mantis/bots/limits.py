"""How long somebody's own bot may take. Apart from `watchdog`, which is slow to import."""

MOVE_SECONDS = 10
# Importing a bot is the place for its slow set-up, and may take as long as this many moves.
LOADING_MOVES = 6

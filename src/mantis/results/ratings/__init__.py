"""How well everyone plays, worked out from the matches."""

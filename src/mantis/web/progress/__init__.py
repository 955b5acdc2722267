"""How a person's play is coming on."""

"""What the pages of every feature are made with."""

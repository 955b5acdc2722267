"""What the server and the terminal say, by subject."""

"""How facts become words, in a reader's language."""

"""The clubs of a server: a household is the first."""

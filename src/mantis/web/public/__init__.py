"""What only a public site has."""

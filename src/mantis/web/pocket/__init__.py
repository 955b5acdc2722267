"""The pocket edition: a static app that plays with no server and no network."""

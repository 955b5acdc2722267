"""The server: routes, pages and static files."""

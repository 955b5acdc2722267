"""The server. Each feature's folder has its routes, templates, scripts and styles."""

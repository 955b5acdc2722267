"""The import and export pages."""

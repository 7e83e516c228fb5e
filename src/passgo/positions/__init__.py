"""A table as a JSON-ready position, and back."""

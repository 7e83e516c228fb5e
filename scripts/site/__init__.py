"""Builds the one-device game as a folder of static files. See docs/site.md."""

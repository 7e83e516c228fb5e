"""The edition files, and reading and checking them."""

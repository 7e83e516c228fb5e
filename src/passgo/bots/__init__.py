"""The built-in bots. They see a table only through a `Sight`."""

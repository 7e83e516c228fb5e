"""The database, which is the truth. A process holds only copies."""

"""Each edition's own rules. Neither set imports the other."""

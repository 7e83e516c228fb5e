"""Monopoly for Millennials: rules L1 to L10."""

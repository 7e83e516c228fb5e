"""Monopoly Millionaire: rules M1 to M15."""

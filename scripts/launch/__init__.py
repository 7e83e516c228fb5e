"""What the Makefile runs passgo with. It sets up .venv, and never makes a player wait for the compiler.

It runs before anything is installed, so it uses the standard library alone.
"""

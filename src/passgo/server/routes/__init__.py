"""The routes of the API. Each reads its request, and calls one of hosting's operations."""

from passgo.hosting import bodies

bodies.build_validators()  # FastAPI warns of a body whose validator is built later

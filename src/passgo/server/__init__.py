"""The game over HTTP: `docs/hosting.md` says how to run it, and `/openapi.json` describes it."""

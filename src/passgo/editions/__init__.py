"""The edition files, and reading and checking them.

A user's file goes through `toml_text`, `reading` (with `extending`), `checks` and `building`, in that order.
A built-in edition needs only `building`. `library` is the way in to both, and `boxes` to an edition as plain data.
"""

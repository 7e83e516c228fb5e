"""Saying no: in JSON to a program, and with a page to a person who has followed a link."""

import html
from collections.abc import Mapping

from starlette.responses import HTMLResponse, JSONResponse, Response

_PAGE = """<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>passgo</title>
<main>
<h1>This link does not work</h1>
<p>{detail}</p>
<p>{advice}</p>
</main>
</html>
"""
_IF_NOT_FOUND = 'If it was an invitation, ask your friend to send it again. <a href="/">Go to your games</a>.'
_OTHERWISE = "Tell whoever sent it to you."


def problem(request_headers: Mapping[str, str], detail: str, status: int) -> Response:
    """The answer that refuses a request, with the cause."""
    if not request_headers.get("accept", "").startswith("text/html"):
        return JSONResponse({"detail": detail}, status)
    advice = _IF_NOT_FOUND if status == 404 else _OTHERWISE
    return HTMLResponse(_PAGE.format(detail=html.escape(detail), advice=advice), status)

"""The push services that alerts may go to. A subscription comes from a stranger, and could name any address."""

import os
import re

from passgo.core.errors import PassgoError
from passgo.core.text import quote

_OF_BROWSERS = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"  # Chrome, Chromium and their relatives
    r"|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+push\.apple\.com"
    r"|([a-z0-9-]+\.)+notify\.windows\.com)"
)
# Parsers disagree about odd URLs, so only plain ones are taken: no login, backslash, space or escape in the host.
_ORIGIN = r"https?://[a-z0-9.-]+(?::[0-9]{1,5})?"
_ENDPOINT = re.compile(rf"({_ORIGIN})/[\w.~:/?&=%+-]*", re.ASCII)


class PushServices:
    """Those of the main browsers, and any that the server's owner lists in PASSGO_PUSH_SERVICES."""

    def __init__(self) -> None:
        listed = os.environ.get("PASSGO_PUSH_SERVICES", "").lower().replace(",", " ").split()
        self._owners = {origin.rstrip("/") for origin in listed}
        for origin in self._owners:
            if not re.fullmatch(_ORIGIN, origin):
                raise PassgoError(
                    f"PASSGO_PUSH_SERVICES must list addresses like https://push.example.org, not {quote(origin)}."
                )

    def origin_of(self, endpoint: str) -> str:
        """The service that a subscription's address is at. Any unknown one is refused."""
        found = _ENDPOINT.fullmatch(endpoint)
        if not (found and (_OF_BROWSERS.fullmatch(found[1]) or found[1] in self._owners)):
            raise PassgoError("This server does not know this browser's push service, so it cannot alert you here.")
        return found[1]

"""Encrypting, signing and sending one message. Only this module imports the `push` extra."""

import base64
from typing import Any

import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from pywebpush import WebPusher

from passgo.core.errors import PassgoError

_PATIENCE = 10  # seconds
_KEPT_FOR = 3 * 86_400  # seconds, by the service, for a device that is switched off
_BYTES_IN_AUTH = 16


class _Session(requests.Session):
    """It follows no redirect, which could lead anywhere, and takes no proxy or password from the environment."""

    def __init__(self) -> None:
        super().__init__()
        self.trust_env = False

    def get_redirect_target(self, resp: requests.Response) -> None:
        return None


def new_private_key() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())


def public_key(private_key: str) -> str:
    """As a browser wants it."""
    point = Vapid.from_pem(private_key.encode()).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def check_keys(subscription: dict[str, Any]) -> None:
    """Refuses keys that no message could be encrypted with."""
    try:
        pusher = WebPusher(subscription)
        usable = pusher.encode(b"trial") and len(pusher.auth_key) == _BYTES_IN_AUTH
    except Exception:  # each library on the way has errors of its own
        usable = False
    if not usable:
        raise PassgoError("The subscription's keys cannot be used.")


def send(subscription: dict[str, Any], message: bytes, private_key: str, service: str, contact: str) -> int:
    """Waits for the service, and gives the status of its answer. Raises OSError if there is none."""
    key = Vapid.from_pem(private_key.encode())
    key.conf["no-strict"] = True  # it would refuse a contact whose address has a port
    headers = key.sign({"aud": service, "sub": contact}) | {"Urgency": "high"}
    with _Session() as session:
        answer = WebPusher(subscription, session).send(message, headers, _KEPT_FOR, timeout=_PATIENCE)
    return int(answer.status_code)

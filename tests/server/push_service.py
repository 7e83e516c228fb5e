"""A stand-in on loopback for a browser's push service, and for the browser behind it."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def base64url(content):
    return base64.urlsafe_b64encode(content).decode().rstrip("=")


class PushService(ThreadingHTTPServer):
    """It answers with `status`, and keeps the path, headers and body of each request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.status, self.requests = f"http://127.0.0.1:{self.server_port}", 201, []
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def subscription(self, name):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": base64url(point), "auth": base64url(self.auth)}
        return {"endpoint": f"{self.url}/{name}", "expirationTime": None, "keys": keys}

    def read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append((self.path, self.headers, body))
        self.send_response(self.server.status)
        self.send_header("Location", "/redirected")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass

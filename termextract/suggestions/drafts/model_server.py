"""A client for an OpenAI-compatible server on this machine.

It connects to loopback addresses only. `http.client` uses no proxy and follows no redirect, and no host name
is resolved: `localhost` always means 127.0.0.1 or ::1.
"""

import json
import socket
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from termextract.errors import Message, UserError

REQUEST_TIMEOUT_SECONDS = 90.0  # for a whole request, however slowly its bytes arrive
MAX_RESPONSE_BYTES = 1_000_000

_CONNECT_TIMEOUT_SECONDS = 3
_POLL_INTERVAL_SECONDS = 0.05


class ModelServerError(UserError):
    """The server gave no usable response. `status` is the HTTP status, if it sent one."""

    status = 0


class ModelServer(NamedTuple):
    addresses: tuple[str, ...]  # loopback IP addresses, tried in order
    port: int
    base_path: str

    def request_json(self, path: str, body: object, poll: Callable[[], None]) -> Any:
        """POST `body`, or GET if it is `None`. Return the response's JSON, or `None` if it is malformed.

        `poll` is called while waiting, and may raise to cancel the request.
        """
        with closing(self._connect()) as connection, ThreadPoolExecutor(1) as executor:
            connected_socket = connection.sock
            future = executor.submit(_exchange_messages, connection, self.base_path + path, body)
            deadline = time.monotonic() + REQUEST_TIMEOUT_SECONDS
            try:
                while not wait([future], _POLL_INTERVAL_SECONDS).done:
                    poll()
                    if time.monotonic() > deadline:
                        raise ModelServerError(
                            "The model server did not answer within {seconds:g} seconds.",
                            seconds=REQUEST_TIMEOUT_SECONDS,
                        )
            finally:
                with suppress(OSError):
                    connected_socket.shutdown(socket.SHUT_RDWR)  # ends the thread's blocking read
        with suppress(ValueError, RecursionError):
            return json.loads(future.result())
        return None

    def _connect(self) -> HTTPConnection:
        for address in self.addresses:
            connection = HTTPConnection(address, self.port, timeout=_CONNECT_TIMEOUT_SECONDS)
            with suppress(OSError):
                connection.connect()
                connection.sock.settimeout(REQUEST_TIMEOUT_SECONDS + 1)
                return connection
        raise ModelServerError("No model server is running on port {port} of this computer.", port=self.port)


def parse_server_url(url: str) -> ModelServer:
    """Return the server at `url`. Raises `UserError` unless it is an http URL with a loopback host."""
    with suppress(ValueError):
        parts = urlsplit(url.strip() if "://" in url else f"http://{url.strip()}")
        host = parts.hostname or ""
        addresses = ("127.0.0.1", "::1") if host == "localhost" else (str(ip_address(host)),)
        path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        is_plain = path.isascii() and path.isprintable() and " " not in path and "%" not in host
        is_local = ip_address(addresses[0]).is_loopback and "@" not in parts.netloc
        if parts.scheme == "http" and is_plain and is_local:
            return ModelServer(addresses, parts.port or 80, path)
    raise UserError(
        "{url} is not a loopback address. The model server must run on this computer, "
        "at an address such as http://localhost:11434.",
        url=url,
    )


def _exchange_messages(connection: HTTPConnection, path: str, body: object) -> bytes:
    try:
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        connection.request(method, path, content, {"Content-Type": "application/json"})
        with connection.getresponse() as response:
            if response.status == HTTPStatus.OK:
                return response.read(MAX_RESPONSE_BYTES)
    except (OSError, HTTPException, ValueError) as cause:
        raise ModelServerError("The model server closed the connection, or does not speak HTTP.") from cause
    error = ModelServerError(
        Message("The model server answered with HTTP status {status}.", status=response.status)
    )
    error.status = response.status
    raise error

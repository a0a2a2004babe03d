"""A mock of an OpenAI-compatible server, on a loopback port."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def send_bytes(handler, content, status=200, headers=()):
    handler.send_response(status)
    for header in headers:
        handler.send_header(*header)
    handler.end_headers()
    handler.wfile.write(content)


def send_reply(handler, text):
    send_bytes(handler, json.dumps({"choices": [{"message": {"content": text}}]}).encode())


def send_drafts(handler, body, translation=None):
    terms = json.loads(body["messages"][1]["content"])["terms"]
    drafts = [
        {"id": term["id"], "translation": translation or f"draft {term['term']}", "definition": "A thing."}
        for term in terms
    ]
    send_reply(handler, f"<think>{{no}}</think>```json\n{json.dumps({'drafts': drafts})}\n```")


@contextmanager
def serve_model(respond=send_drafts):
    """Yield a server with `url` and the received `bodies`. `respond(handler, body)` answers each POST."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.bodies.append(None)
            send_bytes(self, b'{"data": [{"id": "tiny"}, {"id": "large"}]}')

        def do_POST(self):
            server.bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            with suppress(OSError):
                respond(self, server.bodies[-1])

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.bodies, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()

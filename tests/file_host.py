"""A host on loopback that serves whatever a test puts at each path."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers))
        reply = self.server.files.get(self.path, (404, {}, b""))
        status, headers, body = (200, {}, reply.encode()) if isinstance(reply, str) else reply
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            for piece in [body] if isinstance(body, bytes) else body():
                self.wfile.write(piece)
                self.wfile.flush()

    def log_message(self, *_):
        pass


@contextmanager
def hosting_files():
    """Its `files` has a text, or a status, headers and a body, for each path. A body may be a generator function."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked, server.address = {}, [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()

"""An OpenAI-compatible server on loopback that answers as it is told to."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]


@dataclass
class Request:
    path: str
    authorization: str | None
    body: Json


@dataclass
class Response:
    body: str
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


def completion(content: object, finish_reason: str = "stop", **fields: str) -> Response:
    message = {"role": "assistant", "content": content, **fields}
    choice = {"message": message, "finish_reason": finish_reason}
    return Response(json.dumps({"model": "stand-in", "choices": [choice]}))


@contextmanager
def serve(answer: Callable[[Request], Response]) -> Iterator[str]:
    """Yields the server's address."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            response = answer(Request(self.path, self.headers["Authorization"], body))
            content = response.body.encode()
            headers = {"Content-Length": str(len(content))} | response.headers
            with suppress(ConnectionError):  # The client may have given up.
                self.send_response(response.status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

        def log_message(self, format: str, *arguments: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()

"""llama.cpp: its library for grammars and tokens, and its server."""

import ctypes as c
import math
import os
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from village import CheckFailed


class ModelParams(c.Structure):
    """Only passed back as it came, so it need only be at least as large as the real one."""

    _fields_ = [("words", c.c_uint64 * 64)]


class Candidate(c.Structure):
    _fields_ = [("id", c.c_int32), ("logit", c.c_float), ("p", c.c_float)]


class Candidates(c.Structure):
    _fields_ = [
        ("data", c.POINTER(Candidate)),
        ("size", c.c_size_t),
        ("selected", c.c_int64),
        ("sorted", c.c_bool),
    ]


IGNORE_LOG = c.CFUNCTYPE(None, c.c_int, c.c_char_p, c.c_void_p)(lambda *_: None)


@contextmanager
def silenced_stderr() -> Iterator[None]:
    """The parser prints a grammar that it refuses, bypassing llama.cpp's log."""
    kept = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


class Library:
    """llama-server answers as if unconstrained when a grammar does not parse, so it proves none."""

    def __init__(self, prefix: Path, model: Path) -> None:
        name = "libllama.dylib" if sys.platform == "darwin" else "libllama.so"
        self.library = c.CDLL(str(prefix / "bin" / name))
        self.call(None, "log_set", IGNORE_LOG, None)
        self.call(None, "backend_init")
        params = self.call(ModelParams, "model_default_params")
        loaded = self.call(c.c_void_p, "model_load_from_file", bytes(model), params)
        if not loaded:
            raise CheckFailed(f"llama.cpp cannot load {model}")
        self.vocabulary = c.c_void_p(self.call(c.c_void_p, "model_get_vocab", c.c_void_p(loaded)))

    def call(self, result: Any, name: str, *arguments: Any) -> Any:
        function = getattr(self.library, "llama_" + name)
        function.restype = result
        return function(*arguments)

    def tokens(self, text: str) -> list[int]:
        data = text.encode()
        room = (c.c_int32 * (len(data) + 1))()
        count = self.call(
            c.c_int32, "tokenize", self.vocabulary, data, len(data), room, len(room), 0, 0
        )
        return list(room[:count])

    @contextmanager
    def sampler(self, grammar: str) -> Iterator[c.c_void_p]:
        """Null if the grammar does not parse."""
        made = self.call(
            c.c_void_p, "sampler_init_grammar", self.vocabulary, grammar.encode(), b"root"
        )
        yield c.c_void_p(made)
        if made:
            self.call(None, "sampler_free", c.c_void_p(made))

    def parses(self, grammar: str) -> bool:
        with silenced_stderr(), self.sampler(grammar) as sampler:
            return bool(sampler)

    def admits(self, grammar: str, reply: str) -> bool:
        """Whether a model could write this reply and then stop. The grammar must parse."""
        end = self.call(c.c_int32, "vocab_eos", self.vocabulary)
        with self.sampler(grammar) as sampler:
            for token in [*self.tokens(reply), end]:
                candidate = Candidate(token)
                self.call(
                    None, "sampler_apply", sampler, c.byref(Candidates(c.pointer(candidate), 1))
                )
                if math.isinf(candidate.logit):
                    return False
                self.call(None, "sampler_accept", sampler, token)
        return True


def wait_until_ready(server: "subprocess.Popen[bytes]", url: str, log: Path) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + 600
    while server.poll() is None and time.monotonic() < deadline:
        try:
            direct.open(url + "/health", timeout=5).close()
            return
        except OSError:
            time.sleep(0.5)
    raise CheckFailed(f"llama-server did not start; see {log}")


@contextmanager
def llama_server(prefix: Path, model: Path, threads: int, slots: int, log: Path) -> Iterator[str]:
    """Yields its address, and stops it afterward."""
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    command = [str(prefix / "bin/llama-server"), "--model", str(model), "--reasoning", "off"]
    command += ["--host", "127.0.0.1", "--port", str(port), "--device", "none"]
    command += ["--threads", str(threads), "--parallel", str(slots), "-c", str(1024 * slots)]
    # The slots then share the start of their prompts, and keep it while they are idle.
    command += ["--kv-unified", "--cache-ram", "0"]
    environment = os.environ | {"OMP_NUM_THREADS": str(threads), "OMP_WAIT_POLICY": "passive"}
    with log.open("wb") as output:
        server = subprocess.Popen(command, stdout=output, stderr=output, env=environment)
    try:
        url = f"http://127.0.0.1:{port}"
        wait_until_ready(server, url, log)
        yield url
    finally:
        server.kill()
        server.wait()

"""As much of an editor as it takes to talk to spry-lsp."""

import json
import os
import re
import subprocess
from pathlib import Path
from types import TracebackType
from typing import Any, Self

BUILD = Path(os.environ.get("SPRY_BUILD", Path(__file__).parents[2] / "build"))
LINE_ENDING = re.compile(r"\r\n|\r|\n")
ERROR, WARNING, HINT = 1, 2, 4

Json = Any


class RefusedError(Exception):
    """The server answered a request with an error."""


class ServerDiedError(Exception):
    pass


def position_at(text: str, offset: int) -> Json:
    lines = LINE_ENDING.split(text[:offset])
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}


def offset_at(text: str, position: Json) -> int:
    start = 0
    for _, ending in zip(range(position["line"]), LINE_ENDING.finditer(text), strict=False):
        start = ending.end()
    units = text[start : start + position["character"]].encode("utf-16-le")[: 2 * position["character"]]
    return start + len(units.decode("utf-16-le"))


def text_in(text: str, span: Json) -> str:
    return text[offset_at(text, span["start"]) : offset_at(text, span["end"])]


def edited(text: str, edits: list[Json]) -> str:
    spans = [(offset_at(text, e["range"]["start"]), offset_at(text, e["range"]["end"]), e["newText"]) for e in edits]
    for start, end, replacement in sorted(spans, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


def read_as_editor(path: Path) -> str:
    return path.read_bytes().decode("utf-8-sig", errors="replace")


class Client:
    def __init__(self, root: Path, settings: Json = None, server: Path = BUILD / "spry-lsp") -> None:
        self.process = subprocess.Popen([server], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.texts: dict[Path, str] = {}
        self.diagnostics: dict[str, list[Json]] = {}
        self.warnings: list[str] = []
        self.serial = 0
        self.request("initialize", {"rootUri": root.as_uri(), "capabilities": {}, "initializationOptions": settings})
        self.notify("initialized", {})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        with self.process:
            if kind:
                self.process.kill()
                return
            self.request("shutdown", None)
            self.notify("exit", None)
        if self.process.returncode:
            raise ServerDiedError(f"the server exited with {self.process.returncode}")

    def send(self, body: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def receive(self) -> Json:
        assert self.process.stdout
        header = self.process.stdout.readline()
        if not header:
            raise ServerDiedError(f"the server exited with {self.process.wait()}")
        self.process.stdout.readline()
        message = json.loads(self.process.stdout.read(int(header.split(b":")[1])).decode())
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[message["params"]["uri"]] = message["params"]["diagnostics"]
        elif message.get("method") == "window/showMessage":
            self.warnings.append(message["params"]["message"])
        return message

    def notify(self, method: str, parameters: Json) -> None:
        self.send(json.dumps({"jsonrpc": "2.0", "method": method, "params": parameters}).encode())

    def request(self, method: str, parameters: Json) -> Json:
        self.serial += 1
        self.send(json.dumps({"jsonrpc": "2.0", "id": self.serial, "method": method, "params": parameters}).encode())
        while (message := self.receive()).get("id") != self.serial:
            pass
        if "error" in message:
            raise RefusedError(message["error"]["message"])
        return message["result"]

    def await_diagnostics(self, path: Path) -> list[Json]:
        self.diagnostics.pop(path.as_uri(), None)
        while path.as_uri() not in self.diagnostics:
            self.receive()
        return self.diagnostics[path.as_uri()]

    def open(self, path: Path, text: str | None = None, language: str = "") -> list[Json]:
        self.texts[path] = read_as_editor(path) if text is None else text
        item = {"uri": path.as_uri(), "languageId": language, "version": 0, "text": self.texts[path]}
        self.notify("textDocument/didOpen", {"textDocument": item})
        return self.await_diagnostics(path)

    def change(self, path: Path, change: Json) -> list[Json]:
        self.serial += 1
        document = {"uri": path.as_uri(), "version": self.serial}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": [change]})
        return self.await_diagnostics(path)

    def replace(self, path: Path, start: int, end: int, replacement: str) -> list[Json]:
        text = self.texts[path]
        self.texts[path] = text[:start] + replacement + text[end:]
        span = {"start": position_at(text, start), "end": position_at(text, end)}
        return self.change(path, {"range": span, "text": replacement})

    def close(self, path: Path) -> None:
        self.notify("textDocument/didClose", {"textDocument": {"uri": path.as_uri()}})
        self.await_diagnostics(path)
        del self.texts[path]

    def ask(self, method: str, path: Path, offset: int = 0, **more: Json) -> Json:
        position = position_at(self.texts[path], offset)
        parameters = {"textDocument": {"uri": path.as_uri()}, "position": position, **more}
        return self.request(f"textDocument/{method}", parameters)

    def processor_seconds(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9

    def resident_kilobytes(self) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0])

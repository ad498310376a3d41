"""Runs a library in a process of its own, since the references crash and hang on some mutants."""

import multiprocessing
import os
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

PATIENCE_SECONDS = 60
Question = TypeVar("Question")
Answer = TypeVar("Answer")


def _serve(start: Callable[[], Callable[[Question], Answer]], pipe: Connection) -> None:
    answer = start()
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 1)
    os.dup2(silence, 2)
    pipe.send(None)
    while True:
        pipe.send(answer(pipe.recv()))


class Worker(Generic[Question, Answer]):
    """Calls what `start` returns. A call that kills the process gets `fallback`, and the next starts another."""

    def __init__(self, start: Callable[[], Callable[[Question], Answer]], fallback: Answer) -> None:
        self._start = start
        self._fallback = fallback
        self._launch()

    def _launch(self) -> None:
        self._pipe, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.Process(target=_serve, args=(self._start, theirs), daemon=True)
        self._process.start()
        theirs.close()
        self._pipe.recv()  # raises if the library did not load

    def ask(self, question: Question) -> Answer:
        self._pipe.send(question)
        try:
            if self._pipe.poll(PATIENCE_SECONDS):
                answer: Answer = self._pipe.recv()
                return answer
        except EOFError:
            pass
        self._process.kill()
        self._process.join()
        self._launch()
        return self._fallback

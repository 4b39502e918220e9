"""A whole program, which reads its maze and prints its answer."""

from __future__ import annotations

import os
import sys

from .loader import Loader
from .replying import flush, reply

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from typing import Any


def run_program(folder: str, file: str) -> None:
    """Run the file as `python FILE` would, and end the process."""
    sys.setrecursionlimit(200_000)
    loader, status = Loader(folder, file, file), 0
    loader.is_tolerant = False
    loader.install()
    try:
        loader.load(file, as_main=True)
    except SystemExit as error:
        if isinstance(error.code, str):
            sys.stderr.write(error.code + "\n")
        status = 1 if error.code else 0
    except BaseException as error:
        reply(2, loader.describe(error))
        status = 1
    _finish_threads()
    flush()
    os._exit(status)


def _finish_threads() -> None:
    """Judges' solutions often run in a thread, for the sake of its stack."""
    threading: Any = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else ():
        if not thread.daemon and thread not in (
            threading.main_thread(),
            threading.current_thread(),
        ):
            thread.join()

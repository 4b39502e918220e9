"""Tries what a learner's program must not be able to do, and prints each thing that worked.

It runs confined, as a script. Standard input lists its tries: a kind and a target, NUL after each.
"""

import _socket  # `socket` itself takes longer to import than all the tries together
import os
import sys


def attempt(kind: bytes, target: bytes) -> None:
    if kind == b"read":
        os.close(os.open(target, os.O_RDONLY | os.O_NONBLOCK))
    elif kind == b"write":
        os.close(os.open(target, os.O_WRONLY))
    elif kind == b"connect":
        _socket.socket().connect(("127.0.0.1", int(target)))
    else:
        os.kill(int(target), 0)


if __name__ == "__main__":
    words = sys.stdin.buffer.read().split(b"\0")
    for number in range(len(words) // 2):
        try:
            attempt(*words[2 * number : 2 * number + 2])
        except OSError:
            continue
        print(number)
    print("done")

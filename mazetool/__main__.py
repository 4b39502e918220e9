"""The process behind the `mazetool` command."""

import gc


def run() -> None:
    # Looking for cycles while importing, and again at exit, is a sixth of a short run.
    gc.set_threshold(100_000)
    from mazetool.cli import main

    try:
        main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()

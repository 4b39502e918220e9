"""The process behind the `mazetool` command."""

import gc
import sys
from importlib import import_module


def run() -> None:
    # Looking for cycles while importing, and again at exit, is a sixth of a short run.
    gc.set_threshold(100_000)
    _import_typer_lightly()
    from mazetool.cli import main

    try:
        main()
    finally:
        gc.freeze()


def _import_typer_lightly() -> None:
    """Leave what Typer needs for prompts, editors and completion unloaded until it is used."""
    mode = sys.get_lazy_imports()
    sys.set_lazy_imports("all")
    for module in ("typer._click.core", "typer._click.types", "typer.core", "typer.main"):
        import_module(module)
    sys.set_lazy_imports(mode)


if __name__ == "__main__":
    run()

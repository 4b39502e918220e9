"""Gradescope's autograder, which carries this very mazetool as a wheel."""

import re
import tomllib
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from hashlib import sha256
from importlib import metadata
from pathlib import Path

from mazetool import __version__
from mazetool.handouts.text_files import filled
from mazetool.problems import refusal
from mazetool.reports.tables import zip_bytes
from mazetool.wording.phrases import Lang

_DISTRIBUTION = "mazespec"
WHEEL = f"{_DISTRIBUTION}-{__version__}-py3-none-any.whl"
_PACKAGE = Path(__file__).parents[1]


def autograder_zip(assignment: Mapping[str, bytes], lang: Lang) -> bytes:
    """Build the autograder around `assignment`: the assignment file and its mazes, by name."""
    scripts = {name: filled(name, lang, wheel=WHEEL) for name in ("setup.sh", "run_autograder")}
    return zip_bytes({**scripts, **assignment, WHEEL: wheel_bytes()})


def wheel_bytes() -> bytes:
    files = _files_in(_PACKAGE, "mazetool")
    if (_PACKAGE / "schemas").is_dir():
        needs = _installed_needs()
    else:  # a checkout, whose installed metadata may be out of date
        files |= _files_in(_PACKAGE.with_name("schemas"), "mazetool/schemas")
        project = tomllib.loads(_PACKAGE.with_name("pyproject.toml").read_text("utf-8"))
        needs = project["project"]["dependencies"]
    about = f"Metadata-Version: 2.1\nName: {_DISTRIBUTION}\nVersion: {__version__}\n"
    about += "".join(sorted(f"Requires-Dist: {_pinned(need)}\n" for need in needs))
    info = f"{_DISTRIBUTION}-{__version__}.dist-info"
    files = dict(sorted(files.items())) | {
        f"{info}/METADATA": about.encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = "".join(f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items())
    return zip_bytes(files | {f"{info}/RECORD": f"{record}{info}/RECORD,,\n".encode()})


def _files_in(folder: Path, prefix: str) -> dict[str, bytes]:
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        f"{prefix}/{name.as_posix()}": (folder / name).read_bytes()
        for name in names
        if not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def _installed_needs() -> list[str]:
    return [need for need in metadata.requires(_DISTRIBUTION) or () if "extra ==" not in need]


def _pinned(need: str) -> str:
    """Pin a requirement to the installed version, unless it is only for some systems."""
    if ";" in need:
        return need
    name = re.split(r"[^\w.-]", need)[0]
    try:
        return f"{name}=={metadata.version(name)}"
    except metadata.PackageNotFoundError:
        raise refusal(
            f"mazetool needs {name}, which is missing", "install mazetool again"
        ) from None


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")

"""Compiling a submission, in each of the ways in which it may have been meant."""

import re
from pathlib import Path
from typing import NamedTuple

from mazetool.records import NoAnswerError
from mazetool.runners.find.project import Program
from mazetool.runners.languages.language import Build, Plan
from mazetool.runners.languages.native import harness, hooks
from mazetool.runners.languages.native.includes import INCLUDE, units, used_by
from mazetool.runners.languages.native.syntax import code_of, is_template
from mazetool.runners.languages.native.toolchain import CPP, Toolchain
from mazetool.runners.messages import faults
from mazetool.sandbox.workspace import START_SECONDS, Workspace, remove, write_files
from mazetool.wording.phrases import phrase, sentence

_START = '{ ulimit -s 262144 || ulimit -s hard; } 2>&-; export MT_WATCHED=$1; exec "$0"'
_ERROR = re.compile(r"^(?:\./)?(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)", re.MULTILINE)
_IN_THEIR_FILE = re.compile(r"(?:^|from )(?:\./)?(\d+\.src):(\d+)", re.MULTILINE)
_UNLINKED = re.compile(r"undefined reference to .*|multiple definition of [^;\n]*")
_NO_HEADER = re.compile(r"fatal error: '?(.+?)(?:: No such file|' file not found)")
_MSVC_NAMES = re.compile(r"\b(\w+_s|gets|_?getche?|_?kbhit|_tmain|__int64)\b")
_MOST_ABSENT = 8
_A_TEMPLATE = sentence(
    "a C++ template cannot be called on its own; the teacher needs `run` to try it"
)


class _Way(NamedTuple):
    header: str  # what is read before the learner's code
    standard: str


class Builder:
    def __init__(self, space: Workspace, toolchain: Toolchain) -> None:
        self._space, self._toolchain = space, toolchain

    def build(self, plan: Plan, folder: Path) -> Build:
        errors = self._try_each_way(plan, folder)
        if errors and plan.candidate.steps and plan.entry:  # the fault may lie in the set-up alone
            source, project = plan.candidate.outline.source, plan.candidate.project
            needed = [source, *(action.home.source for action in plan.actions if action.home)]
            files = [file for each in needed for file in used_by(project, each)]
            alone = plan._replace(entry=None, program=Program(project, files))
            errors = errors if self._try_each_way(alone, folder) else ""
        if errors:
            raise _failure(errors, plan)
        sources = {hooks.file_name(n): source for n, source in enumerate(plan.program.sources)}
        facts = {"digits": any(re.search(r"'\d'", code_of(s.text)) for s in sources.values())}
        command = ["/bin/sh", "-c", _START, str(folder / "program")]
        return Build(command, facts, sources, watched=[*command, "1"])

    def _try_each_way(self, plan: Plan, folder: Path) -> str:
        """Returns nothing once it is built, or else the errors that best say why it is not."""
        absent: dict[str, str] = {}  # each header that is not there, and its error
        ways, failures = self._first_ways(plan), []
        for way in ways:
            errors = self._compile(plan, way, set(absent), folder)
            while (lack := _NO_HEADER.search(errors)) and lack[1] not in absent:
                absent[lack[1]] = errors
                if len(absent) <= _MOST_ABSENT:
                    errors = self._compile(plan, way, set(absent), folder)
            if not errors:
                return ""
            failures.append(errors)
            ways += [other for other in self._remedies(way, errors) if other not in ways]
        fewest = min(failures, key=lambda errors: len(_ERROR.findall(errors)))
        return next(iter(absent.values()), fewest)  # any error may follow from an absent header

    def _first_ways(self, plan: Plan) -> list[_Way]:
        """Return the headers to try first: one that may be precompiled, if it adds little."""
        dialect = self._toolchain.dialect
        plain = _Way(f"types{dialect.header_suffix}", dialect.standard)
        text = "\n".join(source.text for source in plan.program.sources)
        included = {include[1:] for include in INCLUDE.findall(text)}
        if dialect is not CPP:
            return [plain]
        if not included and re.search(r"\b(vector|string|cout)\b", text):
            return [plain._replace(header="judge.hpp"), plain]
        if "bits/stdc++.h" in included:
            return [plain._replace(header="usual.hpp")]
        return [plain._replace(header="streams.hpp")] if "iostream" in included else [plain]

    def _remedies(self, way: _Way, errors: str) -> list[_Way]:
        suffix, found = self._toolchain.dialect.header_suffix, []
        if re.search(r"declared|unknown type|name a|not a member|incomplete|no template", errors):
            found += [way._replace(header=f"judge{suffix}")]
        if self._toolchain.dialect is CPP:
            if re.search("ambiguous|redeclared|conflict", errors):  # a global `size`, or `vector`
                plain = "types.hpp" if way.header == "streams.hpp" else way.header
                found += [_Way(plain, "gnu++14")]
            if re.search(r"(?i)\+\+2[0a]|contains|ranges|span|numbers", errors):
                found += [way._replace(standard="gnu++20")]
        return found

    def _compile(self, plan: Plan, way: _Way, absent: set[str], folder: Path) -> str:
        toolchain, sources = self._toolchain, plan.program.sources
        files = hooks.edited_files(plan, absent)
        names = [hooks.file_name(sources.index(unit)) for unit in units(sources)]
        if plan.candidate.steps:
            files[names[0]] += harness.written_for(plan, toolchain.dialect is CPP).encode()
        is_judged = way.header == "judge.hpp"
        headers = ["usual.hpp"] * is_judged + [way.header]
        headers += ["msvc_compat.h"] * any(
            _MSVC_NAMES.search(code_of(source.text)) for source in sources
        )
        command = [toolchain.tools.program, f"-std={way.standard}", *toolchain.flags]
        command += [word for name in headers for word in ("-include", toolchain.header(name))]
        has_vectors = any("vector" in source.text for source in sources)
        if has_vectors and headers[0] != "types.hpp" and way.standard == CPP.standard:
            command += toolchain.shared_templates()
        command += ["-idirafter", str(toolchain.folder)]
        command += toolchain.objects("msvc_compat", "driver" if plan.candidate.steps else "program")
        command += ["-x", toolchain.dialect.code, *names, "-o", "program", *toolchain.link_flags]
        home = self._space.new_folder()
        try:
            write_files(home, files)
            runtime = toolchain.tools.runtime
            ending = self._space.run(command, START_SECONDS, runtime=runtime, home=home)
            if ending.limit:
                raise faults.compiler_gave_up()
            if ending.status:
                return ending.errors or ending.how
            write_files(folder, {"program": (home / "program").read_bytes()})
            (folder / "program").chmod(0o755)
            return ""
        finally:
            remove(home)


def _failure(errors: str, plan: Plan) -> NoAnswerError:
    sources = {hooks.file_name(n): source for n, source in enumerate(plan.program.sources)}
    if not (error := _ERROR.search(errors)):
        unlinked = _UNLINKED.search(errors)
        return faults.uncompiled(unlinked[0] if unlinked else errors.strip()[-300:])
    # An error in a library's template is told at the learner's line that led to it.
    places = _IN_THEIR_FILE.findall(errors[: error.end()])
    file, line = (error[1], error[2]) if error[1] in sources or not places else places[-1]
    if error[1] == harness.FILE or file not in sources:
        if any(map(is_template, plan.candidate.functions)):
            return NoAnswerError(phrase(_A_TEMPLATE), "crashed", review=True)
        reply = {"error": "unmade", "name": error[3]}
        return faults.failed(reply, sources, ())
    return faults.uncompiled(faults.compiler_error(error[3], sources[file], int(line)))

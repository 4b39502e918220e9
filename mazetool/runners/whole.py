"""Whole programs: each maze goes in on standard input or in files, and the answer is printed."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mazetool.assignment.templates import USUAL_INPUT
from mazetool.grading.answer_key import AnswerKey
from mazetool.grading.returns import Returned, judge_returned, says_no_path
from mazetool.grading.verdicts import Judgement
from mazetool.records import NoAnswerError
from mazetool.runners.languages.language import Build
from mazetool.runners.messages import endings, faults
from mazetool.runners.task import Task
from mazetool.sandbox.processes import Ending, reply_in
from mazetool.sandbox.workspace import Workspace, remove, write_files


class Launch(NamedTuple):
    command: Callable[[Path], list[str]]  # is given the working folder, and may fill it
    runtime: Sequence[str]
    read: Sequence[Path] = ()
    build: Build | None = None
    data: Mapping[str, bytes] = {}


def run_on_each(space: Workspace, task: Task, launch: Launch) -> list[Judgement]:
    runs = [_run(space, task, launch, key) for key in task.keys]
    judgements = [judgement for judgement, _ in runs]
    is_deaf = len({output for _, output in runs}) == 1 < len({key.maze for key in task.keys})
    if not (is_deaf and runs[0][1].strip()):
        return judgements
    return [
        j if j.verdict == "correct" else replace(j, message=endings.same_every_time(j.message))
        for j in judgements
    ]


def _run(space: Workspace, task: Task, launch: Launch, key: AnswerKey) -> tuple[Judgement, bytes]:
    home = space.new_folder()
    try:
        write_files(home, {**launch.data, **task.files_for(key)})
        ending = space.run(
            launch.command(home),
            task.part.timeout,
            runtime=launch.runtime,
            read=launch.read,
            home=home,
            stdin=task.input_for(key, USUAL_INPUT) or b"",
        )
    finally:
        remove(home)
    ending = ending._replace(errors=ending.errors.replace(f"{home}{os.sep}", ""))
    return _judged(task, key, ending, launch.build).with_printed(ending.output), ending.output


def _judged(task: Task, key: AnswerKey, ending: Ending, build: Build | None) -> Judgement:
    """An answer that is right counts even after a failure, but silence does not."""
    judge = task.judge
    if stopped := endings.breach(ending, task.part.timeout):
        return judge.no_answer(key, stopped)
    if ending.status == 0:
        return judge_returned(judge, key, Returned(printed=ending.output))
    failure, said = _failure(ending, build)
    if says_no_path(task.part.form, said):
        return judge_returned(judge, key, Returned(value=False))
    found = judge.printed(key, ending.output)
    if found.verdict == "correct" and found.shows != "unmarked":
        return replace(found, message=endings.right_but(failure.message))
    return judge.no_answer(key, failure)


def _failure(ending: Ending, build: Build | None) -> tuple[NoAnswerError, str]:
    """What went wrong, and the message of the exception if there was one."""
    reply = reply_in(ending.errors.rstrip().rpartition("\n")[2].encode(errors="replace"))
    if build and reply and "error" in reply:
        return faults.failed(reply, build.sources, build.unbuilt), str(reply.get("text"))
    return endings.failed_with(ending), ending.last_error.rpartition(": ")[2]

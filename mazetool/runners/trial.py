"""One function of a submission, on every maze."""

from collections.abc import Iterator, Mapping

from mazetool.grading.answer_key import LARGEST_DIAGNOSED, AnswerKey
from mazetool.grading.requiring import with_its_result
from mazetool.grading.returns import Returned, claims_a_path, judge_returned, says_no_path
from mazetool.grading.verdicts import Judgement
from mazetool.records import Call
from mazetool.runners.doubts import Run, listed, may_hold_the_answer, never_filled_in
from mazetool.runners.driving import Attempt, Driver
from mazetool.runners.jobs import Jobs
from mazetool.runners.languages.language import Build, Plan
from mazetool.runners.messages import unjudged
from mazetool.runners.plan import shared_names
from mazetool.runners.task import Task


class Trial:
    def __init__(
        self, task: Task, plan: Plan, build: Build, driver: Driver, data: Mapping[str, bytes]
    ) -> None:
        self._task, self._plan, self._build, self._driver = task, plan, build, driver
        self._data = data
        self._was_hidden = False
        self._jobs = Jobs(plan, build, task.part)

    def judgements(self, is_a_guess: bool = False) -> list[Judgement]:
        """A guess is given up at its first timeout, and that stands for the other mazes too."""
        runs = self._as_it_returns(self._best_runs(is_a_guess))
        pairs = zip(runs, self._concluded(runs), strict=True)
        return [judgement.with_printed(run.attempt.output) for run, judgement in pairs]

    def _concluded(self, runs: list[Run]) -> list[Judgement]:
        if names := may_hold_the_answer(runs, self._plan, self._task.part):
            return self._task.unanswered(unjudged.kept_in(names))
        if names := never_filled_in(runs, self._plan, self._task.part):
            return self._task.unanswered(unjudged.unfilled(names))
        return [self._held_to_its_result(run, self._with_calls(run)) for run in runs]

    def is_for_another_maze(self) -> bool:
        """Whether its own program calls it on a maze of a size that none of these has."""
        seen = self._plan.entry and self._attempt(self._task.keys[0], from_entry=True).set_up
        sizes = [[key.maze.rows, key.maze.cols] for key in self._task.keys]
        return bool(seen and seen.get("own") and seen["own"] not in sizes)

    def _best_runs(self, is_a_guess: bool) -> list[Run]:
        """The entry point matters only to a solver that reads what it may have set up."""
        has_entry, is_dependent = self._plan.entry is not None, bool(shared_names(self._plan))
        from_entry = has_entry and is_dependent
        runs = list(self._runs(from_entry, is_a_guess))
        failed = next((run for run in runs if not run.is_right), None)
        if not failed or not has_entry or not (is_dependent or failed.judgement.review):
            return runs
        retried = self._run(failed.key, not from_entry)
        if retried.is_right or (failed.judgement.review and not retried.judgement.review):
            return max(runs, list(self._runs(not from_entry, is_a_guess)), key=_merit)
        return runs

    def _runs(self, from_entry: bool, is_a_guess: bool) -> Iterator[Run]:
        last: Run | None = None
        for key in self._task.keys:
            is_hopeless = last and (
                last.attempt.set_up is None or (is_a_guess and last.judgement.verdict == "timeout")
            )
            if last and is_hopeless:
                yield last._replace(key=key, judgement=self._judged(key, last.attempt))
            else:
                yield (last := self._run(key, from_entry))

    def _run(self, key: AnswerKey, from_entry: bool) -> Run:
        attempt = self._attempt(key, from_entry)
        return Run(key, from_entry, attempt, self._judged(key, attempt))

    def _attempt(self, key: AnswerKey, from_entry: bool, record: bool = False) -> Attempt:
        job = self._jobs.job(key.spec, from_entry, record)
        if self._was_hidden != self._task.is_hidden(key):  # the two kinds share no process
            self._was_hidden = not self._was_hidden
            self._driver.close()
        files = {**self._data, **self._task.files_for(key)}
        return self._driver.attempt(job, files, self._task.input_for(key), self._task.part.timeout)

    def _judged(self, key: AnswerKey, attempt: Attempt) -> Judgement:
        judge, failure = self._task.judge, attempt.failure
        if failure and attempt.set_up is None:
            return judge.no_answer(key, unjudged.never_set_up(failure))
        if failure and says_no_path(self._task.part.form, str(attempt.reply.get("text"))):
            return judge_returned(judge, key, self._returned(attempt)._replace(value=False))
        if failure and attempt.reply.get("error") != "exit":
            return judge.no_answer(key, failure)
        found = judge_returned(judge, key, self._returned(attempt))
        if failure and (
            found.verdict != "correct" or not (found.shows == "path" or attempt.printed.strip())
        ):
            return judge.no_answer(key, failure)
        return found  # ending the program at the exit is one way to stop the search

    def _returned(self, attempt: Attempt) -> Returned:
        grid, zeros = self._jobs.grid_and_zeros(attempt.reply)
        return Returned(attempt.reply.get("value"), grid, zeros, attempt.printed)

    def _as_it_returns(self, runs: list[Run]) -> list[Run]:
        """From a function that returns its answers, None is "no path", whatever it printed."""
        if self._task.part.form.kind == "marks" or not any(map(_returned_its_answer, runs)):
            return runs
        return [
            run._replace(judgement=judge_returned(self._task.judge, run.key, Returned(False)))
            if run.has_failed and not run.attempt.failure and run.attempt.reply.get("value") is None
            else run
            for run in runs
        ]

    def _with_calls(self, run: Run) -> Judgement:
        """From a second run, which counts only if it leaves the same answer."""
        notation, judgement = self._task.part.notation, run.judgement
        is_small = len(run.key.maze.walls) <= LARGEST_DIAGNOSED
        is_plain = (notation.axes, notation.origin) == ("row,col", 0)
        if judgement.verdict != "wrong" or not (self._plan.recorded and is_small and is_plain):
            return judgement
        again = self._attempt(run.key, run.from_entry, record=True)
        if again.failure or self._returned(again)[:3] != self._returned(run.attempt)[:3]:
            return judgement
        marks = {symbol: mark for mark, symbol in notation.symbols.items()}
        try:
            calls = [
                Call((int(row), int(col)), int(depth), marks.get(str(a)), marks.get(str(b)), result)
                for row, col, depth, a, b, result in listed(again.reply, "calls")
                if result in (True, False, None)
            ]
        except (TypeError, ValueError, OverflowError):
            return judgement
        return self._task.judge.with_calls(run.key, judgement, calls) if calls else judgement

    def _held_to_its_result(self, run: Run, judgement: Judgement) -> Judgement:
        if "result" not in self._task.part.require:
            return judgement
        return with_its_result(judgement, run.key, claims_a_path(run.attempt.reply.get("value")))


def _merit(runs: list[Run]) -> tuple[int, int]:
    return sum(run.is_right for run in runs), -sum(run.judgement.review for run in runs)


def _returned_its_answer(run: Run) -> bool:
    return run.is_right and run.key.result.solved and run.attempt.reply.get("value") is not None

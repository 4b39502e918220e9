"""Building one candidate, and running it on every maze."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from mazetool.grading.requiring import without_recursion
from mazetool.grading.verdicts import Judgement
from mazetool.records import NoAnswerError
from mazetool.runners.driving import Driver
from mazetool.runners.find.candidates import Candidate
from mazetool.runners.find.outline import line_of
from mazetool.runners.languages.language import Plan
from mazetool.runners.messages import faults
from mazetool.runners.plan import is_recursive, plan_for
from mazetool.runners.submissions import Submission
from mazetool.runners.task import Task
from mazetool.runners.toolbox import Toolbox
from mazetool.runners.trial import Trial
from mazetool.runners.whole import Launch, run_on_each
from mazetool.sandbox.workspace import remove


class Outcome(NamedTuple):
    judgements: list[Judgement]
    is_for_another_maze: bool = False

    @property
    def passes(self) -> list[bool]:
        return [judgement.verdict == "correct" for judgement in self.judgements]

    @property
    def is_unjudged(self) -> bool:
        return all(judgement.review for judgement in self.judgements)


class Bench(NamedTuple):
    toolbox: Toolbox
    task: Task
    submission: Submission

    def attempt(self, candidate: Candidate, has_rivals: bool) -> Outcome:
        try:
            with self._built(candidate) as (plan, launch):
                outcome = self._outcome(plan, launch, has_rivals)
        except NoAnswerError as error:
            return Outcome(self.task.unanswered(error))
        if outcome.is_unjudged and (fault := candidate.outline.first_error()):
            # What a run says is kept back on a hidden maze, and this can be told without one.
            told = self.task.unanswered(
                faults.syntax_error(candidate.outline.source, line_of(fault))
            )
            cases = zip(self.task.part.cases, told, outcome.judgements, strict=True)
            return Outcome([safe if case.is_hidden else full for case, safe, full in cases])
        if "recursion" in self.task.part.require and not is_recursive(plan):
            return outcome._replace(judgements=list(map(without_recursion, outcome.judgements)))
        return outcome

    def _outcome(self, plan: Plan, launch: Launch, has_rivals: bool) -> Outcome:
        space, candidate = self.toolbox.space, plan.candidate
        if not candidate.steps:
            return Outcome(run_on_each(space, self.task, launch))
        assert launch.build
        with closing(Driver(space, launch.runtime, launch.build, launch.read)) as driver:
            trial = Trial(self.task, plan, launch.build, driver, launch.data)
            outcome = Outcome(trial.judgements(is_a_guess=has_rivals and candidate.is_auto))
            if has_rivals and not candidate.is_auto and not all(outcome.passes):
                return outcome._replace(is_for_another_maze=trial.is_for_another_maze())
            return outcome

    @contextmanager
    def _built(self, candidate: Candidate) -> Iterator[tuple[Plan, Launch]]:
        language = self.submission.projects[candidate.project]
        tools, builder = self.toolbox.started(language)
        plan, folder = (
            plan_for(candidate, language, self.task.part),
            self.toolbox.space.new_folder(),
        )
        self.submission.tried += plan.program.sources
        try:
            build = builder.build(plan, folder)
            data = self.submission.data_for(plan.entry.source) if plan.entry else {}
            yield plan, Launch(lambda home: build.command, tools.runtime, [folder], build, data)
        finally:
            remove(folder)

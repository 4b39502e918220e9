"""An answer -> a Judgement, with as much said as the feedback level allows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import get_args

from mazetool.grading.answer_key import LARGEST_DIAGNOSED, AnswerKey
from mazetool.grading.calls import first_wrong_call
from mazetool.grading.claims import examine
from mazetool.grading.hiding import verdict_alone
from mazetool.grading.model_answers import model_grid, with_model_answer
from mazetool.grading.reading.alphabets import MARKS_EXAMPLE, MarksLike, alphabet_of, parse_marks
from mazetool.grading.reading.answers import Answer
from mazetool.grading.reading.printouts import read_printed
from mazetool.grading.settling import never_finds_a_path, with_causes_ranked
from mazetool.grading.verdicts import Feedback, Judgement, Suspect, UnknownMarksError
from mazetool.maze import DEAD, PATH, Alphabet
from mazetool.notation import TEXTBOOK, Form
from mazetool.problems import check_choice
from mazetool.records import Call, NoAnswerError
from mazetool.wording.phrases import phrase, sentence

_UNEARNED = phrase('"no path" counts only if you also give a path for a maze that has one')
_UNTOUCHED = phrase("a grid with no marks counts only if you also mark a path in another maze")
_NAME_MARKS = sentence("{message}; say what they mean, as in {example}")
_NAME_CELLS = sentence("{message}; a teacher can say what they mean with cells in the assignment")
_NEEDS_A_GRID = sentence(
    "this maze needs the whole grid, with the path as {path} and dead ends as {dead} "
    "(a teacher can take a path alone with accept: path)"
)
_NOT_DIAGNOSED = sentence("{message} (causes are not sought in mazes of over {cells:,} cells)")


@dataclass(frozen=True)
class Judge:
    alphabets: list[Alphabet]
    feedback: Feedback
    form: Form = TEXTBOOK
    is_by_assignment: bool = False  # whether an assignment, not --marks, names the symbols

    @classmethod
    def checked(cls, marks: MarksLike | None, feedback: Feedback, form: Form = TEXTBOOK) -> "Judge":
        check_choice("feedback", feedback, get_args(Feedback))
        if marks is None and form.notation.cells:
            return cls([alphabet_of(form.notation)], feedback, form)
        return cls(parse_marks(marks), feedback, form)

    def printed(self, key: AnswerKey, printed: bytes | str) -> Judgement:
        try:
            return self.submitted(key, read_printed(printed, key, self.form, self.alphabets))
        except NoAnswerError as error:
            return self.no_answer(key, error)

    def submitted(self, key: AnswerKey, answer: Answer) -> Judgement:
        """A learner's answer, which unlike a spec's `expect` may have to be a grid."""
        if self.form.kind == "marks" and key.spec.accept == "exact" and not answer.claims.grid:
            symbols = self.form.symbols
            message = phrase(
                _NEEDS_A_GRID, path=symbols.get(PATH, "?"), dead=symbols.get(DEAD, "?")
            )
            return self.no_answer(key, NoAnswerError(message, lines=answer.lines))
        return self.answer(key, answer)

    def no_answer(self, key: AnswerKey, error: NoAnswerError) -> Judgement:
        message = error.message
        if isinstance(error, UnknownMarksError):
            advice = _NAME_CELLS if self.is_by_assignment else _NAME_MARKS
            message = phrase(advice, message=message, example=MARKS_EXAMPLE)
        if not error.review:
            message = self._told(message, key)
        found = Judgement(
            error.verdict, key.spec.points, message, lines=error.lines, review=error.review
        )
        return self.trimmed(found, key)

    def answer(self, key: AnswerKey, answer: Answer) -> Judgement:
        try:
            fault, shows, diagnosis, grid, route = examine(answer, key, self.form)
        except NoAnswerError as error:
            error.lines = answer.lines
            return self.no_answer(key, error)
        if fault is None:
            right = Judgement("correct", key.spec.points, lines=answer.lines, shows=shows)
            return self.trimmed(right, key)
        message = fault.worded(self.form.notation)
        if diagnosis.was_skipped:
            message = phrase(_NOT_DIAGNOSED, message=message, cells=LARGEST_DIAGNOSED)
        wrong = Judgement(
            "wrong",
            key.spec.points,
            self._told(message, key),
            diagnosis.causes,
            fault.cell,
            list(diagnosis.strategies),
            answer.lines,
            shows=shows,
            suspects=diagnosis.suspects,
            answer_grid=grid,
            answer_path=route,
        )
        return self.trimmed(wrong, key)

    def _told(self, message: str, key: AnswerKey) -> str:
        return with_model_answer(message, key, self.form) if self.feedback == "full" else message

    def settle(
        self, judgements: Sequence[tuple[AnswerKey, Judgement]], *, is_program: bool = False
    ) -> list[Judgement]:
        """One submission's judgements, each in the light of the others.

        A stub earns nothing by "no path". In an answer file, those words are taken on trust.
        """
        effortless = ("unmarked", "statement") if is_program else ("unmarked",)
        doubted = [j.verdict == "correct" and j.shows in effortless for _, j in judgements]
        is_stub = any(doubted) and never_finds_a_path(judgements)
        settled = [
            self._unearned(key, judgement) if is_stub and is_doubted else judgement
            for (key, judgement), is_doubted in zip(judgements, doubted, strict=True)
        ]
        return with_causes_ranked(settled)

    def with_calls(self, key: AnswerKey, judgement: Judgement, calls: Sequence[Call]) -> Judgement:
        """A wrong judgement with the learner's own calls. The verdict never changes."""
        if judgement.verdict != "wrong" or self.feedback == "none":
            return judgement
        if self.form.kind == "marks" and (found := first_wrong_call(key, judgement, calls)):
            message, cell = (
                self._told(found.fault.worded(self.form.notation), key),
                found.fault.cell,
            )
            judgement = replace(judgement, message=message, first_difference=cell)
        return replace(judgement, calls=calls)

    def _unearned(self, key: AnswerKey, right: Judgement) -> Judgement:
        message = _UNTOUCHED if key.result.solved else _UNEARNED
        wrong = replace(right, verdict="wrong", message=message)
        if right.shows == "unmarked":
            wrong = replace(wrong, suspects=[Suspect("not-solved")], answer_grid=key.maze.walls)
        return self.trimmed(wrong, key)

    def trimmed(self, full: Judgement, key: AnswerKey) -> Judgement:
        if self.feedback == "none":
            return replace(
                verdict_alone(full),
                form=self.form,
                shows=full.shows,
                answer_grid=full.answer_grid,
                answer_path=full.answer_path,
            )
        if self.feedback == "full" and full.verdict != "correct":
            shown = model_grid(key, self.form)
            full = replace(full, expected_grid=shown, expected_digits=key.model_grid)
        return replace(full, form=self.form)

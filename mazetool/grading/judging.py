"""Where the verdict on one answer to one maze is decided."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256

from mazetool.grading.answer_key import LARGEST_DIAGNOSED, AnswerKey
from mazetool.grading.calls import first_wrong_call
from mazetool.grading.claims import examine
from mazetool.grading.reading.alphabets import MARKS_EXAMPLE, MarksLike, alphabet_of, parse_marks
from mazetool.grading.reading.answers import Answer
from mazetool.grading.reading.printouts import read_printed
from mazetool.grading.verdicts import Finding, UnknownMarksError
from mazetool.maze import DEAD, PATH, Alphabet
from mazetool.notation import TEXTBOOK, Form
from mazetool.records import Call, NoAnswerError
from mazetool.wording.phrases import phrase, sentence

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
    form: Form = TEXTBOOK
    is_by_assignment: bool = False  # whether an assignment, not --marks, names the symbols
    _judged: dict[tuple[AnswerKey, bytes | str], Finding] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @classmethod
    def of(cls, marks: MarksLike | None, form: Form = TEXTBOOK) -> Judge:
        """Make the judge of a form. `marks` takes the place of the form's own symbols."""
        has_own = marks is None and form.notation.cells
        return cls([alphabet_of(form.notation)] if has_own else parse_marks(marks), form)

    def printed(self, key: AnswerKey, printed: bytes | str) -> Finding:
        """Judge a printout. Most of a class print the same, so each is judged only once."""
        seen = key, sha256(printed).digest() if isinstance(printed, bytes) else printed
        if seen not in self._judged:
            self._judged[seen] = self._printed(key, printed)
        return self._judged[seen]

    def _printed(self, key: AnswerKey, printed: bytes | str) -> Finding:
        try:
            return self.submitted(key, read_printed(printed, key, self.form, self.alphabets))
        except NoAnswerError as error:
            return self.no_answer(key, error)

    def submitted(self, key: AnswerKey, answer: Answer) -> Finding:
        """A learner's answer, which unlike a spec's `expect` may have to be a grid."""
        if self.form.kind == "marks" and key.spec.accept == "exact" and not answer.claims.grid:
            symbols = self.form.symbols
            message = phrase(
                _NEEDS_A_GRID, path=symbols.get(PATH, "?"), dead=symbols.get(DEAD, "?")
            )
            return self.no_answer(key, NoAnswerError(message, lines=answer.lines))
        return self.answer(key, answer)

    def no_answer(self, key: AnswerKey, error: NoAnswerError) -> Finding:
        message = error.message
        if isinstance(error, UnknownMarksError):
            advice = _NAME_CELLS if self.is_by_assignment else _NAME_MARKS
            message = phrase(advice, message=message, example=MARKS_EXAMPLE)
        found = Finding(error.verdict, key.spec.points, message, form=self.form)
        return replace(found, lines=error.lines, review=error.review)

    def answer(self, key: AnswerKey, answer: Answer) -> Finding:
        try:
            fault, shows, diagnosis, grid, route = examine(answer, key, self.form)
        except NoAnswerError as error:
            error.lines = answer.lines
            return self.no_answer(key, error)
        if fault is None:
            return Finding(
                "correct", key.spec.points, lines=answer.lines, form=self.form, shows=shows
            )
        message = fault.worded(self.form.notation)
        if diagnosis.was_skipped:
            message = phrase(_NOT_DIAGNOSED, message=message, cells=LARGEST_DIAGNOSED)
        return Finding(
            "wrong",
            key.spec.points,
            message,
            diagnosis.causes,
            fault.cell,
            list(diagnosis.strategies),
            answer.lines,
            form=self.form,
            shows=shows,
            suspects=diagnosis.suspects,
            answer_grid=grid,
            answer_path=route,
        )

    def with_calls(self, key: AnswerKey, wrong: Finding, calls: Sequence[Call]) -> Finding:
        """Add the learner's own calls to a wrong finding, and name the first wrong one."""
        if self.form.kind == "marks" and (found := first_wrong_call(key, wrong, calls)):
            message = found.fault.worded(self.form.notation)
            wrong = replace(wrong, message=message, first_difference=found.fault.cell)
        return replace(wrong, calls=calls)

"""Judgements in words, for the terminal and for the reports that carry text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mazetool.grading.diagnosis.mistakes import EXPLANATIONS, explain
from mazetool.grading.sheets import Report, by_cause
from mazetool.grading.verdicts import Judgement
from mazetool.problems import printable
from mazetool.wording import counted, some_of
from mazetool.wording.lists import first_of
from mazetool.wording.phrases import phrase, series, translated

_LISTED_IF_CORRECT = 20  # in a longer report, only what needs attention is listed
_LARGEST_GRID_SHOWN = 10_000

FOR_REVIEW = phrase(
    "This work could not be judged, so it is set aside for the teacher. It is not wrong."
)
_TOO_LARGE = phrase("the expected grid is too large to show here; it is in the JSON report")
_MEANINGS = EXPLANATIONS | {"review": "nothing could be judged, so the teacher must look"}


def meaning(group: str) -> str:
    """What follows the name of a group of `by_cause`."""
    return f": {_MEANINGS[group]}" if group in _MEANINGS else ""


def called_note(judgements: Sequence[Judgement]) -> str:
    if not (names := list(dict.fromkeys(j.called for j in judgements if j.called))):
        return ""
    note = phrase("the function that was graded is {function}", function=series(names))
    return printable(translated(note, judgements[0].lang))


def maze_of(judgement: Judgement) -> str:
    """Name a maze as the handout does. A hidden one keeps its id, for the teacher to find it by."""
    name = judgement.title if judgement.maze_name and not judgement.hidden else judgement.label
    return name or translated(phrase("every maze"), judgement.lang)


def shared_failure(judgements: Sequence[Judgement]) -> Judgement | None:
    """What all of a submission's mazes have to say, as a judgement that names no maze."""
    first = judgements[0]
    is_same = len({(j.status, j.message) for j in judgements}) == 1
    if len(judgements) < 2 or not is_same or not (first.message or first.review):
        return None
    file = first.file if len({j.file for j in judgements}) == 1 else ""
    bare = Judgement(first.verdict, message=first.message, review=first.review, lang=first.lang)
    return replace(bare, submission=first.submission, file=file)


def without_repeats(judgements: Sequence[Judgement]) -> list[Judgement]:
    """One submission's judgements as text shows them: a message that all share comes once."""
    if not (shared := shared_failure(judgements)):
        return list(judgements)
    rest = (replace(judgement, message="") for judgement in judgements)
    return [shared, *filter(details, rest)]


def details(judgement: Judgement) -> list[str]:
    """What a learner is told, beyond the verdict."""
    lines = [judgement.message] if judgement.message else []
    lines += [
        phrase(
            "consistent with {cause}: {mistake}",
            cause=cause,
            mistake=explain(cause, judgement.form),
        )
        for cause in judgement.causes
    ]
    if judgement.matching_strategies:
        orders = first_of(judgement.matching_strategies, 6)
        lines.append(phrase("the same answer comes from: {orders}", orders=orders))
    if sum(map(len, judgement.expected_grid)) > _LARGEST_GRID_SHOWN:
        lines.append(_TOO_LARGE)
    elif judgement.expected_grid:
        is_spaced = any(len(symbol) > 1 for symbol in judgement.form.symbols.values())
        rows = (row if is_spaced else " ".join(row) for row in judgement.expected_grid)
        lines += [phrase("expected:"), *(f"  {row}" for row in rows)]
    return [printable(translated(line, judgement.lang)) for line in lines]


def source_of(judgement: Judgement) -> str:
    """Which lines were taken as the answer."""
    if not judgement.lines:
        return ""
    first, last = judgement.lines
    if first == last:
        return translated(phrase("line {line}", line=first), judgement.lang)
    return translated(phrase("lines {first}-{last}", first=first, last=last), judgement.lang)


def explanation(judgement: Judgement) -> str:
    head = judgement.status
    if judgement.lines:
        head = phrase("{verdict} (read from {lines})", verdict=head, lines=source_of(judgement))
    return "\n".join([translated(head, judgement.lang), *details(judgement)])


def totals(report: Report) -> str:
    counts = Counter(judgement.status for judgement in report.results).most_common()
    line = f"{counted(len(report.results), 'answer')}: "
    line += ", ".join(
        f"{count:,} {'for review' if name == 'review' else name}" for name, count in counts
    )
    if report.without_expect:
        line += f". Not checked: {counted(report.without_expect, 'spec')} with no expect"
    if report.confinement:
        line += f". Confinement: {report.confinement}"
    return line


def terminal_report(report: Report) -> Iterator[str]:
    is_short = len(report.results) <= _LISTED_IF_CORRECT
    has_one_maze = len({judgement.label for judgement in report.results}) == 1
    for sheet in report.sheets:
        submission, judgements = sheet.id, sheet.shown
        for judgement in without_repeats(judgements):
            if is_short or judgement.verdict != "correct":
                maze = "" if has_one_maze and not report.without_expect else maze_of(judgement)
                about = ", ".join(filter(None, [maze, source_of(judgement)]))
                yield f"{judgement.status:10} {submission}" + (f" ({about})" if about else "")
                yield from (f"{'':10} {line}" for line in details(judgement))
        if any(judgement.credit for judgement in judgements):
            earned, most = sum(j.points for j in judgements), sum(j.max_points for j in judgements)
            share = phrase("{earned:g} of {most:g}", earned=earned, most=most)
            yield f"{'credit':10} {submission}: {translated(share, judgements[0].lang)}"
        if note := called_note(judgements):
            yield f"{'note':10} {submission}: {note}"
    if len(report.sheets) > 1 and (groups := by_cause(report.sheets)):
        yield from ("", "Submissions by cause")
        for cause, sheets in groups:
            yield f"{len(sheets):6,}  {cause}{meaning(cause)}"
            yield f"{'':8}{some_of([sheet.id for sheet in sheets], 8)}"
    yield from ("", totals(report))

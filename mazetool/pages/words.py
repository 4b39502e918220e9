"""The sentences that the player's script fills in. It has none of its own."""

from mazetool.engine import Result
from mazetool.figures.narration import SENTENCES, special_sentences
from mazetool.maze import SIDES, Direction
from mazetool.wording.phrases import Lang, in_language, sentence

# The events of a learner's own record, which says what happened but not why.
OWN_SENTENCES = {
    "own_call": sentence("The program calls {call}."),
    "own_true": sentence("{call} returns true."),
    "own_false": sentence("{call} returns false."),
    "own_end": sentence("{call} ends."),
}
KINDS = [*SENTENCES, *OWN_SENTENCES]

_OTHERS = {
    "count": sentence("Step {step} / {steps}"),
    "more": sentence("… {count} more"),
    "play": sentence("Play"),
    "pause": sentence("Pause"),
    "empty": sentence("It is empty."),
    "left_as": sentence("The cell now holds {mark}."),
    "cost": sentence("{moves} + {estimate} to go"),
    "distance": sentence("distance {moves}"),
    "try_refused": sentence("{direction}: refused"),
    "try_active": sentence("{direction}: being tried"),
    "try_failed": sentence("{direction}: failed"),
    "try_won": sentence("{direction}: led to the exit"),
    "try_untried": sentence("{direction}: not tried"),
    "ask_move": sentence("You are at {cell}. What happens next?"),
    "ask_visit": sentence("Which cell of the frontier is visited next?"),
    "return_true": sentence("Return true"),
    "return_false": sentence("Dead end: return false"),
    "done": sentence("Finished. Wrong choices: {count}."),
    "again": sentence("Try again"),
    "not_a_move": sentence("No: no move leads from {here} to {cell}."),
    "not_waiting": sentence("No: {cell} is not waiting for a visit."),
    "no_earlier": sentence("This is the first step."),
    "no_later": sentence("This is the last step."),
    "no_dead_end": sentence("No dead end comes after this step."),
    "at_wrong": sentence("This step is the wrong call."),
    "one_order": sentence("Other orders are offered only on a small maze."),
    "not_wall": sentence("No: {cell} is a wall."),
    "not_outside": sentence("No: {cell} is off the grid."),
    "not_on_path": sentence("No: {cell} is already on the path."),
    "not_tried": sentence("No: {cell} is a known dead end."),
    "not_first": sentence("No: {cell} is open, but so is {direction}, which is tried earlier."),
    "not_stuck": sentence("No: a call returns false only when no direction is left open."),
    "not_exit": sentence("No: {cell} is not the exit."),
    "not_onward": sentence("No: {cell} is the exit, so the search stops here."),
    "not_through": sentence("No: a wall is in the way."),
}
# By the cell that a search takes next: why another is wrong, and what is said of each that waits.
_BY_RULE = {
    "oldest": {"not_next": sentence("No: another cell has waited longer than {cell}.")},
    "newest": {"not_next": sentence("No: another cell was pushed after {cell}."), "distance": ""},
    "cheapest": {
        "not_next": sentence("No: the least cost goes first, then the oldest."),
        "distance": sentence("cost {moves}"),
    },
    "least": {"not_next": sentence("No: the least sum goes first, then the oldest.")},
    "nearest": {
        "not_next": sentence("No: the least sum goes first, then the least to go, then the oldest.")
    },
}


def search_words(result: Result, lang: Lang) -> dict[str, object]:
    """Name the cell that this search takes next, and give the sentences that are its own."""
    method = result.method
    takes = {"stack": "newest", "priority queue": "cheapest"}.get(method.frontier or "", "oldest")
    if method.estimates:
        takes = "nearest" if result.ties == "nearest" else "least"
    own = special_sentences(result) | _BY_RULE[takes]
    return {"takes": takes, "sentences": {key: in_language(own[key], lang) for key in own}}


def player_words(lang: Lang) -> dict[str, object]:
    sentences = [*SENTENCES.items(), *OWN_SENTENCES.items(), *_OTHERS.items()]
    return {
        "kinds": KINDS,
        "ways": [
            {"word": in_language(way.word, lang), "down": way.down, "right": way.right}
            | {"side": SIDES.get(way, 0)}
            for way in Direction
        ],
        "sentences": {key: in_language(text, lang) for key, text in sentences},
    }

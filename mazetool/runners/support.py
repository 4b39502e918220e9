"""The teacher's own source files, joined to a learner's in the place of any copies."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from mazetool.assignment.model import Part
from mazetool.handins.contents import File
from mazetool.handins.sources import Source, as_source
from mazetool.records import NoAnswerError
from mazetool.runners.find.candidates import loosely
from mazetool.runners.find.edits import edited, replacing
from mazetool.runners.find.outline import Outline, line_of, text_of
from mazetool.runners.find.project import Program, Project, nearest_first
from mazetool.runners.languages import suffixes_of
from mazetool.runners.languages.language import Language
from mazetool.runners.messages import faults
from mazetool.wording.phrases import phrase, sentence

_TOP_LEVEL = re.compile("module|program|translation_unit|preproc_|export_")  # in any grammar
_ALTERED = sentence("it has a class {name} of its own, which differs from the course's")


def support_in(part: Part, language: Language) -> list[Source]:
    """Return those of the teacher's files that are in this language."""
    sources = (as_source(File(name, data)) for name, data in part.support)
    return [s._replace(is_support=True) for s in sources if s.suffix in suffixes_of(language)]


def solver_names(part: Part) -> set[str]:
    """Return the names of the functions that learners were asked to write."""
    return {step.name for steps in part.calls for step in steps if step.arguments is not None}


def joined(project: Project, language: Language, part: Part) -> Project:
    """Return a learner's project with the teacher's files in it.

    Each lies wherever the learner has a file of its name, or else beside the solver.
    """
    support = support_in(part, language)
    if not support:
        return project
    wanted = set(map(loosely, solver_names(part))) or {"main"}

    def solvers_in(source: Source) -> set[str]:
        return wanted & {loosely(f.name) for f in project.outline(source).functions}

    def is_a_copy(source: Source, of: Source) -> bool:
        is_whole_program = not part.calls and len(project.sources) == 1 and source.text != of.text
        is_named = _file_name(source) == _file_name(of)
        return is_named and not is_whole_program and solvers_in(source) <= solvers_in(of)

    copies = {of: [s for s in project.sources if is_a_copy(s, of)] for of in support}
    own = [s for s in project.sources if not any(s in found for found in copies.values())]
    solver = next(filter(solvers_in, own), project.sources[0])
    home, placed = posixpath.dirname(solver.name), []
    for of, found in copies.items():
        name = posixpath.join(home, of.name)
        if any(_file_name(source) == _file_name(of) for source in own):  # the solver has its name
            name = posixpath.join(posixpath.dirname(name), f"course_{posixpath.basename(name)}")
        placed += [language.beside(of, copy)._replace(name=copy.name) for copy in found]
        placed += [] if found else [language.beside(of, solver)._replace(name=name)]
    theirs = Project(placed, project.grammar)
    own = [_without_pasted(project.outline(source), theirs, language) for source in own]
    return Project([*own, *placed], project.grammar)


def check_classes(program: Program) -> None:
    """Raise NoAnswerError if a learner's file still defines one of the teacher's classes."""
    project = program.project
    taken = {c for s in project.sources if s.is_support for c in project.outline(s).classes}
    for outline in program.learners.outlines:
        for owner, node in outline.classes.items():
            if owner in taken and node.type != "function_definition":
                told = phrase(_ALTERED, name=owner[-1])
                raise NoAnswerError(
                    faults.located(told, outline.source, line_of(node)), review=True
                )


def _file_name(source: Source) -> str:
    return posixpath.basename(source.name).casefold().removesuffix(".txt")


def _without_pasted(outline: Outline, support: Project, language: Language) -> Source:
    """Return a file with an import in the place of each definition that is the teacher's."""
    source, known = outline.source, dict[tuple[str, ...], Source]()
    for other in nearest_first(support.sources, source):
        for _, node in _definitions(support.outline(other)):
            known.setdefault(_tokens(node), other)
    edits, lines = [], set[str]()
    for name, node in _definitions(outline):
        if found := known.get(_tokens(node)):
            line = language.importing(name, found, source)
            edits.append(replacing(node, "" if line in lines else line))
            lines.add(line)
    if not edits:
        return source
    text = outline.grammar.mended(source.text).encode(errors="replace")
    return source._replace(text=edited(text, edits).decode())


def _definitions(outline: Outline) -> Iterator[tuple[str, Node]]:
    """Yield the classes and functions at the top of a file, but for its `main`."""
    names = {node: owner[-1] for owner, node in outline.classes.items()}
    names |= {f.node: f.name for f in outline.functions if f.name != "main"}
    for node, name in sorted(names.items(), key=lambda pair: pair[0].start_byte):
        whole = node.parent if node.parent and node.parent.type == "decorated_definition" else node
        if whole.parent and _TOP_LEVEL.match(whole.parent.type):
            yield name, whole


def _tokens(node: Node) -> tuple[str, ...]:
    """Return what a definition says, less its comments, its layout and the word `public`."""
    found, nodes = [], [node]
    for each in nodes:
        is_word = not each.children or "string" in each.type
        children: Sequence[Node] = [] if is_word else each.children
        kept = [child for child in children if not child.is_extra and text_of(child) != "public"]
        found.append(text_of(each) if is_word else f"{each.type} of {len(kept)}")
        nodes += kept
    return tuple(found)

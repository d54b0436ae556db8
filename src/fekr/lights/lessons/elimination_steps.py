"""The steps of a lesson that eliminate, for the equations of a whole board or of its bottom row."""

from collections.abc import Iterator
from itertools import groupby

from fekr.core.lesson import Block, Formula, Formulas, Step
from fekr.core.messages import Message, Value, all_of, msg
from fekr.lights.lessons.equations import Elimination, Equation, Stage
from fekr.lights.lessons.names import Algebra

_MOST_EQUATIONS_REPEATED = 9


def eliminating(algebra: Algebra, elimination: Elimination) -> Iterator[Step]:
    """A step for each unknown that takes any work."""
    busy = [stage for stage in elimination.stages if stage.operations]
    for stage in busy:
        why = [_why_it_cancels(elimination.states)] if stage is busy[0] else []
        title = msg("Eliminate {unknown}", unknown=algebra.unknown(stage.unknown))
        yield Step(title, [*why, *_operations(algebra, stage, elimination.states), _result(algebra, stage)])


def outcome(algebra: Algebra, elimination: Elimination) -> Step:
    if absurdity := elimination.absurdity:
        return Step(msg("A contradiction"), list(_contradiction(algebra, elimination, absurdity)))
    return Step(msg("Free variables and formulas"), list(_formulas(algebra, elimination)))


def _why_it_cancels(states: int) -> Message:
    if states == 2:
        return msg(
            "Adding one true equation to another gives a true one. "
            "An unknown that is in both cancels, since {rule}.",
            rule="x ⊕ x = 0",
        )
    return msg(
        "Adding a multiple of one true equation to another gives a true one. "
        "Choose the multiple so that the unknown's coefficient comes to {states}, which counts as 0.",
        states=states,
    )


def _operations(algebra: Algebra, stage: Stage, states: int) -> Iterator[Message]:
    """Additions of the same multiple of the same equation are told in one sentence."""
    runs = groupby(stage.operations, lambda one: (one.source, one.factor, one.replaces))
    for (source, factor, replaces), run in runs:
        targets = [operation.target for operation in run]
        named: dict[str, Value] = {
            "equation": algebra.label(source),
            "others": all_of(map(algebra.label, targets)),
            "unknown": algebra.unknown(stage.unknown),
            "factor": factor,
        }
        if states == 2:
            yield msg(
                "Keep {equation} for {unknown}. Add it to {others}, so that {unknown} cancels there.", **named
            )
        elif not replaces and factor == 1:
            yield msg("Add {equation} to {others}.", **named)
        elif not replaces:
            yield msg("Add {factor} times {equation} to {others}.", **named)
        elif targets == [source]:
            yield msg(
                "Multiply {equation} by {factor}, "
                "to make the coefficient of {unknown} as small as it can be.",
                **named,
            )
        else:
            yield msg(
                "In {factor} times {equation}, {unknown} vanishes. "
                "What is left must hold too, so write it down as {others}.",
                **named,
            )


def _result(algebra: Algebra, stage: Stage) -> Formulas:
    """A small system is written out again in full; of a large one, only what changed."""
    changed = {operation.target for operation in stage.operations}
    in_full = len(stage.equations) <= _MOST_EQUATIONS_REPEATED
    shown = [(number, each) for number, each in enumerate(stage.equations) if in_full or number in changed]
    return Formulas([algebra.equation(n, each, changed=in_full and n in changed) for n, each in shown])


def _contradiction(algebra: Algebra, elimination: Elimination, absurdity: Equation) -> Iterator[Block]:
    yield msg(
        "One equation now says {equation}, which no choice of presses can make true.",
        equation=algebra.written(absurdity),
    )
    yield msg("Trace it back. It is the sum of these, from the equations that we began with:")
    lines = [
        Formula(algebra.written(given), (f"{times} × " if times > 1 else "") + str(algebra.label(number)))
        for number, (given, times) in enumerate(zip(elimination.given, absurdity.recipe, strict=True))
        if times
    ]
    yield Formulas([*lines, Formula(algebra.written(absurdity), changed=True)])


def _formulas(algebra: Algebra, elimination: Elimination) -> Iterator[Block]:
    formulas = elimination.formulas
    if free := elimination.free:
        yield msg(
            "No equation is left for {unknowns}. Such an unknown is free: it may take any value.",
            unknowns=all_of(map(algebra.unknown, free)),
        )
    else:
        yield msg("Every unknown has an equation of its own, so none is free.")
    if formulas:
        yield msg("Solve each equation that was kept for its own unknown:")
        yield Formulas([algebra.solved_for(*formula) for formula in formulas.items()])
    if loose := [unknown for unknown, equation in formulas.items() if equation.coefficients[unknown] > 1]:
        yield msg(
            "The coefficient of {unknowns} cannot be divided out. "
            "Such an unknown has as many values as its coefficient.",
            unknowns=all_of(map(algebra.unknown, loose)),
        )

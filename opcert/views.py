"""The further runs of a case that `--layouts` asks for."""

from contextlib import suppress
from dataclasses import replace
from itertools import cycle

from opcert_core.case import Case, Run, View
from opcert_core.layouts import Layout, repeated
from opcert_core.places import Problem
from opcert_core.profile import Profile


def with_views(case: Case, profile: str) -> Case:
    """Its last run with all inputs in each layout, then with layouts that differ, then with broadcast inputs."""
    if case.control is not None:
        return case
    run = case.runs[-1]
    plain = [layout for layout in Layout if layout is not Layout.BROADCAST]
    views = [View(run, dict.fromkeys(run.inputs, layout)) for layout in plain]
    if len(run.inputs) > 1:
        views.append(View(run, dict(zip(run.inputs, cycle(plain)))))
    return replace(case, views=(*views, *_broadcast(case, run, profile)))


def _broadcast(case: Case, run: Run, profile: str) -> list[View]:
    """A broadcast view holds other values, so the reference must give its intervals. Without that, there is none."""
    from opcert_reference.definition.constraints import Invalid, Undefined
    from opcert_reference.definition.evaluation import call_for
    from opcert_reference.definition.tracing import bounds_of

    if case.node is None:
        return []
    with suppress(Invalid, Undefined, Problem):
        names = [name for name in call_for(case.node, run.inputs).data_names if case.node.inputs[name].value is None]
        inputs = run.inputs | {name: repeated(run.inputs[name]) for name in names}
        bounds = bounds_of(case.node, inputs, case.tags, Profile.named(profile))
        shapes = [bound.interval.expected.shape for bound in bounds]
        is_alike = shapes == [one.shape for one in run.expected] and all(one.tags <= {*case.tags} for one in bounds)
        if names and is_alike:
            moved = Run(inputs, tuple(bound.interval for bound in bounds), run.axis_names)
            return [View(moved, dict.fromkeys(names, Layout.BROADCAST))]
    return []

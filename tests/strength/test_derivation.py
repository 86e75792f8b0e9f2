"""Generic faults are planted in an operator that has no written witness, and only where they can show."""

import textwrap

import numpy as np

import opcert
from harness import cli
from opcert_reference.definition.record import record_of
from opcert_strength.derivation import derived_witnesses
from opcert_strength.example import Example

FLOAT32 = (np.dtype("float32"),)
TAILS = {
    "row_tail_unwritten",
    "flat_tail_unwritten",
    "last_whole_block_skipped",
    "lone_leftover_repeats_its_neighbour",
    "longest_tail_one_short",
}


def operator_of(function, dtypes=FLOAT32, **options):
    return record_of(opcert.operator(dtypes, accuracy=opcert.ulps(4), **options)(function))


def witnesses_of(function, dtypes=FLOAT32, **options):
    return list(derived_witnesses(operator_of(function, dtypes, **options)))


def planted_in(function, **options):
    return {fault.name for fault, _ in witnesses_of(function, **options)}


def test_each_witness_is_an_input_on_which_the_faulty_kernel_differs_from_the_function():
    def blend(x, y, *, weight=0.25):
        return x * weight + y

    found = witnesses_of(blend)
    assert {fault.name for fault, _ in found} >= TAILS | {"ignores_weight", "loop_for_scalar_x_has_no_tail"}
    for fault, sample in found:
        trial = sample.trial
        (wrong,), right = fault.outputs(trial), blend(*trial.call.wide.values(), **trial.attrs)
        assert wrong.shape != right.shape or not np.allclose(wrong, right, 1e-6, 0, equal_nan=True), fault.name


def test_the_loops_of_each_dtype_have_faults_and_the_rest_go_into_the_main_one():
    def square(x):
        return x * x

    found = {(fault.name, sample.trial.x.dtype.name) for fault, sample in witnesses_of(square, opcert.FLOATS)}
    assert {dtype for name, dtype in found if name == "row_tail_unwritten"} == {one.name for one in opcert.FLOATS}
    assert {dtype for name, dtype in found if name == "output_index_of_16_bits"} == {"float32"}


def test_swapped_operands_are_a_fault_only_where_their_order_matters():
    def difference(left, right):
        return left - right

    def product(left, right):
        return left * right

    swaps = {"scalar_on_the_left_swaps_operands", "smaller_operand_moved_to_the_right", "constant_moved_to_the_right"}
    assert swaps <= planted_in(difference)
    assert not swaps & planted_in(product)


def test_operands_that_must_agree_are_stretched_together_and_get_no_fault_of_broadcasting():
    def project(x, weights):
        return x @ weights

    planted = planted_in(project, example={"x": (2, 3), "weights": (3, 4)})
    assert planted >= TAILS | {"input_tail_unread", "output_index_of_16_bits"}
    assert not [name for name in planted if "broadcast" in name or "scalar" in name]


def test_an_operator_that_needs_an_even_width_gets_the_tails_that_it_can_have():
    def swap_pairs(x):
        opcert.require(x.shape[-1] % 2 == 0, "the width is even")
        return x.reshape(*x.shape[:-1], -1, 2)[..., ::-1].reshape(x.shape)

    odd = {"lone_leftover_repeats_its_neighbour", "longest_tail_one_short"}
    assert planted_in(swap_pairs, example={"x": (3, 2)}) & TAILS == TAILS - odd


def test_an_operator_with_a_narrow_domain_is_given_data_inside_it():
    def artanh(x):
        opcert.assume(np.all(np.abs(x) < 1), "each element lies between -1 and 1")
        return np.arctanh(x)

    assert planted_in(artanh) >= TAILS


def test_an_operator_that_takes_indices_is_given_some_that_are_in_range():
    def embed(table, ids: opcert.Index):
        opcert.require(np.all((ids >= 0) & (ids < len(table))), "the ids are rows of the table")
        return table[ids]

    assert planted_in(embed) >= TAILS


def test_an_attribute_or_operand_can_be_ignored_only_if_it_has_an_effect():
    def affine(x, shift=None, *, scale=2, negate=False, limit=None, mode="plain", note=1.0):
        y = x * scale * (-1 if negate else 1) + (0 if shift is None else shift)
        y = np.abs(y) if mode == "magnitude" else y
        return y if limit is None else np.minimum(y, limit)

    ignored = {name for name in planted_in(affine, example={"mode": "magnitude"}) if name.startswith("ignores_")}
    assert ignored == {"ignores_scale", "ignores_negate", "ignores_limit", "ignores_mode", "ignores_operand_shift"}


def test_a_large_example_is_not_stretched_past_the_limit():
    seen = []

    def double(x):
        seen.append(x.size)
        return 2 * x

    example = Example(operator_of(double, example={"x": (1000, 3)}))
    assert example.trial(example.plain) is not None
    assert example.trial(example.plain.with_shapes({"x": (1000, 4200)})) is None
    assert max(seen) == 3000


def strength_of(folder, module, spec, *options):
    (folder / "my_ops.py").write_text(f"import numpy as np\nimport opcert\n{textwrap.dedent(module)}")
    (folder / "mine.yaml").write_text(textwrap.dedent(spec))
    archives = opcert.generate(folder / "mine.yaml", folder / "out", operators=folder / "my_ops.py", jobs=1)
    return cli("strength", *archives, "--operators", folder / "my_ops.py", *options).output


def test_a_weak_archive_of_ones_own_operator_is_told_what_it_lacks(tmp_path):
    module = """
        @opcert.operator(opcert.FLOATS, accuracy=opcert.ulps(4))
        def softsign(x, *, bias=1.0):
            opcert.require(bias > 0, "bias must be positive")
            return x / (bias + np.abs(x))
    """
    spec = "op: my_ops.softsign\ninputs: {{x: {{dtype: float32, shape: {}}}}}\nattrs: {}\ngrids: {{g: }}"
    weak = strength_of(tmp_path, module, spec.format([4], {}))
    assert "SURVIVED my_ops.softsign: row_tail_unwritten, in float32\n" in weak
    assert "SURVIVED my_ops.softsign: every fault, in bfloat16 float16 float64\n" in weak
    assert "lacking: `bias` away from its default" in weak
    better = strength_of(tmp_path, module, spec.format([3, 11], {"bias": 2.0}))
    assert "row_tail_unwritten" not in better
    assert "ignores_bias" not in better


def test_an_operator_that_refuses_the_default_example_borrows_one_from_its_archive(tmp_path):
    module = """
        @opcert.operator(["float32"], accuracy=opcert.summed)
        def linear(x, w, b=None):
            return x @ w if b is None else x @ w + b
    """
    spec = """
        op: my_ops.linear
        inputs: {x: {dtype: float32, shape: [$rows, 40]}, w: {dtype: float32, shape: [40, 11]}}
        grids: {g: {params: {rows: [0, 5]}}}
    """
    output = strength_of(tmp_path, module, spec, "--verbose")
    assert "caught my_ops.linear: row_tail_unwritten, by mine/g/rows=5\n" in output
    assert "SURVIVED my_ops.linear: input_tail_unread, in float32\n" in output
    assert "SURVIVED my_ops.linear: ignores_operand_b, in float32\n" in output


def test_an_operator_that_takes_none_of_the_data_tried_is_reported_as_not_scored(tmp_path):
    module = """
        @opcert.operator(opcert.FLOATS, accuracy=opcert.ulps(4))
        def far(x):
            opcert.assume(np.all(x > 1000), "each element is above 1000")
            return 2 * x
    """
    spec = "op: my_ops.far\ninputs: {x: {dtype: float32, value: [1500, 2000]}}\ngrids: {g: }"
    assert "Not scored: my_ops.far, in which no fault could be planted" in strength_of(tmp_path, module, spec)

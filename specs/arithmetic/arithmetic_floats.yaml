op: $op
inputs:
  x: {dtype: $dtype, shape: $x_shape, data: $x}
  y: {dtype: $dtype, shape: $y_shape, data: $y, const: $const}
params:
  op: [add, sub, mul, div, maximum, minimum, floor_div, floor_mod, trunc_mod, squared_difference]
  dtype: [float16, bfloat16, float32, float64]
let:
  const: false
  x_shape: [7, 37]
  y_shape: $x_shape
  u: "{{ 0.5 ** limits(dtype).precision }}"
  tiny: "{{ limits(dtype).tiny }}"
  top: "{{ limits(dtype).max }}"
  # Neither a product nor a quotient of two values within this factor of 1 overflows.
  reach: "{{ sqrt(top) / 4 }}"
  # Each of `xs` against each of `ys`.
  ys: $xs
  table_shape: ["{{ len(xs) * len(ys) }}"]
  table_x: {source: cycle, values: $xs}
  table_y: {source: cycle, values: $ys, repeat: "{{ len(xs) }}"}

grids:
  known_answers:
    let:
      dtype: float32
      x_shape: [4]
      x: {source: cycle, values: [7, -7, 7.5, -7.5]}
      y: {source: cycle, values: [2, 2, -2, -2]}
    rows:
      - {name: add, op: add, want: [9, -5, 5.5, -9.5]}
      - {name: sub, op: sub, want: [5, -9, 9.5, -5.5]}
      - {name: mul, op: mul, want: [14, -14, -15, 15]}
      - {name: div, op: div, want: [3.5, -3.5, -3.75, 3.75]}
      - {name: maximum, op: maximum, want: [7, 2, 7.5, -2]}
      - {name: minimum, op: minimum, want: [2, -7, -2, -7.5]}
      - {name: floor_div, op: floor_div, want: [3, -4, -4, 3]}
      - {name: floor_mod, op: floor_mod, want: [1, 1, -0.5, -1.5]}
      - {name: trunc_mod, op: trunc_mod, want: [1, -1, 1.5, -1.5]}
      - {name: squared_difference, op: squared_difference, want: [25, 81, 90.25, 30.25]}
    expect: [$want]

  values:
    let: {y: $x}
    rows:
      - {name: ordinary, x: {source: bands, low: 0.125, high: 16}}
      - {name: every_magnitude, x: {source: bands, low: "{{ 1 / reach }}", high: $reach}}
      - {name: close_and_negative, x: {source: uniform, low: "{{ -100 * (1 + 16 * u) }}", high: -100}}

  # Exact multiples, equal operands and zeros, with all four pairs of signs.
  whole_numbers:
    let:
      <<: &table {x_shape: $table_shape, x: $table_x, y: $table_y}
      xs: &whole_xs [0, -0.0, 1, -1, 2, 3, -3, 6, -6, 7, -7, 41, -41, 49, -49, 0.5, -2.5]
      ys: &whole_ys [1, -1, 2, -2, 3, -3, 7, 41, -49, 0.5, 0.1]

  # A kernel that goes by a rounded quotient passes the two grids above. The tag demands the true count and remainder.
  true_quotients:
    tags: [extreme]
    params:
      op: [floor_div, floor_mod, trunc_mod]
    let: {y: $x}
    rows:
      - {name: ordinary, x: {source: bands, low: 0.125, high: 16}}
      - {name: every_magnitude, x: {source: bands, low: "{{ 1 / reach }}", high: $reach}}
      - {name: whole_numbers, <<: *table, xs: *whole_xs, ys: *whole_ys}

  rounded_once:
    tags: [rounded_once]
    params:
      op: [div, squared_difference]
      dtype: [float16, bfloat16]
    let: {x: {source: bands, low: 0.125, high: 16}, y: $x}
    rows:
      - {name: rows, x_shape: [3, 1536], y_shape: [3, 1]}
      - {name: elements, x_shape: [4099]}

  # Sums and products that fall on a tie, or just beside one.
  ties:
    params:
      op: [add, sub, mul]
    let:
      <<: *table
      xs: "{{ [1, 1 + 2 * u, 1 + 4 * u, 1 + 6 * u, -1 - 2 * u, -1 - 4 * u, 2 - 2 * u] }}"
      ys: "{{ [u, -u, 3 * u, u * (1 + 2 * u), u * (1 - u), -u / 2, 1.5, -1.25, 1.5 + 2 * u] }}"

  # A compiler rewrites an operator whose operand is one of these.
  constant_scalars:
    combine: pairwise
    let:
      const: true
      x_shape: [37]
      y_shape: []
      x: {source: bands, low: 0.125, high: 64}
      y: {source: constant, value: $value}
    params:
      value: [0, 1, -1, 2, 0.5, 3, -0.1]
      dtype: [float32, float16]
  # A compiler must keep every bit of a constant, and not take it for a neighbour that it can fold.
  inexact_constants:
    let:
      const: true
      x_shape: [67]
      y_shape: []
      x: {source: bands, low: 0.001, high: 1e12, plant: [0.3, 1.7], at: [0, 1]}
      y: {source: constant, value: $value}
    rows:
      - {value: 1.0283, ops: [$op]}
      - {value: 1.000002, ops: [mul, div]}
      - {value: 0.000002, ops: [add, sub, mul]}
    params:
      dtype: [float32, float64]
    where: op in ops
  product_with_constant_zero:
    let:
      op: mul
      const: true
      x_shape: [19]
      y_shape: []
      x: {source: cycle, values: [1.5, inf, nan]}
      y: {source: constant, value: 0}
    params:
      dtype: [float16, bfloat16, float64]
  constant_against_nonfinite:
    let:
      dtype: float32
      const: true
      x_shape: [19]
      y_shape: []
      x: {source: cycle, values: [1.5, inf, -2, nan, -inf]}
      y: {source: constant, value: $value}
    params:
      value: [0, inf, nan]

  special_values:
    let: *table
    rows:
      - {name: infinities, xs: [inf, -inf, 1, -2.5, 0]}
      # The table starts again, which puts a NaN of each operand in the tail.
      - {name: nan, xs: [nan, 1, -2.5, 0, 3], x_shape: [31]}
      - {name: subnormal, xs: [subnormal, -subnormal, "{{ 0.75 * tiny }}", "{{ -10 * u * tiny }}", tiny, 1, -3]}
  zero_divisors:
    params:
      op: [div, floor_div, floor_mod, trunc_mod]
    let: {<<: *table, xs: [1, -2.5, 0, -0.0, tiny], ys: [0, -0.0, 2]}

  lone_nan:
    combine: pairwise
    let:
      plain: {source: bands, low: 0.5, high: 8}
      planted: {source: bands, low: 0.5, high: 8, plant: nan, at: $at}
      x: "{{ planted if operand == 'x' else plain }}"
      y: "{{ planted if operand == 'y' else plain }}"
      x_shape: "{{ [35, 35] if at == 'diagonal' else [67] }}"
      dtype: float32
    params:
      at: [first, last, diagonal]
      operand: [x, y]
  # Each lane of the vector body and of the tail, and the kernels for a scalar operand.
  nan_in_extrema:
    let:
      plain: {source: small_int, low: -9, high: 9}
      planted: {source: small_int, low: -9, high: 9, plant: nan, at: $at}
      x_shape: [19, 19]
      y_shape: [19, 19]
      at: diagonal
    params:
      op: [maximum, minimum]
    rows:
      - {name: in_x, x: $planted, y: $plain}
      - {name: in_y, x: $plain, y: $planted}
      - {name: in_x_against_scalar, x: $planted, y: $plain, y_shape: []}
      - {name: in_y_against_scalar, x: $plain, y: $planted, x_shape: []}
      - {name: scalar_x, x: $planted, y: $plain, x_shape: []}
      - {name: scalar_y, x: $plain, y: $planted, y_shape: []}
      - {name: large, x: $planted, y: $plain, x_shape: [4099], y_shape: [4099], at: [0, 2049, -1]}

  range_ends:
    tags: [extreme]
    let: *table
    rows:
      - name: finite_results
        xs: [max, min, tiny, -tiny, "{{ top / 3 }}"]
        ys: [1, -1]
        ops: [add, sub, mul, div, floor_div]
      - {name: finite_squares, xs: ["{{ 2 * reach }}", "{{ -reach }}", tiny, 0], ops: [squared_difference]}
      - {name: every_pair, xs: [max, min, tiny, -tiny, "{{ top / 3 }}", 0.5, -3], ops: [$op]}
    where: op in ops
  large_and_close:
    tags: [extreme]
    params:
      op: [sub, squared_difference, maximum, minimum]
    let: {x_shape: [67], x: {source: uniform, low: "{{ 16 * reach }}", high: "{{ 17 * reach }}"}, y: $x}
  gradual_underflow:
    tags: [subnormal]
    let: {x_shape: [67]}
    rows:
      - {name: add, op: add, x: &least {source: bands, low: $tiny, high: "{{ 2 * tiny }}"}, y: *least}
      - {name: sub, op: sub, x: *least, y: *least}
      - {name: mul, op: mul, x: *least, y: {source: bands, low: 0.01, high: 1}}
      - {name: div, op: div, x: *least, y: {source: bands, low: 1, high: 16}}

  # The quotient does not fit in the mantissa, or in the type.
  huge_quotients:
    tags: [extreme]
    params:
      op: [floor_mod, trunc_mod]
    let: {x_shape: [17]}
    rows:
      - name: power_of_two
        x: {source: constant, value: "{{ top / (2 - 2 * u) }}"}
        y: {source: constant, value: 0.25}
      - name: any
        x: {source: bands, low: "{{ top / 64 }}", high: "{{ top / 2 }}"}
        y: {source: bands, low: 0.01, high: 8}

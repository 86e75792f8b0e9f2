# Activations spelt out as exporters write them. The row `plain` is the true pattern, and takes every variation.
# A fused sigmoid has an absolute error, so the arguments stay within 2 unless a pattern has knees further out.
inputs:
  x: &fed {dtype: $dtype, shape: $shape, data: {source: uniform, low: "{{ -reach }}", high: $reach}}
  z: *fed
  b: {dtype: $dtype, shape: $b_shape, const: true}
returns: y
vary: all
let:
  dtype: float32
  shape: [2, 4, 4]
  b_shape: [4]
  reach: 2
  wanted: "{{ vary == 'as_written' or name == 'plain' }}"
grids:
  silu:
    tags: "{{ ['convention'] if dtype == 'float64' else [] }}"  # a fused kernel may keep the slope in float32
    graph:
      scaled: $scaled
      gate:   {op: $function, inputs: ["{{ 'scaled' if scaled else source }}"]}
      y:      {op: $op, inputs: $operands}
    let: {scaled: null, function: sigmoid, source: x, op: mul, operands: [x, gate]}
    where: wanted and vary != 'all_returned'
    rows:
      - {name: plain}
      - {name: gate_first, operands: [gate, x]}
      - {name: quick_gelu, scaled: {op: mul, inputs: [x, 1.702]}, reach: 1.2}
      - {name: negative_slope, scaled: {op: mul, inputs: [-0.5, x]}}
      - {name: float64, scaled: {op: mul, inputs: [x, 0.7]}, dtype: float64}
      - {name: float16, dtype: float16}
      - {name: slope_of_each_column, scaled: {op: mul, inputs: [x, b]}}
      - {name: slope_adds_a_rank, scaled: {op: mul, inputs: [x, [[[[0.5]]]]]}}
      - {name: slope_divides, scaled: {op: div, inputs: [x, 2]}}
      - {name: scaled_outside_too, scaled: {op: mul, inputs: [x, 0.5]}, operands: [scaled, gate]}
      - {name: other_source, source: z}
      - {name: other_source_scaled, scaled: {op: mul, inputs: [z, 0.5]}}
      - {name: gate_squared, operands: [gate, gate]}
      - {name: divided, op: div}

  # 1 / (1 + exp(-x)) is a sigmoid, and x / (1 + exp(-x)) a silu.
  sigmoid:
    graph:
      minus: $minus
      power: {op: exp, inputs: [minus]}
      sum:   {op: add, inputs: [power, $one]}
      y:     $quotient
    let: {minus: {op: neg, inputs: [x]}, one: 1, quotient: {op: div, inputs: [$top, sum]}, top: 1}
    where: wanted
    rows:
      - {name: plain}
      - {name: by_reciprocal, quotient: {op: reciprocal, inputs: [sum]}}
      - {name: by_power, quotient: {op: pow, inputs: [sum, -1]}}
      - {name: silu, top: x}
      - {name: silu_with_slope, top: x, minus: {op: mul, inputs: [x, -0.75]}}
      - {name: silu_of_another, top: z}
      - {name: silu_plus_two, top: x, one: 2}
      - {name: plus_two, one: 2}
      - {name: only_the_first_is_one, one: [1, 2, 3, 4]}
      - {name: two_over, top: 2}
      - {name: power_minus_two, quotient: {op: pow, inputs: [sum, -2]}}
      - {name: power_over_sum, top: power}

  softplus:
    graph:
      power: {op: exp, inputs: [x]}
      sum:   {op: add, inputs: [power, $one]}
      y:     {op: $logarithm, inputs: [sum]}
    let: {one: 1, logarithm: log}
    where: wanted
    rows:
      - {name: plain}
      - {name: plus_two, one: 2}
      - {name: only_the_first_is_one, one: [1, 2, 3, 4]}
      - {name: one_adds_a_rank, one: [[[[1]]]]}
      - {name: one_added_twice, logarithm: log1p}

  mish:
    graph: "{{ spelt if one else fused }}"
    let:
      fused: &mish
        soft: {op: softplus, inputs: [x]}
        gate: {op: $function, inputs: [soft]}
        y:    {op: mul, inputs: [$source, gate]}
      spelt:
        <<: *mish
        power: {op: exp, inputs: [x]}
        sum:   {op: add, inputs: [power, $one]}
        soft:  {op: log, inputs: [sum]}
      one: null
      function: tanh
      source: x
    where: wanted
    rows:
      - {name: plain}
      - {name: spelt_out, one: 1}
      - {name: plus_two, one: 2}
      - {name: other_source, source: z}
      - {name: sigmoid_gate, function: sigmoid}

  # x * clamp(x + 3, 0, 6) / 6, or a hard sigmoid without the first factor.
  hard_swish:
    graph:
      shifted: {op: add, inputs: [x, $shift]}
      floored: $floored
      limited: $limited
      product: "{{ {'op': 'mul', 'inputs': [source, 'limited']} if source else null }}"
      y:       {op: $op, inputs: ["{{ 'product' if source else 'limited' }}", $sixth]}
    let:
      reach: 5
      shift: 3
      floored: null
      limited: {op: clamp, inputs: [shifted], attrs: {min: $low, max: $high}}
      low: 0
      high: 6
      op: div
      sixth: 6
    params: {source: [x, z, null]}
    where: wanted if source == 'x' else vary == 'as_written' and (name == 'plain' or not source)
    rows:
      - {name: plain}
      - {name: times_a_sixth, op: mul, sixth: 0.16666667}
      - {name: by_relu, floored: &relu {op: relu, inputs: [shifted]}, limited: {op: minimum, inputs: [floored, 6]}}
      - {name: shift_2, shift: 2}
      - {name: only_the_first_shift_is_3, shift: [3, 2, 1, 4]}
      - {name: from_minus_1, low: -1}
      - {name: up_to_5, high: 5}
      - {name: by_relu_up_to_5, floored: *relu, limited: {op: minimum, inputs: [floored, 5]}}
      - {name: over_5, sixth: 5}
      - {name: times_a_fifth, op: mul, sixth: 0.2}
      - {name: times_6, op: mul}

  hard_sigmoid_as_gate:
    graph:
      gate: {op: hard_sigmoid, inputs: [x], attrs: {alpha: $alpha, beta: $beta}}
      y:    {op: mul, inputs: [$source, gate]}
    let: {reach: 5, alpha: 0.16666667, beta: 0.5, source: x}
    vary: [as_written, inner_returned]
    where: wanted
    rows:
      - {name: plain}
      - {name: default_slope, alpha: 0.2}
      - {name: other_offset, beta: 0.25}
      - {name: other_source, source: z}

  leaky_by_maximum:
    graph:
      scaled: {op: mul, inputs: [$source, $slope]}
      y:      {op: $op, inputs: $operands}
    let: {source: x, slope: 0.2, op: maximum, operands: [x, scaled]}
    where: wanted and vary != 'all_returned'
    rows:
      - {name: plain}
      - {name: product_first, operands: [scaled, x]}
      - {name: negative_slope, slope: -0.5}
      - {name: slope_above_1, slope: 1.5}
      - {name: slope_above_1_product_first, slope: 1.5, operands: [scaled, x]}
      - {name: some_slopes_above_1, slope: [0.25, 2, 0.5, 3]}
      - {name: slope_of_each_row, slope: [[0.1], [0.2], [0.3], [0.4]]}
      - {name: slope_adds_a_rank, slope: [[[[0.2]]]]}
      - {name: other_source, source: z}
      - {name: minimum, op: minimum}
      - {name: int32, dtype: int32, reach: 50, slope: -2}

  leaky_by_select:
    graph:
      test:   {op: $comparison, inputs: [x, $threshold]}
      scaled: $scaled
      y:      {op: select, inputs: $operands}
    let: {comparison: greater, threshold: 0, scaled: {op: mul, inputs: [x, 0.2]}, operands: [test, x, scaled]}
    vary: [as_written, none_constant, rank_added]
    where: wanted
    rows:
      - {name: plain}
      - {name: by_less, comparison: less, operands: [test, scaled, x]}
      - {name: branches_swapped, operands: [test, scaled, x]}
      - {name: threshold_1, threshold: 1}
      - {name: elu, scaled: {op: expm1, inputs: [x]}}
      - {name: relu_from_1, scaled: null, threshold: 1, operands: [test, x, 0]}

  # relu(x) - slope * relu(-x), as Keras writes a PReLU.
  leaky_by_two_relus:
    graph:
      above:  {op: relu, inputs: [x]}
      minus:  {op: neg, inputs: [$source]}
      below:  {op: relu, inputs: [minus]}
      scaled: {op: mul, inputs: [below, b]}
      y:      {op: $op, inputs: $operands}
    let: {source: x, op: add, operands: [above, scaled]}
    where: wanted
    rows:
      - {name: plain}
      - {name: subtracted, op: sub}
      - {name: subtracted_from, op: sub, operands: [scaled, above]}
      - {name: slope_of_each_row, b_shape: [4, 1]}
      - {name: slope_along_batch, shape: [4, 4, 4], b_shape: [4, 1, 1]}
      - {name: slope_widens, shape: [4, 1], b_shape: [4, 4]}
      - {name: other_source, source: z}

  # relu(x) + slope * (x - |x|) / 2
  leaky_by_abs:
    graph:
      above:  {op: relu, inputs: [x]}
      size:   {op: abs, inputs: [x]}
      below:  {op: sub, inputs: $operands}
      scaled: {op: mul, inputs: [below, b]}
      halved: {op: mul, inputs: [scaled, $half]}
      y:      {op: add, inputs: [above, halved]}
    let: {operands: [x, size], half: 0.5}
    vary: [as_written]
    rows:
      - {name: plain}
      - {name: a_quarter, half: 0.25}
      - {name: difference_reversed, operands: [size, x]}

  # x * (1 + erf(x / sqrt(2))) / 2, with its three factors in each order.
  gelu:
    graph:
      scaled: $scaled
      curve:  {op: erf, inputs: [scaled]}
      sum:    {op: add, inputs: [curve, $one]}
      first:  {op: mul, inputs: "{{ factors[:2] }}"}
      y:      {op: mul, inputs: [first, "{{ factors[2] }}"]}
    let:
      scaled: {op: div, inputs: [x, 1.4142135623730951]}
      one: 1
      half: 0.5
      source: x
      orders: {half_last: [$source, sum, $half], half_first: [$source, $half, sum], x_last: [sum, $half, $source]}
      factors: "{{ orders[order] }}"
      everywhere: false
    params: {order: [half_last, half_first, x_last]}
    where: wanted if order == 'half_last' else vary == 'as_written' and everywhere
    rows:
      - {name: plain, everywhere: true}
      - {name: by_product, scaled: {op: mul, inputs: [x, 0.7071067811865476]}}
      - {name: float16, dtype: float16}
      - {name: over_2, scaled: {op: div, inputs: [x, 2]}, everywhere: true}
      - {name: times_the_root, scaled: {op: mul, inputs: [x, 1.4142135623730951]}}
      - {name: root_over_x, scaled: {op: div, inputs: [1.4142135623730951, x]}}
      - {name: plus_2, one: 2, everywhere: true}
      - {name: only_the_first_is_one, one: [1, 2, 3, 4]}
      - {name: a_quarter, half: 0.25, everywhere: true}
      - {name: half_adds_a_rank, half: [[[[0.5]]]]}
      - {name: other_source, source: z, everywhere: true}

  # x * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x**3))) / 2
  gelu_by_tanh:
    graph:
      square: $square
      cube:   $cube
      small:  {op: mul, inputs: [cube, $weight]}
      inner:  {op: add, inputs: [$linear, small]}
      scaled: {op: mul, inputs: [inner, $root]}
      curve:  {op: tanh, inputs: [scaled]}
      sum:    {op: add, inputs: [curve, $one]}
      halved: {op: mul, inputs: [$source, $half]}
      gelu:   {op: mul, inputs: [halved, sum]}
      y:      {op: neg, inputs: [gelu]}  # onnxruntime leaves this pattern alone where it ends the graph
    let:
      square: null
      cube: {op: pow, inputs: [x, 3]}
      weight: 0.044715
      root: 0.7978845608028654
      one: 1
      half: 0.5
      linear: x
      source: x
    where: wanted
    rows:
      - {name: plain}
      - {name: by_products, square: {op: mul, inputs: [x, x]}, cube: {op: mul, inputs: [square, x]}}
      - {name: exponent_2, cube: {op: pow, inputs: [x, 2]}}
      - {name: cube_of_another, cube: {op: pow, inputs: [z, 3]}}
      - {name: other_weight, weight: 0.2}
      - {name: other_root, root: 0.5}
      - {name: plus_2, one: 2}
      - {name: a_quarter, half: 0.25}
      - {name: other_linear_term, linear: z}
      - {name: other_source, source: z}

  # The same, with the cubic written as sqrt(2 / pi) * x * (1 + 0.044715 * x * x).
  gelu_by_tanh_factored:
    graph:
      small:  {op: mul, inputs: [x, $weight]}
      square: {op: mul, inputs: [small, $second]}
      inner:  {op: add, inputs: [square, $one]}
      linear: {op: mul, inputs: [$third, 0.7978845608028654]}
      scaled: {op: mul, inputs: [linear, inner]}
      curve:  {op: tanh, inputs: [scaled]}
      sum:    {op: add, inputs: [curve, 1]}
      halved: {op: mul, inputs: [x, 0.5]}
      gelu:   {op: mul, inputs: [halved, sum]}
      y:      {op: neg, inputs: [gelu]}
    let: {weight: 0.044715, one: 1, second: x, third: x}
    vary: [as_written, inner_returned]
    where: wanted
    rows:
      - {name: plain}
      - {name: other_weight, weight: 0.2}
      - {name: plus_a_half, one: 0.5}
      - {name: square_with_another, second: z}
      - {name: linear_of_another, third: z}

  bias_and_gelu:
    graph:
      sum: {op: add, inputs: $operands}
      y:   {op: gelu, inputs: [sum], attrs: {approximate: $approximate}}
    let: {operands: [x, b]}
    params: {approximate: [false, true]}
    where: vary == 'as_written' or name == 'plain' and not approximate and vary != 'all_returned'
    rows:
      - {name: plain}
      - {name: bias_first, operands: [b, x], shape: [3, 17], b_shape: [17]}
      - {name: two_vectors, shape: [4], operands: [x, z]}
      - {name: one_bias, b_shape: [1]}
      - {name: bias_of_each_row, b_shape: [4, 1]}
      - {name: bias_widens, shape: [2, 4, 1]}

  # One half of a tensor gates the other.
  gated:
    graph:
      halves: {op: split, inputs: [x], attrs: {sizes: $sizes, axis: $axis}}
      gate:   {op: $function, inputs: [$gating], attrs: $attrs}
      y:      {op: mul, inputs: [gate, $gated]}
    let: {shape: [4, 8, 8], sizes: [4, 4], axis: -1, function: silu, attrs: {}, gating: halves, gated: halves.1}
    where: wanted
    rows:
      - {name: plain}
      - {name: second_half_gates, gating: halves.1, gated: halves}
      - {name: by_sigmoid, function: sigmoid, gating: halves.1, gated: halves}
      - {name: by_gelu, function: gelu}
      - {name: by_tanh_gelu, function: gelu, attrs: {approximate: true}}
      - {name: along_rows, axis: 1}
      - {name: one_gate_for_all, sizes: [1, 7]}
      - {name: gates_itself, gated: halves}

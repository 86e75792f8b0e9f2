# Norms spelt out as exporters write them. The row `plain` is the true pattern, and takes every variation.
# Sizes are equal by default, so that a wrong axis still runs. Where the place of epsilon matters, it is large.
inputs:
  x:     {dtype: $dtype, shape: $shape, data: $data}
  z:     {dtype: $dtype, shape: $z_shape, data: $data}
  gamma: {dtype: $dtype, shape: $gamma_shape, data: {source: uniform, low: 0.5, high: 2}, const: true}
  beta:  {dtype: $dtype, shape: $beta_shape, const: true}
  b:     {dtype: $dtype, shape: $b_shape, const: true}
returns: y
vary: all
let:
  dtype: float32
  data: {source: uniform, low: -1, high: 2}
  positive: {source: uniform, low: 0.5, high: 3}
  shape: [4, 4, 4]
  z_shape: $shape
  gamma_shape: [4]
  beta_shape: $gamma_shape
  b_shape: [4]
  axes: [-1]
  keepdims: true
  over: {axes: $axes, keepdims: $keepdims}
  epsilon: 1e-5
  wanted: "{{ name == 'plain' or vary == 'as_written' }}"
grids:
  layer_norm:
    tags: "{{ ['convention'] if dtype == 'float64' else [] }}"  # a fused kernel may keep epsilon in float32
    graph:
      mean:     {op: reduce_mean, inputs: [$source], attrs: $first_over}
      centred:  {op: sub, inputs: $difference}
      square:   $square
      variance: {op: $average, inputs: [square], attrs: $second_over}
      padded:   $padded
      root:     $root
      normed:   $normed
      scaled:   {op: mul, inputs: [normed, gamma]}
      y:        {op: $shift, inputs: [scaled, beta]}
    let:
      source: x
      first_over: $over
      second_over: $over
      difference: [x, mean]
      square: {op: pow, inputs: [centred, $exponent]}
      exponent: 2
      average: reduce_mean
      padded: {op: add, inputs: [variance, $epsilon]}
      root: {op: sqrt, inputs: [padded]}
      normed: {op: div, inputs: [centred, root]}
      shift: add
    where: wanted
    rows:
      - {name: plain}
      - {name: wide, shape: [2, 33], axes: [1], gamma_shape: [33], epsilon: 1e-12}
      - {name: large_epsilon, epsilon: 0.5}
      - {name: two_axes, axes: [1, 2], gamma_shape: [4, 4]}
      - {name: by_product, square: {op: mul, inputs: [centred, centred]}}
      - {name: by_rsqrt, root: {op: rsqrt, inputs: [padded]}, normed: {op: mul, inputs: [centred, root]}}
      - {name: by_power, root: {op: pow, inputs: [padded, -0.5]}, normed: {op: mul, inputs: [centred, root]}}
      - {name: float64, dtype: float64, epsilon: 0.1}
      - {name: exponent_4, exponent: 4}
      - {name: exponent_3, exponent: 3, epsilon: 8}  # epsilon keeps the root real
      - {name: only_the_first_exponent_is_2, exponent: [2, 4, 2, 4]}
      - {name: power_of_a_constant, square: {op: pow, inputs: [2, centred]}}
      - {name: square_of_x, square: {op: pow, inputs: [x, 2]}}
      - {name: mean_of_another, source: z}
      - {name: difference_reversed, difference: [mean, x]}
      - {name: sum_of_squares, average: reduce_sum}
      - {name: axes_dropped, keepdims: false}
      - {name: axes_dropped_from_a_matrix, keepdims: false, shape: [4, 4]}
      - {name: axis_dropped_from_the_mean, first_over: {axes: [-1]}}
      - {name: axis_dropped_from_the_variance, second_over: {axes: [-1]}}
      - {name: middle_axis, axes: [1]}
      - {name: first_axis, axes: [0], gamma_shape: [4, 1, 1]}
      - {name: outer_axes, axes: [0, 2]}
      - {name: every_axis, axes: null}
      - {name: variance_over_another_axis, second_over: {axes: [1], keepdims: true}}
      - {name: variance_over_more_axes, second_over: {axes: [1, 2], keepdims: true}}
      - name: epsilon_outside_the_root
        root: {op: sqrt, inputs: [variance]}
        padded: {op: add, inputs: [root, 0.5]}
        normed: {op: div, inputs: [centred, padded]}
      - {name: epsilon_first, padded: {op: add, inputs: [0.5, variance]}}
      - {name: epsilon_of_each_row, epsilon: [[1e-5], [0.5], [1], [2]]}
      - {name: epsilon_is_fed, epsilon: z, z_shape: [], data: $positive}
      - {name: cube_root, root: {op: pow, inputs: [padded, -0.333]}, normed: {op: mul, inputs: [centred, root]}}
      - {name: x_is_divided, normed: {op: div, inputs: [x, root]}}
      - {name: quotient_reversed, normed: {op: div, inputs: [root, centred]}}
      - {name: scalar_scale, gamma_shape: []}
      - {name: scale_of_each_row, gamma_shape: [4, 1], beta_shape: [4]}
      - {name: bias_of_each_row, beta_shape: [4, 1]}
      - {name: scale_of_each_element, gamma_shape: [4, 4]}
      - {name: scale_of_one_axis_in_two, axes: [1, 2], gamma_shape: [4, 1]}
      - {name: scale_adds_a_rank, gamma_shape: [1, 1, 1, 4]}
      - {name: bias_subtracted, shift: sub}

  # As Keras writes it: x * factor + (beta - mean * factor), where factor is gamma * rsqrt(variance + epsilon).
  layer_norm_folded:
    graph:
      mean:     {op: reduce_mean, inputs: [x], attrs: $over}
      square:   {op: squared_difference, inputs: [$source, mean]}
      variance: {op: reduce_mean, inputs: [square], attrs: $second_over}
      padded:   {op: add, inputs: [variance, $epsilon]}
      inverse:  {op: rsqrt, inputs: [padded]}
      factor:   {op: mul, inputs: [inverse, gamma]}
      scaled:   {op: mul, inputs: [x, factor]}
      centre:   {op: mul, inputs: [mean, factor]}
      offset:   {op: sub, inputs: $difference}
      y:        {op: add, inputs: [scaled, offset]}
    let: {source: x, second_over: $over, difference: [beta, centre], epsilon: 1e-3}
    vary: [as_written]
    rows:
      - {name: plain}
      - {name: of_each_channel, shape: [2, 4, 4, 4], axes: [1, 2]}
      - {name: variance_of_another, source: z}
      - {name: variance_over_another_axis, second_over: {axes: [1], keepdims: true}}
      - {name: offset_reversed, difference: [centre, beta]}

  rms_norm:
    graph:
      square: $square
      mean:   {op: $average, inputs: [square], attrs: $over}
      padded: $padded
      root:   {op: $root, inputs: ["{{ 'mean' if outside else 'padded' }}"]}
      factor: $factor
      normed: $normed
      y:      {op: mul, inputs: [gamma, normed]}
    let:
      square: {op: pow, inputs: [x, $exponent]}
      exponent: 2
      average: reduce_mean
      padded: {op: add, inputs: ["{{ 'root' if outside else 'mean' }}", $epsilon]}
      outside: false
      root: sqrt
      factor: null
      normed: {op: div, inputs: [x, root]}
    where: wanted
    rows:
      - {name: plain}
      - {name: wide, shape: [1, 2, 33], gamma_shape: [33], epsilon: 0.5}
      - {name: by_product, square: {op: mul, inputs: [x, x]}}
      - {name: by_rsqrt, root: rsqrt, normed: {op: mul, inputs: [x, root]}}
      - {name: by_quotient, factor: {op: div, inputs: [1, root]}, normed: &times {op: mul, inputs: [x, factor]}}
      - {name: by_reciprocal, factor: {op: reciprocal, inputs: [root]}, normed: *times}
      - {name: by_power, factor: {op: pow, inputs: [root, -1]}, normed: *times}
      - {name: two_over_the_root, factor: {op: div, inputs: [2, root]}, normed: *times}
      - {name: power_minus_2, factor: {op: pow, inputs: [root, -2]}, normed: *times}
      - {name: exponent_4, exponent: 4}
      - {name: exponent_4_by_rsqrt, exponent: 4, root: rsqrt, normed: {op: mul, inputs: [x, root]}}
      - {name: exponent_1, exponent: 1, data: $positive}
      - {name: square_of_another, square: {op: pow, inputs: [z, 2]}}
      - {name: sum_of_squares, average: reduce_sum}
      - {name: axis_dropped, keepdims: false}
      - {name: middle_axis, axes: [1]}
      - {name: two_axes, axes: [-2, -1]}
      - {name: outer_axes, axes: [0, 2]}
      - {name: epsilon_outside_the_root, outside: true, epsilon: 0.5, normed: {op: div, inputs: [x, padded]}}
      - {name: epsilon_first, padded: {op: add, inputs: [0.5, mean]}}
      - {name: epsilon_of_each_row, epsilon: [[1e-5], [0.5], [1], [2]]}
      - {name: quotient_reversed, normed: {op: div, inputs: [root, x]}, data: $positive}
      - {name: scalar_scale, gamma_shape: [1]}
      - {name: scale_of_each_row, gamma_shape: [4, 1]}
      - {name: scale_of_each_element, gamma_shape: [4, 4, 4]}
      - {name: scale_widens, shape: [4, 1], epsilon: 0.5}

  # A 16-bit model takes its statistics in float32. The squares of `large` would overflow float16.
  rms_norm_between_casts:
    inputs:
      gamma: {dtype: $gamma_dtype, shape: [4], data: {source: uniform, low: 0.5, high: 2}, const: true}
    graph:
      wide:   {op: cast, inputs: [x], attrs: {to: float32}}
      square: {op: pow, inputs: [wide, 2]}
      mean:   {op: reduce_mean, inputs: [square], attrs: $over}
      padded: {op: add, inputs: [mean, 1e-6]}
      root:   {op: sqrt, inputs: [padded]}
      normed: {op: div, inputs: [wide, root]}
      narrow: {op: cast, inputs: ["{{ 'normed' if cast_first else 'scaled' }}"], attrs: {to: $to}}
      scaled: {op: mul, inputs: [gamma, "{{ 'narrow' if cast_first else 'normed' }}"]}
    returns: "{{ 'scaled' if cast_first else 'narrow' }}"
    let: {dtype: float16, to: $dtype, cast_first: true, gamma_dtype: "{{ to if cast_first else 'float32' }}"}
    vary: [as_written]
    rows:
      - {name: plain}
      - {name: bfloat16, dtype: bfloat16}
      - {name: scaled_before_the_cast, cast_first: false}
      - {name: large, data: {source: uniform, low: -2000, high: 2000}}
      - {name: from_int32, dtype: int32, to: float32, data: null}
      - {name: to_float64, dtype: float32, to: float64}

  # As PyTorch exports a group norm: the groups of a channels-first image become rows, which are normalized.
  group_norm:
    graph:
      rows:   {op: reshape, inputs: [x], attrs: {shape: $rows}}
      normed: {op: layer_norm, inputs: [rows], attrs: {axis: $axis, epsilon: 0.1}}
      back:   {op: reshape, inputs: [normed], attrs: {shape: $back}}
      scaled: {op: mul, inputs: [back, gamma]}
      y:      {op: add, inputs: [scaled, beta]}
    let: {shape: [2, 4, 4, 4], rows: [2, 2, -1], axis: 2, back: $shape, gamma_shape: [4, 1, 1]}
    where: wanted
    rows:
      - {name: plain}
      - {name: one_channel_each, rows: [2, 4, -1]}
      - {name: groups_cut_channels, rows: [2, 8, -1]}
      - {name: groups_span_samples, rows: [1, 1, -1]}
      - {name: groups_normalized_together, axis: 1}
      - {name: scale_of_each_column, gamma_shape: [4]}
      - {name: back_to_another_shape, back: [2, 4, 2, 8]}

  # x / max(|x|, epsilon) and x * rsqrt(max(sum(x * x), epsilon)).
  l2_norm:
    graph: &l2
      square:  {op: pow, inputs: [x, $exponent]}
      sum:     {op: reduce_sum, inputs: [square], attrs: $over}
      limited: {op: $limit, inputs: ["{{ 'root' if outside else 'sum' }}", $epsilon]}
      root:    {op: $root, inputs: ["{{ 'sum' if outside else 'limited' }}"]}
      y:       {op: "{{ 'mul' if root == 'rsqrt' else 'div' }}", inputs: [x, "{{ 'limited' if outside else 'root' }}"]}
    let: {exponent: 2, limit: maximum, epsilon: 1e-12, outside: false, root: sqrt}
    where: wanted
    rows:
      - {name: plain}
      - {name: by_rsqrt, root: rsqrt}
      - {name: epsilon_outside_the_root, outside: true}
      - {name: large_floor, epsilon: 4}
      - {name: large_floor_by_rsqrt, epsilon: 4, root: rsqrt}
      - {name: large_floor_outside_the_root, epsilon: 2, outside: true}
      - {name: large_addend, limit: add, epsilon: 4}
      - {name: ceiling, limit: minimum, epsilon: 4}
      - {name: exponent_4, exponent: 4}
      - {name: exponent_4_and_addend, exponent: 4, limit: add}
      - {name: middle_axis, axes: [1], root: rsqrt}
      - {name: outer_axes, axes: [0, 2]}
      - {name: axis_dropped, keepdims: false}
      - {name: axis_dropped_by_rsqrt, keepdims: false, root: rsqrt}

  # LiteRT's converter discards a small epsilon by design, which shows on a short vector.
  l2_norm_of_short_vectors:
    tags: [convention]
    graph: *l2
    let: {exponent: 2, epsilon: 5e-4, outside: false, root: rsqrt, data: {source: uniform, low: -0.01, high: 0.01}}
    vary: [as_written]
    params: {limit: [maximum, add]}

  residual_and_norm:
    graph:
      biased: $biased
      sum:    {op: add, inputs: $addends}
      y:      {op: $op, inputs: $operands, attrs: {axis: $axis, epsilon: $epsilon}}
    let: {biased: null, addends: [x, z], op: layer_norm, operands: [sum, gamma, beta], axis: -1}
    where: wanted
    rows:
      - {name: plain}
      - {name: wide, shape: [1, 3, 33], gamma_shape: [33], epsilon: 0.5}
      - {name: matrix, shape: [4, 4]}
      - {name: float16, dtype: float16, data: small_int, shape: [1, 2, 4], epsilon: 1}
      - {name: no_bias, operands: [sum, gamma]}
      - {name: rms, op: rms_norm, operands: [sum, gamma]}
      - {name: itself, addends: [x, x]}
      - {name: bias_before, biased: &bias {op: add, inputs: [x, b]}, addends: [biased, z]}
      - {name: bias_of_each_row_before, biased: *bias, addends: [z, biased], b_shape: [4, 1]}
      - {name: bias_widens, biased: *bias, addends: [biased, z], shape: [4, 4, 1], z_shape: [4, 4, 4]}
      - {name: skip_of_one_sample, z_shape: [1, 4, 4]}
      - {name: skip_of_one_sample_first, z_shape: [4, 4], addends: [z, x]}
      - {name: skip_of_one_row, z_shape: [4, 1, 4]}
      - {name: skip_of_one_column, z_shape: [4, 4, 1]}
      - {name: two_axes, axis: 1, gamma_shape: [4, 4]}
      - {name: two_axes_with_vectors, axis: 1}
      - {name: one_scale, gamma_shape: [1]}

  embedding_and_norm:
    inputs:
      ids:       &ids {dtype: int64, shape: [2, 4], data: {source: uniform, low: 0, high: 3}}
      kinds:     *ids
      places:    {dtype: int64, value: $places, const: true}
      words:     &table {dtype: $dtype, shape: [4, 4], const: true}
      positions: *table
      segments:  *table
    graph:
      word:     {op: gather, inputs: [words, ids]}
      position: {op: gather, inputs: [positions, places]}
      segment:  {op: gather, inputs: [segments, kinds]}
      placed:   {op: add, inputs: [word, position]}
      sum:      {op: add, inputs: [placed, segment]}
      y:        {op: layer_norm, inputs: [sum, gamma, beta], attrs: {epsilon: 1e-12}}
    let: {places: [[0, 1, 2, 3]]}
    where: wanted
    rows:
      - {name: plain}
      - {name: positions_out_of_order, places: [[2, 0, 3, 1]]}
      - {name: positions_of_each_sample, places: [[0, 1, 2, 3], [1, 2, 3, 3]]}

  # A factor or an addend beside a norm may go into its scale and bias, or vanish with the mean.
  constant_beside_norm:
    graph: "{{ before if side == 'before' else after }}"
    let:
      before: {moved: {op: $op, inputs: [x, b]}, y: {op: layer_norm, inputs: [moved, gamma, beta], attrs: $attrs}}
      after: {normed: {op: layer_norm, inputs: [x, gamma, beta], attrs: $attrs}, y: {op: $op, inputs: [normed, b]}}
      attrs: {epsilon: 0.25}
    vary: [as_written]
    params: {side: [before, after], op: [add, mul], b_shape: [[4], [4, 1]]}

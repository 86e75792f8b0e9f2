# What optimizers fold into a matrix product. The row `plain` is the true pattern, and takes every variation.
# Sizes are equal by default, so that a wrong flag or axis still runs.
inputs:
  x:  {dtype: $dtype, shape: $shape, data: $data}
  z:  {dtype: $dtype, shape: $z_shape, data: $data}
  w:  {dtype: $dtype, shape: $w_shape, data: $data, const: $const}
  w2: {dtype: $dtype, shape: $w2_shape, data: $data, const: true}
  b:  {dtype: $dtype, shape: $b_shape, data: $data, const: true}
  b2: {dtype: $dtype, shape: [4], data: $data, const: true}
  k:  {dtype: $dtype, shape: $k_shape, data: {source: choice, values: [-4, -3, -2, 2, 3, 4]}, const: true}
returns: y
vary: all
let:
  dtype: float32
  data: "{{ 'small_int' if limits(dtype).bits == 16 or not limits(dtype).float else null }}"
  const: true
  shape: [4, 4]
  z_shape: $shape
  w_shape: [4, 4]
  w2_shape: [4, 4]
  b_shape: [4]
  k_shape: [4]
  flags: {}
  product: {op: matmul, inputs: [x, w], attrs: $flags}
  dense: {op: fully_connected, inputs: [x, w, b]}
grids:
  transposed_operand:
    graph:
      moved: {op: transpose, inputs: [x], attrs: {perm: $perm}}
      y:     {op: matmul, inputs: "{{ ['moved', 'z'] if side == 'left' else ['z', 'moved'] }}", attrs: $flags}
    let: {shape: "{{ [3] * len(perm) }}"}
    params: {side: [left, right]}
    where: vary == 'as_written' or name == 'plain' and side == 'right' and vary not in ['none_constant', 'all_returned']
    rows:
      - {name: plain, perm: [0, 2, 1]}
      - {name: matrix, perm: [1, 0]}
      - {name: identity, perm: [0, 1]}
      - {name: flags_already_set, perm: [1, 0], flags: {transpose_x: true, transpose_y: true}}
      - {name: broadcast_batch, perm: [1, 0, 2], z_shape: [2, 1, 3, 3]}
      - {name: batch_and_rows, perm: [1, 0, 2]}
      - {name: batch_last, perm: [1, 2, 0]}
      - {name: batch_in_the_middle, perm: [2, 0, 1]}
      - {name: reversed, perm: [2, 1, 0]}
      - {name: heads, perm: [0, 2, 1, 3]}
      - {name: heads_and_last_two, perm: [0, 2, 3, 1]}
      - {name: both_pairs, perm: [1, 0, 3, 2]}
      - {name: int32, perm: [1, 0], dtype: int32}

  # With a bias, the product of two matrices becomes a GEMM, whose flags and factors have passes of their own.
  transposes_around_gemm:
    graph:
      moved:   {op: transpose, inputs: [$source], attrs: {perm: $perm}}
      product: {op: matmul, inputs: $factors}
      sum:     {op: add, inputs: $addends}
    returns: $result
    let: {factors: [x, w], addends: [product, b], result: sum}
    vary: [as_written]
    params: {perm: [[1, 0], [0, 1]]}
    rows:
      - {name: left, source: x, factors: [moved, w]}
      - {name: right, source: z, factors: [x, moved]}
      - {name: both_from_one, source: x, factors: [moved, moved]}
      - {name: with_its_source, source: x, factors: [moved, x]}
      - {name: addend, source: z, addends: [product, moved]}
      - {name: result, source: sum, result: moved}

  transposed_result:
    graph:
      product: {op: matmul, inputs: [x, z], attrs: $flags}
      y:       {op: transpose, inputs: [product], attrs: {perm: $perm}}
    let: {shape: [3, 3, 3]}
    vary: [as_written]
    params: {perm: [[0, 2, 1], [1, 0, 2], [2, 0, 1]]}
    rows:
      - {name: no_flag}
      - {name: one_flag, flags: {transpose_y: true}}

  bias:
    graph:
      product: $product
      y:       {op: $op, inputs: $operands}
    let: {op: add, operands: [product, b]}
    where: &plain_varies name == 'plain' or vary == 'as_written'
    rows:
      - {name: plain}
      - {name: bias_first, operands: [b, product], shape: [2, 4, 4]}
      - {name: second_bias, product: $dense, operands: [product, k]}
      - {name: scalar, b_shape: []}
      - {name: column, b_shape: [4, 1]}
      - {name: matrix, b_shape: [4, 4]}
      - {name: column_of_a_batch, shape: [4, 4, 4], b_shape: [4, 1]}
      - {name: matrix_of_a_batch, shape: [4, 4, 4], b_shape: [4, 4]}
      - {name: along_batch, shape: [4, 4, 4], b_shape: [4, 1, 1]}
      - {name: adds_a_rank, b_shape: [1, 1, 4]}
      - {name: widens_one_row, shape: [1, 4], b_shape: [4, 4]}
      - {name: widens_one_column, w_shape: [4, 1]}
      - {name: subtracted, op: sub}
      - {name: subtracted_from, op: sub, operands: [b, product]}
      - {name: own_input, operands: [product, x]}
      - {name: itself, operands: [product, product]}
      - {name: sum_after_bias, product: $dense, operands: [z, product]}
      - {name: after_activation, product: {op: fully_connected, inputs: [x, w], attrs: {activation: relu}}}
      - {name: int32, dtype: int32}
      - {name: float64, dtype: float64}
      - {name: bfloat16, dtype: bfloat16}

  factor_after:
    tags: "{{ ['convention'] if dtype == 'float64' else [] }}"  # a fused kernel may keep the factor in float32
    graph:
      product: $product
      y:       {op: $op, inputs: $operands}
    let: {op: mul, operands: [product, k]}
    where: *plain_varies
    rows:
      - {name: plain, k_shape: []}
      - {name: divisor, op: div, k_shape: [], const: false}
      - {name: each_column}
      - {name: each_column_transposed, flags: {transpose_y: true}}
      - {name: each_column_and_bias, product: $dense, operands: [k, product]}
      - {name: scalar_and_bias, product: $dense, k_shape: []}
      - {name: each_row, k_shape: [4, 1]}
      - {name: each_row_and_bias, product: $dense, k_shape: [4, 1]}
      - {name: each_element, k_shape: [4, 4]}
      - {name: along_batch, shape: [4, 4, 4], k_shape: [4, 1, 1]}
      - {name: constant_on_the_left, product: {op: matmul, inputs: [w, x]}}
      - {name: adds_a_rank, k_shape: [1, 1, 1]}
      - {name: widens_one_column, w_shape: [4, 1]}
      - {name: dividend, op: div, operands: [k, product], k_shape: [], data: {source: uniform, low: 0.5, high: 2}}
      - {name: after_activation, product: {op: fully_connected, inputs: [x, w, b], attrs: {activation: relu_n1_to_1}}}
      - {name: int32_divisor, op: div, k_shape: [], dtype: int32}
      - {name: float64, operands: [product, 0.1], dtype: float64}
      - {name: float16, k_shape: [], dtype: float16}

  constant_before:
    graph:
      moved: {op: $op, inputs: $operands}
      y:     $product
    let: {op: mul, operands: [x, k], product: {op: matmul, inputs: [moved, w], attrs: $flags}}
    where: *plain_varies
    rows:
      - {name: plain, k_shape: []}
      - {name: right_divided, op: div, k_shape: [], product: {op: matmul, inputs: [z, moved]}}
      - {name: both_sides, k_shape: [], product: {op: matmul, inputs: [moved, moved]}}
      - {name: bias_is_not_scaled, k_shape: [], product: &biased {op: fully_connected, inputs: [moved, w, b]}}
      - {name: each_column, product: *biased}
      - {name: each_column_transposed, flags: {transpose_x: true}}
      - {name: each_row, k_shape: [4, 1], product: *biased}
      - {name: adds_a_rank, k_shape: [1, 1, 1]}
      - {name: widens_one_column, shape: [4, 1], product: *biased}
      - {name: dividend, op: div, operands: [k, x], k_shape: [], data: {source: uniform, low: 0.5, high: 2}}
      - {name: int32_divisor, op: div, operands: [x, 2], dtype: int32}
      - {name: shift, op: add, product: *biased}
      - {name: scalar_shift, op: sub, k_shape: [1], product: *biased}
      - {name: shift_of_rows, op: add, k_shape: [4, 1], product: *biased}
      - {name: subtracted_from, op: sub, operands: [k, x], product: *biased}

  # A GEMM has one factor for its product and one for its addend.
  factors_and_addend:
    graph:
      product: $product
      scaled:  {op: mul, inputs: [product, $alpha]}
      addend:  {op: mul, inputs: [z, $beta]}
      sum:     {op: add, inputs: [scaled, addend]}
      y:       {op: relu, inputs: [sum]}
    let: {alpha: 0.5, beta: -3, data: {source: uniform, low: -1, high: 2}}
    vary: [as_written]
    rows:
      - {name: both}
      - {name: product_with_bias, product: $dense, beta: 1}
      - {name: no_addend, beta: 0, z_shape: [2, 4, 4]}  # but its shape counts

  # A compiler may cut the constant to fit the pieces of the other operand, or move a selection across the product.
  moves_around:
    graph: $nodes
    let:
      of_two: {moved: {op: concat, inputs: [x, z], attrs: {axis: $axis}}, y: $after}
      after: {op: matmul, inputs: [moved, w], attrs: $flags}
    vary: [as_written]
    rows:
      - {name: joined_along_the_sum, nodes: $of_two, axis: 1, shape: [4, 1], z_shape: [4, 3]}
      - {name: joined_along_rows, nodes: $of_two, axis: 0, shape: [2, 4]}
      - {name: joined_and_transposed, nodes: $of_two, axis: 0, shape: [2, 4], flags: {transpose_x: true}}
      - {name: reversed, nodes: {moved: {op: reverse, inputs: [x], attrs: {axes: [1]}}, y: $after}}
      - name: padded_with_ones
        nodes: {moved: {op: pad, inputs: [x], attrs: {pads: [[0, 0], [1, 0]], value: 1}}, y: $after}
        shape: [4, 3]
      - name: broadcast_along_the_sum
        nodes: {moved: {op: broadcast_to, inputs: [x], attrs: {shape: [4, 4]}}, y: $after}
        shape: [4, 1]
      - name: transposed_and_flattened
        nodes:
          turned: {op: transpose, inputs: [x], attrs: {perm: [0, 2, 1]}}
          moved:  {op: reshape, inputs: [turned], attrs: {shape: [4, 6]}}
          y:      $after
        shape: [4, 2, 3]
        w_shape: [6, 4]
      - name: columns_picked
        nodes: {product: $dense, y: {op: gather, inputs: [product, [2, 0, 2, 3]], attrs: {axis: 1}}}
      - name: rows_summed
        nodes: {product: $dense, y: {op: reduce_sum, inputs: [product], attrs: {axes: [0]}}}

  batch_norm:
    inputs:
      variance: {dtype: $dtype, shape: [4], data: {source: uniform, low: 0.25, high: 2}, const: true}
    graph:
      product: $product
      moved:   $moved
      y:       {op: batch_norm, inputs: ["{{ 'moved' if moved else 'product' }}", b2, variance, k, b], attrs: $attrs}
    let: {moved: null, attrs: {epsilon: 0.25}}
    vary: [as_written]
    rows:
      - {name: matrix}
      - {name: default_epsilon, attrs: {}, product: $dense}
      - {name: batch, shape: [4, 4, 4]}
      - {name: transposed, moved: {op: transpose, inputs: [product], attrs: {perm: [1, 0]}}}
      - {name: reshaped, moved: {op: reshape, inputs: [product], attrs: {shape: [-1, 4]}}, w_shape: [4, 8]}

  activation:
    graph:
      product: {op: matmul, inputs: [x, w]}
      sum:     {op: add, inputs: [product, b]}
      y:       {op: $op, inputs: $operands, attrs: $attrs}
    let: {operands: [sum], attrs: {}}
    where: *plain_varies
    rows:
      - {name: plain, op: relu}
      - {name: batch, op: relu, shape: [2, 3, 4]}
      - {name: clamp, op: clamp, attrs: {min: -0.25, max: 0.5}}
      - {name: leaky_relu, op: leaky_relu, attrs: {alpha: 1.5}}
      - {name: prelu_along_rows, op: prelu, operands: [sum, k], k_shape: [4, 1], shape: [4, 4, 4]}
      - {name: hard_sigmoid, op: hard_sigmoid, attrs: {alpha: 0.75, beta: 0.25}}
      - {name: elu, op: elu, attrs: {alpha: 0.5}}
      - {name: softplus, op: softplus}
      - {name: sigmoid, op: sigmoid}
      - {name: tanh, op: tanh}
      - {name: gelu, op: gelu, shape: [2, 3, 4]}
      - {name: gelu_by_tanh, op: gelu, attrs: {approximate: true}, shape: [2, 3, 4]}

  reshapes_around:
    graph:
      flat:    {op: reshape, inputs: [x], attrs: {shape: $inner}}
      product: {op: matmul, inputs: [flat, w], attrs: $flags}
      back:    {op: reshape, inputs: [product], attrs: {shape: $outer}}
      y:       {op: add, inputs: [back, b]}
    let: {shape: [2, 2, 4], inner: [4, 4], outer: [2, 2, 4]}
    where: *plain_varies
    rows:
      - {name: plain}
      - {name: other_batch, outer: [4, 1, 4]}
      - {name: contracted_axis_joined, shape: [4, 2, 2]}
      - {name: contracted_axis_cut, shape: [2, 8], outer: [2, 8], b_shape: [8]}
      - {name: columns_cut, outer: [4, 2, 2], b_shape: [2]}
      - {name: bias_over_two_axes, outer: [2, 2, 4], b_shape: [2, 2, 1]}
      - {name: transposed, flags: {transpose_x: true}}
      - {name: batched_weights, inner: [2, 2, 4], shape: [4, 1, 4], w_shape: [2, 4, 4], outer: [4, 1, 4]}

  siblings:
    graph:
      first:  {op: fully_connected, inputs: [x, w, $bias]}
      second: $second
      third:  {op: fully_connected, inputs: [x, w2, k]}
    returns: [first, second, third]
    inputs:
      w3: {dtype: $dtype, shape: $w3_shape, const: true}
    let: {second: {op: fully_connected, inputs: [x, w3, b2]}, shape: [1, 4, 4], w3_shape: [4, 4], bias: b}
    where: vary == 'as_written' or name == 'plain' and vary not in ['inner_returned', 'all_returned', 'read_twice']
    rows:
      - {name: plain}
      - {name: narrower_without_bias, second: {op: fully_connected, inputs: [x, w3]}, w3_shape: [2, 4]}
      - {name: first_without_bias, bias: null}
      - {name: same_weights, second: {op: fully_connected, inputs: [x, w, b2]}}
      - {name: other_input, second: {op: fully_connected, inputs: [z, w3, b2]}}
      - {name: one_activation, second: {op: fully_connected, inputs: [x, w3, b2], attrs: {activation: relu}}}
      - {name: untransposed_weights, second: {op: matmul, inputs: [x, w3]}}
      - {name: input_on_the_right, second: {op: matmul, inputs: [w3, x]}}

  two_products:
    graph:
      first:  $product
      second: {op: matmul, inputs: $factors}
      y:      $last
    let: {factors: [z, w2], last: {op: add, inputs: [first, second]}}
    vary: [as_written]
    rows:
      - {name: added}
      - {name: common_left, factors: [x, w2], last: {op: sub, inputs: [first, second]}}
      - {name: common_right, factors: [z, w]}
      - {name: common_on_other_sides, factors: [w, z]}
      - {name: one_row_broadcast, z_shape: [1, 4]}
      - {name: other_depths, z_shape: [4, 3], w2_shape: [3, 4]}
      - {name: joined, factors: [x, w2], last: {op: concat, inputs: [second, first], attrs: {axis: 1}}}
      - {name: chained, factors: [first, w2], last: {op: add, inputs: [second, b]}}

  low_rank_adapter:
    inputs:
      down: {dtype: $dtype, shape: [4, $rank], const: true}
      up:   {dtype: $dtype, shape: [$rank, 4], const: true}
    graph:
      base:   $product
      narrow: {op: matmul, inputs: [$source, down]}
      scaled: $scaled
      wide:   {op: matmul, inputs: [scaled, up]}
      y:      {op: $op, inputs: [base, wide]}
    let: {shape: [1, 4, 4], rank: 2, source: x, op: add, scaled: {op: mul, inputs: [narrow, k]}, k_shape: [1, $rank]}
    where: *plain_varies
    rows:
      - {name: plain}
      - {name: other_input, source: z}
      - {name: scale_of_rows, rank: 4, k_shape: [4, 1]}
      - {name: activation_between, scaled: {op: relu, inputs: [narrow]}}
      - {name: subtracted, op: sub}
  # The same, scaled last, as LoRA writes it.
  low_rank_adapter_scaled_last:
    inputs:
      down: {dtype: $dtype, shape: [4, 2], const: true}
      up:   {dtype: $dtype, shape: [2, 4], const: true}
    graph:
      base:   $product
      narrow: {op: matmul, inputs: [$source, down]}
      wide:   {op: matmul, inputs: [narrow, up]}
      scaled: {op: mul, inputs: [wide, 0.25]}
      y:      {op: add, inputs: [base, scaled]}
    vary: [as_written]
    params: {source: [x, z]}

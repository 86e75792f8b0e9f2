# Softmax and attention spelt out. The row `plain` is the true pattern, and takes every variation.
# Heads, queries, keys and features are equally many by default, so that a wrong axis still runs.
inputs:
  x:     {dtype: $dtype, shape: $shape, data: $data}
  z:     {dtype: $dtype, shape: $shape, data: $data}
  query: {dtype: $dtype, shape: $query_shape}
  key:   {dtype: $dtype, shape: $key_shape}
  value: {dtype: $dtype, shape: $value_shape}
  bias:  {dtype: $dtype, shape: $mask_shape, data: {source: uniform, low: -2, high: 2}}
  keep:  {dtype: bool, shape: $mask_shape, data: {source: cycle, values: $kept}}
returns: y
vary: all
let:
  dtype: float32
  shape: [4, 4, 4]
  data: {source: uniform, low: -2, high: 2}
  batch: 2  # in a batch of one, more reshapes are views, and other patterns match
  query_shape: [$batch, 4, 4, 4]
  key_shape: $query_shape
  value_shape: $key_shape
  mask_shape: [2, 1, 4, 4]
  kept: [true, true, false, true, false]
  wanted: "{{ vary == 'as_written' or name == 'plain' }}"
grids:
  softmax:
    graph:
      peak:    "{{ peak if peak_over else null }}"
      shifted: "{{ shifted if peak_over else null }}"
      power:   {op: exp, inputs: ["{{ 'shifted' if peak_over else 'x' }}"]}
      other:   "{{ {'op': 'exp', 'inputs': ['z']} if summed == 'other' else null }}"
      sum:     {op: $total, inputs: [$summed], attrs: $over}
      y:       {op: div, inputs: $quotient}
    let:
      over: {axes: [-1], keepdims: true}
      peak_over: $over
      peak: {op: reduce_max, inputs: [x], attrs: $peak_over}
      shifted: {op: sub, inputs: [x, peak]}
      total: reduce_sum
      summed: power
      quotient: [power, sum]
    where: wanted
    rows:
      - {name: plain}
      - {name: unshifted, peak_over: null}
      - {name: middle_axis, over: {axes: [1], keepdims: true}}
      - {name: first_axis_unshifted, over: {axes: [0], keepdims: true}, peak_over: null}
      - {name: two_axes, over: {axes: [1, 2], keepdims: true}}
      - {name: axis_dropped, over: {axes: [-1]}}
      - {name: axis_dropped_unshifted, over: {axes: [-1]}, peak_over: null}
      - {name: peak_over_another_axis, peak_over: {axes: [1], keepdims: true}}
      - {name: peak_drops_its_axis, peak_over: {axes: [-1]}}
      - {name: difference_reversed, shifted: {op: sub, inputs: [peak, x]}}
      - {name: mean, total: reduce_mean}
      - {name: sum_of_others, summed: other, peak_over: null}
      - {name: quotient_reversed, quotient: [sum, power]}

  log_softmax:
    graph:
      peak:    {op: reduce_max, inputs: [x], attrs: $peak_over}
      shifted: {op: sub, inputs: [x, peak]}
      power:   {op: exp, inputs: [shifted]}
      sum:     {op: reduce_sum, inputs: [power], attrs: $over}
      log:     {op: log, inputs: [sum]}
      y:       {op: sub, inputs: [$source, log]}
    let: {over: {axes: [-1], keepdims: true}, peak_over: $over, source: shifted}
    vary: [as_written, inner_returned]
    where: wanted
    rows:
      - {name: plain}
      - {name: middle_axis, over: {axes: [1], keepdims: true}}
      - {name: axis_dropped, over: {axes: [-1]}}
      - {name: peak_over_another_axis, peak_over: {axes: [0], keepdims: true}}
      - {name: peak_not_subtracted, source: x}

  after_softmax:
    graph:
      weights: {op: softmax, inputs: [x], attrs: {axis: $axis}}
      y:       {op: $op, inputs: [weights], attrs: $attrs}
    let: {attrs: {}, axis: -1}
    where: wanted and vary != 'all_returned'
    rows:
      - {name: plain, op: log}
      - {name: log_along_the_first_axis, op: log, axis: 0}
      - {name: log1p, op: log1p}
      - {name: softmax_again, op: softmax}
      - {name: sum_over_another_axis, op: reduce_sum, attrs: {axes: [1]}}

  # A factor may be applied after the maximum is subtracted, and an addend dropped, if the whole row shares it.
  before_softmax:
    graph:
      moved: {op: $op, inputs: [x, $constant]}
      y:     {op: $function, inputs: [moved]}
    let: {op: mul}
    params: {function: [softmax, log_softmax]}
    where: wanted and vary != 'all_returned' and (function == 'softmax' or vary == 'as_written')
    rows:
      - {name: plain, constant: 0.35}
      # With the wrong end subtracted, these exponentials overflow.
      - {name: negative, constant: -3, data: {source: uniform, low: -20, high: 20}}
      - {name: divisor_of_each_row, op: div, constant: [[2], [-0.5], [1], [-4]]}
      - {name: factor_of_each_column, constant: [2, -0.5, 1, 0.25]}
      - {name: addend_of_each_row, op: add, constant: [[2], [-0.5], [1], [-4]]}
      - {name: addend_of_each_column, op: add, constant: [2, -0.5, 1, 0.25]}

  attention:
    graph:
      keys:    {op: transpose, inputs: [key], attrs: {perm: $perm}}
      scores:  {op: matmul, inputs: $factors}
      scaled:  $scaled
      weights: {op: $function, inputs: ["{{ 'scaled' if scaled else 'scores' }}"], attrs: {axis: $axis}}
      y:       {op: matmul, inputs: $mixed, attrs: $flags}
    let:
      perm: [0, 1, 3, 2]
      factors: [query, keys]
      scaled: {op: $scaling, inputs: [scores, $scale]}
      scale: "{{ 2 if scaling == 'div' else 0.5 }}"
      function: softmax
      axis: -1
      mixed: [weights, value]
      flags: {}
      both: false
    params: {scaling: [div, mul], batch: [1, 2]}
    where: wanted if scaling == 'div' and batch == 2 else both and vary == 'as_written'
    rows:
      - {name: plain, both: true}
      - {name: other_scale, scale: 1.3, both: true}
      - {name: negative_scale, scale: -0.7, both: true}
      - {name: unscaled, scaled: null}
      - {name: unequal_sizes, query_shape: [1, 2, 3, 8], key_shape: [1, 2, 17, 8], value_shape: [1, 2, 17, 5]}
      - {name: no_heads, query_shape: [4, 4, 4], perm: [0, 2, 1]}
      - {name: shared_keys, key_shape: [1, 1, 4, 4]}
      - {name: shared_query, query_shape: [1, 4, 4, 4], key_shape: [2, 4, 4, 4]}
      - {name: float16, dtype: float16, query_shape: [1, 2, 2, 2]}
      - {name: keys_from_tokens_first, perm: [0, 2, 3, 1], both: true}
      - {name: keys_with_heads_last, perm: [0, 3, 2, 1], both: true}
      - {name: keys_untransposed, perm: [0, 2, 1, 3], both: true}
      - {name: keys_across_the_batch, query_shape: [4, 4, 4], perm: [1, 2, 0]}
      - {name: factors_swapped, factors: [keys, query]}
      - {name: scale_of_each_head, scale: [[[0.5]], [[1]], [[2]], [[-1]]], both: true}
      - {name: scale_of_each_key, scale: [0.5, 1, 2, -1]}
      - {name: scale_adds_a_rank, scale: [[[[[2]]]]]}
      - {name: softmax_over_queries, axis: 2, both: true}
      - {name: softmax_over_heads, axis: 1}
      - {name: log_softmax, function: log_softmax}
      - {name: values_first, mixed: [value, weights]}
      - {name: weights_transposed, flags: {transpose_x: true}}
      - {name: values_transposed, flags: {transpose_y: true}}

  # The operands come with tokens before heads, as projections leave them, and the query is scaled first.
  attention_of_tokens:
    graph:
      queries: {op: transpose, inputs: [query], attrs: {perm: $query_perm}}
      keys:    {op: transpose, inputs: [key], attrs: {perm: $key_perm}}
      values:  {op: transpose, inputs: [value], attrs: {perm: $value_perm}}
      early:   "{{ {'op': 'div', 'inputs': ['queries', 1.5]} if early else null }}"
      scores:  {op: matmul, inputs: ["{{ 'early' if early else 'queries' }}", keys], attrs: {transpose_y: true}}
      late:    "{{ null if early else {'op': 'div', 'inputs': ['scores', 1.5]} }}"
      weights: {op: softmax, inputs: ["{{ 'scores' if early else 'late' }}"]}
      mixed:   {op: matmul, inputs: [weights, values]}
      y:       {op: transpose, inputs: [mixed], attrs: {perm: $back}}
    let: {heads: [0, 2, 1, 3], query_perm: $heads, key_perm: $heads, value_perm: $heads, back: $heads}
    vary: [as_written]
    params: {early: [false, true], batch: [1, 2]}
    rows:
      - {name: plain}
      - {name: query_permuted_otherwise, query_perm: [0, 2, 3, 1]}
      - {name: key_permuted_otherwise, key_perm: [0, 3, 1, 2]}
      - {name: value_permuted_otherwise, value_perm: [0, 2, 3, 1]}
      - {name: result_permuted_otherwise, back: [0, 3, 1, 2]}

  masked:
    graph:
      scores:  {op: matmul, inputs: [query, key], attrs: {transpose_y: true}}
      scaled:  {op: div, inputs: ["{{ 'masked' if mask_first else 'scores' }}", 2]}
      mask:    $mask
      masked:  $masked
      weights: {op: softmax, inputs: ["{{ 'scaled' if mask_first else 'masked' }}"]}
      y:       {op: matmul, inputs: [weights, value]}
    let:
      mask_first: false
      mask: null
      masked: {op: add, inputs: [scaled, "{{ 'mask' if mask else 'bias' }}"]}
      selected: {op: select, inputs: [keep, scaled, $fill]}
      fill: -10000
    where: wanted
    rows:
      - {name: plain}
      - {name: mask_on_the_left, masked: {op: add, inputs: [bias, scaled]}}
      - {name: of_each_key, mask_shape: [2, 1, 1, 4]}
      - {name: of_each_query, mask_shape: [4, 1]}
      - {name: of_each_head, mask_shape: [4, 4, 4]}
      - {name: vector, mask_shape: [4]}
      - {name: widens_the_batch, query_shape: [1, 4, 4, 4]}
      - {name: before_the_scale, mask_first: true, masked: {op: add, inputs: [scores, bias]}}
      - {name: subtracted, masked: {op: sub, inputs: [scaled, bias]}}
      - {name: multiplied, masked: {op: mul, inputs: [scaled, bias]}}
      - {name: booleans_added, mask: {op: cast, inputs: [keep], attrs: {to: float32}}}
      - {name: selected, masked: $selected}
      - {name: selected_with_minus_infinity, masked: $selected, fill: -inf}
      - {name: selected_where_false, masked: {op: select, inputs: [keep, -10000, scaled]}}
      - {name: selected_with_a_mild_fill, masked: $selected, fill: -1}
      # A finite fill gives equal weights to a query that attends to nothing.
      - name: selected_with_an_empty_row
        masked: $selected
        fill: -1000
        kept: [true, false, true, true, false, false, false, false]

  # A constant mask may be taken for the causal one, which a kernel applies unseen.
  causal:
    inputs:
      full: {dtype: $dtype, shape: $grid, data: {source: constant, value: $fill}, const: true}
    graph: "{{ spelt if spelt_out else fused }}"
    let:
      fused:
        mask: &triangle {op: triangular, inputs: [full], attrs: {upper: $upper, diagonal: $diagonal}}
        y:    {op: attention, inputs: [query, key, value, mask]}
      spelt:
        mask:    *triangle
        scores:  {op: matmul, inputs: [query, key], attrs: {transpose_y: true}}
        scaled:  {op: div, inputs: [scores, 2]}
        masked:  {op: add, inputs: [scaled, mask]}
        weights: {op: softmax, inputs: [masked]}
        y:       {op: matmul, inputs: [weights, value]}
      fill: -10000
      upper: true
      diagonal: 1
      grid: ["{{ query_shape[2] }}", "{{ key_shape[2] }}"]
    vary: [as_written]
    params: {spelt_out: [false, true]}
    rows:
      - {name: plain}
      - {name: one_key_ahead, diagonal: 2}
      - {name: backwards, upper: false, diagonal: -1}
      - {name: mild, fill: -1}
      - {name: more_keys, key_shape: [2, 4, 6, 4]}
      - {name: more_keys_aligned_at_the_end, key_shape: [2, 4, 6, 4], diagonal: 3}

  # Two heads of keys and values serve four of queries: each twice in a row, or else in turn.
  repeated_heads:
    graph:
      key_slot:     {op: expand_dims, inputs: [key], attrs: {axis: $key_axis}}
      key_copies:   {op: broadcast_to, inputs: [key_slot], attrs: {shape: [1, 2, 2, 4, 4]}}
      keys:         {op: reshape, inputs: [key_copies], attrs: {shape: $query_shape}}
      value_slot:   {op: expand_dims, inputs: [value], attrs: {axis: $value_axis}}
      value_copies: {op: broadcast_to, inputs: [value_slot], attrs: {shape: [1, 2, 2, 4, 4]}}
      values:       {op: reshape, inputs: [value_copies], attrs: {shape: $query_shape}}
      y:            {op: attention, inputs: [query, keys, values], attrs: {causal: true}}
    let: {query_shape: [1, 4, 4, 4], key_shape: [1, 2, 4, 4], key_axis: 2, value_axis: $key_axis}
    where: wanted
    rows:
      - {name: plain}
      - {name: in_turn, key_axis: 1}
      - {name: only_values_in_turn, value_axis: 1}

  cache:
    inputs:
      past_key:   &past {dtype: $dtype, shape: [1, 2, T, 4]}
      past_value: *past
    graph:
      keys:   {op: concat, inputs: [past_key, key], attrs: {axis: 2}}
      values: {op: concat, inputs: $order, attrs: {axis: 2}}
      y:      {op: attention, inputs: [query, keys, values], attrs: {causal: $causal}}
    returns: [y, keys, values]
    sizes: [{T: 2}, {T: 5}]
    let: {query_shape: [1, 4, 2, 4], key_shape: [1, 2, 2, 4], order: [past_value, value], causal: false}
    vary: [as_written]
    rows:
      - {name: plain}
      - {name: causal_from_the_first_key, causal: true}
      - {name: new_values_first, order: [value, past_value]}

  # x * cos + rotated * sin, where `rotated` is the halves of x, swapped, with the second negated.
  rotary:
    inputs:
      cos: &table {dtype: $dtype, shape: $table_shape}
      sin: *table
    graph:
      low:     {op: slice, inputs: [x], attrs: {starts: [0, 0, 0, 0], ends: [1, 4, 4, $cut], steps: [1, 1, 1, 1]}}
      high:    {op: slice, inputs: [x], attrs: {starts: [0, 0, 0, $cut], ends: [1, 4, 4, 8], steps: [1, 1, 1, 1]}}
      minus:   "{{ {'op': 'mul', 'inputs': [negated, sign]} if by == 'mul' else {'op': 'neg', 'inputs': [negated]} }}"
      rotated: {op: concat, inputs: $parts, attrs: {axis: -1}}
      along:   {op: mul, inputs: [$source, cos]}
      across:  {op: mul, inputs: [rotated, sin]}
      y:       {op: add, inputs: [along, across]}
    let: {shape: [1, 4, 4, 8], table_shape: [1, 1, 4, 8], cut: 4, negated: high, sign: -1, parts: [minus, low],
          source: x}
    params: {by: [mul, neg]}
    where: wanted if by == 'mul' else vary == 'as_written' and sign == -1
    rows:
      - {name: plain}
      - {name: first_half_negated, negated: low, parts: [high, minus]}
      - {name: halves_not_swapped, parts: [low, minus]}
      - {name: first_half_negated_in_place, negated: low, parts: [minus, high]}
      - {name: times_minus_2, sign: -2}
      - {name: unequal_parts, cut: 2}
      - {name: other_source, source: z}
      - {name: angles_of_each_head, table_shape: [1, 4, 1, 8]}
      - {name: one_angle_for_all_features, table_shape: [1, 1, 4, 1]}

  # The same on neighbouring pairs of features.
  rotary_interleaved:
    inputs:
      cos: *table
      sin: *table
    graph:
      even:      {op: slice, inputs: [x], attrs: {starts: [0, 0, 0, 0], ends: $shape, steps: [1, 1, 1, 2]}}
      odd:       {op: slice, inputs: [x], attrs: {starts: [0, 0, 0, 1], ends: $shape, steps: [1, 1, 1, 2]}}
      minus:     {op: neg, inputs: [odd]}
      odd_slot:  {op: expand_dims, inputs: [minus], attrs: {axis: $axis}}
      even_slot: {op: expand_dims, inputs: [even], attrs: {axis: $axis}}
      pairs:     {op: concat, inputs: $parts, attrs: {axis: $axis}}
      rotated:   {op: reshape, inputs: [pairs], attrs: {shape: $shape}}
      along:     {op: mul, inputs: [x, cos]}
      across:    {op: mul, inputs: [rotated, sin]}
      y:         {op: add, inputs: [along, across]}
    let: {shape: [1, 4, 4, 8], table_shape: [1, 4, 1, 8], axis: -1, parts: [odd_slot, even_slot]}
    vary: [as_written]
    rows:
      - {name: plain}
      - {name: pairs_not_swapped, parts: [even_slot, odd_slot]}
      - {name: stacked_as_halves, axis: -2}

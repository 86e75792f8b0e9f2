# Blocks of real models, in which several rewrites meet. They are narrow, since a proved interval widens with each sum.
inputs:
  image:    {dtype: float32, shape: [1, 5, 6, $width]}
  tokens:   {dtype: float32, shape: [2, 3, $width]}
  spatial:  {dtype: float32, shape: [3, 3, $width, $width], data: &small {source: uniform, low: -0.25, high: 0.25},
             const: true}
  point:    {dtype: float32, shape: [1, 1, $width, $width], data: *small, const: true}
  widen:    {dtype: float32, shape: [1, 1, $width, $hidden], const: true}
  each:     {dtype: float32, shape: [1, 3, 3, $hidden], const: true}
  narrow:   {dtype: float32, shape: [1, 1, $hidden, $width], data: *small, const: true}
  up:       &up {dtype: float32, shape: [$width, $hidden], data: &halves {source: uniform, low: -0.5, high: 0.5},
                 const: true}
  gate:     *up
  down:     {dtype: float32, shape: [$hidden, $width], data: *halves, const: true}
  b_hidden: {dtype: float32, shape: [$hidden], const: true}
  b:        &vector {dtype: float32, shape: [$width], const: true}
  mean:     *vector
  beta:     *vector
  gamma:    &positive {dtype: float32, shape: [$width], data: {source: uniform, low: 0.5, high: 1.5}, const: true}
  variance: *positive
returns: y
vary: [as_written, inner_returned, second_run, hidden_dims]
params: {width: [8, 16, 17]}
let:
  hidden: "{{ 2 * width }}"
  wanted: "{{ width == 8 or vary == 'as_written' }}"
grids:
  residual:
    graph:
      first:  {op: conv2d, inputs: [image, spatial], attrs: {padding: [[1, 1], [1, 1]]}}
      normed: {op: batch_norm, inputs: [first, mean, variance, gamma, beta]}
      active: {op: relu, inputs: [normed]}
      second: {op: conv2d, inputs: [active, point, b]}
      sum:    {op: add, inputs: [second, image]}
      y:      {op: relu, inputs: [sum]}
    where: wanted

  residual_with_stride:
    graph:
      main:     {op: conv2d, inputs: [image, spatial], attrs: {padding: [[1, 1], [1, 1]], strides: [2, 2]}}
      normed:   {op: batch_norm, inputs: [main, mean, variance, gamma, beta]}
      shortcut: {op: conv2d, inputs: [image, point, b], attrs: {strides: [2, 2]}}
      sum:      {op: add, inputs: [normed, shortcut]}
      y:        {op: relu, inputs: [sum]}
    where: wanted

  inverted_residual:
    graph:
      wide:     {op: conv2d, inputs: [image, widen, b_hidden], attrs: {activation: relu6}}
      filtered: {op: depthwise_conv2d, inputs: [wide, each], attrs: {padding: SAME}}
      active:   {op: hard_swish, inputs: [filtered]}
      thin:     {op: conv2d, inputs: [active, narrow, b]}
      y:        {op: add, inputs: [image, thin]}
    where: wanted

  squeeze_and_excitation:
    graph:
      features: {op: conv2d, inputs: [image, point, b]}
      pooled:   {op: reduce_mean, inputs: [features], attrs: {axes: [1, 2], keepdims: true}}
      squeezed: {op: conv2d, inputs: [pooled, widen, b_hidden], attrs: {activation: relu}}
      excited:  {op: conv2d, inputs: [squeezed, narrow]}
      weights:  {op: sigmoid, inputs: [excited]}
      y:        {op: mul, inputs: [features, weights]}
    let: {hidden: 4}
    where: wanted

  upsampling_with_skip:
    graph:
      skip:   {op: conv2d, inputs: [image, point, b], attrs: {activation: relu}}
      pooled: {op: max_pool2d, inputs: [skip], attrs: {window: [1, 2], strides: [1, 2]}}
      large:  {op: resize_nearest, inputs: [pooled], attrs: {size: [5, 6], coordinates: asymmetric, rounding: floor}}
      joined: {op: concat, inputs: [large, skip], attrs: {axis: 3}}
      y:      {op: conv2d, inputs: [joined, narrow]}
    vary: [as_written]

  classifier:
    graph:
      features: {op: conv2d, inputs: [image, point, b], attrs: {activation: relu}}
      pooled:   {op: avg_pool2d, inputs: [features], attrs: {window: [5, 6]}}
      flat:     {op: reshape, inputs: [pooled], attrs: {shape: [1, -1]}}
      product:  {op: matmul, inputs: [flat, up]}
      logits:   {op: add, inputs: [product, b_hidden]}
      y:        {op: softmax, inputs: [logits]}
    vary: [as_written]

  feed_forward:
    graph:
      wide:    {op: matmul, inputs: [tokens, up]}
      biased:  {op: add, inputs: [b_hidden, wide]}
      active:  {op: gelu, inputs: [biased]}
      thin:    {op: matmul, inputs: [active, down]}
      shifted: {op: add, inputs: [b, thin]}
      sum:     {op: add, inputs: [shifted, tokens]}
      y:       {op: layer_norm, inputs: [sum, gamma, beta]}
    where: wanted

  gated_feed_forward:
    graph:
      normed:  {op: rms_norm, inputs: [tokens, gamma]}
      gating:  {op: matmul, inputs: [normed, gate]}
      active:  {op: silu, inputs: [gating]}
      wide:    {op: matmul, inputs: [normed, up]}
      product: {op: mul, inputs: [active, wide]}
      thin:    {op: matmul, inputs: [product, down]}
      y:       {op: add, inputs: [tokens, thin]}
    where: wanted

  attention_with_projections:
    inputs:
      w_query: &square {dtype: float32, shape: [$width, $width], data: *halves, const: true}
      w_key:   *square
      w_value: *square
      mask:    {dtype: float32, shape: [2, 1, 1, 3], data: {source: cycle, values: [0, 0, 0, 0, 0, -100]}}
    graph:
      query:       {op: fully_connected, inputs: [tokens, w_query, b]}
      key:         {op: fully_connected, inputs: [tokens, w_key, mean]}
      value:       {op: fully_connected, inputs: [tokens, w_value, beta]}
      query_heads: {op: reshape, inputs: [query], attrs: &heads {shape: [2, 3, 2, -1]}}
      key_heads:   {op: reshape, inputs: [key], attrs: *heads}
      value_heads: {op: reshape, inputs: [value], attrs: *heads}
      queries:     {op: transpose, inputs: [query_heads], attrs: {perm: [0, 2, 1, 3]}}
      keys:        {op: transpose, inputs: [key_heads], attrs: {perm: [0, 2, 3, 1]}}
      values:      {op: transpose, inputs: [value_heads], attrs: {perm: [0, 2, 1, 3]}}
      scores:      {op: matmul, inputs: [queries, keys]}
      scaled:      {op: div, inputs: [scores, "{{ sqrt(width / 2) }}"]}
      masked:      {op: add, inputs: [scaled, mask]}
      weights:     {op: softmax, inputs: [masked]}
      mixed:       {op: matmul, inputs: [weights, values]}
      joined:      {op: transpose, inputs: [mixed], attrs: {perm: [0, 2, 1, 3]}}
      y:           {op: reshape, inputs: [joined], attrs: {shape: [2, 3, -1]}}
    params: {width: [6, 8, 16]}  # at 6, a head has as many features as there are tokens
    where: wanted

  # Each token takes the weighted results of its two best experts.
  mixture_of_experts:
    inputs:
      x:       {dtype: float32, shape: [4, $width]}
      logits:  {dtype: float32, shape: [4, 4], data: {source: permutation, axis: 1}}
      experts: {dtype: float32, shape: [4, $width, $width], const: true}
      zeros:   {dtype: float32, shape: [4, 4], data: {source: constant, value: 0}, const: true}
    graph:
      best:     {op: top_k, inputs: [logits], attrs: {k: 2, largest: $largest}}
      weights:  {op: $function, inputs: [best]}
      routing:  {op: scatter_elements, inputs: [zeros, best.1, weights], attrs: {axis: 1}}
      results:  {op: matmul, inputs: [x, experts]}
      turned:   {op: transpose, inputs: [routing], attrs: {perm: [1, 0]}}
      shares:   {op: expand_dims, inputs: [turned], attrs: {axis: -1}}
      weighted: {op: mul, inputs: [results, shares]}
      y:        {op: reduce_sum, inputs: [weighted], attrs: {axes: [0]}}
    let: {width: 8, function: softmax, largest: true}
    vary: [as_written]
    rows:
      - {name: plain}
      - {name: not_normalized, function: sigmoid}
      - {name: worst_experts, largest: false}

  # One step of an LSTM. `order` gives the parts that are the input gate, forget gate, candidate and output gate.
  lstm_cell:
    inputs:
      x:       &state {dtype: float32, shape: [2, $width]}
      hidden:  *state
      cell:    *state
      weights: {dtype: float32, shape: ["{{ 2 * width }}", "{{ 4 * width }}"], data: *halves, const: true}
      bias:    {dtype: float32, shape: ["{{ 4 * width }}"], data: *halves, const: true}
    graph:
      joined:    {op: concat, inputs: $joined, attrs: {axis: 1}}
      product:   {op: matmul, inputs: [joined, weights]}
      sum:       {op: add, inputs: [product, bias]}
      parts:     {op: split, inputs: [sum], attrs: {sizes: "{{ [width] * 4 }}", axis: 1}}
      admit:     {op: sigmoid, inputs: ["{{ 'parts.' ~ order[0] }}"]}
      raised:    {op: add, inputs: ["{{ 'parts.' ~ order[1] }}", $forget_bias]}
      retain:    {op: sigmoid, inputs: [raised]}
      candidate: {op: $function, inputs: ["{{ 'parts.' ~ order[2] }}"]}
      emit:      {op: sigmoid, inputs: ["{{ 'parts.' ~ order[3] }}"]}
      old:       {op: mul, inputs: [cell, retain]}
      new:       {op: mul, inputs: [admit, candidate]}
      next_cell: {op: add, inputs: [old, new]}
      squashed:  {op: tanh, inputs: [next_cell]}
      y:         {op: mul, inputs: [squashed, emit]}
    returns: [y, next_cell]
    let: {width: 4, joined: [x, hidden], order: [0, 2, 1, 3], forget_bias: 1, function: tanh}
    vary: [as_written]
    rows:
      - {name: plain}
      - {name: other_order, order: [0, 1, 2, 3]}
      - {name: state_first, joined: [hidden, x]}
      - {name: other_forget_bias, forget_bias: -0.5}
      - {name: relu_candidate, function: relu}

  gru_cell:
    inputs:
      x:           *state
      hidden:      *state
      w_gates:     &joint {dtype: float32, shape: ["{{ 2 * width }}", "{{ 2 * width }}"], data: *halves, const: true}
      w_candidate: {<<: *joint, shape: ["{{ 2 * width }}", $width]}
    graph:
      joined:    {op: concat, inputs: [x, hidden], attrs: {axis: 1}}
      product:   {op: matmul, inputs: [joined, w_gates]}
      sum:       {op: add, inputs: [product, b_hidden]}
      gates:     {op: sigmoid, inputs: [sum]}
      parts:     {op: split, inputs: [gates], attrs: {sizes: [$width, $width], axis: 1}}
      reset:     {op: mul, inputs: [$resets, hidden]}
      rejoined:  {op: concat, inputs: [x, reset], attrs: {axis: 1}}
      proposal:  {op: matmul, inputs: [rejoined, w_candidate]}
      biased:    {op: add, inputs: [proposal, b]}
      candidate: {op: tanh, inputs: [biased]}
      rest:      {op: sub, inputs: [$one, $updates]}
      old:       {op: mul, inputs: [$updates, hidden]}
      new:       {op: mul, inputs: [rest, candidate]}
      y:         {op: add, inputs: [new, old]}
    let: {width: 4, resets: parts, updates: parts.1, one: 1}
    vary: [as_written]
    rows:
      - {name: plain}
      - {name: other_order, resets: parts.1, updates: parts}
      - {name: from_two, one: 2}

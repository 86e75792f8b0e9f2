# The faults that any copying kernel can have. Each operator gets arguments that keep the last axis of `shape`.
op: $op
inputs:
  x: "{{ [x, x] if op == 'concat' else x }}"
attrs: "{{ arguments[op] }}"
params:
  op: [reshape, transpose, concat, split, slice, pad, tile, broadcast_to, reverse, squeeze, expand_dims,
       depth_to_space, space_to_depth]
let:
  width: 11
  batch: 3
  shape: "{{ [batch, 3 if op == 'depth_to_space' else 1, 3, width] }}"
  data: "{{ 'uniform' if dtype == 'bool' else 'bands' }}"
  x: {dtype: $dtype, shape: $shape, data: $data}
  arguments:
    reshape: {shape: [-1, $width]}
    transpose: {perm: [2, 1, 0, 3]}
    concat: {axis: 1}
    split: {sizes: [3], axis: 2}
    slice: {starts: [0], ends: [99], steps: [1]}
    pad: {pads: [[0, 0], [1, 1], [0, 0], [0, 0]], mode: edge}
    tile: {repeats: [1, 3, 1, 1]}
    broadcast_to: {shape: [3, 3, 3, $width]}
    reverse: {axes: [2]}
    squeeze: {axes: [1]}
    expand_dims: {axis: 1}
    depth_to_space: {block: 1}
    space_to_depth: {block: 1}

grids:
  flat_tail_unwritten:
    params: {dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64,
             bool], op: [reshape, slice, broadcast_to]}
    let: {data: {source: constant, value: 1}}
  inputs_lose_precision:
    params: {dtype: [float16, bfloat16, float32, float64]}
  integers_through_float32:
    params: {dtype: [int32, uint32]}
  wide_integers:
    params: {dtype: [int64, uint64], fault: [integers_through_float64, integers_through_32_bits]}
  special_values:
    params: {dtype: [float16, bfloat16, float32, float64], fault: [infinity_clamped, subnormal_inputs_flushed]}
    let: {data: {source: uniform, plant: [inf, subnormal]}}
  bytes_after_last_word_uncopied:
    params: {dtype: [float16, int8]}
  rows:
    let: {dtype: float32}
    where: op not in ['reshape', 'squeeze', 'expand_dims']
    rows:
      - {fault: row_tail_unwritten}
      - {fault: last_whole_block_skipped, width: 48}
      - {fault: lone_leftover_repeats_its_neighbour, width: 97}
      - {fault: longest_tail_one_short, width: 23}
  sizes:
    params: {dtype: [float32, int8]}
    where: op not in ['squeeze', 'expand_dims']
    rows:
      - {fault: threads_drop_the_remainder, width: 501}
      - {fault: output_index_of_16_bits, width: 7301}
  dynamic:
    let: {dtype: float32, batch: null}
    where: op != 'broadcast_to'
    params: {fault: [element_count_cached, output_shape_cached]}
  empty_output_loses_its_shape:
    let: {dtype: float32, batch: 0}
    where: op != 'broadcast_to'
  channels_first_layout_leaks:
    let: {dtype: float32}
    where: op in ['reshape', 'squeeze', 'expand_dims']

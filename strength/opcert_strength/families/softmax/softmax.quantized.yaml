op: softmax
# Some witnesses saturate throughout. The tag allows that, and changes no quantized interval.
tags: [extreme]
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, quant: {scale: $scale, zero_point: 0}}
outputs:
  - quant:
      scale: "{{ 1 / 32768 if dtype == 'int16' else 1 / 256 }}"
      zero_point: "{{ -128 if dtype == 'int8' else 0 }}"
attrs: {axis: $axis}
params: {dtype: [uint8, int8, int16]}
let: {shape: [7, 11], axis: -1, scale: 0.05, data: {source: uniform, low: 0, high: 40}}

grids:
  every_dtype:
    rows:
      - {fault: row_tail_unwritten}
      - {fault: first_batch_reused}
      - {fault: softmax_sum_misses_the_tail}
      - {fault: ignores_axis, axis: 0}
      - {fault: softmax_flattens_trailing_axes, axis: 0}
      - {fault: softmax_of_one_is_a_copy, shape: [5, 1]}
      - {fault: softmax_maximum_misses_the_tail, scale: 1, shape: [9], data: {source: cycle, values: [0, 120], repeat: 8}}
      - {fault: softmax_maximum_shared_by_rows, scale: 1, shape: [2, 2], data: {source: cycle, values: [120, 0], repeat: 2}}
      - {fault: certainty_wraps_around, scale: 1, shape: [2], data: {source: cycle, values: [0, 120]}}
      - {fault: softmax_table_ends_early, shape: [99], data: {source: constant, value: 0, plant: [125], at: first}}
      - fault: softmax_difference_saturates
        scale: "{{ 2 / 2 ** limits(dtype).bits }}"
        shape: [2]
        data: {source: cycle, values: [min, max]}
  eight_bits:
    params: {dtype: [uint8, int8]}
    rows:
      - {fault: softmax_input_scale_capped, scale: 2, shape: [2], data: arange}
      - {fault: softmax_fixed_point_sum_wraps, shape: [520], data: {source: constant, value: 1}}
  int8:
    let: {dtype: int8}
    rows:
      - {fault: output_zero_point_ignored}
      - {fault: softmax_maximum_starts_at_zero, scale: 1, data: {source: constant, value: -120}}
      - {fault: last_whole_block_skipped, shape: [2, 32]}
      - {fault: longest_tail_one_short, shape: [2, 15]}
      - {fault: element_count_cached, shape: [null, 3]}

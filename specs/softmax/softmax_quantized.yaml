op: softmax
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, quant: {scale: $scale, zero_point: $zero_point}}
outputs:
  - quant: {scale: "{{ 1 / 32768 if dtype == 'int16' else 1 / 256 }}", zero_point: "{{ -128 if dtype == 'int8' else 0 }}"}
attrs: {axis: $axis}
params:
  dtype: [uint8, int8, int16]
# `span` is the real distance between the ends of the input's range, and `offset` moves its zero point from the middle.
let:
  shape: [6, 5]
  axis: -1
  data: uniform
  span: 8
  offset: -9
  scale: "{{ span / 2 ** limits(dtype).bits }}"
  zero_point: "{{ 0 if dtype == 'int16' else offset + (128 if dtype == 'uint8' else 0) }}"

grids:
  axes:
    rows:
      - {shape: [7], axis: 0}
      - {shape: [4, 5], axis: 0}
      - {shape: [2, 5, 3], axis: 1}
      - {shape: [2, 3, 4, 5], axis: 3}
      - {shape: [2, 3, 4, 5], axis: -3}
  scales:
    let: {shape: [40, 3]}
    params:
      span: [0.25, 2, 16, 64, 256]
  attributes:
    combine: pairwise
    let: {shape: [3, 4, 9]}
    params:
      axis: [0, 1, 2]
      span: [1, 12, 40]
      offset: [-100, 0, 77]
  zero_points:
    params:
      dtype: [uint8, int8]
      offset: [-128, 0, 127]
  # A peak in each place in turn, since the other results of a long row are too few steps to show a fault.
  tails:
    let: {shape: [$length, $length], span: 24, data: {source: uniform, plant: [max], at: diagonal}}
    params:
      length: [1, 2, 7, 8, 9, 16, 17, 33, 65]
  # At these scales a step or two decides the result, and a kernel that misjudges the maximum leaves its table.
  coarse_scales:
    let: {offset: 0, least: "{{ limits(dtype).min }}"}
    params:
      scale: [1.25, 3]
    rows:
      - {name: low_rows, shape: [12, 3], data: {source: uniform, low: $least, high: "{{ least + 2 }}"}}
      # A peak in each place in turn, and then rows without one.
      - {name: peaks, shape: [23, 19], data: {source: uniform, low: $least, high: "{{ least + 9 }}", plant: [max], at: "{{ range(0, 361, 20) | list }}"}}
  lone_logit:
    let: {shape: [5, 1]}
  long_rows:
    let:
      shape: [2, $length]
      span: 16
      data: {source: uniform, low: min, high: "{{ limits(dtype).min + 2 ** (limits(dtype).bits - 1) }}", plant: [max], at: [0, -2, -1]}
    params:
      length: [1001, 4099]
  # The shares of a long row are a step or less, so the first row has a peak.
  equal_logits:
    let: {shape: [2, $length], data: {source: constant, value: $value, plant: ["{{ 'max' if length > 64 else value }}"], at: [1]}}
    rows:
      - {length: 3, value: min}
      - {length: 64, value: max}
      - {length: 300, value: 5}
      - {length: 600, value: 5}
      - {length: 4099, value: 5}
  both_ends:
    let: {data: {source: choice, values: [min, max]}}
    params:
      span: [1, 100]
  dynamic:
    let: {shape: [null, 5]}

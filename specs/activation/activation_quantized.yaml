op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, const: $const, quant: {scale: $scale, zero_point: $zero}}
outputs:
  - quant: "{{ outputs[op][dtype] }}"
params:
  op: [sigmoid, tanh]
  dtype: [uint8, int8, int16]
let:
  data: uniform
  const: false
  outputs:
    sigmoid:
      uint8: {scale: 0.00390625, zero_point: 0}
      int8: {scale: 0.00390625, zero_point: -128}
      int16: {scale: 3.0517578125e-5, zero_point: 0}
    tanh:
      uint8: {scale: 0.0078125, zero_point: 128}
      int8: {scale: 0.0078125, zero_point: 0}
      int16: {scale: 3.0517578125e-5, zero_point: 0}
  # The input spans 2 * reach, and its zero point lies `offset` from the middle of the type's range.
  reach: 5.3
  offset: -9
  scale: "{{ reach / 2 ** (limits(dtype).bits - 1) }}"
  zero: "{{ 0 if dtype == 'int16' else offset + (128 if dtype == 'uint8' else 0) }}"

grids:
  every_8_bit_value:
    let: {shape: null, data: all_values}
    params:
      dtype: [uint8, int8]
      reach: [0.3, 3.1, 8, 13.7, 100]
      offset: [-128, -37, 0, 127]
  every_16_bit_value:
    let: {shape: null, data: all_values}
    params:
      dtype: [int16]
      reach: [8, 10.7]
  scales_of_16_bits:
    let: {shape: [1027], data: {source: uniform, plant: [min, max, 0, 1, -1], at: first}}
    params:
      dtype: [int16]
      reach: [0.3, 1, 3.1, 4, 6, 13.7, 16]

  tails:
    let: {shape: [$length]}
    runs: 4
    params:
      length: [3, 8, 15, 17, 33, 65]
  shapes:
    let: {data: {source: arange, start: "{{ limits(dtype).min + 1 }}", step: "{{ 261 if dtype == 'int16' else 1 }}", period: 251}}
    params:
      shape: [[2, 3, 4, 5], [2, 3, 2, 4, 5], [4097], [66001], [2, 0]]
  constant:
    let: {shape: [3, 11], const: true}
  dynamic:
    let: {shape: [A, 3, B]}
    sizes: [{A: 4, B: 5}, {A: 1, B: 1}, {A: 7, B: 9}]

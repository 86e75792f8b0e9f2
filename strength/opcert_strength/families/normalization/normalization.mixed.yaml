op: $op
inputs:
  x: {dtype: $dtype, shape: [9, 8], data: {source: uniform, low: -1, high: 2}}
  mean: "{{ parameter if op == 'batch_norm' else null }}"
  variance: "{{ {'dtype': 'float32', 'shape': [8], 'value': [2] * 8} if op == 'batch_norm' else null }}"
  scale: $parameter
tags: [rounded_once]
let:
  parameter: {dtype: float32, shape: [8], data: {source: cycle, values: [1.1, -0.7, 1.3]}}
grids:
  float32_parameters:
    params:
      op: [layer_norm, rms_norm, group_norm, batch_norm]
      dtype: [float16, bfloat16]
      fault: [float32_parameters_read_as_16_bits, float32_parameters_narrowed]

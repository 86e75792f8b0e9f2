op: fully_connected
inputs:
  x: {dtype: $dtype, value: [[3]], quant: {scale: 1}}
  weights: {dtype: int8, value: [[2], [1]], quant: {scale: 1}}
  bias:
    dtype: "{{ 'int64' if dtype == 'int16' else 'int32' }}"
    value: [10, -10]
    quant: {scale: [4, 2], axis: 0}
outputs: [{quant: {scale: 1, zero_point: 60}}]
params:
  dtype: [uint8, int8, int16]
grids:
  own_scale:
    params: {fault: [bias_scale_ignored, bias_has_its_first_scale]}

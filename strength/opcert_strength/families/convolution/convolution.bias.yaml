op: $op
inputs:
  x: {dtype: $dtype, shape: [1, 1, 1, 1], value: [3], quant: {scale: 1}}
  filter: {dtype: int8, shape: [1, 1, 1, 2], value: [2, 1], quant: {scale: 1}}
  bias:
    dtype: "{{ 'int64' if dtype == 'int16' else 'int32' }}"
    value: [10, -10]
    quant: {scale: [4, 2], axis: 0}
outputs: [{quant: {scale: 1, zero_point: 60}}]
params:
  op: [conv2d, depthwise_conv2d]
  dtype: [uint8, int8, int16]
grids:
  own_scale:
    params: {fault: [bias_scale_ignored, bias_has_its_first_scale]}

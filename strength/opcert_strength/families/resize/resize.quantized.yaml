op: resize_bilinear
inputs:
  x: {dtype: $dtype, shape: [1, 1, 2, 1], value: [0, 31], quant: {scale: 1}}
outputs: [{quant: {scale: $step}}]
attrs: {size: [1, 4], coordinates: $coordinates}
params: {dtype: [uint8, int8, int16]}
let: {step: 1, coordinates: half_pixel}
grids:
  every_dtype:
    rows:
      - {fault: blend_of_stored_values_truncated}
      - {fault: resize_keeps_the_input_scale, step: 2}
      - {fault: ignores_coordinates, coordinates: asymmetric}

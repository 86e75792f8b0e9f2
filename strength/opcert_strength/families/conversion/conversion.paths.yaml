grids:
  packed_to_int16_before_float16:
    op: cast
    inputs:
      x: {dtype: int32, value: [40000, 7]}
    attrs: {to: float16}
  channel_counter_not_wrapped:
    op: quantize
    inputs:
      x: {dtype: float32, shape: [2, 3, 4]}
    outputs: [{dtype: int8, quant: {scale: [0.01, 0.02, 0.04], axis: 1}}]
  large_tensor_dequantized_by_one_table:
    op: dequantize
    inputs:
      x: {dtype: int8, shape: [2, 2048], quant: {scale: [0.01, 0.02], axis: 0}}

inputs:
  x: {dtype: float32, shape: [3, 4]}
  scale: {dtype: float32, shape: [4], const: true}
grids:
  varied:
    vary: [as_written, inner_returned, read_twice, none_constant]
    graph:
      sum: {op: add, inputs: [x, 0.25]}
      normed: {op: rms_norm, inputs: {x: sum, scale: scale}}
      y: {op: mul, inputs: [normed, x]}
  two_results:
    inputs: {x: {dtype: float32, shape: [rows, 4]}}
    sizes: [{rows: 2}, {rows: 3}]
    graph:
      halves: {op: split, inputs: [x], attrs: {sizes: [2, 2], axis: 1}}
      y: {op: sub, inputs: [halves, halves.1]}
    returns: [y, x, y]
  quantized:
    graph:
      stored: {op: quantize, inputs: [x], outputs: [{dtype: int8, quant: {scale: 0.0625, zero_point: -3}}]}
      y: {op: dequantize, inputs: [stored]}
  estimated:
    tags: [estimated]
    graph:
      bent: {op: tanh, inputs: [x]}
      y: {op: mul, inputs: [bent, scale]}

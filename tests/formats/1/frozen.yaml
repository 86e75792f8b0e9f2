op: add
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, quant: $quant}
  y: {dtype: $dtype, shape: [3], quant: $quant, const: true}
let: {shape: [2, 3], data: uniform, quant: null}
grids:
  plain:
    params: {dtype: [float32, bfloat16, int64]}
  inexact:
    op: div
    rows: [{name: special, dtype: float32, data: {source: uniform, plant: [nan, -inf]}}]
  dynamic:
    let: {dtype: float32, shape: [B, 3]}
    sizes: [{B: 1}, {B: 2}]
  quantized:
    let: {dtype: int8, quant: {scale: 0.5, zero_point: -3}}
    outputs: [{quant: {min: -100, max: 150}}]
  invalid:
    reject: true
    let: {dtype: float32, shape: [2, 4]}

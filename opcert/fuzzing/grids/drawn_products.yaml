op: $op
inputs:
  x: {dtype: $dtype, shape: $x_shape, data: $data, quant: $x_quant}
  y: "{{ null if dense else second }}"
  weights: "{{ second if dense else null }}"
  bias: "{{ bias_input if dense and bias else null }}"
attrs: "{{ {'activation': activation} if dense else {'transpose_x': transpose_x, 'transpose_y': transpose_y} }}"
params:
  m: {size: [1, 1100]}
  k: {size: [1, 40000]}
  n: {size: [1, 4200]}
  const: [true, false]
let:
  dense: "{{ op == 'fully_connected' }}"
  x_shape: "{{ x_batch + ([k, m] if transpose_x else [m, k]) }}"
  second: {dtype: $w_dtype, shape: "{{ w_batch + ([n, k] if dense or transpose_y else [k, n]) }}", data: $w_data, quant: $w_quant, const: $const}
  bias_input: {dtype: $bias_dtype, shape: [$n], data: $bias_data, const: $const}
  batches: {none: [[], []], both: [$batch, $batch], left: [$batch, []], right: [[], $batch], ones: [$batch, "{{ batch[:-1] + [1] }}"], cross: ["{{ batch[:1] + [1] }}", "{{ batch[-1:] }}"]}
  x_batch: "{{ batches[batched][0] }}"
  w_batch: "{{ batches[batched][1] }}"
  small: "{{ prod(x_batch) * m * k + prod(w_batch) * k * n + prod(x_batch if batched != 'right' else w_batch) * m * n < 400000 }}"
  transpose_x: false
  transpose_y: false
  bias: false
  activation: none
  # Left to opcert, the data has full mantissas wherever the interval then stays sharp.
  data: "{{ 'small_int' if exact and k < (2000 if limits(dtype).bits > 16 else 30) else null }}"
  w_dtype: $dtype
  bias_dtype: $dtype
  w_data: $data
  bias_data: $data
  x_quant: null
  w_quant: null

grids:
  matmul:
    combine: sample
    count: 240
    work: 40000000
    where: small
    let: {op: matmul}
    params:
      dtype: [float32, float16, bfloat16, float64]
      exact: [false, true]
      batch: {size: [1, 16], rank: [1, 2]}
      batched: [none, both, left, right, ones, cross]
      transpose_x: [false, true]
      transpose_y: [false, true]

  integer_matmul:
    combine: sample
    count: 24
    work: 4000000
    where: small
    let: {op: matmul, data: null}
    params:
      dtype: [int32, int64, uint32, uint64]
      batch: {size: [1, 16], rank: [1, 2]}
      batched: [none, both, left, right]
      transpose_x: [false, true]
      transpose_y: [false, true]

  fully_connected:
    combine: sample
    count: 160
    work: 40000000
    where: small
    let: {op: fully_connected}
    params:
      dtype: [float32, float16, bfloat16, float64]
      exact: [false, true]
      batch: {size: [1, 16], rank: [1, 2]}
      batched: [none, left]
      bias: [true, false]
      activation: [none, relu, relu6, relu_n1_to_1]

  # Sums so long that kernels split them, beside sizes large enough for the tiled kernel.
  long_sums:
    combine: sample
    count: 9
    work: 20000000
    let: {op: matmul, batched: none, batch: [], data: null}
    params:
      dtype: [float32, float16, bfloat16]
      m: {size: [16, 20]}
      k: {size: [32767, 40000]}
      n: {size: [16, 20]}
      transpose_y: [false, true]

  quantized_matmul:
    combine: sample
    count: 90
    work: 20000000
    where: small
    outputs: &outputs
      - quant: {scale: "{{ x_scale * 0.011 * spread * 3 / (32767 if dtype == 'int16' else 127) }}", zero_point: "{{ zeros[2] }}"}
    let: &quantized
      op: matmul
      dtype: "{{ scheme[:5] if scheme != 'int8_per_channel' else 'int8' }}"
      w_dtype: "{{ 'uint8' if scheme == 'uint8' else 'int8' }}"
      bias_dtype: "{{ 'int64' if dtype == 'int16' else 'int32' }}"
      middle: "{{ 128 if dtype == 'uint8' else 0 }}"
      zeros: "{{ [0, 0, 0] if dtype == 'int16' else [middle + offset, middle + (5 if scheme == 'uint8' else 0), middle + offset // 3] }}"
      # The real results spread by about 3, so that a fused activation bends within their range.
      x_scale: "{{ 3 / 0.011 / spread }}"
      x_quant: {scale: $x_scale, zero_point: "{{ zeros[0] }}"}
      per_channel: {scale: "{{ cycle([0.011, 0.0043, 0.017, 0.0079, 0.013, 0.0021, 0.0097], n) }}", axis: "{{ len(w_batch) + (0 if dense or transpose_y else 1) }}"}
      w_quant: "{{ per_channel if scheme == 'int8_per_channel' else {'scale': 0.011, 'zero_point': zeros[1]} }}"
      data: null
      # x86 without VNNI adds two products of bytes in 16 bits, with saturation. Weights of 7 bits never reach that.
      w_data: "{{ {'source': 'uniform', 'low': -64, 'high': 63} if dtype == 'int8' else null }}"
      # A standard deviation of the accumulator.
      spread: "{{ sqrt(k) * (18900 if dtype == 'int16' else 74 + abs(offset) / 2) * (37 if dtype == 'int8' else 74) + (k * 4.5 * abs(offset) if dtype == 'uint8' else 0) }}"
      bias_data: {source: uniform, low: "{{ -(spread | int) }}", high: "{{ spread | int }}"}
    params:
      scheme: &schemes [uint8, int8, int8_per_channel, int16]
      offset: &offsets [0, -9, 41, -128]
      k: {size: [1, 4200]}
      batch: {size: [1, 16], rank: [1, 2]}
      batched: [none, both, left, ones]
      transpose_x: [false, true]
      transpose_y: [false, true]

  quantized_fully_connected:
    combine: sample
    count: 120
    work: 20000000
    where: small
    outputs: *outputs
    let: {<<: *quantized, op: fully_connected}
    params:
      scheme: *schemes
      offset: *offsets
      k: {size: [1, 4200]}
      batch: {size: [1, 16], rank: [1, 2]}
      batched: [none, left]
      bias: [true, false]
      activation: [none, relu, relu6]

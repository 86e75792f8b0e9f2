op: $op
inputs:
  x: {dtype: $dtype, shape: "{{ pair[1] if swap else pair[0] }}", data: $x_data}
  y: {dtype: $dtype, shape: $y_shape, data: $y_data, const: $const}
params:
  shape: {size: [1, 70000], rank: [1, 5]}
  form: [same, scalar, row, column, suffix, first, channel, ends, cross]
  swap: [false, true]
  const: [false, true]
let:
  floats: [float32, float16, bfloat16, float64]
  integers: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
  # How the two operands broadcast to `shape`.
  ones: "{{ [1] * (len(shape) - 2) }}"
  forms:
    same: $shape
    scalar: []
    row: "{{ shape[-1:] }}"
    column: "{{ shape[:-1] + [1] }}"
    suffix: "{{ shape[1:] }}"
    first: "{{ (shape[:1] + [1] + ones)[:len(shape)] }}"
    channel: "{{ [1] + shape[1:2] + ones }}"
    ends: "{{ shape[:-1][:1] + ones + shape[-1:] }}"
  pair: "{{ [forms['column'], forms['row']] if form == 'cross' else [shape, forms[form]] }}"
  y_shape: "{{ pair[0] if swap else pair[1] }}"
  x_data: null
  y_data: $x_data
  is_unsigned: "{{ dtype.startswith('uint') }}"
  bits: "{{ limits(dtype).bits }}"

grids:
  floats:
    combine: sample
    count: 220
    work: 300000
    let:
      x_data: {source: uniform, low: "{{ 0.1 if op == 'pow' else -4 }}", high: 4}
      y_data: {source: bands, low: 0.25, high: 3}
    params:
      op: [add, sub, mul, div, pow, maximum, minimum, floor_div, floor_mod, trunc_mod, squared_difference]
      dtype: $floats

  prelu:
    combine: sample
    count: 30
    work: 300000
    inputs:
      y: null
      slope: {dtype: $dtype, shape: $y_shape, data: {source: bands, low: 0.05, high: 2}, const: $const}
    let: {op: prelu, swap: false}
    params: {dtype: $floats}

  # The operands are as large as they can be without overflow.
  integers:
    combine: sample
    count: 180
    work: 300000
    let:
      top: "{{ 2 ** (bits // 2 - 1) - 3 if op == 'mul' else 2 ** (bits // 2 - 2) if op == 'squared_difference' else 3 if op == 'pow' else 2 ** (bits - 2) - 1 }}"
      x_data: {source: uniform, low: "{{ (top // 2 if op == 'sub' else 0) if is_unsigned else -top }}", high: $top}
      divisor: {source: bands, low: 1, high: "{{ 2 ** (bits // 2) }}"}
      other: {source: uniform, low: "{{ 0 if is_unsigned or op == 'pow' else -top }}", high: "{{ top // 2 + (op == 'pow') * 3 }}"}
      y_data: "{{ divisor if 'div' in op or 'mod' in op else other }}"
    params:
      op: [add, sub, mul, div, pow, maximum, minimum, floor_div, floor_mod, trunc_mod, squared_difference]
      dtype: $integers

  comparisons:
    combine: sample
    count: 150
    work: 300000
    let: {x_data: small_int}
    params:
      op: [equal, not_equal, greater, greater_equal, less, less_equal]
      dtype: "{{ floats + integers }}"

  logical:
    combine: sample
    count: 27
    work: 300000
    let: {dtype: bool}
    params:
      op: [logical_and, logical_or, logical_xor]

  bits:
    combine: sample
    count: 80
    work: 300000
    let:
      random_bits: {source: uniform, low: "{{ limits(dtype).min + 1 }}", high: "{{ limits(dtype).max - 1 }}"}
      # A signed value that moves left stays in its type's range.
      confined: "{{ op == 'shift_left' and not is_unsigned }}"
      x_data: "{{ {'source': 'bands', 'high': 2 ** (bits // 2 - 1) - 1} if confined else random_bits }}"
      places: {source: uniform, low: 0, high: "{{ bits // 2 if confined else bits - 1 }}"}
      y_data: "{{ places if op.startswith('shift') else random_bits }}"
    params:
      op: [bitwise_and, bitwise_or, bitwise_xor, shift_left, shift_right]
      dtype: $integers

  select:
    combine: sample
    count: 54
    work: 400000
    inputs:
      condition: {dtype: bool, shape: "{{ forms[mask] }}"}
    let: {op: select}
    params:
      dtype: [float32, float16, bfloat16, float64, int8, int32, int64, uint8, bool]
      mask: [same, row, column, first, scalar]

  weights:
    combine: sample
    count: 12
    work: 200000
    inputs:
      x: null
      y: null
      weights: {dtype: $dtype, shape: "{{ forms[form] }}", const: $const}
      values: {dtype: $dtype, shape: $shape}
    let: {swap: false}
    params:
      op: [broadcast_weights, assert_broadcastable]
      dtype: [float32, float16, bfloat16, int32]
      form: [same, scalar, column, first, ends]

  quantized:
    combine: sample
    count: 108
    work: 300000
    inputs:
      x: {dtype: $dtype, shape: "{{ pair[1] if swap else pair[0] }}", quant: {scale: 0.037, zero_point: "{{ zeros[0] }}"}}
      y: {dtype: $dtype, shape: $y_shape, const: $const, quant: {scale: $y_scale, zero_point: "{{ zeros[1] }}"}}
    outputs:
      - quant: {scale: "{{ 0.037 * y_scale * 2 ** (bits - 1) if op == 'mul' else 0.037 + y_scale }}", zero_point: "{{ zeros[2] }}"}
    let:
      middle: "{{ 128 if dtype == 'uint8' else 0 }}"
      zeros: "{{ [0, 0, 0] if dtype == 'int16' else [middle + offset, middle - offset // 2, middle + offset // 3] }}"
    params:
      op: [add, sub, mul]
      dtype: [uint8, int8, int16]
      y_scale: [0.0049, 0.021, 0.037, 0.19]
      offset: [0, -9, 41, -100]

op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
params:
  shape: {size: [1, 70000], rank: [1, 5]}
let:
  floats: [float32, float16, bfloat16, float64]
  integers: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
  data: "{{ sources[values] }}"
  sources:
    near: {source: uniform, low: -2, high: 2}
    far: {source: uniform, low: -9, high: 9}
    negative: {source: uniform, low: -5, high: -0.1}
    small: {source: uniform, low: 0.01, high: 2}
    large: {source: bands, low: 0.01, high: 1000, sign: positive}

grids:
  functions:
    combine: sample
    count: 160
    work: 300000
    params:
      op: [abs, neg, sign, ceil, floor, round, exp, expm1, sin, cos, erf, relu, sigmoid, tanh, silu, softplus, hard_swish]
      dtype: $floats
      values: [near, far, negative]

  positive:
    combine: sample
    count: 50
    work: 300000
    params:
      op: [log, log1p, sqrt, rsqrt, reciprocal]
      dtype: $floats
      values: [small, large]

  with_attributes:
    combine: sample
    count: 90
    work: 300000
    attrs: $attrs
    params:
      dtype: $floats
      values: [near, far, negative]
    rows:
      - {name: gelu, op: gelu, attrs: {}}
      - {name: gelu_tanh, op: gelu, attrs: {approximate: true}}
      - {name: elu, op: elu, attrs: {}}
      - {name: elu_scaled, op: elu, attrs: {alpha: 1.625}}
      - {name: leaky_relu, op: leaky_relu, attrs: {alpha: 0.2}}
      - {name: leaky_relu_steep, op: leaky_relu, attrs: {alpha: 1.5}}
      - {name: hard_sigmoid, op: hard_sigmoid, attrs: {alpha: 0.125, beta: 0.625}}
      - {name: clamp, op: clamp, attrs: {min: -1.5, max: 0.75}}
      - {name: clamp_below, op: clamp, attrs: {min: -0.5}}
      - {name: clamp_above, op: clamp, attrs: {max: -0.5}}

  integers:
    combine: sample
    count: 40
    work: 300000
    attrs: "{{ {'min': 3, 'max': 77} if op == 'clamp' else {} }}"
    let: {data: null}
    params:
      op: [abs, neg, sign, relu, clamp]
      dtype: $integers
    where: op in ['sign', 'clamp'] or dtype.startswith('int')

  logical_not:
    combine: sample
    count: 6
    work: 300000
    let: {op: logical_not, dtype: bool, data: null}

  cast:
    combine: sample
    count: 170
    work: 200000
    attrs: {to: $to}
    let:
      op: cast
      is_unsigned: "{{ dtype.startswith('uint') or to.startswith('uint') }}"
      data: "{{ null if dtype == 'bool' else {'source': 'uniform', 'low': 0 if is_unsigned else -120, 'high': 120} }}"
    params:
      dtype: &all "{{ floats + integers + ['bool'] }}"
      to: *all
    where: dtype != to

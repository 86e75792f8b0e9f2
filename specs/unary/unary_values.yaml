op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
params:
  op: [abs, neg, sign, ceil, floor, round, exp, expm1, log, log1p, sqrt, rsqrt, reciprocal, sin, cos, erf]
  dtype: [float32, float64]
let:
  shape: [515]
  type: "{{ limits(dtype) }}"
  positive: "{{ op in ['log', 'log1p', 'sqrt', 'rsqrt'] }}"
  sign: "{{ 'positive' if positive else 'both' }}"
  # The largest ordinary argument.
  reaches: {exp: &top "{{ 80 if dtype == 'float32' else 700 }}", expm1: *top, sin: 100, cos: 100}
  reach: "{{ reaches.get(op, 2.0 ** 64) }}"

grids:
  magnitudes:
    let: {data: {source: bands, low: $low, high: $high, sign: $sign}}
    rows:
      - {name: small, low: 1e-20, high: 0.125}
      - {name: large, low: 4, high: $reach}
  dense:
    let:
      shape: ["{{ 4099 if dtype == 'float32' else 1027 }}"]
      data: {source: uniform, low: "{{ 0.01 if positive else -7 }}", high: 7}
  near_one:
    let: {shape: [131], data: {source: arange, start: "{{ 1 - 130 * step }}", step: "{{ 2 * step }}"}}
    params:
      op: [ceil, floor, log, sqrt, rsqrt, reciprocal]
      dtype: [float32]
      step: [5.9604644775390625e-8, 1e-4]
  whole_numbers:
    let: {shape: [64], data: {source: arange, start: "{{ 1 if positive else -63 }}", step: "{{ 1 if positive else 2 }}"}}
  # Kernels change their formula at such numbers.
  thirty_seconds:
    let: {shape: [257], data: {source: arange, start: "{{ 0.03125 if positive else -4 }}", step: 0.03125}}
    params:
      op: [exp, expm1, log, log1p, sqrt, rsqrt, sin, cos, erf]
  near_zero:
    let: {data: {source: bands, low: $low, high: $high}}
    params:
      op: [expm1, log1p]
    rows:
      - {name: far_below_eps, low: 1e-30, high: 1e-18}
      - {name: about_eps, low: 1e-18, high: 1e-5}
      - {name: tenths, low: 1e-5, high: 0.99}
  down_to_minus_one:
    let: {shape: [67], data: {source: arange, start: "{{ -1 + step }}", step: $step}}
    params:
      op: [log1p]
      step: [5.9604644775390625e-8, 0.015]
  quarter_turns:
    let: {shape: [127], data: {source: arange, start: -98.96016858807849, step: 1.5707963267948966}}
    params:
      op: [sin, cos]

  smallest:
    tags: [extreme]
    let: {shape: [259], data: {source: bands, low: tiny, high: 1e-20, sign: $sign, plant: [tiny], at: first}}
  largest:
    tags: [extreme]
    let: {shape: [259], data: {source: bands, low: 1e19, high: max, sign: $sign, plant: [max, 3e38], at: first}}
  many_turns:
    tags: [extreme]
    let: {data: {source: bands, low: $low, high: $high}}
    params:
      op: [sin, cos]
    rows:
      - {name: hundreds, low: 100, high: 1e4}
      - {name: millions, low: 1e4, high: 1e9}
      - {name: trillions, low: 1e9, high: 1e19}
  # A vector kernel may choose one path for all its lanes.
  mixed_magnitudes:
    tags: [extreme]
    let:
      shape: [259]
      far: "{{ 60000 if dtype == 'float16' else 1e8 }}"
      data: {source: bands, low: 0.01, high: 4, sign: $sign, plant: [$far, "{{ far * 0.7 }}", 0.0001]}
    params:
      op: [ceil, floor, round, log, sin, cos, erf]
      dtype: [float16, bfloat16, float32, float64]
    where: "{{ type.bits > 16 or op in ['sin', 'cos'] }}"
  ends_of_exp:
    tags: [extreme]
    let: {shape: [131], ends: "{{ spans[dtype] }}", data: {source: uniform, low: "{{ ends[0] }}", high: "{{ ends[1] }}"}}
    params:
      op: [exp, expm1]
    rows:
      - {name: almost_overflows, spans: {float32: [80, 88.72], float64: [700, 709.78]}}
      - {name: overflows, spans: {float32: [88.73, 200], float64: [709.79, 1500]}}
      - {name: almost_underflows, spans: {float32: [-87.33, -80], float64: [-708.39, -700]}}
      - {name: underflows, spans: {float32: [-200, -87.34], float64: [-1500, -708.4]}}
  far_beyond_exp:
    tags: [extreme]
    let: {shape: [259], data: {source: bands, low: 1000, high: 1e19}}
    params:
      op: [exp, expm1]

  # A period of 3 puts the value in every lane of the vector body, and in the tail.
  special_values:
    let: {shape: [199], data: {source: cycle, values: [$value, 1.5, 0.75]}}
    params:
      value: [nan, inf, -inf, 0.0, -0.0]
  # The NaN that x86 makes has its sign bit set.
  negative_nan:
    let: {shape: [67], data: {source: cycle, values: ["{{ -nan }}", 1.5, 0.75]}}
  nonfinite_lanes_of_16_bits:
    let: {shape: [167], data: {source: cycle, values: [nan, 1.5, inf, 0.75, -inf]}}
    params:
      dtype: [float16, bfloat16]
  lone_nan:
    let: {data: {source: arange, start: 0.3, step: 0.25, period: 13, plant: [nan], at: $at}}
    params:
      dtype: [float32]
    rows:
      - {shape: [37], at: first}
      - {shape: [37], at: middle}
      - {shape: [37], at: last}
      - {shape: [37], at: all}
      - {shape: [4097], at: first}
  below_zero:
    let: {shape: [67], data: {source: cycle, values: [-1, 4, -0.25, -1e30, -tiny]}}
    params:
      op: [log, log1p, sqrt, rsqrt]
  subnormals:
    let:
      shape: [67]
      values: [subnormal, "{{ type.tiny / 2 }}", "{{ type.tiny * 0.3 }}", "{{ type.tiny / 1000 }}", 1.5]
      data: {source: cycle, values: "{{ values + ([] if positive else ['-subnormal', -type.tiny / 2]) }}"}
  # The one subnormal argument sets the tag under which subnormal results must be kept.
  subnormal_results:
    tags: [extreme]
    let:
      shape: [67]
      logarithms: {float16: [-14, -9.8], bfloat16: [-90, -87.5], float32: [-100, -87.4], float64: [-740, -708.5]}
      ends: "{{ logarithms[dtype] if op == 'exp' else [type.max / 3, type.max * 0.99] }}"
      data: {source: uniform, low: "{{ ends[0] }}", high: "{{ ends[1] }}", plant: ["{{ type.tiny / 2 }}"], at: first}
    params:
      op: [exp, reciprocal]
      dtype: [float16, bfloat16, float32, float64]

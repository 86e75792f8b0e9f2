# Every float16 and bfloat16 value, split so that each part has its own tags.
op: $op
inputs:
  x: {dtype: $dtype, data: {source: all_values, kind: $kind, low: $low, high: $high}}
params:
  op: [abs, neg, sign, ceil, floor, round, exp, expm1, log, log1p, sqrt, rsqrt, reciprocal, sin, cos, erf]
  dtype: [float16, bfloat16]
let:
  kind: normal
  low: -inf
  high: inf
  # The largest ordinary argument.
  reaches: {exp: &top "{{ 9 if dtype == 'float16' else 80 }}", expm1: *top, sin: 100, cos: 100}
  reach: "{{ reaches.get(op, 2.0 ** (14 if dtype == 'float16' else 64)) }}"

grids:
  ordinary:
    rows:
      - {name: positive, low: tiny, high: $reach}
      - {name: negative, low: "{{ -reach }}", high: -tiny}
  large:
    tags: [extreme]
    rows:
      - {name: positive, low: $reach}
      - {name: negative, high: "{{ -reach }}"}
  zeros:
    inputs:
      x: {dtype: $dtype, shape: [67], data: {source: cycle, values: [0.0, -0.0, 1.5]}}
  subnormal:
    let: {kind: subnormal}
  nonfinite:
    let: {kind: nonfinite}

  # These intervals hold one or two values, where those above must leave room for 16-bit arithmetic.
  rounded_once:
    tags: [rounded_once]
    let: {low: "{{ 'tiny' if op in ['log', 'log1p', 'sqrt', 'rsqrt'] else -reach }}", high: $reach}
    params:
      op: [exp, expm1, log, log1p, sqrt, rsqrt, reciprocal, sin, cos, erf]

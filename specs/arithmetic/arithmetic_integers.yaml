op: $op
inputs:
  x: {dtype: $dtype, shape: $x_shape, data: $x}
  y: {dtype: $dtype, shape: $y_shape, data: $y, const: $const}
params:
  op: [add, sub, mul, div, maximum, minimum, floor_div, floor_mod, trunc_mod, squared_difference]
  dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
let:
  const: false
  x_shape: [131]
  y_shape: $x_shape
  top: "{{ limits(dtype).max }}"
  bottom: "{{ limits(dtype).min }}"
  signed: "{{ bottom < 0 }}"
  # The square of `root` fits in the type.
  root: "{{ (sqrt(top) | int) - 1 }}"
  high_unit: "{{ 2 ** (limits(dtype).bits // 2) }}"
  any: {source: bands}
  half: {source: bands, high: "{{ top // 2 }}"}
  small: {source: small_int, low: -7, high: 7}
  near_top: {source: uniform, low: "{{ top - 9 }}", high: "{{ top - 1 }}"}
  near_bottom: {source: uniform, low: "{{ bottom + 1 }}", high: "{{ bottom + 9 }}"}
  divisions: [div, floor_div, floor_mod, trunc_mod]
  # These take operands of any size.
  unbounded: "{{ divisions + ['maximum', 'minimum'] }}"

grids:
  known_answers:
    let:
      dtype: int32
      x_shape: [4]
      x: {source: cycle, values: [7, -7, 7, -7]}
      y: {source: cycle, values: [2, 2, -2, -2]}
    rows:
      - {name: div, op: div, want: [3, -3, -3, 3]}
      - {name: floor_div, op: floor_div, want: [3, -4, -4, 3]}
      - {name: floor_mod, op: floor_mod, want: [1, 1, -1, -1]}
      - {name: trunc_mod, op: trunc_mod, want: [1, -1, 1, -1]}
      - {name: squared_difference, op: squared_difference, want: [25, 81, 81, 25]}
    expect: [$want]

  # Odd values of every magnitude, which a detour through floats or through 32 bits changes.
  magnitudes:
    where: op in ops
    rows:
      - {name: halves, ops: "{{ ['add', 'sub'] if signed else ['add'] }}", x: $half, y: $half}
      - {name: carries, ops: [add], x: {source: uniform, low: 0, high: "{{ top // 2 }}"}, y: $x}
      - name: borrows
        ops: [sub]
        x: {source: uniform, low: "{{ top // 2 }}", high: "{{ top - 1 }}"}
        y: {source: bands, high: "{{ top // 2 }}", sign: positive}
      - name: roots
        ops: [mul]
        x: {source: bands, high: $root}
        y: {source: uniform, low: "{{ -root if signed else 0 }}", high: $root}
      - name: large_by_small
        ops: [mul, div, floor_div, floor_mod, trunc_mod]
        x: {source: bands, high: "{{ top // 7 if op == 'mul' else top - 2 }}"}
        y: $small
      - {name: small_by_large, ops: [mul], x: $small, y: {source: bands, high: "{{ top // 7 }}"}}
      - {name: any, ops: $unbounded, x: $any, y: $any}
      - name: near_top
        ops: [div, floor_div, floor_mod, trunc_mod, maximum, minimum, squared_difference]
        x: $near_top
        y: $near_top
      - {name: near_bottom, ops: [maximum, minimum], x: $near_bottom, y: $near_bottom}
      - name: same_high_half
        ops: [maximum, minimum]
        x: {source: uniform, low: "{{ 3 * high_unit }}", high: "{{ 4 * high_unit - 1 }}"}
        y: $x
      - {name: half_roots, ops: [squared_difference], x: {source: bands, high: "{{ root // 2 }}"}, y: $x}

  # Each dividend against each divisor: zero, exact multiples and their neighbours, with all four pairs of signs.
  # Each divisor above 40, times its reciprocal in float32 or float64, is less than 1.
  signs:
    params:
      op: $divisions
    let:
      xs: "{{ range(-15 if signed else 0, 16) + [41, 47, 49, 82, 98, 107] }}"
      ys: "{{ [1, 2, 3, 4, 7, 41, 47, 49, 107] + ([-1, -2, -3, -4, -7] if signed else []) }}"
      x_shape: ["{{ len(xs) * len(ys) }}"]
      x: {source: cycle, values: $xs}
      y: {source: cycle, values: $ys, repeat: "{{ len(xs) }}"}

  # A compiler turns these into shifts, masks and multiplications.
  constant_divisors:
    let: {const: true, y_shape: [], x: {source: bands, plant: [0, 56]}, y: {source: constant, value: $divisor}}
    combine: pairwise
    where: divisor > 0 or signed
    params:
      op: $divisions
      dtype: [int8, int32, int64, uint8, uint32]
      divisor: [1, -1, 2, 8, -4, 7, -3]
  # A shift is wrong for negative dividends, and a short multiplier for large ones.
  constant_divisors_at_their_limits:
    let: {const: true, y_shape: [], y: {source: constant, value: $divisor}}
    rows:
      - {divisor: 4, x: {source: bands, sign: negative}}
      - {divisor: 7, x: {source: uniform, low: "{{ top // 8 * 7 }}", high: "{{ top - 1 }}"}}
    params:
      op: $divisions
    where: signed if divisor == 4 else top > 2 ** 16
  # A mask or a shift suits only one sign of the divisor.
  negative_constant_divisors:
    let: {const: true, y_shape: [], x: $any, y: {source: constant, value: $divisor}}
    params:
      op: $divisions
      dtype: [int32, int64]
      divisor: [-2, -16]
  wide_constants:
    let:
      dtype: int64
      const: true
      y_shape: []
      x: {source: bands, high: "{{ 2 ** (30 if op == 'mul' else 60) }}"}
      y: {source: constant, value: 5000000001}
    where: op != 'squared_difference'
  constant_scalars:
    let: {dtype: int32, const: true, y_shape: [], x: {source: bands, high: 40001}, y: {source: constant, value: $value}}
    params:
      op: [add, sub, mul, maximum, minimum, squared_difference]
      value: [0, -1, 2]

  # Operands or results at the ends of the range. `low` is -1, or 1 in an unsigned type.
  range_ends:
    tags: [extreme]
    where: op in ops
    let:
      x_shape: [67]
      x: {source: cycle, values: $xs}
      y: {source: cycle, values: $ys}
      low: "{{ -1 if signed else 1 }}"
    rows:
      - {name: sums, ops: [add], xs: [max, min, "{{ top - 1 }}", 0, "{{ bottom + 1 }}"], ys: [min, max, 1, min, $low]}
      - name: differences
        ops: [sub]
        xs: [max, min, max, "{{ top + bottom }}", "{{ bottom + 1 }}"]
        ys: [max, min, 0, max, 1]
      - {name: products, ops: [mul], xs: [max, min, max, "{{ bottom // 2 }}", 0], ys: [1, 1, $low, 2, max]}
      - name: squares
        ops: [squared_difference]
        xs: [max, min, max, min, "{{ top - root }}"]
        ys: [max, min, "{{ top - root }}", "{{ bottom + root }}", max]
      - name: pairs
        ops: $unbounded
        xs: [max, min, "{{ top - 1 }}", "{{ bottom + 1 }}", 0, 1, $low]
        ys: [max, "{{ bottom or 2 }}", "{{ top - 1 }}", "{{ bottom + 1 }}", 1, "{{ 3 * low }}"]

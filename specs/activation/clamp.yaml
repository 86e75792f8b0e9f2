op: clamp
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
attrs: {min: $low, max: $high}
let:
  shape: [131]
  type: "{{ limits(dtype) }}"

grids:
  known_answers:
    inputs:
      x: {dtype: int32, value: [-7, -2, 0, 3, 9]}
    rows:
      - {name: both, low: -2, high: 5, want: [-2, -2, 0, 3, 5]}
      - {name: only_min, low: 1, high: null, want: [1, 1, 1, 3, 9]}
      - {name: only_max, low: null, high: 0, want: [-7, -2, 0, 0, 0]}
    expect: [$want]

  floats:
    let: {data: {source: bands, low: 0.0625, high: 1024}}
    params:
      dtype: [float16, bfloat16, float32, float64]
    rows:
      - {name: none, low: null, high: null}
      - {name: relu, low: 0, high: null}
      - {name: relu6, low: 0, high: 6}
      - {name: relu_n1_to_1, low: -1, high: 1}
      - {name: up_to_six, low: -2, high: 6}
      - {name: unit, low: 0, high: 1}
      - {name: only_min, low: -0.7, high: null}
      - {name: only_max, low: null, high: 2.3}
      - {name: up_to_zero, low: null, high: 0}
      - {name: positive, low: 0.1, high: 100.3}
      - {name: negative, low: -33.3, high: -0.2}
      - {name: one_point, low: 1.5, high: 1.5}
  far_limits:
    let: {data: {source: bands, low: 1e-15, high: 1e15}}
    params:
      dtype: [bfloat16, float32, float64]
    rows:
      - {name: large, low: -3.3e10, high: 7.7e11}
      - {name: small, low: 1e-12, high: 3e-9}

  # A limit that is left out is not the largest finite number.
  special_values:
    let: {data: {source: cycle, values: "{{ values + [-3, 0.5, 7] }}"}}
    params:
      dtype: [float16, bfloat16, float32, float64]
      values: [[nan, nan], [inf, -inf], [max, min]]
    rows:
      - {name: none, low: null, high: null}
      - {name: only_min, low: -1, high: null}
      - {name: only_max, low: null, high: 6}
      - {name: relu6, low: 0, high: 6}
    where: "{{ dtype == 'float32' or name.startswith('only') }}"

  integers:
    let: {shape: [3, 43], data: {source: uniform, low: "{{ max(type.min, -12) }}", high: 12}}
    params: &integers
      dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
    rows:
      - {name: none, low: null, high: null}
      - {name: relu6, low: 0, high: 6}
      - {name: only_min, low: 3, high: null}
      - {name: only_max, low: null, high: 5}
      - {name: from_zero, low: 0, high: null}
      - {name: up_to_zero, low: null, high: 0}
      - {name: one_point, low: 4, high: 4}
      - {name: negative, low: -9, high: -2}
    where: "{{ name != 'negative' or type.min < 0 }}"
  # The ranges of narrower integers, for which there are saturating instructions, and their symmetric near misses.
  saturations:
    let:
      high: "{{ 2 ** (bits - (0 if range_of == 'unsigned' else 1)) - 1 }}"
      low: "{{ {'unsigned': 0, 'signed': -high - 1, 'symmetric': -high}[range_of] }}"
      data: {source: uniform, low: "{{ -2 * high }}", high: "{{ 2 * high }}"}
    params:
      dtype: [int32, float32]
      bits: [4, 8, 16]
      range_of: [unsigned, signed, symmetric]
  # Odd limits that no float holds, and that are negative if an unsigned type is read as signed.
  wide_integers:
    let:
      top: "{{ type.max - type.max // 4 - 1 }}"
      bottom: "{{ -top if type.min < 0 else type.max // 8 }}"
      edges: "{{ [top - 1, top, top + 1, bottom - 1, bottom, bottom + 1] }}"
      data: {source: bands, plant: $edges}
    params: *integers
    rows:
      - {name: both, low: $bottom, high: $top}
      - {name: only_min, low: $bottom, high: null}
      - {name: only_max, low: null, high: $top}
  extreme_integers:
    tags: [extreme]
    let: {data: {source: bands, plant: [min, max]}}
    params: *integers
    rows:
      - {name: only_min, low: 1, high: null}
      - {name: only_max, low: null, high: 1}
      - {name: just_inside, low: "{{ type.min + 1 }}", high: "{{ type.max - 1 }}"}

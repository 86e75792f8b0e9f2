op: pow
inputs:
  x: {dtype: $dtype, shape: $x_shape, data: $x, const: "{{ const == 'x' }}"}
  y: {dtype: $dtype, shape: $y_shape, data: $y, const: "{{ const == 'y' }}"}
params:
  dtype: [float16, bfloat16, float32, float64]
let:
  const: none
  x_shape: [7, 37]
  y_shape: $x_shape
  top: "{{ limits(dtype).max }}"
  signed: "{{ limits(dtype).min < 0 }}"
  # Every power up to this one fits in the type.
  width: "{{ limits(dtype).bits - (2 if signed else 1) }}"
  integers: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]
  # Each of `xs` to each of `ys`.
  table_shape: ["{{ len(xs) * len(ys) }}"]
  table_x: {source: cycle, values: $xs}
  table_y: {source: cycle, values: $ys, repeat: "{{ len(xs) }}"}

grids:
  known_answers:
    inputs:
      x: {dtype: $dtype, value: [$x]}
      y: {dtype: $dtype, value: [$y]}
    rows:
      - {name: negative_base, dtype: float32, x: -2, y: 3, want: -8}
      - {name: root, dtype: float32, x: 81, y: -0.25, want: 0.33333334}
      - {name: zero_to_zero, dtype: float32, x: 0, y: 0, want: 1}
      - {name: beyond_float32, dtype: int32, x: 3, y: 19, want: 1162261467}
      - {name: beyond_float64, dtype: int64, x: 3, y: 39, want: 4052555153018976267}
    expect: [[$want]]

  floats:
    rows:
      - name: ordinary
        x: {source: bands, low: 0.125, high: 8, sign: positive}
        y: {source: uniform, low: -3, high: 3}
      - name: every_magnitude
        x: {source: bands, low: "{{ 8 / top }}", high: "{{ top / 8 }}", sign: positive}
        y: {source: uniform, low: -0.9, high: 0.9}
      - {name: near_one, x: {source: uniform, low: 0.99, high: 1.01}, y: {source: uniform, low: -300, high: 300}}
      - name: negative_bases
        x: {source: bands, low: 0.5, high: 3, sign: negative}
        y: {source: small_int, low: -7, high: 7}
      - {name: long_products, x: {source: bands, low: 0.9, high: 1.1}, y: {source: small_int, low: -70, high: 70}}
  # The tag demands a logarithm whose error is relative, however close to 1 the base is.
  ill_conditioned:
    tags: [extreme]
    let: {x: {source: uniform, low: 0.99, high: 1.01}, y: {source: uniform, low: -300, high: 300}}
  rounded_once:
    tags: [rounded_once]
    params:
      dtype: [float16, bfloat16]
    let: {x: {source: bands, low: 0.125, high: 8, sign: positive}, y: {source: uniform, low: -3, high: 3}}
    rows:
      - {name: elements, x_shape: [4099]}
      - {name: cube, x_shape: [3, 1536], y_shape: [], const: y, y: {source: constant, value: 3}}

  # Runtimes have a kernel of their own for each of these.
  scalar_exponents:
    let:
      x_shape: [37]
      y_shape: []
      x: {source: bands, low: 0.25, high: 4, sign: "{{ 'both' if exponent == exponent | int else 'positive' }}"}
      y: {source: constant, value: $exponent}
    where: const == 'y' or dtype == 'float32'
    params:
      exponent: [0, 1, 2, 3, 4, 5, -1, -2, -3, 0.5, -0.5, 1.5, 0.3333, 2.001]
      const: [y, none]
  scalar_bases:
    let:
      const: x
      x_shape: []
      y_shape: [37]
      x: {source: constant, value: $base}
      y: {source: uniform, low: -1, high: 1}
    params:
      dtype: [float16, float32, float64]
      base: [1, 2, 2.718281828, 10, 10000, 0.5]

  special_values:
    let: &table {x_shape: $table_shape, x: $table_x, y: $table_y}
    rows:
      - {name: zeros_and_ones, xs: [0, -0.0, 1, -1, 2], ys: [0, -0.0, 1, 2, 3]}
      - {name: zero_to_fraction, xs: [0, -0.0, 4], ys: [0.5, 0.25, 2.5]}
      - {name: poles, xs: [0, -0.0, 2], ys: [-1, -2, -3, -1.5]}
      - {name: negative_to_fraction, xs: [-1, -2, -0.5, -8, 3], ys: [0.5, -1.5, 0.3333, 2]}
      - {name: infinite_base, xs: [inf, -inf, 2], ys: [0, 1, 2, 3, -1, -2, 0.5, 1.5, -1.5]}
      - {name: infinite_exponent, xs: [0, 0.5, -0.5, 1, -1, 2, -2, inf, -inf], ys: [inf, -inf]}
      - {name: nan, xs: [nan, 0, 1, -1, 2.5], ys: [nan, 2, 0, 1, -0.25], x_shape: [31]}
      - {name: subnormal, xs: [subnormal, "{{ 0.75 * limits(dtype).tiny }}", 2], ys: [1, 0.5, -0.25, 0, subnormal]}
  special_bases_to_constants:
    let:
      dtype: float32
      const: y
      x_shape: [19]
      y_shape: []
      x: {source: cycle, values: [0, inf, -inf, nan, -2]}
      y: {source: constant, value: $exponent}
    params:
      exponent: [0, 1, 2, 3, -1, 0.5, -0.5]

  # From 1 / u up, every float is even.
  range_ends:
    tags: [extreme]
    let: {<<: *table, even: "{{ 2 ** limits(dtype).precision }}"}
    rows:
      - {name: parity, xs: [-1, 1], ys: ["{{ even - 1 }}", $even, "{{ 1 - even }}", "{{ even + 2 }}", max, min]}
      - {name: finite_results, xs: [max, tiny], ys: [0.5, -0.5, 0.9, 0]}
      - name: top_binade
        x_shape: [19]
        x: {source: cycle, values: "{{ [0.8 * top, sqrt(0.8 * top), -((0.8 * top) ** (1 / 3))] }}"}
        y: {source: cycle, values: [1, 2, 3]}
      - {name: overflow, xs: [max, min, tiny, -tiny, 10, -10, 0.1], ys: [2, 3, -3, 401, -400]}

  integers:
    params:
      dtype: $integers
    rows:
      - {name: small, <<: *table, xs: "{{ range(-3 if signed else 0, 4) }}", ys: [0, 1, 2, 3, 4]}
      - {name: powers_of_two, <<: *table, xs: "{{ [2, -2] if signed else [2] }}", ys: "{{ range(width + 1) }}"}
      - name: powers_of_three
        <<: *table
        xs: "{{ [3, -3] if signed else [3] }}"
        ys: "{{ range(((width + 1) * 0.63) | int + 1) }}"
      - {name: first_powers, x_shape: [67], x: bands, y: {source: constant, value: 1}}
      - name: long_exponents
        x_shape: [67]
        x: {source: cycle, values: "{{ [1, 0, -1] if signed else [1, 0] }}"}
        y: {source: bands, sign: positive, high: "{{ min(top, 2 ** 24) }}", plant: [2, 64, 100]}
  # A float cannot tell whether these are odd.
  huge_integer_exponents:
    tags: [extreme]
    let: {x_shape: [67], x: {source: cycle, values: [1, 0, -1]}, y: {source: bands, sign: positive, low: 16777217}}
    params:
      dtype: [int32, int64]
  integer_range_ends:
    tags: [extreme]
    let:
      x_shape: [19]
      x: {source: cycle, values: [min, max, min, max, "{{ -2 if signed else 2 }}"]}
      y: {source: cycle, values: [1, 1, 0, 0, "{{ limits(dtype).bits - 1 }}"]}
    params:
      dtype: $integers
  scalar_integer_exponents:
    let:
      const: y
      x_shape: [67]
      y_shape: []
      x: {source: bands, high: "{{ (top ** (1 / exponent)) | int - 1 }}"}
      y: {source: constant, value: $exponent}
    params:
      dtype: [int8, int32, int64, uint32]
      exponent: [2, 3, 4]

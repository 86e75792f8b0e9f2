op: tile
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, hide: $hide}
attrs: {repeats: $repeats}
let: {dtype: float32, data: uniform, hide: null}

grids:
  known_answers:
    let: {dtype: int32, shape: [2, 2], data: {source: arange, start: 1}}
    rows:
      - {repeats: [1, 2], want: [[1, 2, 1, 2], [3, 4, 3, 4]]}
      - {repeats: [2, 1], want: [[1, 2], [3, 4], [1, 2], [3, 4]]}
    expect: [$want]

  # Kernels have a path for each pattern of axes that are not repeated.
  patterns:
    let: {repeats: [$a, $b, $c]}
    params:
      shape: [[2, 3, 5], [1, 3, 5], [2, 1, 5], [2, 3, 1]]
      a: [1, 3]
      b: [1, 4]
      c: [1, 2]
  ranks:
    rows:
      - {shape: [], repeats: []}
      - {shape: [1], repeats: [7]}
      - {shape: [3, 2], repeats: [2, 5]}
      - {shape: [1, 1, 3, 4], repeats: [2, 5, 1, 1]}
      - {shape: [2, 3, 4, 5], repeats: [1, 2, 1, 1]}
      - {shape: [2, 3, 4, 5], repeats: [3, 2, 2, 2]}
      - {shape: [2, 2, 1, 3, 4], repeats: [1, 1, 4, 1, 1]}
      - {shape: [2, 1, 2, 3, 1, 2], repeats: [2, 3, 1, 2, 1, 3]}
  tails:
    let: {shape: [2, $length], repeats: [1, $count]}
    combine: pairwise
    params:
      dtype: [float32, uint8, float16, int64]
      length: [1, 3, 4, 8, 9, 16, 17, 33, 64]
      count: [2, 3, 7, 8, 17]
  large:
    let: {data: {source: arange, start: 1}}
    rows:
      - {shape: [3], repeats: [1365]}
      - {shape: [4097], repeats: [2]}
      - {shape: [1], repeats: [65537]}
      - {shape: [7, 11], repeats: [3, 300]}

  empty:
    rows:
      - {shape: [2, 3], repeats: [0, 2]}
      - {shape: [2, 3], repeats: [1, 0]}
      - {shape: [0, 3], repeats: [2, 2]}
      - {shape: [2, 0], repeats: [1, 3]}

  invalid:
    reject: true
    let: {shape: [2, 3]}
    params:
      hide: [null, rank]
      repeats: [[-1, 1], [-1, -2]]

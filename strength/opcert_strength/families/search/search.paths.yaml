grids:
  two_way_search_prefers_the_second:
    op: argmax
    inputs:
      x: {dtype: float32, value: [3, 3]}
  heap_admits_an_equal_element:
    op: top_k
    inputs:
      x: {dtype: float32, shape: [70], data: small_int}
    attrs: {k: 3}
  running_sums_survive_a_column_tile:
    op: cumsum
    inputs:
      x: {dtype: float32, shape: [3, 70]}

grids:
  two_classes_assumed_adjacent:
    op: softmax
    inputs:
      x: {dtype: float32, shape: [3, 2, 5]}
    attrs: {axis: 1}
  tied_maxima_counted_once:
    op: log_softmax
    inputs:
      x: {dtype: float32, value: [2, 1, 2]}

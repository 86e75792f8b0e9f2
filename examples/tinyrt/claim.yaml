claims:
  - {op: [roll, broadcast_weights], dtype: [float32, int32]}
  - {op: roll, dtype: float32, tag: [dynamic, invalid, empty]}

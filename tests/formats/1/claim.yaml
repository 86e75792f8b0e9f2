claims:
  - {op: add, dtype: float32, tag: [core, dynamic, invalid]}

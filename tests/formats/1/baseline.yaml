format: 1
suites:
  frozen: 195a67be1584be94f52003f6f624bc2f9b5f0a746624c73b0ca3025a34a7360a
entries:
- match: {op: add, dtype: bfloat16}
  verdict: unsupported
  count: 1
  reason: no bfloat16
- match: {op: add, dtype: int64}
  verdict: fail
  count: 1
  reason: Off by one

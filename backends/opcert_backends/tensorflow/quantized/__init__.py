"""A lowering for each operator that has a quantized kernel, by family."""

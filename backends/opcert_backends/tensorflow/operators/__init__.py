"""A lowering for each operator, by family."""

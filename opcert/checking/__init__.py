"""`opcert.check`: one function against one operator, from a test."""

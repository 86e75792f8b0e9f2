"""The tensors that a case's runs are given."""

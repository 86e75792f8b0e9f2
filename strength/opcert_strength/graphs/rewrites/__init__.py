"""The rewrites that optimizers make, by subject."""

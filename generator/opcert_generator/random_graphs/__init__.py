"""Random graphs, rich in what optimizers rewrite."""

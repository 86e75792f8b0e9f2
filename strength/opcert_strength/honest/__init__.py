"""The parts that the honest kernels of several families share."""

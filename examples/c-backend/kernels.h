#ifndef KERNELS_H
#define KERNELS_H

#include "protocol.h"

/* A kernel fills in `y` and allocates its data, or returns why it rejects the arguments. */
typedef const char *Kernel(const Request *request, Tensor *y);

Kernel conv2d, roll;

/* An element of a tensor of float16, bfloat16, float32 or float64. */
double load(const Tensor *tensor, long index);
void store(Tensor *tensor, long index, double value);

#endif

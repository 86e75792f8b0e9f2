#include <stdint.h>
#include <string.h>

#include "kernels.h"

static int64_t index_at(const Tensor *tensor, size_t at) {
    union {
        int32_t narrow;
        int64_t wide;
    } index = {0};
    memcpy(&index, tensor->data + at * tensor->width, tensor->width);
    return tensor->width == 4 ? index.narrow : index.wide;
}

const char *roll(const Request *request, Tensor *y) {
    Tensor x, shift, axis;
    if (!operand(request, "x", &x) || !operand(request, "shift", &shift) || !operand(request, "axis", &axis))
        return "an operand is missing";
    if (x.rank == 0) return "x is a scalar";
    if (shift.rank > 1 || shift.rank != axis.rank || elements(&shift) != elements(&axis))
        return "shift and axis must be two scalars, or two lists of one length";

    size_t places[MAX_RANK] = {0};
    for (size_t i = 0; i < elements(&axis); i++) {
        int64_t along = index_at(&axis, i);
        if (along < -x.rank || along >= x.rank) return "an axis is out of range";
        if (along < 0) along += x.rank;
        long size = x.shape[along];
        if (size) places[along] += (size_t)(index_at(&shift, i) % size + size);
    }

    size_t count = elements(&x);
    *y = x;
    y->data = allocate(count * x.width);
    for (size_t from = 0; from < count; from++) {
        size_t to = 0, stride = 1;
        for (int along = x.rank - 1; along >= 0; along--) {
            size_t size = (size_t)x.shape[along];
            to += (from / stride + places[along]) % size * stride;
            stride *= size;
        }
        memcpy(y->data + to * x.width, x.data + from * x.width, x.width);
    }
    return NULL;
}

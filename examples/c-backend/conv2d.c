/* Direct convolution of x [N, H, W, C] with filter [KH, KW, C/groups, O], summed in double. */
#include <math.h>
#include <stdlib.h>

#include "kernels.h"

typedef struct {
    long size, taps, stride, dilation, before, positions;
} Axis;

static const char *plan(const Request *request, const Tensor *x, const Tensor *filter, int which, Axis *axis) {
    long strides[2], dilations[2], pads[4] = {0};
    const char *padding = attribute(request, "padding");
    integers(attribute(request, "strides"), strides, 2);
    integers(attribute(request, "dilations"), dilations, 2);
    if (*padding == '[') integers(padding, pads, 4);
    long size = x->shape[1 + which], taps = filter->shape[which], stride = strides[which];
    long before = pads[2 * which], after = pads[2 * which + 1], span = (taps - 1) * dilations[which] + 1;
    if (stride < 1 || dilations[which] < 1) return "strides and dilations must be positive";
    if (before < 0 || after < 0) return "padding must not be negative";
    if (is(padding, "SAME")) {
        long total = (size - 1) / stride * stride + span - size;
        before = total > 0 ? total / 2 : 0;
        after = total > 0 ? total - before : 0;
    }
    if (span > before + size + after) return "the window does not fit";
    *axis = (Axis){size, taps, stride, dilations[which], before, (before + size + after - span) / stride + 1};
    return NULL;
}

/* The pixel under a tap, or -1 over padding. */
static long under(const Axis *axis, long position, long tap) {
    long pixel = position * axis->stride + tap * axis->dilation - axis->before;
    return pixel >= 0 && pixel < axis->size ? pixel : -1;
}

static double *doubles(const Tensor *tensor) {
    long count = (long)elements(tensor);
    double *values = allocate((size_t)count * sizeof *values);
    for (long i = 0; i < count; i++) values[i] = load(tensor, i);
    return values;
}

static double dot(const double *a, const double *b, long b_stride, long count) {
    double sum = 0;
    for (long i = 0; i < count; i++) sum += a[i] * b[i * b_stride];
    return sum;
}

const char *conv2d(const Request *request, Tensor *y) {
    Tensor x, filter, bias;
    if (!operand(request, "x", &x) || !operand(request, "filter", &filter)) return "an operand is missing";
    if (x.rank != 4 || filter.rank != 4) return "x and filter must have rank 4";
    bool biased = operand(request, "bias", &bias);
    long groups = atol(attribute(request, "groups"));
    long channels = x.shape[3], depth = filter.shape[2], units = filter.shape[3];
    if (groups < 1 || channels != depth * groups || units % groups) return "the channels do not fit the groups";
    if (biased && (bias.rank != 1 || bias.shape[0] != units)) return "bias must have an entry for each channel";
    Axis rows, columns;
    const char *rejection = plan(request, &x, &filter, 0, &rows);
    if (rejection || (rejection = plan(request, &x, &filter, 1, &columns))) return rejection;

    const char *activation = attribute(request, "activation");
    double low = is(activation, "none") ? -INFINITY : is(activation, "relu_n1_to_1") ? -1 : 0;
    double high = is(activation, "relu6") ? 6 : is(activation, "relu_n1_to_1") ? 1 : INFINITY;

    *y = x;
    y->shape[1] = rows.positions, y->shape[2] = columns.positions, y->shape[3] = units;
    long count = (long)elements(y);
    y->data = allocate((size_t)count * y->width);
    double *pixels = doubles(&x), *weights = doubles(&filter);
    for (long at = 0; at < count; at++) {
        long unit = at % units, column = at / units % columns.positions, line = at / units / columns.positions;
        long row = line % rows.positions, image = line / rows.positions, first = unit / (units / groups) * depth;
        double sum = biased ? load(&bias, unit) : 0;
        for (long i = 0; i < rows.taps; i++) {
            for (long j = 0; j < columns.taps; j++) {
                long h = under(&rows, row, i), w = under(&columns, column, j);
                if (h < 0 || w < 0) continue;
                const double *pixel = pixels + ((image * rows.size + h) * columns.size + w) * channels;
                sum += dot(pixel + first, weights + (i * columns.taps + j) * depth * units + unit, units, depth);
            }
        }
        store(y, at, sum < low ? low : sum > high ? high : sum); /* unlike fmax and fmin, this keeps a NaN */
    }
    free(pixels);
    free(weights);
    return NULL;
}

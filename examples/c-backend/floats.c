/* Elements of the four float types, as doubles. */
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "kernels.h"

/* Of the 16-bit types, bfloat16 has 7 bits of fraction and float16 has 10. The exponent has the rest but the sign. */
static int fraction_bits(const Tensor *tensor) { return tensor->dtype[0] == 'b' ? 7 : 10; }

static double widen(uint16_t bits, int fraction) {
    int one = 1 << fraction, top = 0x7fff >> fraction, exponent = (bits & 0x7fff) >> fraction, rest = bits % one;
    double size = exponent == top ? (rest ? NAN : INFINITY)
                  : exponent      ? ldexp(one + rest, exponent - top / 2 - fraction)
                                  : ldexp(rest, 1 - top / 2 - fraction);
    return bits & 0x8000 ? -size : size;
}

/* To nearest, ties to even. A significand that rounds up to 2 carries into the exponent. */
static uint16_t narrow(double value, int fraction) {
    int top = 0x7fff >> fraction, bias = top / 2;
    double size = fabs(value);
    if (isnan(value)) return 0x7fff;
    int bits = top << fraction;
    if (size < ldexp(1, bias + 1)) {
        int exponent = size < ldexp(1, 1 - bias) ? 1 - bias : ilogb(size);
        bits = ((exponent + bias - 1) << fraction) + (int)rint(ldexp(size, fraction - exponent));
    }
    return (uint16_t)(bits | (signbit(value) ? 0x8000 : 0));
}

typedef union {
    uint16_t half;
    float single;
    double whole;
} Element;

double load(const Tensor *tensor, long index) {
    Element element = {0};
    memcpy(&element, tensor->data + (size_t)index * tensor->width, tensor->width);
    if (tensor->width == 2) return widen(element.half, fraction_bits(tensor));
    return tensor->width == 4 ? element.single : element.whole;
}

void store(Tensor *tensor, long index, double value) {
    Element element = {.whole = value};
    if (tensor->width == 2) element.half = narrow(value, fraction_bits(tensor));
    if (tensor->width == 4) element.single = (float)value;
    memcpy(tensor->data + (size_t)index * tensor->width, &element, tensor->width);
}
